"""Each player's one attempt at a club's daily challenge. It is noted as it starts."""

from datetime import date
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from spaceport.server.refusals import Refused
from spaceport.server.state.results import Result
from spaceport.server.storage.schema import first_attempts, insert_if_new, players, results


class FirstAttempt(NamedTuple):
    player_id: str
    game: str
    day: date
    table_id: str


def add(connection: sa.Connection, attempt: FirstAttempt) -> bool | Refused:
    """False if the player has made one already."""
    turn = sa.select(players.c.id).where(players.c.id == attempt.player_id).with_for_update()
    if connection.scalar(turn) is None:
        return Refused(404, "There is no such player.")
    insert_if_new(connection, first_attempts, **attempt._asdict())
    noted = connection.scalar(sa.select(first_attempts.c.table_id).filter_by(**attempt._asdict()))
    return noted is not None


def on_day(
    connection: sa.Connection, game: str, day: date, player_id: str | None = None
) -> list[tuple[FirstAttempt, Result | None]]:
    """Everybody's, or one player's, each with its result if it has ended."""
    query = sa.select(first_attempts, results.c.body).filter_by(game=game, day=day)
    if player_id:
        query = query.filter_by(player_id=player_id)
    query = query.outerjoin(results, results.c.table_id == first_attempts.c.table_id)
    return [
        (FirstAttempt(*attempt), msgspec.json.decode(body, type=Result) if body else None)
        for *attempt, body in connection.execute(query.order_by(first_attempts.c.player_id))
    ]


def of_player(connection: sa.Connection, player_id: str) -> list[FirstAttempt]:
    query = first_attempts.select().filter_by(player_id=player_id).order_by(first_attempts.c.day)
    return [FirstAttempt(*row) for row in connection.execute(query)]
