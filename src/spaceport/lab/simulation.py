"""Many games between bots. The results depend on the plan alone, never on who plays it."""

import json
from collections import deque
from collections.abc import Callable, Generator, Mapping
from concurrent.futures.process import BrokenProcessPool
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from typing import Any, Final, Protocol

from spaceport.bots.loading import BotError, is_external, load_bot, names_in, own_generators
from spaceport.bots.playout import play_out
from spaceport.bots.pool import BotPool
from spaceport.core.errors import quoted
from spaceport.lab.adapter import Row, adapter_of, rows_of
from spaceport.registry import new_game

QUEUED_PER_JOB: Final = 4
Result = dict[str, Any]


@dataclass
class Outcome:
    """One game: its result and, if the plan asks for them, its rows and its record as JSON."""

    result: Result
    rows: list[Row] = field(default_factory=list)
    record: str = ""


@dataclass(frozen=True)
class Plan:
    """Game n has the seed `seed + n`, and the bots moved n seats along."""

    game: str
    bots: tuple[str, ...]
    games: int = 1
    seed: int | str = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    with_rows: bool = False
    with_records: bool = False

    def check(self) -> None:
        """Raises ValueError if the games could not be played."""
        with self._generators():
            for name in self.bots:
                load_bot(self.game, name)
        new_game(self.game, len(self.bots), self.seed_of(self.games), self.options)

    def seed_of(self, number: int) -> int | str:
        return self.seed + number if isinstance(self.seed, int) else f"{self.seed}-{number}"

    def seating(self, number: int) -> list[str]:
        count = len(self.bots)
        return [self.bots[(seat - number) % count] for seat in range(count)]

    def play(self, number: int) -> Outcome:
        seed, names = self.seed_of(number), self.seating(number)
        try:
            with self._generators():
                bots = [load_bot(self.game, name, f"{seed} {n}") for n, name in enumerate(names)]
                game = play_out(new_game(self.game, len(names), seed, self.options), bots)
        except BotError as error:
            raise BotError(f"In the game with seed {seed}: {error}", error.trace) from error
        except ValueError as error:
            raise ValueError(f"In the game with seed {seed}: {error}") from error
        players = {"bots": names} | ({"automata": list(game.automata)} if game.automata else {})
        outcome = {"scores": list(game.scores), "winners": list(game.winners)}
        return Outcome(
            {"seed": seed, **players, **outcome, **game.statistics()},
            rows_of(game, names, seed) if self.with_rows else [],
            json.dumps(game.record()) if self.with_records else "",
        )

    def _generators(self) -> AbstractContextManager[None]:
        return own_generators() if any(map(is_external, self.bots)) else nullcontext()


class PendingOutcome(Protocol):
    def result(self) -> Any: ...


def simulate(plan: Plan, jobs: int = 1, first: int = 0) -> Generator[Outcome]:
    """The games from number `first` on, in order."""
    numbers = range(first, plan.games)
    jobs = min(jobs, len(numbers))
    if jobs <= 1:
        yield from map(plan.play, numbers)
        return
    pool = BotPool(jobs)
    try:
        yield from in_order(lambda number: pool.submit(plan.play, number), numbers, jobs)
    except BrokenProcessPool as error:
        raise OSError("A process that was playing games died.") from error
    finally:
        pool.stop()


def rows(
    game: str,
    bots: object,
    games: int,
    seed: int | str,
    options: Mapping[str, Any] | None,
    jobs: int,
) -> list[Row]:
    for name, count in (("games", games), ("jobs", jobs)):
        if type(count) is not int or count < 1:
            raise ValueError(f"{name} is a whole number from 1 up, not {quoted(count)}.")
    if type(seed) not in (int, str):
        raise ValueError(f"A seed is a whole number or a text, not {quoted(seed)}.")
    plan = Plan(game, names_in(bots), games, seed, options or {}, with_rows=True)
    plan.check()
    adapter_of(game)
    return [row for outcome in simulate(plan, jobs) for row in outcome.rows]


def in_order(
    start: Callable[[int], PendingOutcome], numbers: range, jobs: int
) -> Generator[Outcome]:
    """Keeps only a few games per job under way, so that memory does not grow with the run."""
    queue: deque[PendingOutcome] = deque()
    for number in numbers:
        queue.append(start(number))
        if len(queue) >= jobs * QUEUED_PER_JOB:
            yield queue.popleft().result()
    while queue:
        yield queue.popleft().result()
