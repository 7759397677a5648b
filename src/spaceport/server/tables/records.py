"""A finished table as a file, and back."""

import time
from typing import Any

import msgspec

from spaceport import bots, registry
from spaceport.core.errors import BadRecord
from spaceport.core.game import Game
from spaceport.core.text import text_of
from spaceport.server import limits
from spaceport.server.decoding import decode, mistake
from spaceport.server.messages import HUMAN, Name, SeatInfo, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.storage.store import Write
from spaceport.server.tables import creation
from spaceport.server.tables.table import Table


class _Seat(msgspec.Struct):
    kind: str = HUMAN
    name: Name | None = None
    resigned: bool = False


class _Company(msgspec.Struct):
    seats: list[_Seat] = []


def export(table: Table) -> dict[str, Any]:
    if not table.summary.over:
        raise Refused(409, "The record holds the seed, so it is secret until the game is over.")
    seats = [_Seat(seat.kind, seat.name, seat.resigned) for seat in table.summary.seats]
    return table.game.record() | {"table": _Company(seats)}


def check(data: bytes) -> None:
    """Raises Refused unless all that a table does with the record works. It is for a worker."""
    table = table_from(data, hosted=False)
    try:
        started = time.process_time()
        view = msgspec.json.encode(table.game.view(None))
        seconds = time.process_time() - started
        msgspec.json.encode([table.entry, table.game.snapshot()])
        msgspec.json.decode(msgspec.json.encode(table.standing.summary), type=TableSummary)
    except Exception:
        raise Refused(400, "This record is damaged: its saved position cannot be shown.") from None
    # Views are made on the event loop, where a monstrous one would hold up every table.
    if len(view) > limits.RECORD_VIEW_BYTES or seconds > limits.RECORD_VIEW_SECONDS:
        raise Refused(400, "This record is damaged: its saved position is too large to show.")


def table_from(data: bytes, hosted: bool) -> Write:
    record = decode(text_of(data), dict[str, Any], limits.RECORD_DEPTH, "This file")
    if "format" not in record:
        raise Refused(400, "This file is not the record of a Spaceport game.")
    if isinstance(moves := record.get("moves"), list) and len(moves) > limits.RECORD_MOVES:
        raise Refused(413, f"A record may have at most {limits.RECORD_MOVES:,} moves.")
    try:
        game = registry.load(record)
        table = creation.found(game, _seats(record, game), {}, hosted, imported=True)
    except BadRecord as error:
        if isinstance(error.__cause__, msgspec.ValidationError):
            cause = mistake(error.__cause__, "It")
            raise Refused(400, f"This record is damaged. {cause}") from None
        raise Refused(400, str(error)[:300]) from None
    except Exception:  # A position that was made by hand can fail in any way.
        raise Refused(400, "This record is damaged: it cannot be played.") from None
    if not table.standing.summary.over:
        raise Refused(400, "Only a finished game can be imported.")
    return table


def _seats(record: dict[str, Any], game: Game) -> list[SeatInfo]:
    try:
        named = msgspec.convert(record.get("table", {}), _Company).seats or [_Seat()] * game.seats
    except msgspec.ValidationError as error:
        raise BadRecord(f"This record's `table` is damaged. {mistake(error, 'It')}") from None
    if len(named) != game.seats:
        raise BadRecord("This record is damaged: its `table` has the wrong number of seats.")
    levels = bots.levels(game.spec.name)
    return [
        SeatInfo(seat.kind, creation.tidy(seat.name))
        if seat.kind in levels
        else SeatInfo(HUMAN, creation.tidy(seat.name), invited=True, resigned=seat.resigned)
        for seat in named
    ]
