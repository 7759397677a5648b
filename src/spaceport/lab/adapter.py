"""All that the lab knows of one game."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from spaceport import registry
from spaceport.core.game import Game
from spaceport.core.options import Options
from spaceport.lab.charts import Section
from spaceport.lab.features import Features

Row = dict[str, Any]
"""One player's game. The values are numbers, texts and lists of texts."""


@dataclass(frozen=True)
class LabAdapter:
    columns: Callable[[Game], list[Row]]
    """The game's own columns for each player of a finished game."""
    sections: Callable[[Iterable[Row], Options], Iterator[Section]]
    """Its part of a report. The rows may be read any number of times."""
    words: Callable[[Game], Iterable[str]]
    """All that the moves of a new game may be spelled with."""
    observer: Callable[[Game], Callable[[Any, Features], None]]
    """For a new game, a function that writes a seat's view as numbers."""
    untimed: Mapping[str, str] = field(default_factory=dict)
    """The options under which no clock runs."""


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
