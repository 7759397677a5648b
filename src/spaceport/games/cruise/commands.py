"""spaceport train"""

import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from spaceport.cli.jobs import INTERRUPTED, Jobs, cores

commands = typer.Typer()


@commands.command()
def train(
    folder: Annotated[Path, typer.Argument(help="Where the games and the weights are kept.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to learn from.")] = 30_000,
    contest: Annotated[
        int, typer.Option(min=0, help="Games against the shipped weights afterwards.")
    ] = 400,
    jobs: Jobs = None,
) -> None:
    """Learn the Cruise bots' evaluation by self-play. Run it again to go on."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # The products are too small to share.
    from spaceport.bots.pool import BotPool
    from spaceport.games.cruise.bots.training import trainer
    from spaceport.games.cruise.bots.training.contest import challenger_wins
    from spaceport.lab.estimates import Sample

    pool, weights = BotPool(jobs or cores()), folder / trainer.WEIGHTS
    try:
        for now in trainer.train(folder, games, partial(pool.map, chunksize=10)):
            print(
                f"{now.games:,} games: {now.score:.0f} VP in {now.turns:.1f} turns, "
                f"{now.over_rachel:+.0f} against Rachel",
                file=sys.stderr,
            )
        challenge = partial(challenger_wins, network=trainer.fit_ensemble(folder))
        results = Sample()
        for won in pool.map(challenge, range(contest), chunksize=10):
            results.add(won)
    except KeyboardInterrupt:
        print("Stopped. Run the same command to go on.", file=sys.stderr)
        raise typer.Exit(INTERRUPTED) from None
    finally:
        pool.stop()
    print(f"The new weights are in {weights}.")
    if contest:
        low, high = results.rate_interval
        verdict = "Ship them" if low > 0.5 else "Keep the shipped ones"
        print(f"They won {results.mean:.0%} ({low:.0%} to {high:.0%}). {verdict}.")
