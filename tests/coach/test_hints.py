import pytest

from spaceport.coach.hints import hint
from spaceport.games.cruise.coach import hints as cruise_hints
from spaceport.games.cruise.rules import loop, moves
from spaceport.games.cruise.rules.names import BLUEPRINT, CARD
from support.cruise.table import Table
from support.finished import recorded
from support.trucker import table as trucker

ARMED = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n7,8 engine 1000\n6,7 hold2 0100"


def decisions(name, every):
    """Positions of a recorded game, each with the seat that moved there."""
    replay = recorded(name)
    for at in range(0, replay.last, every):
        step = replay.steps[at]
        if step.seat is not None:
            yield step.before(replay.at(at)), step.seat


def unseen_names(game, seat):
    state = game.state
    secrets = [me.secret_card for other, me in enumerate(state.players) if other != seat]
    cards = [card for card in (*state.deck, *secrets) if card in CARD.names]
    return [CARD.names[x] for x in cards] + [BLUEPRINT.names[x] for x in state.blueprint_tray]


@pytest.mark.parametrize(("name", "every"), [("cruise-four", 400), ("trucker-four", 170)])
def test_games_that_look_the_same_from_the_seat_get_the_same_hint(name, every):
    for game, seat in decisions(name, every):
        twin = game.imagine(seat, "another deal")
        before = game.snapshot()

        assert twin.snapshot() != before
        assert hint(twin, seat) == hint(game, seat)
        assert game.snapshot() == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "every"),
    [
        ("cruise-four", 43),
        ("cruise-solo", 19),
        ("trucker-latest-models", 17),
        ("trucker-expansions", 17),
    ],
)
def test_a_hint_can_be_played_in_the_real_game_and_names_nothing_unseen(name, every):
    for game, seat in decisions(name, every):
        found = hint(game, seat)
        words = " ".join([*(step.label for step in found.steps), *found.reasons])
        assert found.steps or game.real_time
        if name.startswith("cruise"):
            named = {word for step in found.steps for word in step.move.split()}
            hidden = [x for x in unseen_names(game, seat) if x.lower().replace(" ", "-") in named]
            assert hidden + [x for x in unseen_names(game, seat) if f" {x}”" in words] == []
        else:
            assert found.reasons, found
        drawn = game.reveals
        for step in found.steps:
            if game.reveals == drawn and seat in game.to_move:
                game.play(seat, step.move)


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


def test_an_engine_in_hand_is_turned_to_the_rear_and_the_reason_is_its_thrust():
    game = trucker.under_construction("class: I\n7,7 pilot 3333")
    trucker.take_tile(game, 0, "engine", "1000")

    found = hint(game, 0)

    if found.steps[0].move == "return":
        assert "Its best square is 7,8" in found.reasons[0]
    else:
        assert found.steps[0].move == "place 7,8 0"
        assert found.reasons[0] == "Engines 0 → 1 and exposed connectors 4 → 3."


def test_a_tile_that_fits_nowhere_goes_back():
    game = trucker.under_construction("class: I\n7,7 pilot 0000")
    trucker.take_tile(game, 0, "engine", "1000")

    found = hint(game, 0)

    assert [step.move for step in found.steps] == ["return"]
    assert found.reasons == ["This engine fits nowhere on the ship."]


def test_on_the_last_card_goods_are_worth_a_landing_that_costs_no_place():
    game = trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)

    found = hint(game, 0)

    assert found.steps[0].move.startswith("land")
    assert found.reasons


def test_there_is_no_hint_without_a_decision():
    with pytest.raises(ValueError, match="nothing to decide"):
        hint(Table().game, 1)
