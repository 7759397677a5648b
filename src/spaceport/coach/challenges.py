"""A challenge is a game against bots with goals, such as a job of a campaign."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from spaceport import registry
from spaceport.coach import dailies
from spaceport.core.game import Game

PLAYER: Final = 0
"""The person's seat."""
_DAILY: Final = (
    "Daily challenge",
    "Everyone has the same deal today. Try to beat par, which is the hard bot's score.",
)
_CLUB_DAILY: Final = (
    "The club's daily challenge",
    "Everyone in the club has one attempt at this deal. The highest score leads the table.",
)


@dataclass(frozen=True)
class Goal:
    text: str
    met: Callable[[Game], bool]
    """Asked only of a game that is over."""
    progress: Callable[[Game], str] | None = None
    """Such as "3 of 5 aboard", at any moment. Spectators see it, so it must be public."""


@dataclass(frozen=True)
class Challenge:
    name: str
    """Tables and results store it, so it never changes."""
    title: str
    page: str
    """The address of the screen from which it is started."""
    goals: tuple[Goal, ...]
    twist: str = ""
    """How it differs from an ordinary game."""

    def stars(self, game: Game) -> list[bool]:
        """One for each goal. The others count only with the first."""
        passed = game.over and bool(self.goals) and self.goals[0].met(game)
        return [passed and goal.met(game) for goal in self.goals]


def named(game: str, name: str | None) -> Challenge | None:
    if deal := dailies.deal_named(game, name):
        title, twist = _CLUB_DAILY if deal.club else _DAILY
        return Challenge(deal.challenge, title, dailies.of(game).page, (), twist)
    find: Callable[[str], Challenge | None] | None = registry.part(game, "challenges")
    return find(name) if find and name else None
