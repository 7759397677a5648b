"""New tables: as requested, as a rematch, or from a record."""

import secrets
from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest
from typing import Any

from msgspec.structs import replace

from spaceport import registry
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine
from spaceport.server import names
from spaceport.server.messages import HUMAN, OPEN, NewTable, SeatInfo, SeatTokens, TableSummary
from spaceport.server.refusals import Refused, refusing
from spaceport.server.state.briefings import with_briefing
from spaceport.server.state.history import opening
from spaceport.server.state.keys import (
    INVITATION,
    Keys,
    Links,
    digest,
    key_of,
    new_secret,
    new_token,
    without_seats,
)
from spaceport.server.state.orders import with_orders
from spaceport.server.state.rated import owners_of, with_rating
from spaceport.server.state.status import PrivateState, TableStatus
from spaceport.server.state.summary import with_game
from spaceport.server.storage.players import Player
from spaceport.server.storage.writes import Write
from spaceport.server.tables.opponents import new_seat
from spaceport.server.tables.stopwatch import now_ms


def deal(game: str, seats: int, options: Mapping[str, Any] | None) -> Game:
    with refusing():
        return registry.new_game(game, seats, options=options)


def check_names(wanted: NewTable) -> None:
    """For a newly ordered table. Bots may share a name."""
    people: list[str | None] = []
    for kind, name in zip(wanted.seats, wanted.names, strict=False):
        names.chosen(name, people)
        if kind in {HUMAN, OPEN}:
            people.append(name)


def as_requested(
    game: Game,
    wanted: NewTable,
    hosted: bool,
    past: Sequence[LogLine] = (),
    player: Player | None = None,
    dealt: bool = False,
    league: str | None = None,
    challenge: str | None = None,
) -> tuple[Write, SeatTokens]:
    """A table that plays on from `game`, and its secrets. A `player` holds its human seats.

    Only a game that was `dealt` for the table can be rated. A league's has no invitation link.
    """
    if len(wanted.names) > len(wanted.seats):
        raise Refused(400, "There are more names than seats.")
    if wanted.held and HUMAN not in wanted.seats:
        raise Refused(400, 'A held table needs a "human" seat, whose holder starts it.')
    named = zip_longest(wanted.seats, wanted.names)
    seats = [new_seat(wanted.game, kind, names.tidy(name)) for kind, name in named]
    if player:
        seats = _with_own_name(seats, player.name, game.automata)
    player_id, tokens = player.id if player else None, list[str | None]()
    keys: Keys = {}
    for seat, info in enumerate(seats):
        tokens.append(token := new_token(keys, player_id) if info.kind == HUMAN else None)
        if token:
            keys[key_of(token, player_id)] = seat
    invite = new_secret() if (wanted.held or OPEN in wanted.seats) and not league else None
    if invite:
        keys[digest(invite)] = INVITATION
    settings: dict[str, Any] = {
        "speed": wanted.speed,
        "held": wanted.held,
        "turn_seconds": wanted.turn_seconds,
    }
    settings |= {"hints": wanted.hints, "briefings": wanted.briefings, "challenge": challenge}
    settings |= {"listed": wanted.listed, "league": league, "by_post": wanted.by_post}
    table = new_table(game, seats, PrivateState(keys, prepared=not dealt), hosted, past, **settings)
    return table, SeatTokens(table.status.summary.id, tokens, invite)


def _with_own_name(seats: list[SeatInfo], name: str | None, taken: Sequence[str]) -> list[SeatInfo]:
    """Names the only human seat after its maker, unless it has a name."""
    own = [info for info in seats if info.kind == HUMAN]
    if len(own) != 1 or own[0].name:
        return seats
    name = names.if_free(name, [*taken, *(info.name for info in seats)])
    return [replace(info, name=name) if info.kind == HUMAN else info for info in seats]


def rematch(old: TableStatus, askers: Collection[int], options: Mapping[str, Any]) -> Write:
    """The same people with the same tokens. Whoever asked is its creator, and gathers the rest.

    A program leaves when its game ends, so its seat is open again.
    """
    summary = old.summary
    same_creator = any(summary.seats[seat].is_creator for seat in askers)
    gone = [seat for seat, info in enumerate(summary.seats) if info.program and seat not in askers]
    seats = []
    for seat, info in enumerate(summary.seats):
        guest = info.invited if same_creator else info.kind == HUMAN and seat not in askers
        same = SeatInfo(info.kind, info.name, guest, link_used=info.link_used, rekeyed=info.rekeyed)
        seats.append(SeatInfo(OPEN) if seat in gone else replace(same, program=info.program))
    keys, links = without_seats(old.private.keys, gone), Links(tokens=old.private.links.tokens)
    unaware = [owner for seat, owner in owners_of(keys).items() if seat not in askers]
    return new_table(
        deal(summary.game, len(seats), options),
        seats,
        PrivateState(keys, links=links, unaware=unaware),
        old.hosted and same_creator,
        speed=summary.speed,
        held=bool(gone) or any(seat.invited for seat in seats),
        turn_seconds=summary.turn_seconds,
        hints=summary.hints,
        briefings=summary.briefings,
        listed=summary.listed,
        by_post=summary.by_post,
    )


def new_table(
    game: Game,
    seats: list[SeatInfo],
    private: PrivateState,
    hosted: bool,
    past: Sequence[LogLine] = (),
    **settings: Any,
) -> Write:
    now = now_ms()
    bare = TableSummary(secrets.token_hex(8), game.spec.name, {}, seats, "normal", updated=now)
    summary = with_game(with_briefing(replace(bare, **settings)), game)
    summary = with_orders(summary, private, game)
    status = with_rating(TableStatus(summary, private, hosted), game)
    return Write(status, game, opening(game, past=past))
