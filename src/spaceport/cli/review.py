"""spaceport review"""

import json
from collections.abc import Iterator
from typing import Annotated, Final

import msgspec
import typer

import spaceport
from spaceport.cli.files import RecordFile, read_record, report_missing
from spaceport.cli.printing import aligned, names_of, progress_bar
from spaceport.coach import review as reviews
from spaceport.coach.replay import Chapter, Replay
from spaceport.coach.review.shapes import Review
from spaceport.core.events import with_names

ROWS_OF_CHANCES: Final = 10


def review(
    file: RecordFile,
    seat: Annotated[int, typer.Option(help="Whose decisions and luck to judge, from 0.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Show how a game swung, where its points came from, and a seat's costliest decisions."""
    record = read_record(file)
    game = spaceport.load(record)
    game.check_seat(seat)
    if not game.moves():
        report_missing(game)
    with progress_bar() as bar:
        task = bar.add_task("Reviewing", total=None)
        found = reviews.review(
            record, seat, lambda now: bar.update(task, completed=now.done, total=now.total)
        )
    if as_json:
        print(json.dumps(msgspec.to_builtins(found)))
    else:
        names = names_of(game)
        for line in _report(found, Replay(game).chapters(), names):
            print(with_names(line, names))
    report_missing(game)


def _report(found: Review, chapters: list[Chapter], names: list[str]) -> Iterator[str]:
    def when(moment: int) -> str:
        chapter = next(each for each in reversed(chapters) if each.at <= moment)
        return with_names(f"{chapter.part}: {chapter.title}", names)

    unit, points = found.unit, found.points
    rows = ROWS_OF_CHANCES - 1
    sample = {round(row * (len(points) - 1) / rows) for row in range(rows + 1)}
    yield from _table(
        ["Score, and estimated chance to win", *names],
        [
            [when(x.at), *(f"{a}, {b:4.0%}" for a, b in zip(x.scores, x.chances, strict=True))]
            for x in (points[index] for index in sorted(sample))
        ],
    )
    totals = ["Total", *map(str, points[-1].scores)]
    sources = [[source.label, *map(str, source.points)] for source in found.sources]
    yield from _table([f"Where the {unit} came from", *names], [*sources, totals])
    who = names[found.seat or 0]
    if found.causes:
        yield f"What held {who} back, in {unit}. The estimates overlap."
        yield from (f"{-x.cost:6}  {when(x.at)}. {x.title}. {x.text}" for x in found.causes)
        yield ""
    yield f"{who}'s judgement cost about {found.judgement} {unit} in {found.judged} decisions."
    for rank, decision in enumerate(found.decisions, 1):
        yield f"\n{rank}. {when(decision.at)}, move {decision.at + 1}: {decision.cost} {unit}"
        yield f"   Played: {' > '.join(decision.played)}"
        yield f"   Better: {' > '.join(decision.better)}"
        yield from (f"   {reason}" for reason in decision.reasons)
    yield f"\n{who}'s luck came to about {found.luck:+} {unit}. {found.luck_note}"
    for swing in found.swings:
        yield f"{swing.amount:+6}  {when(swing.at)}. {swing.text}"


def _table(head: list[str], rows: list[list[str]]) -> Iterator[str]:
    yield from aligned([head, *rows])
    yield ""
