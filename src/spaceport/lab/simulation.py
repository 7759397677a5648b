"""Many games between bots. The results depend on the plan alone, never on the number of jobs."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from concurrent.futures import Future
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final
from urllib.parse import quote

import spaceport
from spaceport.bots.pool import BotPool

QUEUED_PER_JOB: Final = 4
Result = dict[str, Any]


@dataclass(frozen=True)
class Plan:
    """Game n has the seed `seed + n`, and the bots moved n seats along."""

    game: str
    bots: tuple[str, ...]
    games: int = 1
    seed: int | str = 0
    options: Mapping[str, Any] = field(default_factory=dict)
    records: Path | None = None

    def check(self) -> None:
        """Raises ValueError if the games could not be played."""
        for level in self.bots:
            spaceport.bot(self.game, level)
        spaceport.new_game(self.game, len(self.bots), self.seed_of(self.games), self.options)

    def seed_of(self, number: int) -> int | str:
        return self.seed + number if isinstance(self.seed, int) else f"{self.seed}-{number}"

    def play(self, number: int) -> Result:
        seed, count = self.seed_of(number), len(self.bots)
        levels = [self.bots[(seat - number) % count] for seat in range(count)]
        bots = [spaceport.bot(self.game, each, f"{seed} {n}") for n, each in enumerate(levels)]
        game = spaceport.play_out(spaceport.new_game(self.game, count, seed, self.options), bots)
        if self.records:
            name = quote("-".join([self.game, str(seed), *levels]), safe="")
            path = self.records / f"{name}.json"
            path.write_text(json.dumps(game.record()), encoding="utf-8")
        outcome = {"scores": list(game.scores), "winners": list(game.winners)}
        players = {"bots": levels} | ({"automata": list(game.automata)} if game.automata else {})
        return {"seed": seed, **players, **outcome, **game.statistics()}


@dataclass
class Standing:
    """A level's totals over every seat that it played. A shared win is split."""

    seats: int = 0
    wins: float = 0
    points: int = 0


def simulate(plan: Plan, jobs: int = 1) -> Iterator[Result]:
    """Each game's result, in order."""
    jobs = min(jobs, plan.games)
    if jobs <= 1:
        yield from map(plan.play, range(plan.games))
        return
    pool = BotPool(jobs)
    queue: deque[Future[Result]] = deque()
    try:
        for number in range(plan.games):
            queue.append(pool.submit(plan.play, number))
            if len(queue) >= jobs * QUEUED_PER_JOB:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        pool.stop()


def standings(results: Iterable[Result]) -> dict[str, Standing]:
    table: dict[str, Standing] = {}
    for result in results:
        players = [*result["bots"], *result.get("automata", ())]
        # An automaton is no seat, so it has won when no seat has.
        winners = result["winners"] or range(len(result["bots"]), len(players))
        for seat, level in enumerate(players):
            standing = table.setdefault(level, Standing())
            standing.seats += 1
            standing.points += result["scores"][seat]
            if seat in winners:
                standing.wins += 1 / len(winners)
    return table
