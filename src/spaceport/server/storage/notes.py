"""Texts that a game's own routes keep apart from any table. Once written, one never changes."""

from collections.abc import Awaitable, Callable

import sqlalchemy as sa

from spaceport.server.storage.batches import Batches
from spaceport.server.storage.schema import insert_if_new, notes


class Notes:
    def __init__(self, batches: Batches) -> None:
        self._batches = batches

    async def kept(self, name: str, make: Callable[[], Awaitable[str]]) -> str:
        """The note of that name, which is made if there is none yet."""
        query = sa.select(notes.c.body).where(notes.c.name == name)
        if found := await self._batches.run(lambda connection: connection.scalar(query)):
            return str(found)
        body = await make()

        def keep(connection: sa.Connection) -> str:
            insert_if_new(connection, notes, name=name, body=body)
            return str(connection.scalar(query))

        return await self._batches.run(keep)
