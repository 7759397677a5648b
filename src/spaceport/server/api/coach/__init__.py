"""The routes of the coach, one module a topic. Each has its own page types."""

from typing import Final

from spaceport.server.api.coach import (
    daily,
    hints,
    lessons,
    replay,
    review,
    score_sheet,
    ship_lab,
    why_not,
)

_TOPICS: Final = (daily, hints, lessons, replay, review, score_sheet, ship_lab, why_not)
ROUTERS: Final = tuple(topic.router for topic in _TOPICS)
