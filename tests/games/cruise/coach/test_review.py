import pytest

import spaceport
from spaceport.coach.review import review
from spaceport.coach.review.chances import chances
from spaceport.games.cruise.coach import review as reviewer
from spaceport.games.cruise.rules import npc
from support.cruise.expansions import CARDS, flying, roomy, visit
from support.cruise.table import Table
from support.finished import Idler, recorded
from support.recorded import TABLES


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


@pytest.mark.parametrize(
    ("level", "least", "most"), [("easy", 0.9, 1), ("medium", 0.6, 0.85), ("hard", 0.15, 0.45)]
)
def test_a_solo_game_opens_with_chances_that_suit_rachels_level(level, least, most):
    game = spaceport.new_game("cruise", 1, 1, {"rachel": level})

    assert least < chances(reviewer.outlook(game), reviewer.SPREAD)[0] < most


def test_the_costs_of_wasted_turns_add_up_to_no_more_than_the_score():
    game = spaceport.new_game("cruise", 2, 1, {"first": 0})
    while game.view(None)["round"] < 5:
        game.play(game.to_move[0], Idler().choose(game, game.to_move[0]))
    score = sum(row["points"][0] for row in game.view(None)["score_sheet"])

    found = review(game.record(), 0)

    assert 0 < sum(each.cost for each in found.decisions) <= found.judgement == score


def test_luck_names_what_was_drawn():
    def drawn(table, *moves):
        before = table.game.state.copy()
        return reviewer._drawn(before, table.play(*moves).state)

    zoo = roomy(flying(40)).deck("overtime").play("advance ship1")
    refit = Table(modules=CARDS).hand("retrofit").ship(launches=1).display((14, 11))
    meeting = Table(seats=2)
    before = meeting.game.state.copy()
    npc.after_meeting(meeting.state)

    assert drawn(zoo, visit(40)) == "Chance brought the card Overtime."
    assert drawn(refit.play("play retrofit"), "refit ship1 bay1") == "Chance brought a new cockpit."
    assert "the NPC's new developments" in reviewer._drawn(before, meeting.state)
