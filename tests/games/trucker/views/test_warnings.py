"""A ship that cannot fly far is not finished without a warning."""

import pytest

from support.trucker.rules import RUN, row, sketch
from support.trucker.table import built, under_construction

NO_ENGINE = "Your ship has no engine, so it is out at the first Open Space."


def warnings(game):
    return {offer["move"]: offer["warning"] for offer in game.offers(0) if "warning" in offer}


@pytest.mark.rule("GT-8.10", "GT-14.2", "LM-2.13", "LM-13.15", "LM-13.16")
@pytest.mark.parametrize(
    ("ship", "warning"),
    [
        (row("pilot cannon"), NO_ENGINE),
        (
            row("pilot double-engine"),
            "Your ship has no battery for its engines, so it is out at the first Open Space.",
        ),
        (row("hold2 engine", "IC"), "Your ship has no crew, so it is out before the first card."),
        ("class: IC", "Your ship has no tiles, so it is out before the first card."),
        (
            "class: I\n7,7 pilot 3333\n7,6 engine 0010 front",
            "Once the spot check has removed its mistakes, y" + NO_ENGINE[1:],
        ),
        (
            sketch("IVC", "5 6 7\n4 engine pilot .\n9 . . cabin"),
            "Ship D has no engine, so it is left behind at the first Open Space.",
        ),
        (
            sketch("IVC", "5 6 7\n4 engine pilot .\n9 . . engine"),
            "Ship D has no crew, so it is left behind before the first card.",
        ),
    ],
)
def test_every_order_tile_warns_of_what_would_put_the_ship_out(ship, warning):
    assert warnings(under_construction(ship)) == {"finish 1": warning, "finish 2": warning}


@pytest.mark.parametrize("tiles", ["pilot engine", "pilot double-engine battery2"])
def test_a_ship_with_crew_that_can_move_is_finished_without_a_warning(tiles):
    assert warnings(under_construction(row(tiles))) == {}


def test_the_learning_flight_threatens_nobody_with_being_out():
    game = under_construction(row("+ + pilot", "I"), learning="on")

    assert set(warnings(game).values()) == {
        "Your ship has no engine, so it gains nothing in Open Space."
    }


@pytest.mark.rule("GT-6.13")
def test_once_time_is_up_nothing_delays_the_race_for_order_tiles():
    game = under_construction(*[row("+ + pilot", "I")] * 3)
    game.play(2, "finish 1")
    game.advance(RUN)
    game.play(2, "flip")
    game.advance(RUN)

    assert [offer["move"] for offer in game.offers(0)] == ["finish 2", "finish 3"]
    assert warnings(game) == {}


@pytest.mark.rule("GT-8.10")
def test_an_alien_that_takes_the_last_cabin_comes_with_a_warning():
    alone, accompanied = (built(row(f"purple-support cabin {x}", "IC")) for x in ("+", "cabin"))

    assert list(warnings(alone)) == ["purple 3,3a"]
    assert warnings(accompanied) == {}
