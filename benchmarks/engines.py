"""Both builds of the engines against Catanatron, by CPU time: python -m benchmarks.engines

Each contender runs in a process of its own. They take turns, and each figure is the best of the
rounds. Catanatron is under the GPL, so it is installed in a folder that nothing else reads.
"""

import json
import os
import subprocess
import sys
from collections.abc import Mapping
from typing import Final

from rich.console import Console
from rich.table import Table

from benchmarks.engines_timing import MOMENTS, PEER, Figures
from tools import compiled
from tools.environment import INSTALL, ROOT, VENV, step

PEER_PACKAGES: Final = ("catanatron==3.2.1", "networkx==3.4.2")
PEER_FOLDER: Final = VENV / PEER
ROUNDS: Final = 3
GAMES: Final = ("cruise", "trucker")
TARGETS: Final = {"Pure Python": (2, 3), "Compiled": (6, 6)}
"""How many times quicker than the peer a decision and a copy in mid-game are to be."""


def measure(name: str, environment: Mapping[str, str]) -> Figures:
    command = [sys.executable, "-m", "benchmarks.engines_timing", name]
    found: Figures = json.loads(subprocess.check_output(command, cwd=ROOT, env=environment))
    return found


def best(rounds: list[Figures]) -> Figures:
    return {name: min(each[name] for each in rounds) for name in rounds[0]}


def cells(own: Figures, peer: Figures, build: str) -> list[str]:
    def against(figure: str, target: int) -> str:
        ratio = peer[figure] / own[figure]
        return f"{ratio:.1f} x, {'meets' if ratio >= target else 'MISSES'} {target} x"

    decision, copy = TARGETS[build]
    rate, early, middle, late = plain_cells(own)
    return [
        f"{rate} ({against('decision', decision)})",
        early,
        f"{middle} ({against('middle', copy)})",
        late,
    ]


def plain_cells(own: Figures) -> list[str]:
    return [f"{1 / own['decision']:,.0f}", *(f"{own[moment] * 1e6:.1f} µs" for moment in MOMENTS)]


def main(pure_only: bool) -> None:
    if not PEER_FOLDER.exists():
        step("Installing Catanatron", [*INSTALL, "--target", PEER_FOLDER, *PEER_PACKAGES])
    builds = {"Pure Python": dict(os.environ)}
    if not pure_only:
        builds["Compiled"] = compiled.environment_for(compiled.build())
    contenders = {(PEER, ""): {**os.environ, "PYTHONPATH": str(PEER_FOLDER)}}
    contenders |= {(game, build): builds[build] for game in GAMES for build in builds}
    rounds = [{key: measure(key[0], it) for key, it in contenders.items()} for _ in range(ROUNDS)]
    figures = {key: best([each[key] for each in rounds]) for key in contenders}

    peer = figures.pop((PEER, ""))
    table = Table("", "Decisions a second", "Early copy", "Mid-game copy", "Late copy", box=None)
    table.add_row("Catanatron", *plain_cells(peer))
    for (game, build), own in figures.items():
        table.add_row(f"{game.capitalize()}, {build.lower()}", *cells(own, peer, build))
    Console(width=120).print(table)


if __name__ == "__main__":
    main(pure_only="--pure" in sys.argv)
