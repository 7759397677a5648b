"""A run's finished games, kept on disk so that memory stays flat and the run can be resumed."""

import hashlib
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.metadata import version
from itertools import islice
from pathlib import Path

import msgspec
import platformdirs

from spaceport import registry
from spaceport.lab.adapter import Row
from spaceport.lab.simulation import Outcome, Plan, Result


class Journal:
    """One line per game. Each run has a file of its own, so that equal runs can overlap."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._prefix = f"{_fingerprint(plan)}-"
        self.path = _new_file(self._prefix)

    def __iter__(self) -> Iterator[Outcome]:
        return _read(self.path)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def results(self) -> Iterator[Result]:
        return (outcome.result for outcome in self)

    def add(self, outcome: Outcome) -> None:
        with self.path.open("ab") as file:
            file.write(msgspec.json.encode(replace(outcome, record="")) + b"\n")

    def resume(self) -> None:
        """Takes over the games of the stopped run of this plan that got furthest."""
        stopped = set(self.path.parent.glob(f"{self._prefix}*")) - {self.path}
        if not stopped:
            return
        furthest = max(stopped, key=os.path.getsize)
        outcomes = _read(furthest)
        for outcome in islice(outcomes, self.plan.games):
            self.add(outcome)
        if next(outcomes, None) is None:
            furthest.unlink()

    def discard(self) -> None:
        self.path.unlink(missing_ok=True)


@dataclass
class Rows:
    """Every player's row, read afresh each time."""

    journal: Journal

    def __iter__(self) -> Iterator[Row]:
        return (row for outcome in self.journal for row in outcome.rows)


def _fingerprint(plan: Plan) -> str:
    """Of all that decides the lines, but not how many there are."""
    spec = registry.spec(plan.game)
    alike = replace(plan, games=0, options=spec.read_options(plan.options))
    facts = (alike, spec.rules, version("spaceport-games"), Path.cwd())
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:20]


def _new_file(prefix: str) -> Path:
    try:
        folder = platformdirs.user_cache_path("spaceport", appauthor=False) / "runs"
        folder.mkdir(parents=True, exist_ok=True)
        handle, name = tempfile.mkstemp(".jsonl", prefix, folder)
    except OSError:
        handle, name = tempfile.mkstemp(".jsonl", prefix)
    os.close(handle)
    return Path(name)


def _read(path: Path) -> Iterator[Outcome]:
    # A run that was killed may end in half a line.
    with path.open("rb") as file, suppress(msgspec.DecodeError):
        yield from map(msgspec.json.Decoder(Outcome).decode, file)
