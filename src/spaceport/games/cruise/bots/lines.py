"""Lines of play, and a beam search that follows them to the next point of rest in a turn."""

from typing import Final, Protocol

from spaceport.core.moves import Move
from spaceport.games.cruise.bots.branches import EVERY_AREA, branches
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.referee import playing
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.payment import Paying
from spaceport.games.cruise.steps.turns import EndTurn
from spaceport.games.cruise.steps.workers import ChooseAction, MainOption

MOST_ROUNDS: Final = 24
MOST_LINES: Final = 1500
MOST_MOVES: Final = 120
"""Bounds on the choices in one part of a turn, the lines followed at once, and a line's length.
Play stays far below them; they keep a freak position from holding up a table."""


class Judge(Protocol):
    def worths(self, states: list[State], seat: int) -> list[float]:
        """What each position is worth to the seat, in VP."""

    def leads(self, states: list[State], seat: int) -> list[float]:
        """The same, with what it is worth to the rivals held against it."""


class Line:
    """The seat's own moves, and where they lead."""

    __slots__ = ("family", "moves", "state", "worth")

    def __init__(self, state: State, moves: tuple[Move, ...] = (), family: int = 0) -> None:
        self.state: Final = state
        self.moves = moves
        self.family: Final = family
        """Lines compete only within their family."""
        self.worth = 0.0


def best_first(lines: list[Line]) -> list[Line]:
    return sorted(lines, key=_worth, reverse=True)


def _worth(line: Line) -> float:
    return line.worth


class Beam:
    def __init__(self, judge: Judge, seat: int, width: int) -> None:
        self.judge: Final = judge
        self.seat: Final = seat
        self.width: Final = width
        self.areas = EVERY_AREA
        self.positions = 0

    def weigh(self, lines: list[Line]) -> None:
        if lines:
            worths = self.judge.worths([line.state for line in lines], self.seat)
            for line, worth in zip(lines, worths, strict=True):
                line.worth = worth

    def follow(self, tries: list[tuple[Line, Move]], keep: int) -> list[list[Line]]:
        """For each move, the `keep` best ways on to a point of rest."""
        found: list[list[Line]] = [[] for _ in tries]
        steps = [(line, move, family) for family, (line, move) in enumerate(tries)]
        for _ in range(MOST_ROUNDS):
            going: list[tuple[Line, list[Move]]] = []
            resting: list[Line] = []
            for line, move, family in steps[:MOST_LINES]:
                child, moves = self._advance(line, move, family)
                if moves is None:
                    resting.append(child)
                    found[family].append(child)
                elif moves:
                    going.append((child, moves))
            crowds = self._crowds([line for line, _ in going])
            self.weigh(resting + [line for crowd in crowds for line in crowd])
            dropped = {line for crowd in crowds for line in crowd}
            dropped -= {line for crowd in crowds for line in _distinct(crowd, self.width)}
            steps = [
                (line, move, line.family)
                for line, moves in going
                if line not in dropped
                for move in moves
            ]
            if not steps:
                break
        return [_distinct(lines, keep) for lines in found]

    def _advance(self, line: Line, move: Move, family: int) -> tuple[Line, list[Move] | None]:
        """Plays the move and all that is forced. Gives the moves to try next; None at rest."""
        state = line.state.copy()
        child, active = Line(state, line.moves, family), state.turn
        moves = [move]
        while len(moves) == 1:
            self.positions += 1
            child.moves += (moves[0],)
            playing.play(state, moves[0])
            answer_for_rivals(state, self.seat)
            if state.turn is not active or _asked(state) != self.seat or is_at_rest(state):
                return child, None
            moves = branches(state, self.areas) if len(child.moves) < MOST_MOVES else []
        return child, moves

    def _crowds(self, lines: list[Line]) -> list[list[Line]]:
        """Lines can be compared half-way only if they have the same work left, and no debt."""
        kinds: dict[tuple[int, int, int, int, type], list[Line]] = {}
        for line in lines:
            steps, turn = line.state.steps, line.state.turn
            if not isinstance(steps[-1], Paying):
                kind = (
                    line.family,
                    len(steps),
                    len(turn.played),
                    len(turn.opened),
                    type(steps[-1]),
                )
                kinds.setdefault(kind, []).append(line)
        return [crowd for crowd in kinds.values() if len(crowd) > self.width]


def answer_for_rivals(state: State, seat: int) -> None:
    """A rival who is bumped in the seat's turn takes any bonus."""
    while state.turn.seat == seat and state.turn.free_moves and _asked(state) not in (seat, NONE):
        playing.play(state, playing.current(state).options(state)[0])


def is_at_rest(state: State) -> bool:
    return isinstance(state.steps[-1], (MainOption, ChooseAction, EndTurn))


def _asked(state: State) -> int:
    return state.steps[-1].seat if state.steps else NONE


def _distinct(lines: list[Line], count: int) -> list[Line]:
    """The best few. Lines of exactly one worth are taken for one position."""
    kept: list[Line] = []
    for line in best_first(lines):
        if len(kept) < count and (not kept or line.worth != kept[-1].worth):
            kept.append(line)
    return kept
