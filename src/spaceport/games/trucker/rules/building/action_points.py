"""What a turn of building gives, and what each move costs (GT-25)."""

from typing import Final

from spaceport.core.errors import IllegalMove
from spaceport.core.moves import Move
from spaceport.games.trucker.state import State, Turn
from spaceport.games.trucker.words import count

ALLOWANCE: Final = 10
CARRY: Final = 3
ROUNDS: Final = 3
"""Rounds of turns in a run of the hourglass."""
COSTS: Final = {"draw": 1, "place": 2, "aside": 1}
_READING_COSTS: Final[tuple[int, ...]] = (3, 4, 5, 5)
_NEEDED_TO_PICK_UP: Final = {"take": COSTS["aside"], "fetch": COSTS["place"]}
"""Picking a tile up is free, but needs the points to do something with it."""


def cost(state: State, verb: str) -> int:
    return _READING_COSTS[state.ship_class.level - 1] if verb == "read" else COSTS.get(verb, 0)


def allows(state: State, turn: Turn, move: Move) -> bool:
    """For the seat whose turn it is, and a move that real time would allow."""
    return (
        turn.points[turn.seat] >= _needed(state, move.verb)
        and not (move.verb == "take" and move.args[0] in turn.taken)
        and not (move.verb == "end" and not state.rules.timed and not turn.spent)
    )


def allowed(state: State, turn: Turn, found: list[Move]) -> list[Move]:
    return [move for move in found if allows(state, turn, move)]


def refusal(state: State, turn: Turn, move: Move) -> IllegalMove | None:
    if allows(state, turn, move):
        return None
    if move.verb == "end":
        return IllegalMove(
            "With no timer, a turn must reveal or attach a tile, or finish.", "GT-25.12"
        )
    left, needed = turn.points[turn.seat], _needed(state, move.verb)
    if left >= needed:
        return IllegalMove("You have already picked that tile up in this turn.", "GT-25.5")
    rule = "GT-25.5" if move.verb in _NEEDED_TO_PICK_UP else "GT-25.4"
    return IllegalMove(f"That needs {count(needed, 'point')}, and you have {left}.", rule)


def _needed(state: State, verb: str) -> int:
    return _NEEDED_TO_PICK_UP.get(verb) or cost(state, verb)
