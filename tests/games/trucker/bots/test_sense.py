"""Follies that an opponent would notice in the medium and hard truckers."""

import pytest

import spaceport
from games.trucker.bots.test_planners import LEVELS, Watched, hard_choice
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.bots.links import link_values
from spaceport.games.trucker.components.boards.board import board_of
from spaceport.games.trucker.components.boards.classes import CLASSES
from support.trucker.table import (
    building,
    card,
    drawn,
    fire,
    flying,
    reveal,
    take_tile,
    under_construction,
)

UNARMED = drawn(
    "III",
    """
       6            7              8
    6  .            cabin:0030     .
    7  cabin:0300   pilot:3333     cabin:0003
    8  .            engine:3000    .
    """,
)


def test_a_link_is_worth_the_room_behind_it_times_the_chance_of_its_die():
    """A 1 has merged two ships and two link squares. A 5 would add two more, and join the rear."""
    board = board_of(CLASSES["IVC"], (1,))

    stakes = link_values(board.ship_class, board.dice, board.area[board.index["7,10"]])

    assert stakes["5"] == pytest.approx((11 + 10 + 2 + 2) / 6)
    assert stakes["6"] == pytest.approx((10 + 2) / 6)
    assert "2" not in stakes


@pytest.mark.slow
@pytest.mark.parametrize("level", LEVELS)
def test_on_class_ivc_it_neither_walls_itself_in_nor_builds_a_ship_without_an_engine(level):
    for seed in range(8):
        bot = Watched(level, seed)
        spaceport.play_out(building("IVC", seed=seed), [bot, spaceport.bot("trucker", "easy")])

        assert len(bot.hull.squares) > 0.6 * len(bot.hull.board.usable)
        for area in bot.hull.begun_areas():
            assert any(bot.hull.part(square).kind.exhaust for square in bot.hull.ship(area))


@pytest.mark.parametrize("served", ["6,7", "8,7"])
def test_a_booster_goes_beside_the_tile_that_it_works_on(served):
    """The two wings are alike, but for which has the shield."""
    wings = ["shield:3303:front" if at == served else "hold2:3303" for at in ("6,7", "8,7")]
    ship = drawn("III", f"6 7 8\n7 {wings[0]} pilot:3333 {wings[1]}")
    game = under_construction(ship, expansions="big")
    take_tile(game, 0, "shield-booster", "3300")

    best = advice.ranked_placements(game.state, 0)[0]

    assert game.state.board.index[served] in game.state.board.next[best.square]


@pytest.mark.parametrize(("after", "choice"), [("slavers", "pass"), ("stardust", "accept")])
def test_hard_keeps_its_crew_for_slavers_that_it_has_read_of(after, choice):
    """Of eight humans the ship would take four, and so would the slavers."""
    game = flying(UNARMED, positions=[20, 0])
    game.state.decks.deck = (card(after, 2),)
    reveal(game, "abandoned-ship", level=2)
    game.state.decks.show(0, 0)

    assert hard_choice(game) == choice


def test_in_a_close_call_hard_spends_a_cell_rather_than_lose_a_tile():
    """Its double engines could use every cell, and the tile at stake does nothing."""
    ship = drawn(
        "III",
        """
           6                   7              8
        6  structure:0330      .              .
        7  shield:3300:front   pilot:3333     .
        8  double-engine:0300  battery3:3303  double-engine:0003
        """,
    )
    game = flying(ship, positions=[0, 6])
    fire(game, "light-fire", "front", 3, 3)

    assert hard_choice(game) == "shield"
