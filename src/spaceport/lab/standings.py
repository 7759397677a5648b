"""How each bot did over a run: wins, scores and a rating."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Final

from openskill.models import PlackettLuce, PlackettLuceRating

from spaceport.lab.adapter import Row, win_shares
from spaceport.lab.estimates import Sample, figures_of, per_game, samples
from spaceport.lab.simulation import Result

MODEL: Final = PlackettLuce(tau=0)
"""A bot's strength does not drift, so old games count as much as new ones."""
HEADINGS: Final = ("Bot", "Seats", "Wins", "Win rate", "95% interval", "Mean score", "Rating")


@dataclass
class Standing:
    """Over every seat that the bot played."""

    wins: Sample = field(default_factory=Sample)
    scores: Sample = field(default_factory=Sample)
    rating: PlackettLuceRating = field(default_factory=MODEL.rating)

    def figures(self) -> dict[str, object]:
        return {
            "seats": self.wins.count,
            "wins": self.wins.total,
            "win_rate": self.wins.mean,
            "win_interval": self.wins.rate_interval,
            "mean_score": self.scores.mean,
            "rating": self.rating.mu,
            "rating_deviation": self.rating.sigma,
        }


def standings(results: Iterable[Result]) -> dict[str, Standing]:
    table: dict[str, Standing] = {}
    for result in results:
        players = [*result["bots"], *result.get("automata", ())]
        shares = win_shares(result["winners"], len(result["bots"]), len(players))
        marks = list(zip(shares, result["scores"], strict=False))
        for name, (share, score) in zip(players, marks, strict=True):
            if name not in table:
                table[name] = Standing()
            table[name].wins.add(share)
            table[name].scores.add(score)
        _rate(table, samples(zip(players, _places(marks), strict=True)))
    return table


def as_table(table: dict[str, Standing]) -> list[tuple[str, ...]]:
    """Texts for people to read, the headings first."""
    return [HEADINGS, *((name, *_cells(each)) for name, each in table.items())]


def games_without_winner(results: Iterable[Result]) -> int:
    """An automaton has won when no seat has."""
    return sum(not (result["winners"] or result.get("automata")) for result in results)


def footnote(results: Iterable[Result], games: int) -> str:
    """Why the wins do not add up to the games, if they do not."""
    count = games_without_winner(results)
    return f"No winner in {count:,} of {games:,} games ({count / games:.0%})." if count else ""


def means_table(rows: Iterable[Row]) -> list[tuple[str, ...]]:
    """A line for each number in the rows, and a column for each bot, with 95% intervals."""
    found = per_game(
        rows,
        lambda row: [
            ((name, row["bot"]), x) for name, x in figures_of(row).items() if name != "win"
        ],
    )
    figures, bots = (list(dict.fromkeys(key[part] for key in found)) for part in (0, 1))
    lines = [(figure, *(_mean(found.get((figure, bot))) for bot in bots)) for figure in figures]
    return [("Mean", *bots), *lines]


def _mean(sample: Sample | None) -> str:
    if sample and sample.count == 1:  # One game says nothing of the spread.
        return f"{sample.mean:.3f}"
    return f"{sample.mean:.3f} ± {sample.mean_interval[1] - sample.mean:.3f}" if sample else ""


def _cells(each: Standing) -> tuple[str, ...]:
    low, high = each.wins.rate_interval
    return (
        str(each.wins.count),
        f"{each.wins.total:.1f}",
        f"{each.wins.mean:.0%}",
        f"{low:.0%} to {high:.0%}",
        f"{each.scores.mean:.1f}",
        f"{each.rating.mu:.1f} ± {each.rating.sigma:.1f}",
    )


def _places(marks: list[tuple[float, int]]) -> list[float]:
    """From 0, with ties in the middle of the places that they share."""
    return [sum(other > mark for other in marks) + (marks.count(mark) - 1) / 2 for mark in marks]


def _rate(table: dict[str, Standing], places: dict[str, Sample]) -> None:
    """A bot in several seats is rated once, at their mean place."""
    if len(places) > 1:
        teams = [[table[name].rating] for name in places]
        rated = MODEL.rate(teams, ranks=[each.mean for each in places.values()])
        for name, (rating,) in zip(places, rated, strict=True):
            table[name].rating = rating
