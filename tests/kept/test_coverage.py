"""What the records of 2a7c1ad hold, under the names that were stored then."""

import pytest

from support import kept
from support.kept_facts import held_in, stops_at

STOPS = {
    "cruise": """
        AcquireBlueprints AcquireShip AddGuest AdvanceShips Advertise AssembleShip BlueprintLimit
        Board BuildDevelopment BuildSegments BuyCard CardLimit ChooseAction ChooseLaunch DayInSpace
        DrawAgendas DropToken EndTurn Excursions FillTank FirstBlueprint FirstDevelopment FlipToken
        FrameShip Fuel Funding GainResources HireExpert Jumps KeepCard LendTechnology MainOption
        MoveWorker OrderDiscards Payment PurchaseSupplies RecycleSegment RefillAgendas RefillSilo
        ResetOffer ScheduleCruise TakeFromSilo
    """,
    "trucker": """
        Abandon ChooseAliens ChooseTrade Compare Confront Defend Fight Insure Jump KeepPiece Land
        Load Loot LoseCrew LoseGoods Mend Parley Pause Ready Salvage SpendCells Sprint Steer Stoke
        Wake
    """,
}
# Steps that ask nothing, and wait beneath a decision.
PENDING = {
    "cruise": """
        CheckGoals DealAgendas EndGame FinishCard FinishSetup Liftoff PaidMove PassTurn
        RachelChecksGoals RachelFollowsCard Recall StartJumps StartTurn
    """,
    "trucker": """
        Advance Ask Attempt Beat BeginPause BetweenCards Boarding Burnout ForceOut GainGoods Impact
        Launch Line LoadAndLeave LoseDays NextRound Onslaught PayDays Penalise Provision Resolve
        RollThreat Settle Suffer Swarm TurnCard Verdict
    """,
}
PARTS = {
    "cruise": "Chance Cost Layout Move Player Ship Solo State Terms Turn Worker",
    "trucker": """
        Aim Attack Board Builder Chance Decks Drawing Hull Move Part Pile Plan Player Result
        Settings Ship State Strike Threat Turn Walk Warehouse Yard
    """,
}
# The other step classes of 2a7c1ad can be in no save:
# - Bases that are never built. Cruise: Step, Decision, Action, Amendable, Aside, Commitment,
#   Detail, FreeMove, OfferAction, Paying, Stage. Trucker: Step, Decision, Declare, Reward.
# - Free moves, which are looked up by verb and never stacked: Boost, CashIn, PlayCard, Rent, Reset,
#   SpendCard, Trade.
# - RachelFlies, RachelActs, RachelDraws, RachelReaches. In her turn a person is asked only when her
#   worker bumps theirs. By then the first two have run, and the last two are not yet stacked.

OPTIONS = {
    "cruise": {
        "seats": "1 2 3 4",
        "setup": "standard intro",
        "first": "random 0 1 2 3",
        "bumps": "at-once deferred",
        "rachel": "easy easy+ medium medium+ hard hard+",
    },
    "trucker": {
        "seats": "2 3 4 5",
        "flights": "I II III IIIA IV IC IIC IIIC IVC RING",  # RING is from a board file.
        "expansions": "big another",
        "building": "realtime turns",
        "assisted": "off on",
        "hourglass": "10 30 45 60 90 120 180",
        "pace": "normal slow fast",
        "splice-losses": "unlimited limited",
        "learning": "off on",
        "foresight": "off on",
        "teams": "off on switching",
        "handicap": "none guided insured sponsored",
    },
}

pytestmark = pytest.mark.parametrize("game", STOPS)


def records_of(game):
    accounts = kept.accounts("records")
    records = [each["record"] for name, each in accounts.items() if name.startswith("2a7c1ad/")]
    return [record for record in records if record["game"] == game]


def test_the_records_stop_at_every_decision_and_hold_every_step(game):
    snapshots = [record["snapshot"] for record in records_of(game)]

    assert set().union(*map(stops_at, snapshots)) == set(STOPS[game].split())
    everything = f"{STOPS[game]} {PENDING[game]} {PARTS[game]}"
    assert set().union(*map(held_in, snapshots)) == set(everything.split())


def test_the_records_have_every_value_of_every_option(game):
    for name, expected in OPTIONS[game].items():
        found = set()
        for record in records_of(game):
            if name != "rachel" or record["seats"] == 1:
                value = (record["options"] | {"seats": str(record["seats"])})[name]
                found.update([value] if isinstance(value, str) else value)

        assert found == set(expected.split()), name
