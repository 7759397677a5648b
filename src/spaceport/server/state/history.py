"""A table's past: its entries, the game and log that they lead to, and what can be undone."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import msgspec

from spaceport import registry
from spaceport.core import results
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine


class Entry(msgspec.Struct, omit_defaults=True):
    """One stored change: a new game, an undo, or passing time and then a move."""

    seq: int
    record: dict[str, Any] | None = None
    """A new game; or the game before this move, if the entries before it could not be replayed."""
    redealt: bool = False
    """The `record` is of a new game, so no earlier entry counts."""
    undoes: int | None = None
    """The first entry that is taken back."""
    ms: int = 0
    seat: int | None = None
    move: str | None = None
    joined: bool = False
    by_proxy: bool = False
    """A stand-in or a standing order made the move for the seat's person."""
    request_id: str | None = None
    lines: list[msgspec.Raw] = []
    """Kept as JSON, so that the log stays readable when the moves no longer replay."""


def opening(game: Game, seq: int = 0, past: Sequence[LogLine] = ()) -> Entry:
    """`past` is what led to the game's start, at another table."""
    lines = _encoded([*past, *game.log()])
    return Entry(seq, record=game.record(log=False), redealt=True, lines=lines)


def log_lines(game: Game, since: int = 0) -> list[msgspec.Raw]:
    return _encoded(game.log(since))


def _encoded(lines: Sequence[LogLine]) -> list[msgspec.Raw]:
    return [msgspec.Raw(msgspec.json.encode(line)) for line in lines]


class UndoPoint(NamedTuple):
    """The moment before something that can be undone."""

    seat: int
    seq: int
    game: Game
    line_count: int


class History:
    """A change is first tried on a copy, and adopted only once it is stored."""

    def __init__(self, game: Game, seq: int, lines: list[msgspec.Raw]) -> None:
        self.game = game
        self.seq = seq
        self.lines = lines
        self.answers: dict[tuple[int | None, str], int] = {}
        self.acted_at: dict[int | None, int] = {}
        """By seat, its last move or undo."""
        self.moved_at: dict[int | None, int] = {}
        """The same, without the moves that were made by proxy."""
        self.race_began_at = 0
        self.race_ms = 0
        """The time from then to the last entry."""
        self.resumed: Game | None = None
        """The game as it was opened from its snapshot, if no entry leads to it."""
        self._steps: list[UndoPoint] = []
        self._furthest: dict[int | None, int] = {}
        """The most steps that the last mover has had, some of which may be undone by now."""

    def steps(self, seat: int | None) -> Sequence[UndoPoint]:
        return self._steps if self._steps and self._steps[-1].seat == seat else ()

    @property
    def final_lines(self) -> int:
        """How much of the log no undo can take back."""
        return self._steps[0].line_count if self._steps else len(self.lines)

    def repeats_progress(self, entry: Entry, after: Game) -> bool:
        """Whether the entry is an undo, or takes its seat no further than it has been before."""
        if entry.undoes is not None:
            return True
        steps = len(self._steps) + (not entry.joined)
        return not self._is_final(after) and steps <= self._furthest.get(entry.seat, -1)

    def outcome(self, entry: Entry) -> Game:
        """The game after the entry. Raises IllegalMove."""
        if entry.undoes is not None:
            return next(step.game for step in self._steps if step.seq == entry.undoes)
        if entry.redealt and entry.record is not None:
            return registry.load(entry.record)
        game = self.game.copy()
        if entry.ms or entry.move is None:
            game.advance(entry.ms)
        if entry.seat is not None and entry.move is not None:
            game.play(entry.seat, entry.move)
        return game

    def adopt(self, entry: Entry, game: Game) -> None:
        if entry.redealt:
            self.lines = []
        elif entry.undoes is None:
            self._note_step(entry, game)
        else:
            while self._steps and self._steps[-1].seq >= entry.undoes:
                del self.lines[self._steps.pop().line_count :]
        self.race_ms += entry.ms
        if game.real_time and not self.game.real_time:
            self.race_began_at, self.race_ms = entry.seq, 0
        self.game = game
        self.lines += entry.lines
        self.note_answer(entry)

    def show_result(self, resigned: Sequence[int]) -> None:
        """The stored line stays as the rules wrote it."""
        if closing := results.closing_line(self.game, resigned):
            self.lines[-1:] = _encoded([closing])

    def note_answer(self, entry: Entry) -> None:
        self.seq = self.acted_at[entry.seat] = entry.seq
        if not entry.by_proxy:
            self.moved_at[entry.seat] = entry.seq
        if entry.request_id is not None:
            self.answers[entry.seat, entry.request_id] = entry.seq

    def _note_step(self, entry: Entry, after: Game) -> None:
        final = self._is_final(after)
        if final or not self.steps(entry.seat):
            self._steps.clear()
        if final or entry.seat is None:
            self._furthest = {}
            return
        if not entry.joined:
            self._steps.append(UndoPoint(entry.seat, entry.seq, self.game, len(self.lines)))
        self._furthest = {entry.seat: max(len(self._steps), self._furthest.get(entry.seat, 0))}

    def _is_final(self, after: Game) -> bool:
        before = self.game
        return after.over or after.reveals != before.reveals or before.real_time or after.real_time
