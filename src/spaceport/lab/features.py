"""A view as numbers for a learner."""

from collections.abc import Hashable, Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


class Index:
    """The things that a feature can be, each with its place."""

    def __init__(self, things: Iterable[Hashable]) -> None:
        self.places = {thing: place for place, thing in enumerate(dict.fromkeys(things))}

    def __len__(self) -> int:
        return len(self.places)


class Features:
    """A sparse vector. The same calls in the same order give every feature a fixed place."""

    def __init__(self) -> None:
        self.size = 0
        self.values: dict[int, float] = {}

    def numbers(self, *values: float | None) -> None:
        for value in values:
            if value:
                self.values[self.size] = value
            self.size += 1

    def counts(self, index: Index, things: Iterable[Hashable]) -> None:
        """How often each thing of the index comes. Others, such as None, are not counted."""
        for thing in things:
            if thing in index.places:
                place = self.size + index.places[thing]
                self.values[place] = self.values.get(place, 0) + 1
        self.size += len(index)

    def one_of(self, index: Index, thing: Hashable) -> None:
        self.counts(index, [thing])


def padded(things: Sequence[T] | None, size: int) -> list[T | None]:
    return [*(things or ()), *[None] * size][:size]


def from_seat(seat: int, players: int) -> list[int]:
    """The players in order, that seat first, so that one policy can play every seat."""
    return [(seat + step) % players for step in range(players)]
