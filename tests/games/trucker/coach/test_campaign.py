"""The campaign's data, its goals and its purse."""

from dataclasses import replace
from itertools import combinations

import pytest

import spaceport
from spaceport.coach import challenges
from spaceport.games.trucker.coach.campaign import goals
from spaceport.games.trucker.coach.campaign.job import NAME_PREFIX
from spaceport.games.trucker.coach.campaign.licences import CLASS_II, LICENCES
from spaceport.games.trucker.coach.campaign.outcome import Outcome, outcome
from spaceport.games.trucker.coach.campaign.regions import JOBS, REGIONS
from spaceport.games.trucker.coach.campaign.standing import Standing
from spaceport.games.trucker.rules.events.flight import REASONS_FOR_LEAVING

ARRIVED = Outcome(credits=20, rivals=(5, 15), places=(2,))
OUT = {"places": (None,)}


@pytest.mark.parametrize(
    ("target", "just_met", "just_missed"),
    [
        (goals.arrive(), {}, [OUT]),
        (goals.arrive_with(20), {}, [{"credits": 19}, OUT]),
        (goals.arrive_first(), {"places": (1,)}, [{"places": (2,)}, OUT]),
        (goals.arrive_and_win(), {"credits": 16}, [{"credits": 15}, OUT]),
        (goals.finish_every_flight(), {"places": (3, 1, 5)}, [{"places": (1, None, 1)}]),
        (goals.earn(20), {}, [{"credits": 19}]),
        (goals.win(), {"credits": 16}, [{"credits": 15}, {"rivals": (16, 0)}]),
        (goals.win_by(5), {}, [{"credits": 19}]),
        (goals.lose_at_most(0), {}, [{"lost": 1}]),
        (goals.lose_at_most(2), {"lost": 2}, [{"lost": 3}]),
        (goals.exposed_at_most(4), {"exposed": 4}, [{"exposed": 5}]),
        (goals.defeat_an_enemy(), {"enemies": 1}, [{"enemies": 0}]),
        (goals.deliver_goods(3), {"goods": 3}, [{"goods": 2}]),
        (goals.deliver_special_cargo(2), {"special_cargo": 2}, [{"special_cargo": 1}, OUT]),
        (goals.deliver_crew(4), {"crew": 4}, [{"crew": 3}, OUT]),
        (goals.deliver_aliens(1), {"aliens": 1}, [{"aliens": 0}]),
        (goals.earn_by_mission(6), {"mission": 6}, [{"mission": 5}]),
    ],
    ids=lambda it: getattr(it, "text", ""),
)
def test_a_goal_is_met_at_its_figure_and_not_short_of_it(target, just_met, just_missed):
    met = replace(ARRIVED, **just_met)
    assert target.met(met)
    assert not any(target.met(replace(met, **change)) for change in just_missed)


def test_a_goal_to_arrive_says_why_the_ship_did_not():
    for target in (goals.arrive(), goals.arrive_with(5), goals.arrive_and_win()):
        told = {target.progress(replace(ARRIVED, out=why)) for why in ("", *REASONS_FOR_LEAVING)}
        assert len(told) == 1 + len(REASONS_FOR_LEAVING)


@pytest.mark.parametrize("job", JOBS.values(), ids=JOBS)
def test_a_job_deals_and_plays_and_its_outcome_is_what_the_log_tells(job):
    challenge = challenges.named("trucker", NAME_PREFIX + job.id)
    assert job.deal("realtime").real_time
    assert set(job.rivals) <= set(spaceport.bots.names("trucker"))
    game = job.deal("turns", job.id)
    assert all(isinstance(it.progress(game), str) for it in challenge.goals if it.progress)
    assert challenge.stars(game) == [False] * 3

    spaceport.play_out(game, [spaceport.bot("trucker", "easy", n) for n in range(game.seats)])

    own = [line for line in game.log() if line["seat"] == 0]
    settled = [line["data"] for line in own if line["type"] == "Settled"]
    found = outcome(game)
    assert (found.credits, *found.rivals) == game.scores
    assert found.places == tuple(each["place"] for each in settled)
    assert found.enemies == sum("defeated" in line["text"] for line in own)
    assert challenge.stars(game)[0] == job.goals[0].met(found)


def test_each_attempt_has_a_new_seed_and_the_cards_that_the_job_promises():
    games = [JOBS["uninvited"].deal("turns") for _ in range(20)]
    assert len({game.origin.seed for game in games}) == len(games)
    for state in (game.state for game in games):
        kinds = {state.box.cards[card].kind for pile in state.decks.piles for card in pile.cards}
        assert kinds & {"commandos", "predators"}


def test_the_route_leads_from_class_i_through_every_latest_model_to_a_race():
    jobs = list(JOBS.values())
    assert len(jobs) == sum(len(region.jobs) for region in REGIONS)
    for number, job in enumerate(jobs):
        assert set(job.opened_by) <= {earlier.id for earlier in jobs[:number]}
        assert bool(job.opened_by) == (number > 0)
    assert (jobs[0].flights, len(jobs[-1].flights)) == (("I",), 3)
    assert {job.flights for job in jobs} >= {("IC",), ("IIC",), ("IIIC",), ("IVC",)}
    for region in REGIONS:
        for one, other in combinations([job.place for job in region.jobs], 2):
            assert abs(one.x - other.x) >= 30 or abs(one.y - other.y) >= 22


def flying_all_it_can(paid, extra):
    """With only first stars, and no credits but `extra`."""
    best = {"first-delivery": extra}
    for job in JOBS.values():  # Each comes after those that open it.
        if Standing(best, paid).is_open(job) and not Standing(best, paid).lacks(job):
            best.setdefault(job.id, 0)
    return Standing(best, paid)


def test_fees_alone_pay_for_a_licence_whatever_was_bought_before():
    def go_on(paid, extra):
        standing = flying_all_it_can(paid, extra)
        if len(standing.best) == len(JOBS):
            return 1
        assert standing.next_job(), f"Stuck with {paid}."
        # A player may have earned just enough more for one that the fees do not cover.
        return sum(
            go_on(paid | {it.id: it.price}, extra + max(0, it.price - standing.purse))
            for it in LICENCES.values()
            if standing.on_sale(it)
        )

    assert go_on({}, 0) > 1


def test_the_next_job_is_the_furthest_that_the_player_can_afford():
    direct = dict.fromkeys(("first-delivery", "on-the-clock", "toll-road", "driving-test"), 9)
    assert Standing({}, {}).next_job().id == "first-delivery"
    assert Standing(direct, {}).purse == 4 * (20 + 9) < CLASS_II.price
    assert Standing(direct, {}).next_job().id == "market-day"
    assert Standing(direct | {"toll-road": 13}, {}).next_job().id == "room-to-spare"
    assert Standing(dict.fromkeys(JOBS, 0), {}).next_job() is None
