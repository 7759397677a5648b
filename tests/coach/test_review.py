import pytest

from spaceport.coach.replay import Replay
from spaceport.coach.review import review
from spaceport.coach.review.chances import Spread, chances
from spaceport.coach.review.shapes import Outlook
from spaceport.core.chance import Chance
from spaceport.games.cruise.components.ships import CRUISES
from support.cruise.table import Table
from support.finished import Idler, idled
from support.reviews import finish
from support.trucker import table as trucker


def test_an_even_game_is_even_and_a_lead_counts_for_more_as_the_game_runs_out():
    def first(figures, left, sides=2):
        return chances(Outlook(figures, left, sides), Spread(1, 10))[0]

    assert first([7, 7, 7, 7], 1, sides=4) == 0.25
    assert 0.5 < first([12, 7], 1) < first([12, 7], 0.1) < first([12, 7], 0) < 1
    assert first([12, 7, 12, 7], 1) == first([12, 7], 1)


def forgone_jump(seed):
    """The last player ends the game with a paying guest aboard, and never lands."""
    cruise = next(x for x, each in CRUISES.items() if each.destinations)
    table = Table(seats=2).give(1, ads=3).ship("distillery", "yoga-studio", seat=1)
    table.in_space(cruise, "ARF"[CRUISES[cruise].destinations[0]], seat=1)
    table.last_turn()
    while table.prompt != "jump":
        table.play(Idler().choose(table.game, table.seat))
    table.state.players[1].mutable_ship(0).stop = -1
    table.state.chance = Chance(seed)
    return finish(trucker.recordable(table.game))


def test_leaving_a_paying_guest_unlanded_is_named_with_the_jump_that_was_better():
    found = review(forgone_jump("a"), 1)

    (decision,) = found.decisions
    assert decision.played[0] == "No more jumps"
    assert decision.better[0].startswith("Jump ship 1")
    assert decision.cost == found.judgement >= 1
    assert any(reason.startswith("The better one gains") for reason in decision.reasons)


@pytest.mark.slow
def test_a_cruise_turn_is_judged_alike_whatever_the_decks_really_held():
    def wasted_turn(seed):
        game = trucker.recordable(Table().give(money=8).game.imagine(0, seed))
        while 0 in game.to_move:
            game.play(0, Idler().choose(game, 0))
        return review(game.record(), 0)

    one, other = wasted_turn(1), wasted_turn(2)

    assert one.judgement > 0
    assert (one.judgement, one.decisions) == (other.judgement, other.decisions)


@pytest.mark.slow
@pytest.mark.parametrize("title", ["cruise", "trucker"])
def test_an_idler_hears_of_decisions_of_its_own_and_progress_runs_to_the_end(title):
    game, stages = idled(title), []

    found = review(game.record(), 0, stages.append)

    steps, costs = Replay(game).steps, [decision.cost for decision in found.decisions]
    assert {steps[decision.at].seat for decision in found.decisions} == {0}
    assert costs == sorted(costs, reverse=True)
    assert [stage.done for stage in stages] == list(range(stages[0].total + 1))
    assert stages[0].review.points == found.points
