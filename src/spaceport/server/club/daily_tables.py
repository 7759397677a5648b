"""The club's table of first attempts at a day's secret deal, and who may look at their games."""

from datetime import UTC, date, datetime, timedelta
from typing import Final, Literal, TypeAlias

import sqlalchemy as sa
from msgspec import Struct

from spaceport.coach import dailies
from spaceport.coach.challenges import PLAYER
from spaceport.coach.dailies import Deal
from spaceport.server.club import daily_deals
from spaceport.server.club.people import Names
from spaceport.server.club_messages import Person
from spaceport.server.messages import TableSummary
from spaceport.server.refusals import Refused
from spaceport.server.state.results import Result
from spaceport.server.storage import first_attempts
from spaceport.server.storage.players import Player
from spaceport.server.storage.schema import players
from spaceport.server.storage.store import Store

OPEN_FOR: Final = timedelta(days=2)
"""An attempt that starts just before midnight has the next day to finish."""
SEALED: Final = "This is a game of the club's daily challenge. Finish your own attempt to see it."

AttemptState: TypeAlias = Literal["finished", "playing", "resigned", "late"]
_ORDER: Final[tuple[AttemptState, ...]] = ("finished", "playing", "resigned", "late")


class DailyEntry(Struct):
    """Only a finished attempt has a `score` and a `place`. `table` is null while it is secret."""

    who: Person
    own: bool
    state: AttemptState
    score: int | None
    table: str | None
    place: int | None = None


class DailyStandings(Struct):
    day: str
    entries: list[DailyEntry]


def has_club(connection: sa.Connection) -> bool:
    return len(connection.execute(sa.select(players.c.id).limit(2)).all()) > 1


def standings(connection: sa.Connection, deal: Deal, viewer: str | None) -> DailyStandings:
    attempts = first_attempts.on_day(connection, deal.game, deal.day)
    names = Names.read(connection, [attempt.player_id for attempt, _ in attempts])
    done = any(result for attempt, result in attempts if attempt.player_id == viewer)
    entries = []
    for attempt, result in attempts:
        own, state = attempt.player_id == viewer, _state(deal, result)
        score = result.finishes[PLAYER].score if result and state == "finished" else None
        table = attempt.table_id if own or done or _is_closed(deal) else None
        entries.append(DailyEntry(names.person(attempt.player_id), own, state, score, table))
    scores = [each.score for each in entries if each.score is not None]
    for each in entries:
        if each.score is not None:
            each.place = 1 + sum(score > each.score for score in scores)
    entries.sort(key=lambda each: (_ORDER.index(each.state), each.place, each.who.name))
    return DailyStandings(deal.day.isoformat(), entries)


def is_secret(played: TableSummary | Result) -> bool:
    """Whether only some may know how the game went."""
    return _secret_deal(played) is not None


async def check_may_see(store: Store, summary: TableSummary, player: Player | None) -> None:
    """Until its day has closed, a table is for its player and those whose own attempt has ended."""
    if (deal := _secret_deal(summary)) is None:
        return
    if player:
        own = await store.run(lambda it: first_attempts.on_day(it, deal.game, deal.day, player.id))
        if any(result or attempt.table_id == summary.id for attempt, result in own):
            return
    raise Refused(403, SEALED)


def _secret_deal(played: TableSummary | Result) -> Deal | None:
    deal = dailies.deal_named(played.game, played.challenge)
    return deal if deal and deal.club and not _is_closed(deal) else None


def _is_closed(deal: Deal, on: date | None = None) -> bool:
    return (on or daily_deals.today()) >= deal.day + OPEN_FOR


def _state(deal: Deal, result: Result | None) -> AttemptState:
    if result is None:
        return "late" if _is_closed(deal) else "playing"
    if result.finishes[PLAYER].left:
        return "resigned"
    ended = datetime.fromtimestamp(result.ended / 1000, UTC).date()
    return "late" if _is_closed(deal, ended) else "finished"
