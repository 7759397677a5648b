"""Secrets that are handed out once and kept only as digests."""

import hashlib
import secrets
from collections.abc import Collection, Mapping
from typing import Final, TypeAlias

from msgspec import Struct

from spaceport.server import limits

Keys: TypeAlias = dict[str, int]
"""Seats by their tokens' digests, the oldest first."""
INVITATION: Final = -1
"""Stands for the seat of a secret that claims any open one."""


class Links(Struct, frozen=True):
    """The one-use links that players have made for seats that were not connected."""

    unused: Keys = {}
    tokens: list[str] = []
    """The digests of the tokens that links have given, the oldest first."""


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """Unsalted, since a secret is 192 random bits rather than a password."""
    return hashlib.sha256(secret.encode()).hexdigest()


def with_secret(keys: Keys, seat: int, secret: str) -> Keys:
    """Past the limit, a seat loses its oldest secret."""
    ended = [key for key, holder in keys.items() if holder == seat][: 1 - limits.TOKENS_PER_SEAT]
    return {key: holder for key, holder in keys.items() if key not in ended} | {
        digest(secret): seat
    }


def renumbered(keys: Keys, numbers: Mapping[int, int]) -> Keys:
    """A seat that has no new number loses its secrets."""
    return {key: numbers[holder] for key, holder in keys.items() if holder in numbers}


def without_seats(keys: Keys, seats: Collection[int]) -> Keys:
    return {key: holder for key, holder in keys.items() if holder not in seats}
