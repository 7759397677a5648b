"""A simulation on a Dask cluster, which plays a lost worker's games again elsewhere."""

import random
import runpy
import sys
from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import closing
from functools import cache, partial
from types import SimpleNamespace
from typing import Any, Final

from spaceport.bots.loading import is_external, module_of
from spaceport.core.errors import quoted
from spaceport.lab.simulation import Outcome, Plan, in_order

CONNECT_SECONDS: Final = 10
FEWEST_JOBS: Final = 16
"""Leaves work for workers that join later."""


def simulate(plan: Plan, address: str, first: int = 0) -> Generator[Outcome]:
    """The games from number `first` on, in order."""
    distributed = _import_dask()
    with closing(_connect(distributed, address)) as client:
        for module in set(map(module_of, filter(is_external, plan.bots))):
            if module.__file__ and not module.__package__:
                client.upload_file(module.__file__)
        threads = sum(client.nthreads().values())
        if not threads:
            print("Waiting for the cluster to get a worker...", file=sys.stderr)
        start = partial(client.submit, _play, plan, pure=False)
        try:
            yield from in_order(start, range(first, plan.games), max(threads, FEWEST_JOBS))
        except distributed.KilledWorker as error:
            raise OSError("Every worker that tried one of the games died.") from error
        except CancelledError as error:
            raise OSError(f"The cluster at {quoted(address)} was lost.") from error


def _play(plan: Plan, number: int) -> Outcome:
    _keep_dask_from_random()
    return plan.play(number)


@cache
def _keep_dask_from_random() -> None:
    """Gives Dask a copy of that module, with a generator of its own.

    A worker's threads draw from it whenever they size a message, which would change a bot's draws.
    """
    own = SimpleNamespace(**runpy.run_module("random"))
    for name, module in list(sys.modules.items()):
        if name.startswith(("dask.", "distributed.")) and vars(module).get("random") is random:
            vars(module)["random"] = own


def _import_dask() -> Any:
    try:
        import distributed
    except ImportError as error:
        raise ValueError("A cluster needs: pip install 'spaceport-games[cluster]'") from error
    return distributed


def _connect(distributed: Any, address: str) -> Any:
    if not address.strip():  # Dask would start a cluster of its own.
        raise ValueError("A cluster's address looks like tcp://127.0.0.1:8786.")
    try:
        return distributed.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError) as error:
        raise OSError(f"No Dask scheduler answers at {quoted(address)}: {error}") from error
