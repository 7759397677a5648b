"""Who holds a seat: joining, one-use links, and ending or renewing tokens."""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from spaceport.server import limits, names
from spaceport.server.messages import HUMAN, OPEN, Join, Rekey, SeatTokens
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import (
    INVITATION,
    Links,
    digest,
    handles_of,
    key_of,
    new_secret,
    new_token,
    player_in,
    players_of,
    with_key,
    without_seats,
)
from spaceport.server.storage.players import Player
from spaceport.server.tables.changes import Change
from spaceport.server.tables.chat import notice
from spaceport.server.tables.seating import absent_seat, name_for, with_seat
from spaceport.server.tables.table import Table

_NO_ENTRY: Final = "That link has been used or ended, or is for another table. Ask for a new one."


async def join(table: Table, wanted: Join, player: Player | None = None) -> SeatTokens:
    """A `player` holds the seat, unless the request names a token. None gets a second seat."""
    player = None if wanted.token else player
    token, invite = wanted.token or new_secret(), digest(wanted.invite)

    def decide() -> Change | None:
        if player and handles_of(table.keys, player.id):
            return None
        key = key_of(new_token(table.keys, player.id), player.id) if player else digest(token)
        if invite in table.links.unused:
            return _use_link(table, invite, key, wanted.bot)
        if key in table.links.tokens:
            return None
        if table.keys.get(invite) != INVITATION:
            raise Refused(403, _NO_ENTRY)
        if table.keys.get(key, INVITATION) != INVITATION:
            return None
        return seated(table, key, wanted.name or own_name(table, player), wanted.bot)

    await table.apply(decide)
    return held_by(table, player.id) if player else _tokens(table, [token])


def own_name(table: Table, player: Player | None) -> str | None:
    """The player's name, unless someone at the table has it."""
    taken = [*table.summary.automata, *(info.name for info in table.summary.seats)]
    return names.if_free(player.name, taken) if player else None


def seated(table: Table, key: str, name: str | None, program: bool = False) -> Change:
    """Gives the first open seat to that key."""
    _check_unused(table, key)
    seats = table.summary.seats
    seat = next((seat for seat, info in enumerate(seats) if info.kind == OPEN), None)
    if seat is None:
        raise Refused(409, "Every seat at this table is taken.")
    name = name_for(table.summary, seat, name) or seats[seat].name
    summary = with_seat(table.summary, seat, kind=HUMAN, name=name, invited=True, program=program)
    return Change(summary, with_key(table.keys, seat, key))


async def adopt(table: Table, player: Player, tokens: Collection[str]) -> SeatTokens:
    """The player holds these tokens' seats too. Tokens that have ended are passed over."""

    def decide() -> Change | None:
        keys, by_link = table.keys, list(table.links.tokens)
        for old in map(digest, tokens):
            seat = table.keys.get(old, INVITATION)
            if seat != INVITATION and seat not in handles_of(keys, player.id):
                key = key_of(new_token(keys, player.id), player.id)
                keys = with_key(keys, seat, key)
                if old in by_link:
                    by_link.insert(by_link.index(old), key)
        links = replace(table.links, tokens=by_link)
        return None if keys is table.keys else Change(keys=keys, links=links)

    if tokens:
        await table.apply(decide)
    return held_by(table, player.id)


async def lend_seat(table: Table, key: str) -> SeatTokens:
    """A token for one of a player's several seats. Like a link's, it can end no earlier key."""
    token, player_id = new_secret(), player_in(key)

    def decide() -> Change:
        if player_id is None or len(handles_of(table.keys, player_id)) < 2:
            raise Refused(409, "Only a player who holds several seats can pass one on.")
        keys = with_key(table.keys, table.seat_of(key), digest(token))
        by_link = [each for each in [*table.links.tokens, digest(token)] if each in keys]
        return Change(keys=keys, links=replace(table.links, tokens=by_link))

    await table.apply(decide)
    return _tokens(table, [token])


def held_by(table: Table, player_id: str) -> SeatTokens:
    handles = handles_of(table.keys, player_id)
    return SeatTokens(table.id, [handles.get(seat) for seat in range(len(table.summary.seats))])


