"""Starting a game, and loading one from its record."""

import secrets
from collections.abc import Callable
from numbers import Integral
from typing import Any, Final

import msgspec

from spaceport.core.errors import BadRecord, IllegalMove, quoted
from spaceport.core.game import RECORD_FORMAT, Game, GameSpec, Origin

MAX_SEED_LENGTH: Final = 200


class _Entry(msgspec.Struct, forbid_unknown_fields=True):
    seat: int | None = None
    move: str | None = None
    ms: int | None = None


class _Header(msgspec.Struct):
    format: int


class _Record(msgspec.Struct):
    rules: int
    game: str
    seats: int
    seed: str
    options: dict[str, Any]
    moves: list[_Entry]
    snapshot: Any = None
    start: Any = None
    earlier: list[dict[str, Any]] = []


def start(spec: GameSpec, seats: object, seed: object, options: object) -> Game:
    """A new game. Without a seed it gets 128 secret bits."""
    return spec.create(_origin(spec, seats, seed, options))


def load(record: object, find_spec: Callable[[str], GameSpec], replay: bool = True) -> Game:
    """Replays the moves; or, under newer rules or without `replay`, resumes the snapshot."""
    saved = _read(record)
    try:
        spec = find_spec(saved.game)
        origin = _origin(spec, saved.seats, saved.seed, saved.options)
    except ValueError as error:
        raise BadRecord(f"This record cannot be played. {error}") from error
    if saved.rules > spec.rules:
        raise BadRecord(f"This record has rules version {saved.rules}: it needs a newer Spaceport.")
    origin.earlier = tuple(saved.earlier)
    if saved.rules < spec.rules or not replay:
        past = {"rules": saved.rules, "start": saved.start, "moves": _raw_moves(record)}
        origin.earlier += (past,)
        return _resume(spec, origin, saved.snapshot)
    game = _fresh(spec, origin) if saved.start is None else _resume(spec, origin, saved.start)
    _replay(game, saved.moves)
    return game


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
    return Origin(
        seats, text, spec.read_options({} if options is None else options), spec.corrections
    )


def _plain(value: object) -> object:
    """A whole number of NumPy's, say, as an int."""
    return int(value) if isinstance(value, Integral) and not isinstance(value, int) else value


def _read(record: object) -> _Record:
    try:
        found = msgspec.convert(record, _Header).format
        if found != RECORD_FORMAT:
            raise BadRecord(f"This record has format {found}; Spaceport reads {RECORD_FORMAT}.")
        return msgspec.convert(record, _Record)
    except msgspec.ValidationError as error:
        raise BadRecord(f"This record is damaged: {error}.") from error


def _raw_moves(record: Any) -> list[Any]:
    return list(record["moves"])


def _fresh(spec: GameSpec, origin: Origin) -> Game:
    try:
        return spec.create(origin)
    except ValueError as error:
        raise BadRecord(f"This record cannot be played. {error}") from error


def _resume(spec: GameSpec, origin: Origin, position: Any) -> Game:
    try:
        origin.start = spec.saves.decode(position).copy()  # Fails unless it is a position.
        game = spec.create(origin)
        # A position is trusted once every part of it has been read.
        for seat in range(game.seats):
            game.view(seat)
            game.offers(seat)
        if len(game.scores) < game.seats:
            raise ValueError("too few players")
    except Exception as error:
        raise BadRecord("This record is damaged: its saved position cannot be read.") from error
    return game


def _replay(game: Game, entries: list[_Entry]) -> None:
    for number, entry in enumerate(entries, 1):
        try:
            if entry.seat is not None and entry.move is not None and entry.ms is None:
                game.play(entry.seat, entry.move)
            elif entry.ms is not None and entry.ms >= 0 and entry.move is None:
                game.advance(entry.ms)
            else:
                raise IllegalMove("It is neither a seat's move nor passing time.")
        except Exception as error:
            raise BadRecord(f"This record is damaged at move {number}. {error}") from error
