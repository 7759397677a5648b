"""The daily challenge: one Latest Models flight that follows from the date alone."""

from dataclasses import replace
from datetime import date
from typing import Any, Final

from msgspec import Struct

from spaceport import registry
from spaceport.coach import dailies
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.games.trucker.coach.ship_lab.rivals import RIVALS, rivals_on
from spaceport.games.trucker.components.boards.board import board_of
from spaceport.games.trucker.components.tiles import NO_TILE
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.ships import bare_ship
from spaceport.games.trucker.ships.views import board_view, part_view
from spaceport.games.trucker.view_types.components import BoardView, PartView

CLASSES: Final = ("IC", "IIC", "IIIC", "IVC")
RIVAL_BOT: Final = "easy"


class Challenge(Struct):
    """`day` is a date in UTC. `start` is the player's place on the starting grid, from 1."""

    day: str
    board: BoardView
    start: int
    rivals: list[list[PartView]]


class Par(Struct):
    """The hard bot's result. `place` is null if it did not finish.

    `ship` is as it launched, or empty while it is kept secret. Servers that give the same `mark`
    dealt the same flight, and their bots flew it alike.
    """

    day: str
    credits: int
    place: int | None
    lost: int
    ship: list[PartView]
    mark: str


def new_game(day: date, secret: str | None = None) -> TruckerGame:
    """Seat 0 builds alone, so its draws come in a fixed order. The rivals have finished."""
    name, seed = CLASSES[day.toordinal() % len(CLASSES)], secret or _seed(day)
    chance = Chance(f"daily setting {secret or day}")
    dealt = _trucker(registry.new_game("trucker", RIVALS + 1, seed, {"flights": name}))
    state, start = dealt.state, chance.below(RIVALS + 1)
    assert state.building
    # No correction to the rules applies, so that a day's challenge and its par never change.
    state.settings = replace(state.settings, same_flight=True, corrections=())
    # The rivals' links would give the building dice away, so they are rolled beforehand.
    board = board_of(
        state.ship_class, (chance.die(), chance.die()) if state.ship_class.link_dice else ()
    )
    state.players[0].ship = bare_ship(Hull(board, state.players[0].ship.hull.parts))
    orders = [place + 1 for place in range(RIVALS + 1) if place != start]
    for seat, (hull, order) in enumerate(zip(rivals_on(board), orders, strict=True), 1):
        state.players[seat].ship, state.players[seat].order = bare_ship(hull), order
        state.building.builders[seat].aside[0] = NO_TILE
    return _trucker(dealt.spec.create(replace(dealt.origin, corrections=(), start=state)))


DAILY: Final = dailies.Daily("/daily", (RIVAL_BOT,) * RIVALS, new_game)


def challenge(day: date, game: Game) -> Challenge:
    state = _trucker(game).state
    taken = [player.order for player in state.players]
    start = next(order for order in range(1, len(taken) + 1) if order not in taken)
    rivals = [_parts(player.ship.hull) for player in state.players[1:]]
    return Challenge(day.isoformat(), board_view(state.board, state.level), start, rivals)


def par(day: date, record: dict[str, Any]) -> Par:
    """`record` is of the day's game, as it was dealt."""
    game = _trucker(dailies.played_for_par(day, record))
    result, kept = game.state.results[0][0], _parts(game.state.players[0].ship.hull)
    losses = [line for line in game.log() if (line["type"], line["seat"]) == ("PartsLost", 0)]
    lost = [part for line in losses for part in line["data"]["parts"]]
    earned, mark = game.scores[0], dailies.mark(game)
    return Par(day.isoformat(), earned, result.place, result.lost, kept + lost, mark)


def was_flown(game: Game, day: date) -> bool:
    """Whether it is that day's challenge, played to its end. A resigned one never gets there."""
    return game.over and game.origin.seed == _seed(day)


def _seed(day: date) -> str:
    return f"daily {day}"


def _trucker(game: Game) -> TruckerGame:
    assert isinstance(game, TruckerGame)
    return game


def _parts(hull: Hull) -> list[PartView]:
    ship = bare_ship(hull)
    return [part_view(ship.loaded_part(square)) for square in hull.squares]
