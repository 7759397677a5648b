"""Achievements, which are worked out from the events of finished games."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

from spaceport import registry
from spaceport.core.events import Event
from spaceport.core.game import Game


class Played:
    """A finished game, as it went for one seat. `levels` are those of the bots at the table."""

    def __init__(self, game: Game, seat: int, levels: Collection[str] = ()) -> None:
        self.game, self.seat, self.levels = game, seat, levels
        self.events = [event for event in game.events() if event.seat == seat]
        self._by_kind: dict[str, list[Event]] = defaultdict(list)
        for event in self.events:
            self._by_kind[event.kind()].append(event)

    def own(self, kind: str, **fields: object) -> list[dict[str, Any]]:
        """The data of the seat's events of this kind that have these fields."""
        every = (event.data() for event in self._by_kind[kind])
        return [data for data in every if fields.items() <= data.items()]

    def count(self, kind: str, **fields: object) -> int:
        return len(self.own(kind, **fields))

    @property
    def score(self) -> int:
        """A prepared position may come with points, so its score counts for nothing."""
        return self.game.scores[self.seat] if self.game.origin.start is None else 0

    @property
    def won(self) -> bool:
        dealt = self.game.origin.start is None
        return dealt and len(self.game.scores) > 1 and self.seat in self.game.winners

    def won_by(self, points: int) -> bool:
        rivals = [score for player, score in enumerate(self.game.scores) if player != self.seat]
        return self.won and self.score - max(rivals) >= points

    def beat(self, *levels: str) -> bool:
        return self.won and any(level in self.levels for level in levels)


@dataclass(frozen=True)
class Achievement:
    name: str
    """Results store it, so it never changes."""
    title: str
    text: str
    count: Callable[[Played], int]
    """It is earned once these add up to `needed`, over any number of games."""
    needed: int = 1
    disaster: bool = False


def of(game: str) -> Sequence[Achievement]:
    found: Sequence[Achievement] = registry.part(game, "achievements") or ()
    return found


def counts(played: Played) -> dict[str, int]:
    """What a game adds to each achievement, where that is anything."""
    every = {each.name: int(each.count(played)) for each in of(played.game.spec.name)}
    return {name: count for name, count in every.items() if count}
