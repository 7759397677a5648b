import pytest

import spaceport
from spaceport.coach.replay import Replay
from spaceport.coach.review import review
from spaceport.coach.review.chances import Spread, chances
from spaceport.coach.review.shapes import Outlook
from spaceport.core.chance import Chance
from spaceport.games.cruise.components.ships import CRUISES
from spaceport.games.trucker.components.decks import Decks, Pile
from support.cruise.table import Table
from support.finished import Idler, idled, recorded
from support.recorded import TABLES
from support.trucker import table as trucker

ARMED = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n7,8 engine 1000\n6,7 hold2 0100"
BARE = "class: I\n7,7 pilot 3333\n6,7 structure 3333\n8,7 structure 3333\n7,8 structure 3333"


def finish(game):
    return spaceport.play_out(game, [Idler()] * game.seats).record()


def test_an_even_game_is_even_and_a_lead_counts_for_more_as_the_game_runs_out():
    def first(figures, left, sides=2):
        return chances(Outlook(figures, left, sides), Spread(1, 10))[0]

    assert first([7, 7, 7, 7], 1, sides=4) == 0.25
    assert 0.5 < first([12, 7], 1) < first([12, 7], 0.1) < first([12, 7], 0) < 1
    assert first([12, 7, 12, 7], 1) == first([12, 7], 1)


@pytest.mark.parametrize(
    "name",
    [x if x == "cruise-solo" else pytest.param(x, marks=pytest.mark.slow) for x in TABLES],
)
def test_the_plots_end_with_the_result_and_the_sources_add_up_to_it(name):
    game = recorded(name).end

    found = review(game.record())

    totals = [sum(each) for each in zip(*(x.points for x in found.sources), strict=True)]
    assert totals == found.points[-1].scores == list(game.scores)
    assert found.points[-1].chances.index(1) == totals.index(max(totals))
    assert all(sum(point.chances) == pytest.approx(1, abs=0.01) for point in found.points)
    assert (found.judged, found.decisions, found.swings) == (0, [], [])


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


def test_passing_up_free_goods_on_the_last_card_costs_their_price():
    game = trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)
    game = trucker.recordable(game)
    trucker.play(game, 0, "pass")
    planets = game.state.card.goods
    prices = list(game.spec.catalogue()["prices"].values())
    # A plain hold of two containers takes no red goods.
    best = max(sum(sorted(prices[x] for x in goods if x)[-2:]) for goods in planets)

    (decision,) = review(finish(game), 0).decisions

    assert decision.at == 0
    assert decision.cost == pytest.approx(best, abs=0.5)


def test_meteors_that_hit_are_bad_luck_and_those_that_miss_are_good_and_neither_is_a_mistake():
    def swarm(*dice):
        game = trucker.flying(BARE)
        card = (trucker.card("meteoric-swarm"),)
        game.state.decks = Decks(piles=(Pile(card, readers=(0,)),), deck=card)
        trucker.load_dice(game, *dice * 6)
        return review(finish(trucker.recordable(game)), 0)

    hit, missed = swarm(3, 4), swarm(1, 1)

    assert hit.luck < 0 < missed.luck
    assert "{0} lost" in hit.swings[0].text
    assert hit.decisions == missed.decisions == []


def test_a_tile_that_the_spot_check_removes_is_a_costly_decision_unless_it_is_lifted_again():
    def costs(*later):
        game = trucker.under_construction("class: I\n7,7 pilot 3333")
        trucker.take_tile(game, 0, "engine", "1000")
        game = trucker.recordable(game)
        trucker.play(game, 0, "place 7,6 2", *later)
        return review(game.record(), 0).decisions

    (decision,) = costs()

    assert decision.played == ["Place at 7,6, turned round"]
    assert "rear" in decision.reasons[-1]
    assert [x for x in costs("lift", "place 7,8 0") if x.at == 0] == []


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
