"""What a scenario is, and its deal."""

import secrets
from dataclasses import dataclass, field

from spaceport import registry
from spaceport.coach.challenges import PLAYER, Challenge, Goal
from spaceport.core.game import Game
from spaceport.games.cruise.coach.career.starts import Start, prepared


@dataclass(frozen=True)
class Scenario:
    id: str
    """Results store it, so it never changes."""
    title: str
    story: str
    twist: str
    minutes: int
    rivals: tuple[str, ...]
    """Bots, such as "steady-nova". With none, the rival is Rachel."""
    start: Start
    goals: tuple[Goal, Goal, Goal]
    modules: tuple[str, ...] = ()
    options: dict[str, str | list[str]] = field(default_factory=dict)

    @property
    def challenge(self) -> Challenge:
        return Challenge(self.id, self.title, f"/career/{self.id}", self.goals, self.twist)

    def deal(self, seed: str | None = None) -> Game:
        """The table looks the same at every attempt. Without a seed, a secret one is drawn."""
        options = {"first": str(PLAYER), "modules": list(self.modules), **self.options}
        dealt = registry.new_game("cruise", 1 + len(self.rivals), f"career {self.id}", options)
        return prepared(dealt, self.start, seed or secrets.token_hex(16))
