"""In each state of building, every kind of move is either offered or refused by its own rule."""

import pytest

from support.trucker.rules import RUN, add, refused
from support.trucker.table import building, move_texts, play, take_tile, under_construction


def begun(**options):
    game = building("II", 3, **options)
    add(game, 0, "structure", "3131", "7,8")
    return game


def holding():
    game = begun()
    game.play(0, "draw")
    return game


def reading():
    game = begun()
    game.play(0, "read 1")
    return game


def finished():
    game = begun()
    game.play(0, "finish 1")
    return game


def holding_a_set_aside_tile():
    game = begun()
    play(game, 0, "draw", "aside", "draw", "aside", "fetch 1")
    return game


def beside_rivals():
    """One reads pile 2, and the other has order tile 3."""
    game = begun()
    take_tile(game, 1, "structure", "3231")
    play(game, 1, "place 7,8 0", "read 2")
    game.play(2, "finish 3")
    return game


def out_of_sand():
    game = begun()
    game.advance(RUN)
    return game


def out_of_time():
    game = out_of_sand()
    play(game, 0, "flip")
    game.play(2, "finish 3")
    game.advance(RUN)
    game.play(2, "flip")
    game.advance(RUN)
    return game


MOVES = ("draw", "lift", "fetch 1", "place 7,6 0", "return", "aside", "read 2", "close", "finish 3")
# For each of MOVES: - if it is offered, or else the number of the GT rule that refuses it.
VERDICTS = {
    building: "- 3.9 3.13 3.5 3.5 3.5 6.7 6.8 2.4",
    begun: "- - 3.13 3.5 3.5 3.5 - 6.8 -",
    holding: "3.3 3.3 3.3 - - - 6.9 6.8 6.11",
    reading: "6.8 6.8 6.8 6.8 6.8 6.8 6.8 - 6.11",
    finished: "6.10 6.10 6.10 6.10 6.10 6.10 6.11 6.10 6.10",
    holding_a_set_aside_tile: "3.3 3.3 3.3 - 3.12 - 6.9 6.8 6.11",
    beside_rivals: "- - 3.13 3.5 3.5 3.5 6.9 6.8 3.16",
    out_of_time: "6.13 6.13 6.13 6.13 6.13 6.13 6.13 6.13 3.16",
}


def verdict(game, move):
    if move not in move_texts(game, 0):
        return refused(game, 0, move).removeprefix("GT-")
    game.copy().play(0, move)
    return "-"


@pytest.mark.rule("GT-2.4", "GT-3.3", "GT-3.5", "GT-3.9", "GT-3.12", "GT-3.13", "GT-3.16")
@pytest.mark.rule("GT-6.7", "GT-6.8", "GT-6.9", "GT-6.10", "GT-6.11", "GT-6.13")
@pytest.mark.parametrize("situation", VERDICTS)
def test_handling_tiles_piles_and_order_tiles(situation):
    game = situation()

    assert [verdict(game, move) for move in MOVES] == VERDICTS[situation].split()


@pytest.mark.rule("GT-3.1", "GT-6.2", "GT-6.3", "GT-6.5", "GT-25.8", "LM-11.1")
@pytest.mark.parametrize(
    ("situation", "verdicts"),
    [
        (begun, "6.2 LM-11.1 3.1"),
        (out_of_sand, "- LM-11.1 3.1"),
        (out_of_time, "6.5 LM-11.1 3.1"),
        (lambda: building("IVC"), "6.2 LM-11.1 3.1"),
        (lambda: begun(building="turns"), "25.8 25.8 -"),
    ],
)
def test_the_hourglass_the_dice_and_the_end_of_a_turn(situation, verdicts):
    game = situation()

    assert [verdict(game, move) for move in ("flip", "roll", "end turn")] == verdicts.split()


@pytest.mark.rule("GT-4.3", "LM-3.6")
@pytest.mark.parametrize("turn", range(4))
@pytest.mark.parametrize(
    ("ship", "tile", "square", "rule"),
    [
        ("class: I\n7,7 pilot 3333\n8,7 hold3 0101", ("battery3", "2000"), "9,7", "GT-4.3"),
        ("class: IC\n3,4a pilot 3333", ("hold3", "1000"), "4,4a", "LM-3.6"),
    ],
)
def test_a_tile_that_fits_in_no_turn_is_refused_for_its_connector(ship, tile, square, rule, turn):
    game = under_construction(ship, assisted="on")
    take_tile(game, 0, *tile)

    assert refused(game, 0, f"place {square} {turn}") == rule
