"""The table as text, as a spectator sees it."""

from typing import Final

from spaceport.games.trucker.components.tiles import Part
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.state import FLIGHT, OVER, State
from spaceport.games.trucker.words import count

_ARROWS: Final = "^>v<"


def picture(state: State) -> str:
    flight = f"flight {state.round + 1} of {len(state.settings.flights)}"
    lines = [f"Galaxy Trucker, {flight}, Class {state.ship_class.name}", _moment(state)]
    for seat, player in enumerate(state.players):
        lines += ["", f"Seat {seat}: {', '.join(_facts(state, seat))}", *_grid(player.ship.hull)]
    return "\n".join(lines)


def _moment(state: State) -> str:
    if state.building is not None:
        return f"Building, with {count(len(state.building.face_down), 'tile')} face down."
    if state.phase == FLIGHT and state.decks.turned:
        return f"{state.card.title}, with {count(len(state.decks.deck), 'card')} to come."
    return "The game is over." if state.phase == OVER else f"Stage: {state.phase}."


def _facts(state: State, seat: int) -> list[str]:
    player = state.players[seat]
    facts = [count(len(player.ship.hull.squares), "tile")]
    if state.building is not None:
        builder = state.building.builders[seat]
        if builder.holding:
            facts.append(f"holds {' '.join(_cell(state.box.tiles[builder.tile]))}")
        return [*facts, "finished"] if player.order else facts
    facts += [f"{player.ship.crew()} crew", count(len(player.ship.cargo()), "block")]
    facts += [f"{player.lost} lost", "out" if player.out else f"position {player.position}"]
    return [*facts, count(player.credits, "credit")] if state.phase == OVER else facts  # GT-1.6


def _grid(hull: Hull) -> list[str]:
    """Two lines a row: the kinds, and then the connectors, clockwise from the front."""
    board = hull.board
    drawing = board.ship_class.drawing
    table = [["", *drawing.columns]]
    for row in drawing.rows:
        kinds, sides = [row], [""]
        for column in drawing.columns:
            square = board.index[f"{column},{row}"]
            part = hull.parts[square]
            kind, digits = _cell(part) if part else ("." if square in board.usable else "", "")
            kinds.append(kind)
            sides.append(digits)
        table += [kinds, sides] if any(sides) else [kinds]
    widths = [max([len(line[at]) for line in table]) for at in range(len(table[0]))]
    return [
        "  ".join([text.center(widths[at]) for at, text in enumerate(line)]).rstrip()
        for line in table
    ]


def _cell(part: Part) -> tuple[str, str]:
    return part.printed_name, part.digits + (_ARROWS[part.facing] if part.directed else "")
