"""A daily challenge is one deal a day for everyone, with the hard bot's result as par."""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Any, Final, NamedTuple

from msgspec import Struct

from spaceport import bots, registry
from spaceport.bots.playout import play_out
from spaceport.core.game import Game

PAR_BOT: Final = "hard"
_NAME: Final = re.compile(r"(club-)?daily-(\d{4}-\d\d-\d\d)")


@dataclass(frozen=True)
class Daily:
    """A game's part. The person has seat 0."""

    page: str
    rivals: tuple[str, ...]
    deal: Callable[[date, str | None], Game]
    """Given a secret seed, it is the club's deal. Otherwise it follows from the date alone."""


class Deal(NamedTuple):
    """Each day has a public deal, and one for the club."""

    game: str
    day: date
    club: bool = False

    @property
    def challenge(self) -> str:
        """The name that its tables and results store."""
        return f"club-daily-{self.day}" if self.club else f"daily-{self.day}"


class DailyPar(Struct):
    """The hard bot's score. Servers that give the same `mark` dealt and played the day alike."""

    day: str
    score: int
    mark: str


def of(game: str) -> Daily:
    daily: Daily = registry.part(game, "daily")
    return daily


def deal_named(game: str, challenge: str | None) -> Deal | None:
    found = _NAME.fullmatch(challenge or "")
    return Deal(game, date.fromisoformat(found[2]), bool(found[1])) if found else None


def played_for_par(day: date, record: dict[str, Any]) -> Game:
    """`record` is of the day's game, as it was dealt."""
    game = registry.load(record)
    name = game.spec.name
    levels = [PAR_BOT, *of(name).rivals]
    return play_out(game, [bots.bot(name, level, f"daily {day}") for level in levels])


def par(day: date, record: dict[str, Any]) -> DailyPar:
    game = played_for_par(day, record)
    return DailyPar(day.isoformat(), game.scores[0], mark(game))


def mark(played: Game) -> str:
    """Of the deal, the rules and the bots' moves, so that a change to any of them shows."""
    record = played.record(log=False)
    facts = [record["start"], record["rules"], record["moves"], played.scores]
    return hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:5].upper()
