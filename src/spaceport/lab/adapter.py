"""All that the lab knows of one game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from spaceport import registry
from spaceport.core.features import Features
from spaceport.core.game import Game
from spaceport.core.options import Options
from spaceport.lab.charts import Section

Row = dict[str, Any]
"""One player's game. The values are numbers, texts and lists of texts."""


@dataclass(frozen=True)
class LabAdapter:
    columns: Callable[[Game], list[Row]]
    """The game's own columns for each player of a finished game."""
    sections: Callable[[Iterable[Row], Options], Iterator[Section]]
    """Its part of a report. The rows may be read any number of times."""
    words: Callable[[Game], Iterable[str]]
    """All that moves may be spelled with, in games with these seats and options."""
    encoder: Callable[[Game], Callable[[Any, int, Features], None]]
    """For such games, a function that writes what a seat sees of a position as numbers."""
    untimed: Mapping[str, str] = field(default_factory=dict)
    """The options under which no clock runs."""
    timed_verbs: tuple[str, ...] = ()
    """Those that only real time has. They get no words, so that one policy plays either way."""
    seats_differ: Callable[[Options], bool] = lambda options: True
    """False if the setup treats every seat alike, so that only chance can favour one."""


def adapter_of(game: str) -> LabAdapter:
    found: LabAdapter | None = registry.part(game, "lab")
    if found is None:
        raise ValueError(f"{registry.spec(game).title} has no lab adapter.")
    return found


def rows_of(game: Game, names: list[str], seed: int | str) -> list[Row]:
    """`names` has one for each seat."""
    moves = sum("move" in entry for entry in game.moves())
    players = [*names, *game.automata]
    shares = win_shares(game.winners, game.seats, len(players))
    own = adapter_of(game.spec.name).columns(game)
    return [
        {"seed": seed, "seat": seat, "bot": name, "score": game.scores[seat]}
        | {"win": shares[seat], "moves": moves, **own[seat]}
        for seat, name in enumerate(players)
    ]


def win_shares(winners: Iterable[int], seats: int, players: int) -> list[float]:
    """A shared win is split. An automaton is no seat, so it has won when no seat has."""
    first = list(winners) or range(seats, players)
    return [1 / len(first) if player in first else 0.0 for player in range(players)]
