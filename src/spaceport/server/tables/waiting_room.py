"""A table before its start. Its creator arranges it; while they are away, a guest can start it."""

from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from spaceport.core.options import options_for_seats
from spaceport.server.messages import HUMAN, OPEN, Arrange, SeatInfo, SeatTokens, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.history import opening
from spaceport.server.state.keys import (
    INVITATION,
    digest,
    everyone_in,
    new_secret,
    renumbered,
    with_key,
)
from spaceport.server.state.rated import owners_of
from spaceport.server.tables import chat, creation
from spaceport.server.tables.changes import Change
from spaceport.server.tables.opponents import Opponents, new_seat
from spaceport.server.tables.table import Table


async def invite(table: Table, seat: int) -> SeatTokens:
    secret = new_secret()

    def decide() -> Change:
        check_may_start(table, [seat])
        if table.summary.league:
            raise Refused(409, "A league's table has no link. Invite its members by name.")
        return Change(keys=with_key(table.keys, INVITATION, digest(secret)))

    await table.apply(decide)
    return SeatTokens(table.id, [None] * len(table.summary.seats), secret)


async def hold_to_cancel(table: Table, seat: int) -> None:
    """So that it cannot start by itself while it is being deleted."""

    def decide() -> Change:
        if not _has_creator(table.summary, [seat]):
            raise Refused(403, "Only the table's creator can cancel it.")
        if not table.summary.waiting:
            raise Refused(409, "The game has started. You can resign from it.")
        return Change(replace(table.summary, held=True))

    await table.apply(decide)


async def note_arrival(table: Table) -> None:
    """Stores that someone has now seen that the table is rated, so it can start without them."""

    def decide() -> Change | None:
        here = (owners_of(table.keys).get(seat) for seat in table.presence.seats)
        unaware = table.summary.waiting and set(table.status.private.unaware).intersection(here)
        return Change() if unaware else None

    if decide():
        with suppress(Refused):  # While nothing can be stored, the table can still be looked at.
            await table.apply(decide)


async def arrange(table: Table, own: Collection[int], wanted: Arrange, bots: Opponents) -> int:
    def decide() -> Change | None:
        check_may_start(table, own)
        before = table.summary
        terms = (wanted.options, wanted.turn_seconds, wanted.hints, wanted.listed, wanted.by_post)
        new_terms = any(term is not None for term in terms)
        if not before.waiting:
            if wanted.seats is None and not new_terms:
                return None
            raise Refused(409, "The game has started, so its seats and options are fixed.")
        seats = before.seats if wanted.seats is None else _reseated(before, wanted.seats, bots)
        removes = len(_people(seats)) < len(_people(before.seats))
        if (removes or new_terms) and not _has_creator(before, own):
            raise Refused(403, "Only the table's creator can change its options or remove someone.")
        summary = replace(before, seats=seats)
        if wanted.by_post not in {None, summary.by_post}:
            summary = _with_post(summary, bool(wanted.by_post))
        summary = replace(summary, held=summary.held and not wanted.start)
        if wanted.turn_seconds is not None:
            summary = replace(summary, turn_seconds=wanted.turn_seconds)
        if wanted.hints is not None:
            summary = replace(summary, hints=wanted.hints)
        if wanted.listed is not None:
            summary = replace(summary, listed=wanted.listed)
        return _arranged(table, summary, wanted, removes)

    return await table.apply(decide)


def _with_post(summary: TableSummary, by_post: bool) -> TableSummary:
    """By post, the game starts when the last open seat is taken: its creator may be asleep."""
    filling = any(seat.kind == OPEN for seat in summary.seats)
    return replace(summary, by_post=by_post, held=not by_post if filling else summary.held)


def _arranged(table: Table, summary: TableSummary, wanted: Arrange, removes: bool) -> Change:
    everyone = enumerate(summary.seats)
    kept = [seat for seat, info in everyone if not (wanted.drop_open and info.kind == OPEN)]
    seats = [summary.seats[seat] for seat in kept]
    if wanted.start and any(seat.kind == OPEN for seat in seats):
        raise Refused(409, "A seat is still open. Wait for a player, or give it to a bot.")
    summary = replace(summary, seats=seats, removals=summary.removals + removes)
    numbers = {kept[seat]: seat for seat in _people(seats)}
    # Whoever is removed may know any invitation or link, so all of them end.
    keys = renumbered(table.keys, numbers if removes else numbers | {INVITATION: INVITATION})
    links = replace(table.links, unused={} if removes else renumbered(table.links.unused, numbers))
    gone = everyone_in(table.keys) - everyone_in(keys)
    removed = sorted(gone.union(table.status.private.removed))
    change = Change(
        summary, keys, links=links, removed=removed, rewritten=chat.reseated(table, numbers)
    )
    if wanted.options is None and kept == list(range(len(table.summary.seats))):
        return change
    options = wanted.options
    if options is None:
        options = options_for_seats(table.game.spec.options, summary.options, kept)
    game = creation.deal(summary.game, len(seats), options)
    return change._replace(entry=opening(game, summary.seq + 1), game=game)


def _reseated(summary: TableSummary, kinds: list[str], bots: Opponents) -> list[SeatInfo]:
    bots.check_seats(summary.game, set(kinds) - {seat.kind for seat in summary.seats})
    seats = []
    for seat, kind in enumerate(kinds):
        kept = seat < len(summary.seats) and summary.seats[seat].kind == kind
        if kind == HUMAN and not kept:
            raise Refused(409, "Nobody sits in that seat. Make it open to invite someone.")
        seats.append(summary.seats[seat] if kept else new_seat(summary.game, kind))
    if any(seat.is_creator for seat in summary.seats) and not any(s.is_creator for s in seats):
        raise Refused(409, "The table's creator must keep a seat.")
    return seats


def _people(seats: list[SeatInfo]) -> list[int]:
    return [seat for seat, info in enumerate(seats) if info.kind == HUMAN]


def _has_creator(summary: TableSummary, seats: Collection[int]) -> bool:
    return any(info.is_creator and seat in seats for seat, info in enumerate(summary.seats))


def check_may_start(table: Table, own: Collection[int]) -> None:
    creator_is_here = _has_creator(table.summary, table.presence.seats)
    if not own or (creator_is_here and not _has_creator(table.summary, own)):
        raise Refused(403, "Only the table's creator can do that, or a player while they are away.")
