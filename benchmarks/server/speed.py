"""How long a move takes to reach every seat, while every table moves once a second."""

import asyncio
import gc
import random
import resource
import statistics
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import chain
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, Final, NamedTuple

import psutil
from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection

import spaceport
from benchmarks.server import bare, harness, pauses
from spaceport.core.game import Game
from spaceport.server.messages import HUMAN, SeatTokens
from spaceport.server.storage.writes import Write

SEATS: Final = 4
SCRIPTS: Final = 5
SEEDS: Final = range(1, 10)
BOT_TABLES: Final = 20
LONG_RUN_SECONDS: Final = 300
SAFE_DEADLINE_MS: Final = 45_000
COLUMNS: Final = (
    *("Case", "Moves a second", "p50 ms", "p99 ms", "CPU ms", "Engine's ms"),
    *("Longest turn, CPU ms", "Client's stall, ms", "Disk's stall, ms"),
    *("Full collections", "Memory MB"),
)


class Script(NamedTuple):
    """A position, and moves that are legal from it however slowly they come."""

    game: Game
    moves: list[tuple[int, str]]


class Case(NamedTuple):
    name: str
    game: str = "cruise"
    stage: float = 0.05
    """How far through their games the tables are."""
    bot_tables: int = 0
    stored: int = 0
    seconds: int | None = None
    collects: bool = False
    """Whether a full garbage collection is made, even if the server would see no need."""
    compression: str | None = "deflate"
    main: Callable[[str, Connection], None] = harness.serve


async def run(folder: Path, tables: int, seconds: int, stored: int, only: str) -> None:
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 10_000), most))
    gc.disable()  # The client's pauses are not the server's.
    cases = [
        Case("bare echo and commit", compression=None, main=bare.serve),
        Case("Cruise, early, not compressed", compression=None),
        Case("Cruise, early"),
        Case("Cruise, late", stage=0.85),
        Case("Trucker, building", "trucker"),
        Case(f"Cruise, {BOT_TABLES} bot tables", bot_tables=BOT_TABLES),
        Case(f"Cruise, {stored:,} stored", stored=stored),
        Case("Cruise, five minutes", seconds=LONG_RUN_SECONDS, collects=True),
    ]
    print(f"{tables} tables, {tables * SEATS} sockets, {seconds} s a case. CPU is per move.")
    print("|", " | ".join(COLUMNS), "|")
    print("|---" * len(COLUMNS) + "|")
    for number, case in enumerate(cases):
        if only in case.name:
            length = case.seconds or seconds
            async with asyncio.timeout(length + harness.PATIENCE_SECONDS):
                figures = await _measure(case, str(folder / f"{number}.db"), tables, length)
            print("|", " | ".join([case.name, *figures]), "|", flush=True)
            gc.collect()


async def _measure(case: Case, database: str, tables: int, seconds: int) -> list[str]:
    scripts = _scripts(case.game, case.stage, seconds)
    models = [harness.new_table(script.game, [HUMAN] * SEATS) for script in scripts]
    made = [_twin(*models[number % SCRIPTS], number) for number in range(tables + case.stored)]
    real = case.main is harness.serve
    if real:
        await harness.store_all(database, (table for table, _ in made))
    with harness.server(database, partial(pauses.watched, case.main)) as running:
        seated = [await _seat(running.url, tokens, case.compression) for _, tokens in made[:tables]]
        await _start_bots(database, running.url, case.bot_tables)
        process = psutil.Process(running.pid)
        pauses.report(running.line)
        client, disk = pauses.Watch(time.monotonic), pauses.DiskWatch(Path(f"{database}.probe"))
        if case.collects:  # Late, when the heap is largest.
            loop = asyncio.get_running_loop()
            loop.call_later(0.9 * seconds, running.line.send, pauses.COLLECT)
        cpu, started = _cpu(process), time.monotonic()
        playing = (_play(each, scripts[n % SCRIPTS]) for n, each in enumerate(seated))
        waits = [wait for table in await asyncio.gather(*playing) for wait in table]
        rate = len(waits) / max(seconds, time.monotonic() - started)
        cpu = (_cpu(process) - cpu) / len(waits)
        turn, collections = pauses.report(running.line)
        longest = [turn, client.stop(), disk.stop()]
        memory = sum(each.memory_info().rss for each in [process, *process.children()])
    centiles = statistics.quantiles(waits, n=100, method="inclusive")
    times = [centiles[49], centiles[98], cpu, _engine_seconds(scripts) if real else 0, *longest]
    milliseconds = (f"{each * 1000:.2f}" for each in times)
    return [f"{rate:.0f}", *milliseconds, str(collections), f"{memory / 1e6:.0f}"]


