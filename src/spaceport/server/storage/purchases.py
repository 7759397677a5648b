"""What a player has bought with the earnings of a game's challenges, such as licences."""

from typing import NamedTuple

import sqlalchemy as sa

from spaceport.server.refusals import Refused
from spaceport.server.storage.schema import players, purchases


class Purchase(NamedTuple):
    game: str
    item: str
    price: int


def of_player(connection: sa.Connection, player_id: str) -> list[Purchase]:
    query = sa.select(*(purchases.c[name] for name in Purchase._fields))
    return [Purchase(*row) for row in connection.execute(query.filter_by(player_id=player_id))]


def prices_paid(connection: sa.Connection, player_id: str, game: str) -> dict[str, int]:
    """By item."""
    return {each.item: each.price for each in of_player(connection, player_id) if each.game == game}


def add(connection: sa.Connection, player_id: str, wanted: Purchase, earned: int) -> Refused | None:
    """`earned` has to pay for all their purchases in that game. Nothing is bought twice."""
    turn = sa.select(players.c.id).where(players.c.id == player_id).with_for_update()
    if connection.scalar(turn) is None:
        return Refused(404, "There is no such player.")
    paid = prices_paid(connection, player_id, wanted.game)
    if wanted.item in paid:
        return None
    if wanted.price > (left := earned - sum(paid.values())):
        return Refused(409, f"That costs {wanted.price}, and you have {left}.")
    connection.execute(purchases.insert(), {"player_id": player_id, **wanted._asdict()})
    return None
