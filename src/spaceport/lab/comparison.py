"""Two runs on the same seeds, compared game by game so that the luck of the deal cancels."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import Any, Final

from spaceport.core.errors import quoted
from spaceport.lab.estimates import figures_of, per_game

SAME_RUNS: Final = "Run both with the same seed, number of games and number of bots."
Row = Mapping[str, Any]


def compare(first: Iterable[Row], second: Iterable[Row]) -> list[dict[str, Any]]:
    """A bot is compared with whichever had its seats in the other run."""
    found = per_game(_pairs(first, second), _changes)
    if not found:
        raise ValueError("There are no games to compare.")
    compared = []
    for (bots, figure, part), sample in found.items():
        if part == "difference":
            means = {run: found[bots, figure, run].mean for run in ("first", "second")}
            low, high = sample.mean_interval if sample.count > 1 else (None, None)
            names = {"first_bot": bots[0], "second_bot": bots[1], "figure": figure}
            change = {"difference": sample.mean, "low": low, "high": high}
            compared.append(names | {"games": sample.count} | means | change)
    return compared


def as_tables(compared: Sequence[Row]) -> list[list[tuple[str, ...]]]:
    """Texts for people to read: a table for each bot, the headings first."""
    tables: dict[tuple[str, str], list[tuple[str, ...]]] = {}
    for row in compared:
        bots = row["first_bot"], row["second_bot"]
        headings = (
            " → ".join(dict.fromkeys(bots)),
            "First",
            "Second",
            "Difference",
            "95% interval",
        )
        interval = "" if row["low"] is None else f"{row['low']:+.3f} to {row['high']:+.3f}"
        means = (f"{row['first']:.3f}", f"{row['second']:.3f}", f"{row['difference']:+.3f}")
        tables.setdefault(bots, [headings]).append((row["figure"], *means, interval))
    return list(tables.values())


def _pairs(first: Iterable[Row], second: Iterable[Row]) -> Iterator[Row]:
    for one, other in zip_longest(map(_checked, first), map(_checked, second)):
        if one is None or other is None:
            raise ValueError(f"One run has more rows than the other. {SAME_RUNS}")
        places = [f"seed {row['seed']}, seat {row['seat']}" for row in (one, other)]
        if places[0] != places[1]:
            raise ValueError(
                f"One run has {places[0]} where the other has {places[1]}. {SAME_RUNS}"
            )
        yield {"seed": one["seed"], "first": one, "second": other}


def _checked(row: object) -> Row:
    if not isinstance(row, Mapping) or not row.keys() >= {"seed", "seat", "bot"}:
        raise ValueError(f"A simulation's row has a seed, a seat and a bot, unlike {quoted(row)}.")
    return row


def _changes(pair: Row) -> Iterator[tuple[tuple[tuple[str, str], str, str], float]]:
    bots, later = (pair["first"]["bot"], pair["second"]["bot"]), figures_of(pair["second"])
    for figure, value in figures_of(pair["first"]).items():
        if figure in later:
            yield (bots, figure, "first"), value
            yield (bots, figure, "second"), later[figure]
            yield (bots, figure, "difference"), later[figure] - value
