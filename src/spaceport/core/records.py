"""Starting a game, and loading one from its record.

The moves are the truth, and the snapshot is their check and their reserve. A game opens if either
can be read. Moves that cannot be replayed stay in the record, under `earlier`, and every later
load tries them again.
"""

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from numbers import Integral
from typing import Annotated, Any, Final

import msgspec

from spaceport.core.errors import BadRecord, IllegalMove, TooNew, quoted, too_new
from spaceport.core.events import mentioned
from spaceport.core.game import RECORD_FORMAT, Game, GameSpec, Origin, begin
from spaceport.core.view_types import LogLine

MAX_SEED_LENGTH: Final = 200


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    seat: int | None = None
    move: str | None = None
    ms: int | None = None


class _Header(msgspec.Struct):
    format: int


class _Run(msgspec.Struct, kw_only=True):
    """Moves from one position."""

    rules: int
    start: Any = None
    moves: Any = None


class _Record(_Run):
    game: str
    seats: int
    seed: str
    options: dict[str, Any]
    snapshot: Any = None
    log: Any = None
    log_from: Annotated[int, msgspec.Meta(ge=0)] = 0
    """How many lines of the log belong to `earlier`."""
    earlier: list[_Run] = []


class _Seat(msgspec.Struct):
    resigned: bool = False


class _Table(msgspec.Struct):
    seats: list[_Seat] = []


class _Exported(msgspec.Struct):
    table: _Table = msgspec.field(default_factory=_Table)


class _ReplayFailed(Exception):
    """`why` names no move, so it may be told at a table in play. `detail` may hold secrets."""

    def __init__(self, why: str, detail: str = "") -> None:
        super().__init__(why, detail)
        self.why, self.detail = why, detail


def start(spec: GameSpec, seats: object, seed: object, options: object) -> Game:
    """A new game. Without a seed it gets 128 secret bits."""
    return spec.create(_origin(spec, seats, seed, options))


def load(record: object, find_spec: Callable[[str], GameSpec]) -> Game:
    """Raises BadRecord unless the moves or the snapshot can be read."""
    saved = _read(record)
    try:
        spec = find_spec(saved.game)
        if saved.rules > spec.rules:
            raise too_new(f"it has rules version {saved.rules}")
        origin = _origin(spec, saved.seats, saved.seed, saved.options)
    except TooNew:
        raise
    except ValueError as error:
        cause = "This record cannot be played: it is damaged, or needs a newer Spaceport."
        raise BadRecord(f"{cause} {error}") from error
    latest = _Run(rules=saved.rules, start=saved.start, moves=saved.moves)
    try:
        return _replayed(spec, origin, saved, [*saved.earlier, latest])
    except _ReplayFailed as failed:
        first_failure = failed
    if saved.earlier:
        with suppress(_ReplayFailed):
            return _replayed(spec, origin, saved, [latest], saved.earlier, first_failure.why)
    at_end = _Run(rules=saved.rules, start=saved.snapshot, moves=[])
    if saved.snapshot is not None:
        lost = [*saved.earlier, latest]
        with suppress(_ReplayFailed):
            return _replayed(spec, origin, saved, [at_end], lost, first_failure.why)
    cause = f"This record is damaged: {first_failure.why}, and its saved position cannot be read."
    raise BadRecord(cause, first_failure.detail) from first_failure


def disagrees(game: Game, snapshot: Any) -> bool:
    """Whether the snapshot can be read, and is of another position than the game's."""
    reached = game.snapshot()
    if reached == snapshot:
        return False
    try:
        return bool(_at(game.spec, game.origin, snapshot).snapshot() != reached)
    except _ReplayFailed:
        return False


def _origin(spec: GameSpec, seats: object, seed: object, options: object) -> Origin:
    seats, seed = _plain(seats), _plain(seed)
    if type(seats) is not int or seats not in spec.seats:
        valid = ", ".join(map(str, spec.seats))
        raise ValueError(f"{spec.title} cannot seat {quoted(seats)}. Choose from: {valid}.")
    if seed is None:
        seed = secrets.token_hex(16)
    text = str(seed)
    if not isinstance(seed, int | str) or len(text) > MAX_SEED_LENGTH or not text.isprintable():
        raise ValueError(f"A seed is a whole number or a short text, not {quoted(seed)}.")
    chosen = spec.read_options({} if options is None else options)
    return Origin(seats, text, chosen, spec.corrections)


