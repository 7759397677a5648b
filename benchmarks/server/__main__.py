"""python -m benchmarks.server speed | data | kills"""

import argparse
import os
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import uvloop

from benchmarks.server import data, kills, speed
from tools.postgres import Postgres

parser = argparse.ArgumentParser("python -m benchmarks.server")
commands = parser.add_subparsers(dest="command", required=True)
timing = commands.add_parser("speed", help="time moves at many tables, beside a bare server")
timing.add_argument("--tables", type=int, default=250, help="each has four sockets")
timing.add_argument("--seconds", type=int, default=6, help="of moves in each case")
timing.add_argument("--stored", type=int, default=10_000, help="idle tables in the last case")
timing.add_argument("--only", default="", help="run the cases whose names contain this")
commands.add_parser("data", help="count the bytes that a whole game sends each player")
killing = commands.add_parser("kills", help="kill -9 a busy server, and check that nothing is lost")
killing.add_argument("database", choices=["sqlite", "postgres"])
killing.add_argument("--kills", type=int, default=200)
wanted = parser.parse_args()

# Servers get kill -9 on purpose, and multiprocessing would warn as it tidies up after them.
os.environ["PYTHONWARNINGS"] = "ignore:resource_tracker"
with ExitStack() as stack:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    if wanted.command == "speed":
        uvloop.run(speed.run(folder, wanted.tables, wanted.seconds, wanted.stored, wanted.only))
    elif wanted.command == "data":
        uvloop.run(data.run(folder))
    else:
        database = str(folder / "tables.db")
        if wanted.database == "postgres":
            database = stack.enter_context(closing(Postgres())).new_database()
        try:
            uvloop.run(kills.run(database, wanted.kills))
        except* kills.Loss as losses:
            sys.exit(f"FAILED: {losses.exceptions[0]}")
