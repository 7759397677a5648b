"""The bots that a server offers: each game's own, and those that its host has named."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Final

from spaceport import bots
from spaceport.bots.loading import is_external
from spaceport.core.errors import quoted
from spaceport.server.messages import HUMAN, OPEN, SeatInfo
from spaceport.server.refusals import Refused

STAND_INS: Final = ("medium", "easy", "random")
LONGEST_NAME: Final = 24


class Opponents:
    """A seat's kind names code to run only if it is among the host's `own`, which go by game."""

    def __init__(self, own: Mapping[str, Sequence[str]]) -> None:
        self._own = own

    def listed(self, game: str) -> list[str]:
        return [*bots.levels(game), *self._own.get(game, ())]

    def offers(self, game: str, kind: str) -> bool:
        return kind in self._own.get(game, ()) or kind in bots.names(game)

    def check_seats(self, game: str, kinds: Iterable[str]) -> None:
        for kind in kinds:
            if kind not in {HUMAN, OPEN} and not self.offers(game, kind):
                choices = f"Choose from: {HUMAN}, {OPEN}, {self.choices(game)}"
                raise Refused(400, f"Unknown seat {quoted(kind)}. {choices}")

    def choices(self, game: str) -> str:
        endings = ", ".join(f"-{each}" for each in bots.characters(game))
        return f"{', '.join(self.listed(game))}." + (endings and f" A level may end in: {endings}.")


def stand_in_level(game: str) -> str:
    return next(level for level in STAND_INS if level in bots.levels(game))


def new_seat(game: str, kind: str, name: str | None = None) -> SeatInfo:
    """Unless it is given another, a character bears its own name, and a host's bot its class's."""
    if is_external(kind):
        return SeatInfo(kind, name or kind.partition(":")[2][:LONGEST_NAME])
    character = bots.characters(game).get(kind.partition("-")[2])
    return SeatInfo(kind, name or (character.name if character else None))
