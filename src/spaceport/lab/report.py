"""A finished run as a self-contained page, and as rows for a spreadsheet."""

import csv
from base64 import b64encode
from collections.abc import Iterable, Iterator
from html import escape
from pathlib import Path
from typing import Final

from spaceport import registry
from spaceport.core.options import Options
from spaceport.lab import charts
from spaceport.lab.adapter import Row, adapter_of
from spaceport.lab.charts import Section
from spaceport.lab.estimates import samples
from spaceport.lab.journal import Journal, Rows
from spaceport.lab.standings import as_table, footnote, standings

HERE: Final = Path(__file__).parent
PAGE_ASSETS: Final = HERE.parent / "server" / "static" / "assets"
PAGE: Final = """<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><link rel="icon" href="data:,"><style>{style}</style></head>
<body><header><p class="brand">Spaceport lab</p><h1>{title}</h1><ul>{facts}</ul></header>
<main>{sections}</main>
<footer>Whiskers are 95% confidence intervals, and n is the size of a bar's sample. Against a dashed
line, gold is clearly above, coral clearly below, and blue cannot be told from it. The colours allow
for the number of bars, so chance alone marks a bar in about one plot in twenty. These figures
describe these bots: other players may play a different game.</footer></body></html>
"""
STANDINGS: Final = "A shared win is split. Ratings start at 25, and grow with the places taken."
MIXED: Final = (
    "The plots below pool different bots, so whatever the stronger one likes goes with winning."
    " To judge the game itself, give every seat the same bot."
)


def write_report(journal: Journal, path: Path) -> None:
    plan, rows = journal.plan, Rows(journal)
    spec = registry.spec(plan.game)
    options = spec.read_options(plan.options)
    sections = [*_common_sections(journal, options), *adapter_of(plan.game).sections(rows, options)]
    facts = [f"Bots: {', '.join(plan.bots)}", f"First seed: {plan.seed_of(0)}"]
    facts += [f"{name}: {_text(options[name])}" for name in plan.options]
    count = len(journal)
    page = PAGE.format(
        title=f"{spec.title}: {count:,} game{'s' * (count != 1)}",
        style=_fonts() + (HERE / "report.css").read_text(encoding="utf-8"),
        facts="".join(f"<li>{escape(fact)}</li>" for fact in facts),
        sections="".join(section.html() for section in sections),
    )
    path.write_text(page, encoding="utf-8")


def write_csv(rows: Iterable[Row], path: Path) -> None:
    columns = list(dict.fromkeys(name for row in rows for name in row))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, columns)
        writer.writeheader()
        writer.writerows({name: _text(value) for name, value in row.items()} for row in rows)


def _common_sections(journal: Journal, options: Options) -> Iterator[Section]:
    rows, seats = Rows(journal), len(journal.plan.bots)
    notes = [footnote(journal.results(), len(journal)), STANDINGS]
    notes += [MIXED] * (len(set(journal.plan.bots)) > 1)
    yield Section(
        "Standings",
        " ".join(filter(None, notes)),
        charts.table(as_table(standings(journal.results()))),
        wide=True,
    )
    yield Section(
        "Score spread",
        "Final scores of each bot, over every seat that it played.",
        charts.histogram(((row["bot"], row["score"]) for row in rows), "score"),
    )
    yield Section(
        "Game length",
        "Moves in a game, by all seats together. A move is one small decision.",
        charts.histogram((("Games", row["moves"]) for row in rows if not row["seat"]), "moves"),
    )
    if seats > 1 and adapter_of(journal.plan.game).seats_differ(options):
        wins = samples((f"Seat {row['seat']}", row["win"]) for row in rows)
        yield Section(
            "Seat advantage",
            "Win rate by seat. The bots take the seats in turn, and the dashed line is par.",
            charts.rates(wins, sum(each.mean for each in wins.values()) / seats),
        )


def _text(value: object) -> str:
    return " ".join(value) if isinstance(value, list) else str(value)


def _fonts() -> str:
    """The page's own, once it has been built."""
    return "".join(
        f"@font-face{{font-family:{name};font-weight:100 900;"
        f"src:url(data:font/woff2;base64,{b64encode(file.read_bytes()).decode()})}}"
        for name in ("Inter", "Outfit")
        for file in PAGE_ASSETS.glob(f"{name.lower()}-latin-wght-*.woff2")
    )
