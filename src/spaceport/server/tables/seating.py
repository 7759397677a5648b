"""Who sits where: the waiting room, tokens, stand-ins and resigning."""

from collections.abc import Callable, Collection
from typing import Any, Final

from msgspec.structs import replace

from spaceport import bots
from spaceport.server import names
from spaceport.server.messages import (
    HUMAN,
    OPEN,
    Arrange,
    Join,
    Rekey,
    SeatChange,
    SeatInfo,
    SeatTokens,
    TableSummary,
)
from spaceport.server.refusals import Refused
from spaceport.server.state.history import opening
from spaceport.server.state.keys import INVITATION, digest, new_secret, with_secret, without_seats
from spaceport.server.tables import briefing, creation
from spaceport.server.tables.playing import check_in_play
from spaceport.server.tables.table import Change, Table

STAND_INS: Final = ("medium", "easy", "random")
STAND_IN_SECONDS: Final = 10


async def join(table: Table, wanted: Join) -> SeatTokens:
    token = wanted.token or new_secret()

    def decide() -> Change | None:
        if table.keys.get(digest(wanted.invite)) != INVITATION:
            raise Refused(403, "That invitation is not for this table.")
        if table.keys.get(digest(token), INVITATION) != INVITATION:
            return None
        _check_unused(table, token)
        seats = table.summary.seats
        seat = next((seat for seat, info in enumerate(seats) if info.kind == OPEN), None)
        if seat is None:
            raise Refused(409, "Every seat at this table is taken.")
        name = _name_for(table.summary, seat, wanted.name) or seats[seat].name
        summary = _with_seat(table.summary, seat, kind=HUMAN, name=name, invited=True)
        return Change(summary, with_secret(table.keys, seat, token))

    return await _give_tokens(table, [token], decide)


async def reclaim(table: Table) -> SeatTokens:
    """New tokens for the seats that the host's own machine was given."""
    if not table.status.hosted:
        raise Refused(403, "This table was made on another machine.")
    tokens: list[str] = []

    def decide() -> Change:
        keys = table.keys
        tokens.clear()
        for seat, info in enumerate(table.summary.seats):
            if info.is_creator:
                tokens.append(new_secret())
                keys = with_secret(keys, seat, tokens[-1])
        return Change(keys=keys)

    return await _give_tokens(table, tokens, decide)


async def rekey(table: Table, seat: int, wanted: Rekey) -> SeatTokens:
    """A new token for the seat, which ends all its others."""
    token = wanted.token or new_secret()

    def decide() -> Change:
        _check_unused(table, token)
        return Change(keys=with_secret(without_seats(table.keys, [seat]), seat, token))

    return await _give_tokens(table, [token], decide)


async def invite(table: Table, seat: int) -> SeatTokens:
    secret = new_secret()

    def decide() -> Change:
        _check_creator(table, [seat])
        return Change(keys=with_secret(table.keys, INVITATION, secret))

    return replace(await _give_tokens(table, [], decide), invite=secret)


def _name_for(summary: TableSummary, seat: int, name: str | None) -> str | None:
    others = [info.name for other, info in enumerate(summary.seats) if other != seat]
    return names.chosen(name, [*others, *summary.automata])


def _check_unused(table: Table, token: str) -> None:
    if digest(token) in table.keys:
        raise Refused(409, "That token is in use. Make a new one.")


async def _give_tokens(
    table: Table, tokens: list[str], decide: Callable[[], Change | None]
) -> SeatTokens:
    await table.apply(decide)
    by_seat = {table.seat_of(token): token for token in tokens}
    return SeatTokens(table.id, [by_seat.get(seat) for seat in range(len(table.summary.seats))])


