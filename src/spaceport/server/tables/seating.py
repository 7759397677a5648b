"""What a player does about a seat: renaming, leaving, stand-ins and resigning."""

from typing import Any, Final

from msgspec.structs import replace

from spaceport.server import limits, names
from spaceport.server.messages import HUMAN, OPEN, SeatChange, SeatInfo, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import without_seats
from spaceport.server.tables import briefing, chat, race
from spaceport.server.tables.changes import Change
from spaceport.server.tables.opponents import stand_in_level
from spaceport.server.tables.playing import check_in_play
from spaceport.server.tables.stopwatch import now_ms
from spaceport.server.tables.table import Table

STAND_IN_SECONDS: Final = 10


async def change_seat(table: Table, seat: int, wanted: SeatChange) -> int:
    def decide() -> Change | None:
        summary = table.summary
        info = summary.seats[seat]
        if wanted.action == "rename" and not summary.over:
            return Change(with_seat(summary, seat, name=name_for(summary, seat, wanted.name)))
        if wanted.action == "leave" and summary.waiting:
            return _give_up(table, seat)
        if wanted.action == "resign" and info.resigned:
            return None
        check_in_play(table)
        if wanted.action == "return":
            if info.resigned:
                raise Refused(409, "You have resigned, which is final.")
            if _forfeits_move(table, seat):
                raise Refused(409, "Your time ran out, so the bot makes this move. Try again soon.")
            return Change(with_seat(summary, seat, stand_in=None, timed_out=False))
        if wanted.action == "replace":
            if summary.by_post and summary.turn_seconds:
                raise Refused(409, "By post, a bot takes a seat only when its clock runs out.")
            other = absent_seat(table, wanted.other)
            if summary.rated:
                _check_holds_up(summary, other)
            return Change(with_stand_in(summary, other))
        resigned = info.resigned or wanted.action == "resign"
        if summary.challenge and not resigned:
            raise Refused(409, "No bot may play a challenge for you. It waits until you are back.")
        return Change(with_stand_in(summary, seat, resigned=resigned))

    if wanted.action == "ready":
        return await briefing.ready(table, [seat])
    if wanted.action == "skip":
        return await race.skip(table)
    if wanted.action == "return" and _forfeits_move(table, seat):
        await table.until(lambda: not _forfeits_move(table, seat), STAND_IN_SECONDS)
    return await table.apply(decide)


def _check_holds_up(summary: TableSummary, seat: int) -> None:
    """A seat that a bot finishes for loses, so a rival cannot bring that about at will."""
    wait = max(limits.RATED_WAIT_SECONDS, summary.turn_seconds)
    if seat not in summary.awaited or now_ms() - summary.updated < wait * 1000:
        cause = "In a rated game a bot takes over when their clock runs out"
        raise Refused(409, f"{cause}, or once it has waited {wait // 86_400} days for them.")


def _give_up(table: Table, seat: int) -> Change:
    seats = list(table.summary.seats)
    if seats[seat].is_creator:
        raise Refused(409, "The table's creator must keep a seat.")
    if seats[seat].link_used:  # Or whoever took the link could end its owner's tokens.
        raise Refused(409, "This seat was opened by a link, so only the creator can free it.")
    seats[seat] = SeatInfo(OPEN)
    links = replace(table.links, unused=without_seats(table.links.unused, [seat]))
    keys = without_seats(table.keys, [seat])
    lines = chat.reseated(table, {other: other for other in range(len(seats)) if other != seat})
    return Change(replace(table.summary, seats=seats), keys, links=links, rewritten=lines)


def _forfeits_move(table: Table, seat: int) -> bool:
    return seat in table.summary.to_move and table.status.private.left.get(seat) == 0


def with_stand_in(summary: TableSummary, seat: int, **fields: Any) -> TableSummary:
    return with_seat(summary, seat, stand_in=stand_in_level(summary.game), **fields)


def absent_seat(table: Table, other: int | None) -> int:
    seats = table.summary.seats
    if other is None or not 0 <= other < len(seats) or seats[other].kind != HUMAN:
        raise Refused(400, "No person sits in that seat.")
    if other in table.presence.seats:
        raise Refused(409, "That player is connected, so the seat stays theirs.")
    return other


def name_for(summary: TableSummary, seat: int, name: str | None) -> str | None:
    others = [info.name for other, info in enumerate(summary.seats) if other != seat]
    return names.chosen(name, [*others, *summary.automata])


def with_seat(summary: TableSummary, seat: int, **fields: Any) -> TableSummary:
    seats = list(summary.seats)
    seats[seat] = replace(seats[seat], **fields)
    return replace(summary, seats=seats)
