"""Players, results and tables as the club shows them to others."""

from collections.abc import Iterable, Mapping
from typing import Final

import sqlalchemy as sa

from spaceport.server.club.ratings import GameRatings
from spaceport.server.club_messages import GameResult, Person, Placing, TableCard
from spaceport.server.messages import OPEN, SeatInfo
from spaceport.server.state.keys import everyone_in
from spaceport.server.state.results import Finish, Result
from spaceport.server.state.status import TableStatus
from spaceport.server.storage.players import names_of

UNNAMED: Final = "Unnamed player"
DELETED: Final = "A former player"
GUEST: Final = "A guest"


class Names:
    def __init__(self, by_id: Mapping[str, str | None]) -> None:
        self._by_id = by_id

    @classmethod
    def read(
        cls, connection: sa.Connection, ids: Iterable[str], results: Iterable[Result] = ()
    ) -> "Names":
        finishers = (each.player for result in results for each in result.finishes)
        return cls(names_of(connection, {*ids, *filter(None, finishers)}))

    def person(self, player_id: str | None) -> Person:
        if player_id is None or player_id not in self._by_id:
            return Person(None, DELETED)
        return Person(player_id, self._by_id[player_id] or UNNAMED)

    def finisher(self, finish: Finish) -> Person:
        return self.person(finish.player) if finish.player else Person(None, finish.bot or GUEST)


def shown_result(
    result: Result, viewer: str | None, names: Names, ratings: GameRatings
) -> GameResult:
    placings = [
        Placing(
            names.finisher(each),
            each.place,
            each.score,
            each.left,
            ratings.change(each.player, result.table),
        )
        for each in sorted(result.finishes, key=lambda each: each.place)
    ]
    may_know = result.listed or (viewer is not None and result.finish_of(viewer) is not None)
    table = result.table if may_know else None
    return GameResult(table, result.game, result.ended, result.rated, placings)


def table_card(status: TableStatus, viewer: str | None, league: str | None = None) -> TableCard:
    summary, seated = status.summary, viewer in everyone_in(status.private.keys)
    return TableCard(
        summary.id if summary.listed or seated else None,
        summary.game,
        [_seat_name(seat) for seat in summary.seats],
        summary.waiting,
        summary.rated,
        summary.turn_seconds,
        league,
        seated,
    )


def _seat_name(seat: SeatInfo) -> str | None:
    return None if seat.kind == OPEN else seat.bot_title or seat.name or UNNAMED
