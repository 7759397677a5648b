"""spaceport simulate"""

import json
import os
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from spaceport import registry
from spaceport.bots.loading import BotError, split_names
from spaceport.cli.files import read_file
from spaceport.cli.jobs import INTERRUPTED, Jobs, cores
from spaceport.cli.printing import aligned, progress_bar
from spaceport.core.errors import quoted

if TYPE_CHECKING:
    from spaceport.lab.journal import Journal


def simulate(
    game: Annotated[
        str, typer.Argument(metavar="GAME", help=f"One of: {', '.join(registry.names())}.")
    ],
    bots: Annotated[
        str,
        typer.Option(metavar="BOT,BOT", help="A level or module:Class(name=value) for each seat."),
    ],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 10,
    seed: Annotated[str, typer.Option(help="The first game's seed.")] = "0",
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game option.")
    ] = None,
    jobs: Jobs = None,
    cluster: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
    ] = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Go on from where this command was stopped.")
    ] = False,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record here.")
    ] = None,
    report: Annotated[
        Path | None, typer.Option(metavar="FILE.html", help="Write a page of plots.")
    ] = None,
    csv: Annotated[
        Path | None, typer.Option(metavar="FILE.csv", help="Write a row per player per game.")
    ] = None,
    means: Annotated[
        bool, typer.Option("--means", help="Also print each bot's mean of every figure.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="Print every result as JSON.")] = False,
) -> None:
    """Play bots against each other, rotating them through the seats."""
    from spaceport.lab.journal import Journal, Rows
    from spaceport.lab.record_files import prepare_folder
    from spaceport.lab.report import write_csv, write_report
    from spaceport.lab.simulation import Plan

    if means and as_json:
        raise ValueError("--means prints a table, so it does not go with --json. Use --csv.")
    names = split_names(bots)
    first_seed = int(seed) if seed.removeprefix("-").isdecimal() else seed
    options = _options(settings or [], registry.spec(game).file_options)
    plan = Plan(
        game, names, games, first_seed, options, bool(report or csv or means), bool(records)
    )
    plan.check()
    if report and csv and report.resolve() == csv.resolve():
        raise ValueError("--report and --csv name the same file. Give each its own.")
    for file in filter(None, (report, csv)):
        _check_writable(file)
    if records:
        prepare_folder(plan, records)

    with closing(Journal(plan)) as journal:
        if resume:
            _resume(journal)
        played = _play_or_keep(journal, jobs or cores(), cluster, records)
        if played:
            if report:
                write_report(journal, report)
            if csv:
                write_csv(Rows(journal), csv)
            if as_json:
                _print_json(journal)
            else:
                _print_tables(journal, means)
        if played < games:
            print(f"Stopped. {_kept(journal)}", file=sys.stderr)
            raise typer.Exit(INTERRUPTED)
        journal.discard()


def _options(settings: list[str], files: tuple[str, ...]) -> dict[str, str | list[str]]:
    options: dict[str, str | list[str]] = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise ValueError(f"--set takes OPTION=VALUE, not {quoted(setting)}.")
        options[name.strip()] = _texts(value) if name.strip() in files else value
    return options


def _texts(names: str) -> list[str]:
    return [read_file(Path(name.strip()), str) for name in names.split(",") if name.strip()]


def _check_writable(file: Path) -> None:
    """Before the games, not after them."""
    existed = os.path.lexists(file)
    file.open("a").close()
    if not existed:
        file.unlink()


def _resume(journal: "Journal") -> None:
    if journal.resume():
        news = f"Resuming with {len(journal):,} of {journal.plan.games:,} games played."
    else:
        news = "A bot has changed since that run stopped, so every game is played afresh."
    print(news, file=sys.stderr)


def _play_or_keep(journal: "Journal", jobs: int, address: str | None, records: Path | None) -> int:
    """How many games the journal has in the end."""
    try:
        _play(journal, jobs, address, records)
    except KeyboardInterrupt:
        pass
    except BotError as error:
        cause = f"{error} {_kept(journal)}"
        raise BotError(cause, error.trace) from error
    except (ValueError, OSError) as error:
        cause = f"{error} {_kept(journal)}"
        raise ValueError(cause) from error
    return len(journal)


def _play(journal: "Journal", jobs: int, address: str | None, records: Path | None) -> None:
    from rich.progress import MofNCompleteColumn

    from spaceport.lab import cluster, simulation
    from spaceport.lab.record_files import save_record

    plan, first = journal.plan, len(journal)
    if address is None:
        outcomes = simulation.simulate(plan, jobs, first)
    else:
        outcomes = cluster.simulate(plan, address, first)
    with closing(outcomes), progress_bar(MofNCompleteColumn()) as bar:
        task = bar.add_task("Playing", total=plan.games, completed=first)
        for number, outcome in enumerate(outcomes, first):
            if records:
                save_record(plan, number, outcome.record, records)
            journal.add(outcome)
            bar.advance(task)


def _kept(journal: "Journal") -> str:
    """What becomes of a stopped run's games."""
    played, games = len(journal), journal.plan.games
    return f"Kept {played:,} of {games:,} games: add --resume to go on." if played else ""


def _print_tables(journal: "Journal", means: bool) -> None:
    from spaceport.lab.journal import Rows
    from spaceport.lab.standings import as_table, footnote, means_table, standings

    print(*aligned(as_table(standings(journal.results()))), sep="\n")
    if unwon := footnote(journal.results(), len(journal)):
        print(unwon)
    if means:
        print("", *aligned(means_table(Rows(journal))), sep="\n")


def _print_json(journal: "Journal") -> None:
    """A game at a time, since there may be more than memory holds."""
    from spaceport.lab.standings import games_without_winner, standings

    figures = {name: each.figures() for name, each in standings(journal.results()).items()}
    summary = {"standings": figures, "no_winner": games_without_winner(journal.results())}
    opening = json.dumps({"game": journal.plan.game, **summary, "games": []})
    print(opening.removesuffix("]}"), end="")
    for number, result in enumerate(journal.results()):
        print(", " * bool(number), json.dumps(result), sep="", end="")
    print("]}")
