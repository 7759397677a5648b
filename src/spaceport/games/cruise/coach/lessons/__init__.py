"""Galactic Cruise's lessons, in the order in which they are offered."""

from typing import Final

from spaceport.games.cruise.coach.lessons import (
    basics,
    expansions,
    free_moves,
    last_year,
    other_actions,
    small_tables,
)

LESSONS: Final = (
    basics.LAUNCH,
    basics.VOYAGE,
    other_actions.LESSON,
    free_moves.LESSON,
    last_year.LESSON,
    small_tables.LESSON,
    expansions.ADVANCEMENTS,
    expansions.ACCOMMODATIONS,
)
