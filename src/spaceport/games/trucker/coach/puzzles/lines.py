"""The moves and positions that a search of a ship has to tell apart."""

from collections.abc import Hashable

from spaceport.coach.puzzles.shapes import Line
from spaceport.core.game import Game
from spaceport.games.trucker import moves
from spaceport.games.trucker.coach.puzzles.themes import state_of
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.tiles import NO_TILE
from spaceport.games.trucker.ships.mistakes import fits
from spaceport.games.trucker.state import State


def tries(game: Game, seat: int) -> list[Line]:
    """A tile is only taken to be placed."""
    state = state_of(game)
    building = state.building
    if building is None:
        return [(move.text,) for move in game.legal_moves(seat)]
    if building.builders[seat].holding:
        return [(move,) for move in _placements(state, seat, building.builders[seat].tile)]
    return [(moves.FINISH[0].text,)] + [
        (moves.TAKE[tile].text, move)
        for tile in building.face_up
        if tile != NO_TILE
        for move in _placements(state, seat, tile)
    ]


def _placements(state: State, seat: int, tile: int) -> list[str]:
    hull, ways = state.players[seat].ship.hull, state.box.turned[tile]
    turns = [turn for turn, way in enumerate(ways) if ways.index(way) == turn]
    texts = moves.placements(hull.board.names)
    return [texts[at][x].text for at in hull.frontier() for x in turns if fits(hull, at, ways[x])]


def retreats(game: Game, seat: int) -> list[Line]:
    building = state_of(game).building
    if building is None or building.builders[seat].tile == NO_TILE:
        return []
    if building.builders[seat].loose == OFF:
        return [(moves.RETURN.text,)]
    return [(moves.LIFT.text, moves.RETURN.text)]


def key(game: Game, seat: int) -> Hashable:
    """In flight, lines seldom meet again, so each position counts as new."""
    state = state_of(game)
    if state.building is None:
        return object()
    builder, parts = state.building.builders[seat], state.players[seat].ship.hull.parts
    laid = tuple(part and (part.name, part.sides, part.facing) for part in parts)
    return laid, builder.holding and builder.tile
