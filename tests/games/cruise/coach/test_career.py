"""The career's scenarios and the daily challenge start from sound positions, with true goals."""

import json
from collections import Counter
from datetime import date, timedelta

import pytest

import spaceport
from spaceport.bots.playout import play_out
from spaceport.coach import challenges, dailies
from spaceport.games.cruise.coach import daily
from spaceport.games.cruise.coach.career import goals
from spaceport.games.cruise.coach.career.scenarios import SCENARIOS, new_modules
from spaceport.games.cruise.components.board import YEAR_SIZES
from spaceport.games.cruise.components.modules import MODULES
from spaceport.games.cruise.rules.steps.half_cabins import all_meet
from spaceport.games.cruise.rules.validation import check_position
from spaceport.server.tables import records
from support.cruise.play import UniformCruise
from support.cruise.table import Table

DAY = date(2030, 1, 1)
each_scenario = pytest.mark.parametrize("scenario", SCENARIOS.values(), ids=list(SCENARIOS))


def assert_sound(game, spaces_left):
    """It has the pieces of an ordinary deal, and time left to play."""
    state, pieces = game.state, UniformCruise().pieces
    ordinary = spaceport.new_game("cruise", game.seats, 0, game.record()["options"])
    check_position(state)
    (piles, own, _), (usual_piles, usual_own, _) = pieces(game), pieces(ordinary)
    assert (piles, own) == (usual_piles, usual_own)
    assert all(all_meet(ship.segments) for me in state.players for ship in me.ships)
    assert all(me.stock[kind] <= me.storage(kind) for me in state.players for kind in range(3))
    assert all(max(Counter(owners).values(), default=1) == 1 for owners in state.areas)
    track = sum(YEAR_SIZES[len(state.players)])
    assert track - sum(map(len, state.cubes)) == (spaces_left or track)


@each_scenario
def test_a_start_is_sound(scenario):
    assert_sound(scenario.deal("sound"), scenario.start.spaces_left)


@each_scenario
def test_attempts_look_alike_and_differ_in_what_is_hidden(scenario):
    games = [scenario.deal(f"attempt {number}") for number in range(4)]

    assert all(game.view(None) == games[0].view(None) for game in games)
    for seat in range(games[0].seats):
        assert len({game.state.players[seat].secret_card for game in games}) > 1


def test_each_attempt_has_a_secret_seed():
    first, second = (SCENARIOS["holiday-cover"].deal() for _ in range(2))

    assert first.state.chance.seed == first.origin.seed != second.origin.seed
    assert len(first.origin.seed) == 32


def test_twelve_scenarios_bring_in_every_module_once_and_at_most_two_at_a_time():
    brought = [new_modules(scenario) for scenario in SCENARIOS.values()]

    assert len(brought) == 12
    assert sorted(name for each in brought for name in each) == sorted(MODULES)
    assert [len(each) in {1, 2} for each in brought] == [False] + [True] * 11


def test_what_a_scenario_brings_in_is_on_the_table():
    def dealt(name):
        return SCENARIOS[name].deal("shown").state

    assert 16 in dealt("some-assembly-required").engine_bays
    assert {8, 9} <= set(dealt("employee-of-the-month").players[0].tower)
    assert {10, 11} <= set(dealt("one-star-review").players[0].tower)
    assert {37, 39, 41, 42} <= set(dealt("any-other-business").players[0].hand)
    assert dealt("the-audit").layout.expert_tile == 9
    assert {9, 10} <= set(dealt("the-trade-fair").layout.technologies)


@pytest.mark.slow
@each_scenario
def test_a_played_scenario_has_stars_and_its_record_can_be_imported(scenario):
    game, challenge = scenario.deal("played"), challenges.named("cruise", scenario.id)
    assert challenge.stars(game) == [False] * 3
    assert all(goal.progress(game) for goal in challenge.goals)

    play_out(game, [spaceport.bot("cruise", "easy", seat) for seat in range(game.seats)])

    loaded = spaceport.load(json.loads(json.dumps(game.record())))
    assert (loaded.missing, loaded.scores) == (None, game.scores)
    assert challenge.stars(loaded) == challenge.stars(game)
    records.check(json.dumps(game.record()).encode())


def test_a_count_is_the_players_own_and_is_met_at_its_figure():
    table = Table()
    table.give(reputation=7)
    table.give(seat=1, reputation=12)

    assert [goals.at_least(n, "reputation").met(table.game) for n in (7, 8)] == [True, False]
    assert goals.at_least(8, "reputation").progress(table.game) == "7 of 8"


def test_goals_of_a_finished_game_agree_with_its_scores_and_log():
    game = SCENARIOS["holiday-cover"].deal("counted")
    play_out(game, [spaceport.bot("cruise", level, 0) for level in ("medium", "easy")])
    own, lead = game.scores[0], game.scores[0] - game.scores[1]
    boarded = sum(line["text"].startswith("{0} welcomed") for line in game.log())

    assert goals.win().met(game)
    for make, figure in ((goals.score, own), (goals.win_by, lead)):
        assert (make(figure).met(game), make(figure + 1).met(game)) == (True, False)
    assert goals.at_least(9, "guests").progress(game) == f"{boarded} of 9"


def test_every_days_deal_is_sound():
    for day in (DAY + timedelta(number) for number in range(60)):
        assert_sound(daily.new_game(day), daily.SPACES_LEFT)


def test_a_deal_follows_from_the_date_unless_it_has_a_secret():
    public, secret = daily.new_game(DAY), daily.new_game(DAY, "secret")

    assert public.record() == daily.new_game(DAY).record()
    assert public.view(None) != secret.view(None)
    assert public.origin.options == secret.origin.options


@pytest.mark.slow
def test_par_comes_out_the_same_each_time():
    days = (DAY + timedelta(number) for number in range(len(daily.MODULES_IN_TURN)))
    day = next(day for day in days if not daily.new_game(day).state.layout.modules)
    record = daily.new_game(day).record()

    assert dailies.par(day, record) == dailies.par(day, record)
