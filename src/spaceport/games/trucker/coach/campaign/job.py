"""What the campaign is made of, and how a job is dealt."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import count
from typing import Final, Literal, NamedTuple

from spaceport import registry
from spaceport.coach.challenges import Challenge
from spaceport.games.trucker.coach.campaign.goals import Target
from spaceport.games.trucker.coach.campaign.story import Story
from spaceport.games.trucker.game import TruckerGame

Building = Literal["realtime", "turns"]
Landmark = Literal["planet", "ringed", "moon", "station", "rocks", "raider", "wreck", "ring", "cup"]

NAME_PREFIX: Final = "job "


class Place(NamedTuple):
    """In hundredths of its region, whose route runs from top left to bottom right."""

    x: int
    y: int
    landmark: Landmark


@dataclass(frozen=True)
class Licence:
    id: str
    """Purchases store it, so it never changes."""
    title: str
    price: int
    text: str


@dataclass(frozen=True)
class Job:
    id: str
    """Results store it, so it never changes."""
    title: str
    place: Place
    opened_by: tuple[str, ...]
    """The first star of any one of these opens it."""
    flights: tuple[str, ...]
    rivals: tuple[str, ...]
    new: str
    """The one thing that it brings in."""
    goals: tuple[Target, Target, Target]
    before: Story
    after: Story
    licence: Licence | None = None
    options: Mapping[str, str] = field(default_factory=dict)
    meets: tuple[str, ...] = ()
    """The flight has a card of one of these kinds."""

    @property
    def name(self) -> str:
        """Among all of Trucker's challenges."""
        return NAME_PREFIX + self.id

    def challenge(self) -> Challenge:
        goals = tuple(target.goal() for target in self.goals)
        return Challenge(self.name, self.title, f"/campaign/{self.id}", goals, self.new)

    def deal(self, building: Building, seed: str | None = None) -> TruckerGame:
        """Without a seed, a secret one is drawn."""
        options = {**self.options, "flights": list(self.flights), "building": building}
        first = secrets.token_hex(16) if seed is None else seed
        seats = 1 + len(self.rivals)
        deals = (registry.new_game("trucker", seats, f"{first} {n}", options) for n in count())
        return next(game for game in deals if isinstance(game, TruckerGame) and self._suits(game))

    def _suits(self, game: TruckerGame) -> bool:
        state = game.state
        kinds = {state.box.cards[card].kind for pile in state.decks.piles for card in pile.cards}
        return not self.meets or not kinds.isdisjoint(self.meets)


@dataclass(frozen=True)
class Region:
    id: str
    title: str
    fee: int
    """What the first star of each of its jobs pays."""
    jobs: tuple[Job, ...]
