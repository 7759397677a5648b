"""A table as a record, and back."""

import time
from functools import cache
from pathlib import Path
from typing import Any, Final

import fastjsonschema
import msgspec

from spaceport import bots, registry
from spaceport.bots.base import RandomBot
from spaceport.bots.loading import is_external
from spaceport.coach.replay import Replay
from spaceport.core.errors import BadRecord
from spaceport.core.game import Game
from spaceport.core.text import text_of
from spaceport.server import limits, names
from spaceport.server.decoding import decode, mistake
from spaceport.server.messages import HUMAN, Imagined, Name, SeatInfo, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import new_secret
from spaceport.server.state.status import PrivateState
from spaceport.server.storage.writes import Write
from spaceport.server.tables import creation, playing
from spaceport.server.tables.opponents import new_seat
from spaceport.server.tables.table import Table

TRIAL_MOVES: Final = 100


class _Seat(msgspec.Struct):
    kind: str = HUMAN
    name: Name | None = None
    resigned: bool = False
    program: bool = False


class _SeatList(msgspec.Struct):
    seats: list[_Seat] = []


def export(table: Table) -> dict[str, Any]:
    if not table.summary.over:
        raise Refused(409, "The record holds the seed, so it is secret until the game is over.")
    seats = [_Seat(it.kind, it.name, it.resigned, it.program) for it in table.summary.seats]
    return table.game.record() | {"table": msgspec.to_builtins(_SeatList(seats))}


def imagined(table: Table, seat: int) -> Imagined:
    playing.check_in_play(table)
    if not table.summary.seats[seat].program:  # It recalls more than a person at the page can.
        raise Refused(403, "Only a seat that joined as a bot is given an imagined game.")
    # A record names its seed, with which a shuffle could be undone. So a secret one comes first.
    game = table.present().imagine(seat, new_secret()).imagine(seat, table.summary.seq)
    return Imagined(table.summary.seq, game.record(log=False))


def check(data: bytes) -> None:
    """Raises Refused unless all that a table does with the record works. It is for a worker."""
    table = table_from(data, hosted=False)
    game = table.game
    try:
        _check_size(game)
        msgspec.json.encode(table.entry)
        msgspec.json.decode(msgspec.json.encode(table.status.summary), type=TableSummary)
        if game.origin.start:  # Otherwise the rules themselves made every position.
            replay = Replay(game)
            _check_start(replay.at(0))
            _check_log(replay)
    except Refused:
        raise
    except Exception:
        raise Refused(400, "This record is damaged: its saved position cannot be played.") from None


def _check_log(replay: Replay) -> None:
    try:
        replay.chapters()
    except (LookupError, TypeError):
        raise Refused(400, "This record is damaged: its log cannot be read.") from None


def _check_size(game: Game) -> None:
    """Views are made on the event loop, where a monstrous one would hold up every table."""
    started = time.process_time()
    view = msgspec.json.encode(game.view(None))
    seconds = time.process_time() - started
    if len(view) > limits.RECORD_VIEW_BYTES or seconds > limits.RECORD_VIEW_SECONDS:
        raise Refused(400, "This record is damaged: its saved position is too large to show.")


def _check_start(game: Game) -> None:
    """Its types by the game's schema, and then what a table branched from it would do."""
    _check_size(game)
    if schema := game.spec.saves.schema:
        _validator(schema)(game.snapshot())
    bot = RandomBot()
    for seat in range(game.seats):
        trial = game.imagine(seat, seat)
        for _ in range(TRIAL_MOVES):
            mover = next(iter(trial.to_move), seat)
            if move := bot.choose(trial, mover):
                trial.play(mover, move)
            else:
                trial.advance(trial.deadline or 0)
        msgspec.json.encode([trial.view(seat), trial.offers(seat), trial.record()])


@cache
def _validator(schema: Path) -> Any:
    return fastjsonschema.compile(msgspec.json.decode(schema.read_bytes()))


def table_from(data: bytes, hosted: bool) -> Write:
    try:
        text = text_of(data, "strict")
    except UnicodeError:
        raise Refused(400, "This file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    record = decode(text, dict[str, Any], limits.RECORD_DEPTH, "This file")
    if "format" not in record:
        raise Refused(400, "This file is not the record of a Spaceport game.")
    if _move_count(record) > limits.GAME_MOVES:
        raise Refused(413, f"A record may have at most {limits.GAME_MOVES:,} moves.")
    try:
        game = registry.load(record)
        private = PrivateState({}, prepared=True)
        table = creation.new_table(game, _seats(record, game), private, hosted, imported=True)
    except BadRecord as error:
        if isinstance(error.__cause__, msgspec.ValidationError):
            cause = mistake(error.__cause__, "It")
            raise Refused(400, f"This record is damaged. {cause}") from None
        raise Refused(400, str(error)[:300]) from None
    except Exception:  # A position that was made by hand can fail in any way.
        raise Refused(400, "This record is damaged: it cannot be played.") from None
    if not table.status.summary.over:
        raise Refused(400, "Only a finished game can be imported.")
    return table


def _move_count(record: dict[str, Any]) -> int:
    earlier = record.get("earlier")
    runs = [record, *(earlier if isinstance(earlier, list) else ())]
    lists = (run.get("moves") for run in runs if isinstance(run, dict))
    entries = (entry for moves in lists if isinstance(moves, list) for entry in moves)
    return sum(isinstance(entry, dict) and "move" in entry for entry in entries)


def _seats(record: dict[str, Any], game: Game) -> list[SeatInfo]:
    try:
        named = msgspec.convert(record.get("table", {}), _SeatList).seats or [_Seat()] * game.seats
    except msgspec.ValidationError as error:
        raise BadRecord(f"This record's `table` is damaged. {mistake(error, 'It')}") from None
    if len(named) != game.seats:
        raise BadRecord("This record is damaged: its `table` has the wrong number of seats.")
    return [_seat(game.spec.name, seat) for seat in named]


def _seat(game: str, seat: _Seat) -> SeatInfo:
    """A host's bot comes in as a program, since a record must never name code to run."""
    name = names.tidy(seat.name)
    if seat.kind in bots.names(game):
        return new_seat(game, seat.kind, name)
    program = seat.program or is_external(seat.kind)
    return SeatInfo(HUMAN, name, invited=True, resigned=seat.resigned, program=program)
