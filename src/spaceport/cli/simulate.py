"""spaceport simulate"""

import json
import os
from pathlib import Path
from typing import Annotated, Final

import typer

from spaceport.core.errors import quoted
from spaceport.lab import simulation

MAX_JOBS: Final = 256


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="The game's name, such as cruise.")],
    bots: Annotated[str, typer.Option(metavar="LEVEL,LEVEL", help="One bot for each seat.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 10,
    seed: Annotated[str, typer.Option(help="The first game's seed.")] = "0",
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="OPTION=VALUE", help="A game option.")
    ] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=MAX_JOBS, help="Processes.", show_default="every core")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record here.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print every result as JSON.")] = False,
) -> None:
    """Play bots against each other, rotating them through the seats."""
    from rich.console import Console
    from rich.progress import track

    levels = tuple(level.strip() for level in bots.split(","))
    first_seed = int(seed) if seed.removeprefix("-").isdecimal() else seed
    plan = simulation.Plan(game, levels, games, first_seed, _options(settings or []), records)
    plan.check()
    if records:
        records.mkdir(parents=True, exist_ok=True)
    console = Console(stderr=True)
    played = simulation.simulate(plan, jobs or os.cpu_count() or 1)
    quiet = not console.is_terminal
    results = list(track(played, "Playing", games, console=console, transient=True, disable=quiet))
    print(json.dumps({"game": game, "games": results}) if as_json else _summary(results))


def _options(settings: list[str]) -> dict[str, str]:
    options = {}
    for setting in settings:
        name, equals, value = setting.partition("=")
        if not equals:
            raise ValueError(f"--set takes OPTION=VALUE, not {quoted(setting)}.")
        options[name.strip()] = value
    return options


def _summary(results: list[simulation.Result]) -> str:
    rows = [f"{'Bot':<10}{'Seats':>8}{'Wins':>8}{'Win rate':>10}{'Mean score':>12}"]
    for level, each in simulation.standings(results).items():
        rate, mean = each.wins / each.seats, each.points / each.seats
        rows.append(f"{level:<10}{each.seats:>8}{each.wins:>8.1f}{rate:>10.0%}{mean:>12.1f}")
    return "\n".join(rows)
