"""A table's past: its entries, the game and log that they lead to, and what can be undone."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import msgspec

from spaceport import registry
from spaceport.core import records
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine


class Entry(msgspec.Struct, omit_defaults=True):
    """One stored change: a `record` to start from, an undo, or passing time and then a move."""

    seq: int
    record: dict[str, Any] | None = None
    redealt: bool = False
    """The `record` is of a new game, so no earlier entry counts."""
    undoes: int | None = None
    """The first entry that is taken back."""
    ms: int = 0
    seat: int | None = None
    move: str | None = None
    joined: bool = False
    request_id: str | None = None
    lines: list[msgspec.Raw] = []
    """Kept as JSON, so that the log stays readable when the moves no longer replay."""


def opening(game: Game, seq: int = 0, past: Sequence[LogLine] = ()) -> Entry:
    """`past` is what led to the game's start, at another table."""
    lines = _encoded([*past, *game.log()])
    return Entry(seq, record=game.record(), redealt=True, lines=lines)


def log_lines(game: Game, since: int = 0) -> list[msgspec.Raw]:
    return _encoded(game.log(since))


def _encoded(lines: Sequence[LogLine]) -> list[msgspec.Raw]:
    return [msgspec.Raw(msgspec.json.encode(line)) for line in lines]


class Step(NamedTuple):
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
        self._steps: list[Step] = []
        self._furthest: dict[int | None, int] = {}
        """The most steps that the last mover has had, some of which may be undone by now."""

    def steps(self, seat: int | None) -> Sequence[Step]:
        return self._steps if self._steps and self._steps[-1].seat == seat else ()

    def retraces(self, entry: Entry, after: Game) -> bool:
        """Whether the entry is an undo, or takes its seat no further than it has been before."""
        if entry.undoes is not None:
            return True
        steps = len(self._steps) + (not entry.joined)
        return not self._is_final(after) and steps <= self._furthest.get(entry.seat, -1)

    def outcome(self, entry: Entry) -> Game:
        """The game after the entry. Raises IllegalMove."""
        if entry.undoes is not None:
            return next(step.game for step in self._steps if step.seq == entry.undoes)
        if entry.record is not None:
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
        self.game = game
        self.lines += entry.lines
        self.note_answer(entry)

    def note_answer(self, entry: Entry) -> None:
        self.seq = entry.seq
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
            self._steps.append(Step(entry.seat, entry.seq, self.game, len(self.lines)))
        self._furthest = {entry.seat: max(len(self._steps), self._furthest.get(entry.seat, 0))}

    def _is_final(self, after: Game) -> bool:
        before = self.game
        return after.over or after.reveals != before.reveals or before.real_time or after.real_time


def restore(entries: Sequence[Entry], position: Any) -> tuple[History, Entry | None]:
    """The history that the entries tell. Raises BadRecord.

    If today's rules do not replay them to `position`, the game goes on from that position, and the
    entry that says so is returned to be stored.
    """
    standing = _without_undone(entries)
    base, record = next((e, e.record) for e in reversed(standing) if e.record is not None)
    played = [entry for entry in standing if entry.seq > base.seq]
    history = _replay(record, _lines(standing[: len(standing) - len(played)]), played, position)
    fresh_start = None
    if history is None:
        saved = {**record, "moves": [*record["moves"], *_moves(played)], "snapshot": position}
        game = records.load(saved, registry.spec, replay=False)
        history = History(game, base.seq, _lines(standing))
        fresh_start = Entry(entries[-1].seq + 1, record=game.record())
    for entry in [*entries, fresh_start] if fresh_start else entries:
        history.note_answer(entry)
    return history, fresh_start


def _replay(
    record: dict[str, Any], lines: list[msgspec.Raw], played: list[Entry], position: Any
) -> History | None:
    try:
        history = History(registry.load(record), 0, lines)
        spec = history.game.spec
        if record["rules"] != spec.rules:
            return None
        for entry in played:
            history.adopt(entry, history.outcome(entry))
        same = history.game.snapshot() == spec.saves.encode(spec.saves.decode(position))
    except Exception:  # Changed rules can fail in any way; the position is the way out.
        return None
    return history if same else None


def _without_undone(entries: Sequence[Entry]) -> list[Entry]:
    standing: list[Entry] = []
    for entry in entries:
        if entry.redealt:
            standing = [entry]
        elif entry.undoes is None:
            standing.append(entry)
        else:
            while standing[-1].seq >= entry.undoes:
                standing.pop()
    return standing


def _lines(entries: list[Entry]) -> list[msgspec.Raw]:
    return [line for entry in entries for line in entry.lines]


def _moves(entries: list[Entry]) -> Iterator[dict[str, Any]]:
    for entry in entries:
        if entry.ms:
            yield {"ms": entry.ms}
        if entry.move is not None:
            yield {"seat": entry.seat, "move": entry.move}
