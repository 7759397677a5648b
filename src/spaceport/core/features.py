"""What a seat sees, as numbers for a learner."""

from collections.abc import Iterable
from typing import Final


class Index:
    """The things that a feature can be, each with its place."""

    def __init__(self, things: Iterable[object]) -> None:
        self.places: Final = {thing: place for place, thing in enumerate(dict.fromkeys(things))}
        self.size: Final = len(self.places)


class Features:
    """A vector being written. The same calls in the same order give every feature a fixed place.

    Compiled code sets a byte without making an object, so the values that fit in one are in
    `small`. The few that do not are in `others`, by place.
    """

    def __init__(self, room: int) -> None:
        self.size = 0
        self.small: Final = bytearray(room)
        self.others: Final[dict[int, float]] = {}

    def skip(self, count: int) -> None:
        self.size += count

    def mark(self, offset: int) -> None:
        """Counts one more, so many places ahead, and stays where it is."""
        place = self.size + offset
        self.small[place] = self.small[place] + 1

    def number(self, value: int) -> None:
        if 0 <= value < 256:
            self.small[self.size] = value
        else:
            self.others[self.size] = float(value)
        self.size += 1

    def numbers(self, *values: int) -> None:
        for value in values:
            self.number(value)

    def halves(self, halves: int) -> None:
        if halves % 2:
            self.others[self.size] = halves / 2
            self.size += 1
        else:
            self.number(halves // 2)

    def one_in(self, count: int, place: int) -> None:
        """A negative place stands for none."""
        if place >= 0:
            self.mark(place)
        self.size += count

    def one_of(self, index: Index, thing: object) -> None:
        """A thing that the index lacks, such as None, is not marked."""
        self.one_in(index.size, index.places.get(thing, -1))

    def counts(self, index: Index, things: Iterable[object]) -> None:
        """How often each thing of the index comes. Others are not counted."""
        for thing in things:
            place = index.places.get(thing, -1)
            if place >= 0:
                self.mark(place)
        self.size += index.size


def from_seat(seat: int, players: int) -> list[int]:
    """The players in order, that seat first, so that one policy can play every seat."""
    return [(seat + step) % players for step in range(players)]
