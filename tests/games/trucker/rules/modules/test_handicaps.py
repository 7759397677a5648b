import pytest

from support.trucker.rules import (
    events,
    refused,
    result,
    row,
    sketch,
)
from support.trucker.table import (
    building,
    built,
    end_flight,
    flying,
    play,
    player_view,
    take_tile,
)

SMALL = row("+ + pilot", "I")


@pytest.mark.rule("GT-26.1", "GT-26.2")
@pytest.mark.parametrize("handicap", ["guided", "insured", "sponsored"])
def test_a_handicap_refuses_the_mistakes_of_its_seat_alone(handicap):
    game = building(seats=3, handicap=["none", handicap])
    for seat in (0, 1):
        take_tile(game, seat, "engine", "0003")

    game.play(0, "place 7,6 0")

    assert refused(game, 1, "place 7,6 0") == "GT-4.8"
    assert [game.view(seat)["assisted"] for seat in range(3)] == [False, True, False]
    assert [x.get("handicap") for x in game.view(None)["players"]] == [None, handicap, None]


@pytest.mark.rule("GT-26.3", "LM-12.2")
def test_a_policy_is_priced_with_the_handicap_in_mind():
    game = built(sketch("IVC", "7\n9 pilot"), handicap="insured", balance=20)

    details = {offer["move"]: offer["detail"] for offer in game.offers(0)}

    assert details["insure 0"] == "You pay half for every lost component."
    # 29 lost cost 14 without a policy, and 5 + 9 with this one.
    assert details["insure 5"] == "Losses cost at most 9. It pays off beyond 29 lost."


@pytest.mark.rule("GT-26.1", "GT-26.3", "GT-26.4")
def test_the_insured_pay_half_and_the_sponsored_are_paid_by_the_level():
    handicaps = ["none", "guided", "insured", "sponsored"]
    game = flying(*[row("pilot")] * 4, handicap=handicaps, later="I")
    for player in game.state.players:
        player.lost = 14  # Class III limits the cost to 11.
    play(game, 3, "give up")

    end_flight(game)
    assert [result(game, seat)["losses"] for seat in range(4)] == [11, 11, 5, 5]
    assert [result(game, seat).get("subsidy") for seat in range(4)] == [None, None, None, 12]
    assert game.scores[3] == 12 - 5
    for seat in range(4):
        game.play(seat, "ready")

    assert player_view(game, 3)["handicap"] == "sponsored"
    assert len(events(game, "BuildingBegan")) == 2
