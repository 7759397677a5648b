"""The routes of the coach, one module a topic. Each has its own page types."""

from typing import Final

from spaceport.server.api.coach import (
    goals,
    hints,
    lessons,
    puzzles,
    replay,
    retry,
    review,
    short_replay,
    why_not,
)

_TOPICS: Final = (goals, hints, lessons, puzzles, replay, retry, review, short_replay, why_not)
ROUTERS: Final = tuple(topic.router for topic in _TOPICS)