async def make_link(table: Table, maker: int, other: int) -> SeatTokens:
    """Its maker could use it too, so everyone is told, and the seat's tokens stay good."""
    secret = new_secret()

    def decide() -> Change:
        if table.summary.over:
            raise Refused(409, "The game is over.")
        if table.summary.rated:  # A rival could use it to lose the game for them.
            raise Refused(409, "A rated game has no such links. They need their personal link.")
        seat = absent_seat(table, other)
        made = sum((line.seat, line.notice) == (maker, "link-made") for line in table.chat)
        if made >= limits.LINKS_PER_PLAYER:
            raise Refused(429, f"A player may make {limits.LINKS_PER_PLAYER} links at a table.")
        name = table.summary.seats[seat].name
        whose = f"{name}'s seat" if name else f"seat {seat + 1}"
        said = notice(table, maker, "link-made", f"made a one-use link to {whose}.")
        unused = without_seats(table.links.unused, [seat]) | {digest(secret): seat}
        summary = with_seat(table.summary, seat, link_made=said.at)
        return Change(summary, said=said, links=replace(table.links, unused=unused))

    await table.apply(decide)
    return replace(_tokens(table, []), invite=secret)


def _use_link(table: Table, link: str, new: str, program: bool) -> Change:
    seat = absent_seat(table, table.links.unused[link])
    _check_unused(table, new)
    text = "can now be played from the device that used the link."
    said = notice(table, seat, "link-used", text)
    # Past the limit the latest such token ends, so that links cannot push an earlier holder out.
    earlier = [key for key in table.links.tokens if table.keys.get(key) == seat]
    ended = earlier[limits.TOKENS_PER_SEAT - 1 :]
    keys = {key: holder for key, holder in table.keys.items() if key not in ended}
    tokens = [key for key in table.links.tokens if key in keys]
    program = program or table.summary.seats[seat].program
    return Change(
        with_seat(table.summary, seat, link_made=0, link_used=said.at, program=program),
        keys | {new: seat},
        said=said,
        links=Links(without_seats(table.links.unused, [seat]), [*tokens, new]),
    )


async def rekey(table: Table, old: str, wanted: Rekey) -> SeatTokens:
    """Ends the seat's other keys; one from a link ends no earlier ones.

    A token's key gives way to a new token's, and a player's stays.
    """
    token = wanted.token or new_secret()
    new = old if player_in(old) else digest(token)

    def decide() -> Change:
        if not player_in(old):
            _check_unused(table, new)
        seat, by_link = table.seat_of(old), list(table.links.tokens)
        ended = {key for key, holder in table.keys.items() if holder == seat}
        if old in by_link:
            place = by_link.index(old)
            ended &= set(by_link[place:])
            by_link[place] = new
            summary = with_seat(table.summary, seat, link_made=0)
        else:
            summary = with_seat(table.summary, seat, link_made=0, link_used=0, rekeyed=True)
        keys = {key: holder for key, holder in table.keys.items() if key not in ended}
        keys[new] = seat
        unused = without_seats(table.links.unused, [seat])
        links = Links(unused, [key for key in by_link if key in keys])
        said = None
        if unused != table.links.unused or ended.intersection(by_link) - {new}:
            said = notice(table, seat, "link-ended", "ended the link to their seat.")
        return Change(summary, keys, said=said, links=links)

    await table.apply(decide)
    player_id = player_in(old)
    return held_by(table, player_id) if player_id else _tokens(table, [token])


async def reclaim(table: Table, player: Player | None = None) -> SeatTokens:
    """The seats that the host was given, unless their holders have rekeyed them.

    They come as new tokens, or go to a `player` if they are no other player's.
    """
    if not table.status.hosted:
        raise Refused(403, "This table was not made with the host's key.")
    tokens: list[str] = []
    player_id = player.id if player else None

    def decide() -> Change | None:
        keys = table.keys
        tokens.clear()
        for seat, info in enumerate(table.summary.seats):
            if info.is_creator and not info.rekeyed and not (player and seat in players_of(keys)):
                tokens.append(new_token(keys, player_id))
                keys = with_key(keys, seat, key_of(tokens[-1], player_id))
        return Change(keys=keys) if tokens else None

    await table.apply(decide)
    return held_by(table, player.id) if player else _tokens(table, tokens)


def _check_unused(table: Table, key: str) -> None:
    if key in table.keys:
        raise Refused(409, "That token is in use. Make a new one.")


def _tokens(table: Table, tokens: Collection[str]) -> SeatTokens:
    by_seat = {table.seat_of(digest(token)): token for token in tokens}
    return SeatTokens(table.id, [by_seat.get(seat) for seat in range(len(table.summary.seats))])
