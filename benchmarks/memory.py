"""Whether a simulation's memory grows with its games: python -m benchmarks.memory (Unix only)"""

import os
import subprocess
import sys
import tempfile
from typing import Final

RUN: Final = (
    "simulate trucker --bots random,random --set flights=I --json --report r.html --csv r.csv"
)
KILOBYTE: Final = 1024 if sys.platform == "darwin" else 1


def peak_megabytes(games: int) -> float:
    """Of the largest process, workers included."""
    command = [sys.executable, "-m", "spaceport", *RUN.split(), "--games", str(games)]
    with tempfile.TemporaryDirectory() as folder:
        run = subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(run.pid, 0)
    if status:
        sys.exit("The simulation failed.")
    return usage.ru_maxrss / KILOBYTE / 1024


if __name__ == "__main__":
    few, many = peak_megabytes(1000), peak_megabytes(10_000)
    print(f"1,000 games: {few:.1f} MB. 10,000 games: {many:.1f} MB. Ratio: {many / few:.2f}")
