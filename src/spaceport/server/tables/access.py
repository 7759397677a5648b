"""Who holds a seat: joining, one-use links, and ending or renewing tokens."""

from collections.abc import Callable
from typing import Final

from msgspec.structs import replace

from spaceport.server import limits
from spaceport.server.messages import HUMAN, OPEN, ChatLine, Join, Notice, Rekey, SeatTokens
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import (
    INVITATION,
    Links,
    digest,
    new_secret,
    with_secret,
    without_seats,
)
from spaceport.server.tables.seating import absent_seat, name_for, with_seat
from spaceport.server.tables.stopwatch import now_ms
from spaceport.server.tables.table import Change, Table

_NO_ENTRY: Final = "That link has been used or ended, or is for another table. Ask for a new one."


async def join(table: Table, wanted: Join) -> SeatTokens:
    token, invite = wanted.token or new_secret(), digest(wanted.invite)

    def decide() -> Change | None:
        if invite in table.links.unused:
            return _use_link(table, invite, token)
        if digest(token) in table.links.tokens:
            return None
        if table.keys.get(invite) != INVITATION:
            raise Refused(403, _NO_ENTRY)
        if table.keys.get(digest(token), INVITATION) != INVITATION:
            return None
        _check_unused(table, token)
        seats = table.summary.seats
        seat = next((seat for seat, info in enumerate(seats) if info.kind == OPEN), None)
        if seat is None:
            raise Refused(409, "Every seat at this table is taken.")
        name = name_for(table.summary, seat, wanted.name) or seats[seat].name
        summary = with_seat(table.summary, seat, kind=HUMAN, name=name, invited=True)
        return Change(summary, with_secret(table.keys, seat, token))

    return await _give_tokens(table, [token], decide)


async def make_link(table: Table, maker: int, other: int) -> SeatTokens:
    """Its maker could use it too, so everyone is told, and the seat's tokens stay good."""
    secret = new_secret()

    def decide() -> Change:
        if table.summary.over:
            raise Refused(409, "The game is over.")
        seat = absent_seat(table, other)
        made = sum((line.seat, line.notice) == (maker, "link-made") for line in table.chat)
        if made >= limits.LINKS_PER_PLAYER:
            raise Refused(429, f"A player may make {limits.LINKS_PER_PLAYER} links at a table.")
        name = table.summary.seats[seat].name
        whose = f"{name}'s seat" if name else f"seat {seat + 1}"
        said = _notice(table, maker, "link-made", f"made a one-use link to {whose}.")
        unused = without_seats(table.links.unused, [seat]) | {digest(secret): seat}
        summary = with_seat(table.summary, seat, link_made=said.at)
        return Change(summary, said=said, links=replace(table.links, unused=unused))

    return replace(await _give_tokens(table, [], decide), invite=secret)


def _use_link(table: Table, link: str, token: str) -> Change:
    seat = absent_seat(table, table.links.unused[link])
    _check_unused(table, token)
    text = "can now be played from the device that used the link."
    said = _notice(table, seat, "link-used", text)
    # Past the limit the latest such token ends, so that links cannot push an earlier holder out.
    earlier = [key for key in table.links.tokens if table.keys.get(key) == seat]
    ended = earlier[limits.TOKENS_PER_SEAT - 1 :]
    keys = {key: holder for key, holder in table.keys.items() if key not in ended}
    tokens = [key for key in table.links.tokens if key in keys]
    return Change(
        with_seat(table.summary, seat, link_made=0, link_used=said.at),
        keys | {digest(token): seat},
        said=said,
        links=Links(without_seats(table.links.unused, [seat]), [*tokens, digest(token)]),
    )


async def rekey(table: Table, old: str, wanted: Rekey) -> SeatTokens:
    """A new token for the seat, which ends its others. One from a link ends no earlier ones."""
    token = wanted.token or new_secret()

    def decide() -> Change:
        _check_unused(table, token)
        seat, by_link = table.seat_of(old), list(table.links.tokens)
        ended = {key for key, holder in table.keys.items() if holder == seat}
        if digest(old) in by_link:
            place = by_link.index(digest(old))
            ended &= set(by_link[place:])
            by_link[place] = digest(token)
            summary = with_seat(table.summary, seat, link_made=0)
        else:
            summary = with_seat(table.summary, seat, link_made=0, link_used=0, rekeyed=True)
        keys = {key: holder for key, holder in table.keys.items() if key not in ended}
        keys[digest(token)] = seat
        unused = without_seats(table.links.unused, [seat])
        links = Links(unused, [key for key in by_link if key in keys])
        said = None
        if unused != table.links.unused or ended.intersection(by_link):
            said = _notice(table, seat, "link-ended", "ended the link to their seat.")
        return Change(summary, keys, said=said, links=links)

    return await _give_tokens(table, [token], decide)


async def reclaim(table: Table) -> SeatTokens:
    """New tokens for the seats that the host was given, unless their holders have rekeyed them."""
    if not table.status.hosted:
        raise Refused(403, "This table was not made with the host's key.")
    tokens: list[str] = []

    def decide() -> Change:
        keys = table.keys
        tokens.clear()
        for seat, info in enumerate(table.summary.seats):
            if info.is_creator and not info.rekeyed:
                tokens.append(new_secret())
                keys = with_secret(keys, seat, tokens[-1])
        return Change(keys=keys)

    return await _give_tokens(table, tokens, decide)


def _notice(table: Table, seat: int, notice: Notice, text: str) -> ChatLine:
    return ChatLine(seat, table.summary.seats[seat].name, text, now_ms(), None, notice)


def _check_unused(table: Table, token: str) -> None:
    if digest(token) in table.keys:
        raise Refused(409, "That token is in use. Make a new one.")


async def _give_tokens(
    table: Table, tokens: list[str], decide: Callable[[], Change | None]
) -> SeatTokens:
    await table.apply(decide)
    by_seat = {table.seat_of(token): token for token in tokens}
    return SeatTokens(table.id, [by_seat.get(seat) for seat in range(len(table.summary.seats))])
