"""A report's charts, as HTML that needs no script. Their look is in report.css."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from math import ceil
from typing import Final

from spaceport.lab.estimates import Sample

MOST_COLUMNS: Final = 24
MOST_TICKS: Final = 8


@dataclass(frozen=True)
class Section:
    title: str
    note: str
    chart: str
    wide: bool = False

    def html(self) -> str:
        heading = f"<h2>{escape(self.title)}</h2><p>{escape(self.note)}</p>"
        return f'<section class="{"wide" * self.wide}">{heading}{self.chart}</section>'


def table(rows: Sequence[Sequence[str]]) -> str:
    """The first row holds the headings."""
    head = "".join(f"<th>{escape(cell)}</th>" for cell in rows[0])
    lines = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows[1:])
    body = "".join(f"<tr>{line}</tr>" for line in lines)
    return f'<div class="scroll"><table class="plain"><tr>{head}</tr>{body}</table></div>'


def rates(found: Mapping[str, Sample], mark: float | None = None) -> str:
    """Bars from 0, with a dashed line at `mark`."""
    intervals = {name: each.rate_interval for name, each in found.items()}
    return _bars(found, intervals, ".0%", mark)


def means(found: Mapping[str, Sample]) -> str:
    return _bars(found, {name: each.mean_interval for name, each in found.items()}, ".1f", None)


def histogram(pairs: Iterable[tuple[str, int]], unit: str) -> str:
    """One strip for each name, all on the same axis."""
    counts = Counter(pairs)
    low, high = (extreme(value for _, value in counts) for extreme in (min, max))
    width = _round_step((high - low + 1) / MOST_COLUMNS)
    starts = range(low // width * width, high + 1, width)
    strips: dict[str, Counter[int]] = {}
    for (name, value), count in counts.items():
        strips.setdefault(name, Counter())[value // width * width] += count
    parts = []
    for number, (name, strip) in enumerate(strips.items()):
        columns = "".join(_column(strip, start, width, unit) for start in starts)
        mean = (
            sum(value * n for (owner, value), n in counts.items() if owner == name) / strip.total()
        )
        parts.append(
            f'<div class="strip s{number % 5}"><h3>{escape(name)} <small>mean {mean:,.1f}</small>'
            f'</h3><div class="columns">{columns}</div></div>'
        )
    every = ceil(len(starts) / MOST_TICKS)
    ticks = "".join(f"<b>{'' if n % every else f'{at:,}'}</b>" for n, at in enumerate(starts))
    axis = f'<div class="axis">{ticks}</div><p class="unit">{escape(unit)}</p>'
    return f'<div class="histogram">{"".join(parts)}{axis}</div>'


def heat_map(columns: Sequence[str], rows: Sequence[str], values: Mapping[str, float]) -> str:
    """`values` is by "column,row". A square that it lacks is left blank."""
    top = max(values.values(), default=0) or 1

    def cell(name: str) -> str:
        if name not in values:
            return "<td></td>"
        heat = values[name] / top
        style = f'class="{"hot" if heat > 0.6 else "cool"}" style="--heat:{heat:.0%}"'
        return f'<td {style} title="{escape(name)}">{values[name]:.0f}</td>'

    head = "".join(f"<th>{escape(column)}</th>" for column in columns)
    body = "".join(
        f"<tr><th>{escape(row)}</th>{''.join(cell(f'{column},{row}') for column in columns)}</tr>"
        for row in rows
    )
    return f'<div class="scroll"><table class="heat"><tr><td></td>{head}</tr>{body}</table></div>'


def _bars(
    found: Mapping[str, Sample],
    intervals: Mapping[str, tuple[float, float]],
    style: str,
    mark: float | None,
) -> str:
    if not found:
        return '<p class="empty">None in these games.</p>'
    ends = [0, mark or 0, *(end for interval in intervals.values() for end in interval)]
    least, span = min(ends), max(ends) - min(ends) or 1

    def stretch(kind: str, start: float, end: float) -> str:
        left, width = (min(start, end) - least) / span, abs(end - start) / span
        return f'<i class="{kind}" style="left:{left:.1%};width:{width:.1%}"></i>'

    lines = []
    for name, each in found.items():
        low, high = intervals[name]
        # Of many bars, some would clear the mark by chance if each were judged alone.
        lowest, highest = (low, high) if mark is None else each.rate_interval_among(len(found))
        below = highest < (mark or 0)
        kind = "below" if below else "level" if mark is not None and lowest <= mark else "above"
        drawn = stretch(f"bar {kind}", 0, each.mean) + stretch("whisker", low, high)
        drawn += "" if mark is None else stretch("mark", mark, mark)
        lines.append(
            f'<tr><th>{escape(name)}</th><td title="{low:{style}} to {high:{style}}">'
            f"<div>{drawn}</div></td><td>{each.mean:{style}}</td><td>n={each.count:,}</td></tr>"
        )
    return f'<table class="bars">{"".join(lines)}</table>'


def _column(strip: Counter[int], start: int, width: int, unit: str) -> str:
    span = f"{start} to {start + width - 1}" if width > 1 else start
    height = strip[start] / max(strip.values())
    return f'<i style="height:{height:.1%}" title="{span} {escape(unit)}: {strip[start]:,}"></i>'


def _round_step(least: float) -> int:
    steps: Iterable[int] = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return next(step for step in steps if step >= least)
