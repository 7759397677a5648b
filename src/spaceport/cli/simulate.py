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
        str, typer.Option(metavar="BOT,BOT", help="A level or module:Class for each seat.")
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
    from spaceport.lab.report import write_csv, write_report
    from spaceport.lab.simulation import Plan
    from spaceport.lab.standings import as_table, means_table, standings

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
        records.mkdir(parents=True, exist_ok=True)

    journal = Journal(plan)
    if resume:
        journal.resume()
        print(f"Resuming with {len(journal):,} of {games:,} games played.", file=sys.stderr)
    played = _play_or_keep(journal, jobs or cores(), cluster, records)
    if played:
        if report:
            write_report(journal, report)
        if csv:
            write_csv(Rows(journal), csv)
        if as_json:
            _print_json(journal)
        else:
            print(*aligned(as_table(standings(journal.results()))), sep="\n")
        if means:
            print("", *aligned(means_table(Rows(journal))), sep="\n")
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

    plan, first = journal.plan, len(journal)
    if address is None:
        outcomes = simulation.simulate(plan, jobs, first)
    else:
        outcomes = cluster.simulate(plan, address, first)
    with closing(outcomes), progress_bar(MofNCompleteColumn()) as bar:
        task = bar.add_task("Playing", total=plan.games, completed=first)
        for outcome in outcomes:
            if records:
                outcome.save_record(plan.game, records)
            journal.add(outcome)
            bar.advance(task)


def _kept(journal: "Journal") -> str:
    """What becomes of a stopped run's games. Without any, its journal goes."""
    if played := len(journal):
        return f"Kept {played:,} of {journal.plan.games:,} games: add --resume to go on."
    journal.discard()
    return ""


def _print_json(journal: "Journal") -> None:
    """A game at a time, since there may be more than memory holds."""
    from spaceport.lab.standings import standings

    figures = {name: each.figures() for name, each in standings(journal.results()).items()}
    opening = json.dumps({"game": journal.plan.game, "standings": figures, "games": []})
    print(opening.removesuffix("]}"), end="")
    for number, result in enumerate(journal.results()):
        print(", " * bool(number), json.dumps(result), sep="", end="")
    print("]}")
