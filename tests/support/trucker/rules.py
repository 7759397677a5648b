"""Shorthand for Galaxy Trucker's rule tests: ships that join themselves, and what a player sees."""

import pytest

import spaceport
from spaceport.core.errors import IllegalMove
from spaceport.games.trucker.components.tiles import OPPOSITE, SIDES, make_part
from spaceport.games.trucker.files.ship_files import read_ship
from spaceport.games.trucker.ships.mistakes import mistakes
from support.trucker.table import (
    fire,
    flying,
    load_dice,
    play,
    player_view,
    suggestion,
    take_tile,
    tiles,
    under_construction,
    wait,
)

CATALOGUE = spaceport.new_game("trucker", 2, 0).spec.catalogue()
RUN = 90_000

# By class, the column and the row at which its longest row begins.
_LONG_ROWS = {"I": (5, 7), "II": (4, 8), "III": (3, 7), "IIIA": (5, 8), "IIIC": (1, 1)}
_LONG_ROWS |= {"IC": (2, "3a"), "IIC": (2, "3a"), "IVC": (5, 4)}


def sketch(ship_class, picture, dice="", legal=True):
    """A ship file from a picture whose cells are `.` or KIND[:CONNECTORS][:FACING].

    `+` is a structural module. A tile drawn without connectors joins every neighbour that it
    can, and is smooth elsewhere.
    """
    columns, *rows = [line.split() for line in picture.strip().splitlines()]
    heading = f"class: {ship_class}" + (f"\ndice: {dice}" if dice else "")
    board = read_ship(heading).board
    cells = {
        board.index[f"{column},{label}"]: _cell(text)
        for label, *texts in rows
        for column, text in zip(columns, texts, strict=True)
        if text != "."
    }
    lines = [heading]
    for square, (part, is_given) in cells.items():
        digits = [
            cells[beside][0].digits[OPPOSITE[side]] if beside in cells and part.sides[side] else "0"
            for side, beside in enumerate(board.next[square])
        ]
        connectors = part.digits if is_given else "".join(digits)
        lines.append(f"{board.names[square]} {part.name} {connectors} {SIDES[part.facing]}")
    ship = "\n".join(lines)
    assert (not mistakes(read_ship(ship))) == legal, mistakes(read_ship(ship))
    return ship


def row(cells, ship_class="III"):
    """A ship of one row. In Class III it begins at 3,7 and runs to the right."""
    first, label = _LONG_ROWS[ship_class]
    columns = " ".join(str(first + place) for place in range(len(cells.split())))
    return sketch(ship_class, f"{columns}\n{label} {cells}")


def dice_for(*totals):
    """Two dice for each total."""
    return tuple(die for total in totals for die in (total // 2, total - total // 2))


def faults(ship):
    """The rules that the ship breaks."""
    return {mistake["rule"] for mistake in player_view(under_construction(ship), 0)["mistakes"]}


def refused(game, seat, move):
    """The rule under which the move is refused. It is not offered either, and changes nothing."""
    before = game.snapshot()
    with pytest.raises(IllegalMove) as refusal:
        game.play(seat, move)
    assert move not in map(str, game.legal_moves(seat))
    assert game.snapshot() == before
    return refusal.value.rule


def add(game, seat, kind, connectors, square, turn=0):
    """The seat takes this tile of the box and places it."""
    take_tile(game, seat, kind, connectors)
    game.play(seat, f"place {square} {turn}")


def roll_link(game, seat, die):
    """Waits for the hourglass, and rolls this building die."""
    game.advance(RUN)
    load_dice(game, die)
    game.play(seat, "roll")


def finish(game):
    """Everyone takes an order tile, in seat order."""
    for seat in range(game.seats):
        game.play(seat, f"finish {seat + 1}")


def autopilot(game, until="pause"):
    """Plays the suggestions until a decision of this kind comes up, or the game is over."""
    wait(game)
    while not game.over and decision_kind(game, game.to_move[0]) != until:
        play(game, game.to_move[0], suggestion(game, game.to_move[0]))


def declare(game, seat, strength):
    """Powers the doubles that give this strength, from any batteries."""
    play(game, seat, next(x["move"] for x in game.offers(seat) if x["strength"] == strength))
    while decision_kind(game, seat) == "cell":
        play(game, seat, suggestion(game, seat))


def strengths(game, seat):
    """The cells that each strength on offer costs."""
    return {offer["strength"]: offer["cells"] for offer in game.offers(seat)}


def decision_kind(game, seat):
    return player_view(game, seat)["deciding"]


def phase(game):
    return game.view(None)["stage"]


def hourglass_run(game):
    hourglass = game.view(None)["yard"]["hourglass"]
    return hourglass["runs"][hourglass["run"]]["name"]


def of_each_player(game, key):
    """This entry of each player's view."""
    return [player_view(game, seat)[key] for seat in range(game.seats)]


def ship_figure(game, seat, name):
    return player_view(game, seat)["figures"][name]


def carried(game, seat, what):
    """The "humans", "alien", "cells" or "goods" on each tile that has any."""
    return {square: tile[what] for square, tile in tiles(game, seat).items() if what in tile}


def cargo(game, seat):
    """As letters, the most valuable first."""
    letters = [block[0] for blocks in carried(game, seat, "goods").values() for block in blocks]
    return "".join(sorted(letters, key="rygb".index))


def under_attack(ship, threat, side, *dice):
    """A flight in which this threat has just been rolled against seat 0."""
    game = flying(ship)
    fire(game, threat, side, *dice)
    return game


def strikes(game, seat=0):
    """For each copy of the latest threat, the square struck and what came of it."""
    return [(strike["square"], strike["outcome"]) for strike in player_view(game, seat)["strikes"]]


def events(game, name):
    return [event for event in game.events() if type(event).__name__ == name]


def result(game, seat):
    """The seat's account of the latest flight."""
    return game.view(seat)["results"][-1][seat]


def _cell(text):
    """The tile, with a connector on every side that may have one unless they are given."""
    kind, *words = text.replace("+", "structure").split(":")
    given = next((word for word in words if word.isdigit()), None)
    facing = next((SIDES.index(word) for word in words if word in SIDES), None)
    part = make_part(kind, "0000", facing)
    digits = given or "".join(
        "0" if side in part.nozzles + part.plated else "3" for side in range(4)
    )
    return make_part(kind, digits, facing), bool(given)
