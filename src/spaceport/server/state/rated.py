"""Whether a table's game is rated. That is settled when it starts, and nothing changes it after."""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from spaceport.core.game import Game
from spaceport.server.messages import HUMAN, TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.keys import Keys, players_of
from spaceport.server.state.status import PrivateState, TableStatus

LIVE_UNDER_SECONDS: Final = 3600


def owners_of(keys: Keys) -> dict[int, str]:
    return {seat: players[0] for seat, players in players_of(keys).items()}


def unfit_terms(summary: TableSummary, game: Game) -> str | None:
    """What keeps a game from being rated, whoever plays it."""
    if len(summary.seats) < 2:
        return "It has only one player."
    if any(seat.is_bot or seat.program for seat in summary.seats):
        return "A bot has a seat."
    if game.in_teams:
        return "It is played in teams."
    return "Hints are allowed." if summary.hints else None


def why_unrated(summary: TableSummary, private: PrivateState, game: Game) -> str | None:
    if private.prepared:
        return "It was not freshly dealt."
    if unfit := unfit_terms(summary, game):
        return unfit
    people = [(seat, info) for seat, info in enumerate(summary.seats) if info.kind == HUMAN]
    held = [players_of(private.keys).get(seat, []) for seat, _ in people]
    if not all(held):
        return "Someone is not signed in."
    holders = [player for players in held for player in players]
    if len(set(holders)) < len(holders):
        return "One person has two seats."
    if any(info.link_made or info.link_used for _, info in people):
        return "A seat was opened by a link."
    return None


def with_rating(status: TableStatus, game: Game) -> TableStatus:
    """For a new table, or one that was waiting."""
    summary, private = status.summary, status.private
    why = why_unrated(summary, private, game)
    # While a table waits, those who keep it unrated can still be removed.
    fault = unfit_terms(summary, game) if summary.waiting else why
    if summary.league and fault:
        raise Refused(409, f"A league's game must be rated, and this would not be. {fault}")
    summary = replace(summary, rated=why is None, why_unrated=why)
    if summary.rated and not summary.waiting:
        private = replace(private, lineup=owners_of(private.keys))
    elif summary.rated and (private.unaware or _is_live(summary, game)):
        summary = replace(summary, held=True)
    return status._replace(summary=summary, private=private)


def after_waiting(
    before: TableStatus, after: TableStatus, game: Game, present: Collection[int], now: int
) -> TableStatus:
    """Nobody is put in a rated game unawares, or loses a live one before they have come."""
    owners = owners_of(before.private.keys)
    guests = {owner for seat, owner in owners.items() if before.summary.seats[seat].invited}
    here = {owner for seat, owner in owners.items() if seat in present}
    away = set(owners_of(after.private.keys).values()) - here
    unaware = away.intersection(after.private.unaware if before.summary.rated else guests)
    private = replace(after.private, unaware=sorted(unaware))
    status = with_rating(after._replace(private=private), game)
    if status.summary.rated and not status.summary.waiting:
        if away and _is_live(status.summary, game):
            raise Refused(409, "This game is rated and live, so it starts when everyone is here.")
        if unaware:
            cause = "Someone who is away has not seen that this game is rated."
            raise Refused(409, f"{cause} Wait until they are here, or allow hints.")
        return status._replace(summary=replace(status.summary, updated=now))
    return status


def _is_live(summary: TableSummary, game: Game) -> bool:
    return game.real_time or 0 < summary.turn_seconds < LIVE_UNDER_SECONDS