def _twin(table: Write, tokens: SeatTokens, number: int) -> tuple[Write, SeatTokens]:
    summary = replace(table.status.summary, id=f"{number:016x}")
    status = table.status._replace(summary=summary)
    return table._replace(status=status), replace(tokens, id=summary.id)


async def _seat(url: str, tokens: SeatTokens, compression: str | None) -> list[ClientConnection]:
    sitting = (harness.sit(url, tokens.id, [it], compression=compression) for it in tokens.tokens)
    sockets = await asyncio.gather(*sitting)
    for socket in sockets:
        await harness.seen(socket, 0)
    return sockets


async def _start_bots(database: str, url: str, count: int) -> None:
    """Unwatched tables of hard bots, which think as fast as they can."""
    if count:
        games = (spaceport.new_game("cruise", SEATS, seed) for seed in range(count))
        made = [harness.new_table(game, ["hard"] * SEATS) for game in games]
        await harness.store_all(database, (table for table, _ in made))
        for _, tokens in made:
            async with await harness.sit(url, tokens.id, []) as socket:
                await harness.seen(socket, int(tokens is made[-1][1]))


async def _play(sockets: list[ClientConnection], script: Script) -> list[float]:
    waits, start = [], time.monotonic() + random.random()
    for number, (seat, move) in enumerate(script.moves):
        await asyncio.sleep(start + number - time.monotonic())
        sent = time.perf_counter()
        await harness.send(sockets[seat], type="move", seat=seat, move=move, id=str(number))
        for socket in [sockets[seat], *sockets[:seat], *sockets[seat + 1 :]]:
            await harness.seen(socket, number + 1)
        waits.append(time.perf_counter() - sent)
    return waits


def _cpu(process: psutil.Process) -> float:
    return float(sum(process.cpu_times()[:2]))


def _engine_seconds(scripts: list[Script]) -> float:
    """What the rules alone take for a move: playing it, and every seat's view and offers."""
    started = time.process_time()
    for script in scripts:
        game = script.game.copy()
        for mover, move in script.moves:
            game.play(mover, move)
            viewer = game.viewer()
            for seat in range(SEATS):
                viewer(seat)
                game.offers(seat)
    return (time.process_time() - started) / sum(len(script.moves) for script in scripts)


@cache
def _whole_game(name: str, seed: int) -> list[dict[str, Any]]:
    players = [spaceport.bot(name, "easy", seat) for seat in range(SEATS)]
    game = spaceport.play_out(spaceport.new_game(name, SEATS, seed), players)
    return game.moves()


@cache
def _scripts(name: str, stage: float, length: int) -> list[Script]:
    found = chain.from_iterable(_stretches(name, seed, stage, length) for seed in SEEDS)
    return [next(found) for _ in range(SCRIPTS)]


def _stretches(name: str, seed: int, stage: float, length: int) -> Iterator[Script]:
    """Runs of a bots' game in which no deadline is near."""
    game, entries = spaceport.new_game(name, SEATS, seed), _whole_game(name, seed)
    script = None
    for number, entry in enumerate(entries):
        unhurried = game.deadline is None or game.deadline > SAFE_DEADLINE_MS
        if number < stage * len(entries) or not unhurried:
            script = None
        elif "move" in entry:
            script = script or Script(game.copy(), [])
            script.moves.append((entry["seat"], entry["move"]))
            if len(script.moves) == length:
                yield script
                script = None
        if "move" in entry:
            game.play(entry["seat"], entry["move"])
        else:
            game.advance(entry["ms"])
