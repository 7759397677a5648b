"""The routes of players and their club, one module a topic. Each has its own page types."""

from typing import Final

from spaceport.server.api.club import (
    alerts,
    belongings,
    dailies,
    devices,
    hosting,
    leagues,
    my_tables,
    open_seats,
    player,
    ratings,
)

_TOPICS: Final = (
    alerts,
    belongings,
    dailies,
    devices,
    hosting,
    leagues,
    my_tables,
    open_seats,
    player,
    ratings,
)
ROUTERS: Final = tuple(topic.router for topic in _TOPICS)
