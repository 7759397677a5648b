"""What the commands that play on several processes have in common."""

import os
import sys
from typing import Annotated, Final

import typer

INTERRUPTED: Final = 130
Jobs = Annotated[
    int | None, typer.Option(min=1, max=256, help="Processes.", show_default="every core")
]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