def _plain(value: object) -> object:
    """A whole number of NumPy's, say, as an int."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value


def _read(record: object) -> _Record:
    try:
        found = msgspec.convert(record, _Header).format
        if found > RECORD_FORMAT:
            raise too_new(f"its record has format {found}")
        if found != RECORD_FORMAT:
            raise BadRecord(f"This record has format {found}; Spaceport reads {RECORD_FORMAT}.")
        return msgspec.convert(record, _Record)
    except msgspec.ValidationError as error:
        raise BadRecord(f"This record is damaged: {error}.") from error


def _replayed(
    spec: GameSpec,
    origin: Origin,
    saved: _Record,
    runs: list[_Run],
    lost: list[_Run] | None = None,
    why: str = "",
) -> Game:
    """The game after these runs. `lost` are the runs before them, which fail because of `why`."""
    first = runs[0]
    origin = replace(origin, corrections=spec.corrections[: max(0, first.rules - 1)])
    game = _fresh(spec, origin) if first.start is None else _at(spec, origin, first.start)
    if lost:
        log = saved.log if isinstance(saved.log, list) else []
        lines = log[: saved.log_from] if first.moves else log
        past = tuple(filter(None, (_readable(line, len(game.scores)) for line in lines)))
        earlier, missing = tuple(msgspec.to_builtins(lost)), _missing(why, len(past), len(lines))
        game = begin(spec, replace(game.origin, past=past, earlier=earlier, missing=missing))
    played = 0
    for run, reached in zip(runs, [*(run.start for run in runs[1:]), saved.snapshot], strict=True):
        played = _play(game, run.moves, played)
        # Each bot's move loads a position without moves, which there is no need to compare.
        if (run.moves or run.start != reached) and disagrees(game, reached):
            raise _ReplayFailed("its moves lead to another position than the one that was saved")
    return game


def _missing(why: str, readable_lines: int, lines: int) -> str:
    log = "The log still tells what happened." if lines else "The record holds no log of them."
    if readable_lines < lines:
        log = f"The log is damaged too: {readable_lines} of its {lines} lines can be read."
    return (
        f"The earlier moves of this game cannot be shown, reviewed or undone, because {why}. "
        f"It was opened at its saved position. {log}"
    )


def _readable(stored: Any, players: int) -> LogLine | None:
    try:
        line = msgspec.convert(stored, LogLine)
    except msgspec.ValidationError:
        return None
    seats = (line["seat"] or 0, *mentioned(line["text"]))
    return line if all(0 <= seat < players for seat in seats) else None


def _fresh(spec: GameSpec, origin: Origin) -> Game:
    try:
        return spec.create(origin)
    except ValueError as error:
        raise _ReplayFailed("its seats and options cannot be played", str(error)) from error


def _at(spec: GameSpec, origin: Origin, position: Any) -> Game:
    try:
        game = spec.create(replace(origin, start=spec.saves.decode(position)))
        # A position is trusted once every part of it has been read.
        for seat in range(game.seats):
            game.view(seat)
            game.offers(seat)
        if len(game.scores) < game.seats:
            raise ValueError("too few players")
    except TooNew:
        raise
    except Exception as error:
        raise _ReplayFailed("the position that it began from cannot be read") from error
    return game


def _play(game: Game, moves: Any, number: int) -> int:
    """Plays the moves, which follow move `number`, and gives the number of the last."""
    try:
        entries = msgspec.convert(moves, list[_Entry])
    except msgspec.ValidationError as error:
        raise _ReplayFailed("its list of moves cannot be read", f"{error}.") from error
    for entry in entries:
        number += 1
        try:
            if entry.seat is not None and entry.move is not None and entry.ms is None:
                game.play(entry.seat, entry.move)
            elif entry.ms is not None and entry.ms >= 0 and entry.move is None:
                game.advance(entry.ms)
            else:
                raise IllegalMove("It is neither a seat's move nor passing time.")
        except Exception as error:  # Changed rules can fail in any way.
            raise _ReplayFailed(f"the replay stops at move {number}", str(error)) from error
    return number


def resigned_in(record: object) -> list[int]:
    """The seats that had resigned at the table from which the record was exported."""
    try:
        seats = msgspec.convert(record, _Exported).table.seats
    except msgspec.ValidationError as error:
        raise BadRecord(f"This record's `table` is damaged: {error}.") from error
    return [number for number, seat in enumerate(seats) if seat.resigned]