async def arrange(table: Table, own: Collection[int], wanted: Arrange) -> int:
    def decide() -> Change | None:
        _check_creator(table, own)
        before = table.summary
        if not before.waiting:
            terms = (wanted.seats, wanted.options, wanted.turn_seconds, wanted.hints)
            if all(term is None for term in terms):
                return None
            raise Refused(409, "The game has started, so its seats and options are fixed.")
        seats = before.seats if wanted.seats is None else _reseated(before, wanted.seats)
        if wanted.start and any(seat.kind == OPEN for seat in seats):
            raise Refused(409, "A seat is still open. Wait for a player, or give it to a bot.")
        summary = replace(before, seats=seats, held=before.held and not wanted.start)
        if wanted.turn_seconds is not None:
            summary = replace(summary, turn_seconds=wanted.turn_seconds)
        if wanted.hints is not None:
            summary = replace(summary, hints=wanted.hints)
        people = {seat for seat, info in enumerate(seats) if info.kind == HUMAN}
        keys = without_seats(table.keys, set(range(len(before.seats))) - people)
        if wanted.options is None and len(seats) == len(before.seats):
            return Change(summary, keys)
        options = before.options if wanted.options is None else wanted.options
        game = creation.deal(before.game, len(seats), options)
        return Change(summary, keys, opening(game, before.seq + 1), game)

    return await table.apply(decide)


def _reseated(summary: TableSummary, kinds: list[str]) -> list[SeatInfo]:
    creation.check_kinds(summary.game, kinds)
    seats = []
    for seat, kind in enumerate(kinds):
        kept = seat < len(summary.seats) and summary.seats[seat].kind == kind
        if kind == HUMAN and not kept:
            raise Refused(409, "Nobody sits in that seat. Make it open to invite someone.")
        seats.append(summary.seats[seat] if kept else SeatInfo(kind))
    if not any(seat.is_creator for seat in seats):
        raise Refused(409, "The table's creator must keep a seat.")
    return seats


async def change_seat(table: Table, seat: int, wanted: SeatChange) -> int:
    def decide() -> Change | None:
        summary = table.summary
        info = summary.seats[seat]
        if wanted.action == "rename" and not summary.over:
            return Change(_with_seat(summary, seat, name=_name_for(summary, seat, wanted.name)))
        if wanted.action == "leave" and summary.waiting:
            if info.is_creator:
                raise Refused(409, "The table's creator must keep a seat.")
            opened = _with_seat(summary, seat, kind=OPEN, name=None, invited=False)
            return Change(opened, without_seats(table.keys, [seat]))
        if wanted.action == "resign" and info.resigned:
            return None
        check_in_play(table)
        if wanted.action == "return":
            if info.resigned:
                raise Refused(409, "You have resigned, which is final.")
            if _forfeits_move(table, seat):
                raise Refused(409, "Your time ran out, so the bot makes this move. Try again soon.")
            return Change(_with_seat(summary, seat, stand_in=None, timed_out=False))
        if wanted.action == "replace":
            return Change(with_stand_in(summary, _absent_seat(table, seat, wanted.other)))
        resigned = info.resigned or wanted.action == "resign"
        return Change(with_stand_in(summary, seat, resigned=resigned))

    if wanted.action == "ready":
        return await briefing.ready(table, [seat])
    if wanted.action == "return" and _forfeits_move(table, seat):
        await table.until(lambda: not _forfeits_move(table, seat), STAND_IN_SECONDS)
    return await table.apply(decide)


def _forfeits_move(table: Table, seat: int) -> bool:
    return seat in table.summary.to_move and table.status.private.left.get(seat) == 0


def with_stand_in(summary: TableSummary, seat: int, **fields: Any) -> TableSummary:
    level = next(level for level in STAND_INS if level in bots.levels(summary.game))
    return _with_seat(summary, seat, stand_in=level, **fields)


def _absent_seat(table: Table, seat: int, other: int | None) -> int:
    _check_creator(table, [seat])
    seats = table.summary.seats
    if other is None or not 0 <= other < len(seats) or seats[other].kind != HUMAN:
        raise Refused(400, "Only a person's seat can be given to a bot.")
    if other in table.presence.seats:
        raise Refused(409, "That player is connected, so the seat stays theirs.")
    return other


def _check_creator(table: Table, own: Collection[int]) -> None:
    if not any(table.summary.seats[seat].is_creator for seat in own):
        raise Refused(403, "Only the table's creator can do that.")


def _with_seat(summary: TableSummary, seat: int, **fields: Any) -> TableSummary:
    seats = list(summary.seats)
    seats[seat] = replace(seats[seat], **fields)
    return replace(summary, seats=seats)
