"""A list that only grows and whose copies share their past, so copying costs nothing."""

from typing import Generic, TypeVar

T = TypeVar("T")


class Chain(Generic[T]):
    __slots__ = ("earlier", "last", "size")

    def __init__(self, last: T, earlier: "Chain[T] | None") -> None:
        self.last = last
        self.earlier = earlier
        self.size: int = earlier.size + 1 if earlier else 1


def items(chain: Chain[T] | None, since: int = 0) -> list[T]:
    """The items from position `since` on, oldest first."""
    found: list[T] = []
    while chain and chain.size > since:
        found.append(chain.last)
        chain = chain.earlier
    found.reverse()
    return found
