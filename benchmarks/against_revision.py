"""The engines beside those of another commit, in one run: python -m benchmarks.against_revision REV

Both builds of both are timed as in `benchmarks.engines`. They take turns; the best round counts.
"""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from pathlib import Path
from typing import Final

from rich.console import Console
from rich.table import Table

from benchmarks.engines import GAMES, best, measure
from benchmarks.engines_timing import MOMENTS
from tools import compiled
from tools.environment import PYTHON, ROOT, VENV, step

ROUNDS: Final = 7
COMPILE: Final = (
    "from pathlib import Path; import shutil; from tools import compiler; "
    "compiler.compile_sources(compiler.read_sources(Path()), Path('compiled')); "
    "shutil.copy('tools/overlay.py', 'compiled/sitecustomize.py')"
)


def checkout_of(revision: str) -> Path:
    """Its sources, with its own compiled build in `compiled`."""
    command = ["git", "rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}"]
    commit = subprocess.check_output(command, cwd=ROOT, text=True).strip()
    folder = VENV / "revisions" / commit
    if not (folder / "compiled").exists():
        archive = subprocess.check_output(["git", "archive", commit, "src", "tools"], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
        step(f"Compiling {revision}", [PYTHON, "-c", COMPILE], folder)
    return folder


def main(revision: str) -> None:
    other, own = checkout_of(revision), compiled.build()
    paths = {
        "pure Python": ([other / "src"], [ROOT / "src"]),
        "compiled": ([other / "compiled", other / "src"], [own, ROOT / "src"]),
    }
    table = Table(f"Times as quick as {revision}", "Decision", *(f"Copy, {x}" for x in MOMENTS))
    for game in GAMES:
        for build, sides in paths.items():
            pair = [{**os.environ, "PYTHONPATH": os.pathsep.join(map(str, x))} for x in sides]
            rounds = [[measure(game, side) for side in pair] for _ in range(ROUNDS)]
            then, now = (best(list(side)) for side in zip(*rounds, strict=True))
            ratios = (f"{then[name] / now[name]:.2f}" for name in ("decision", *MOMENTS))
            table.add_row(f"{game.capitalize()}, {build}", *ratios)
    Console(width=120).print(table)


if __name__ == "__main__":
    main(sys.argv[1])
