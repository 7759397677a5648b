import pytest

from spaceport.coach.hints import hint
from spaceport.games.cruise.coach import hints as cruise_hints
from spaceport.games.cruise.rules import loop, moves
from support.cruise.table import Table


def test_a_plan_is_cut_where_it_would_take_a_card_that_has_not_been_dealt():
    table = Table().begin("refill-agendas")
    imagined, plan = table.game.imagine(0, 1), []
    while not plan or plan[-1].verb != "pick":
        legal = imagined.legal_moves(0)
        wanted = (x for x in legal if x.text.startswith(("refill", "act draw-agendas", "pick")))
        plan.append(next(wanted, legal[0]))
        imagined.play(0, plan[-1])
    assert plan[-1].args[0] in table.state.deck

    told = cruise_hints.describe_plan(table.state.without_draws(), 0, plan)

    assert told.moves == plan[: len(told.moves)]
    assert 0 < len(told.moves) < len(plan)


def test_the_reasons_are_the_goods_and_goals_that_change():
    table = Table().give(money=5).blueprints("distillery").begin("build-segments")
    after = table.game.state.copy()
    loop.play(after, moves.read("build distillery ship1"))
    part = table.game.spec.catalogue()["blueprints"]["distillery"]

    said = " ".join(cruise_hints.describe_changes(table.state, after, 0))

    assert f"spends {part['cost']} money" in said
    # The ship's cockpit scores 1 VP for each segment.
    assert f"adds 1 segment; is worth {part['vp'] + 1} VP at final scoring" in said


def test_a_new_ship_is_told_by_what_its_cockpit_scores():
    table = Table().display((7, 1)).begin("acquire-ship")
    before = table.state.copy()

    said = cruise_hints.describe_exchange(before, table.play(table.moves[0]).state, 0)

    assert "adds a ship that scores 2 VP per progress cube" in said


def test_there_is_no_hint_without_a_decision():
    with pytest.raises(ValueError, match="nothing to decide"):
        hint(Table().game, 1)
