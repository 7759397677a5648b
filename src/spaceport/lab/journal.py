"""A run's finished games, kept on disk so that memory stays flat and the run can be resumed."""

import hashlib
import os
import tempfile
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from importlib.metadata import version
from itertools import islice
from pathlib import Path
from typing import BinaryIO

import msgspec
import platformdirs

from spaceport import registry
from spaceport.bots.loading import source_files
from spaceport.lab.adapter import Row
from spaceport.lab.simulation import Outcome, Plan, Result
from spaceport.locks import lock


class Journal:
    """One line per game. Each run holds a file of its own, so that equal runs can overlap."""

    def __init__(self, plan: Plan) -> None:
        self.plan = plan
        self._run = f"{_fingerprint(plan)}-"
        self._prefix = f"{self._run}{_digest([x.read_bytes() for x in source_files(plan.bots)])}-"
        self.path = _new_file(self._prefix)
        self._hold = _hold(self.path)

    def __iter__(self) -> Iterator[Outcome]:
        return _read(self.path)

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def results(self) -> Iterator[Result]:
        return (outcome.result for outcome in self)

    def add(self, outcome: Outcome) -> None:
        with self.path.open("ab") as file:
            file.write(_line(outcome))

    def resume(self) -> bool:
        """Takes over the games of the stopped run of this plan that got furthest.

        False if there are such runs, but the bots have changed since.
        """
        others = [path for path in self.path.parent.glob(f"{self._run}*.jsonl") if _size(path)]
        going = False
        for path in sorted(others, key=_size, reverse=True):
            if path.name.startswith(self._prefix):
                try:
                    hold = _hold(path)
                except OSError:
                    going = True
                    continue
                with hold:
                    if not self._plays_as_in(path):
                        continue
                    whole = self._take(path)
                if whole:
                    _remove(path)
                return True
        if going:
            raise ValueError("That run is still going. Stop it before you use --resume.")
        return not others

    def discard(self) -> None:
        self._hold.close()
        _remove(self.path)

    def close(self) -> None:
        """Leaves the games, if there are any, to a later run."""
        self._hold.close()
        if not _size(self.path):
            _remove(self.path)

    def _take(self, path: Path) -> bool:
        """Whether this run needed all its games."""
        outcomes = _read(path)
        for outcome in islice(outcomes, self.plan.games):
            self.add(outcome)
        return next(outcomes, None) is None

    def _plays_as_in(self, path: Path) -> bool:
        """Plays the last game again, since a bot may depend on any file, such as its weights."""
        for number, kept in deque(enumerate(_read(path)), maxlen=1):
            again = _line(self.plan.play(number))
            # A bot that never plays a game the same way twice cannot be judged so.
            return again == _line(kept) or again != _line(self.plan.play(number))
        return True


@dataclass
class Rows:
    """Every player's row, read afresh each time."""

    journal: Journal

    def __iter__(self) -> Iterator[Row]:
        return (row for outcome in self.journal for row in outcome.rows)


def _fingerprint(plan: Plan) -> str:
    """Of all in the command that decides the lines, but not how many there are."""
    spec = registry.spec(plan.game)
    alike = replace(plan, games=0, options=spec.read_options(plan.options))
    return _digest((alike, spec.rules, version("spaceport-games"), Path.cwd()))


def _digest(facts: object) -> str:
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


def _hold(path: Path) -> BinaryIO:
    """Raises OSError if a run holds it. Windows would not let the locked file itself be read."""
    file = path.with_suffix(".lock").open("ab")
    try:
        lock(file.fileno())
    except OSError:
        file.close()
        raise
    return file


def _remove(path: Path) -> None:
    path.unlink(missing_ok=True)
    path.with_suffix(".lock").unlink(missing_ok=True)


def _size(path: Path) -> int:
    """Another run may remove its file at any moment."""
    with suppress(FileNotFoundError):
        return path.stat().st_size
    return 0


def _line(outcome: Outcome) -> bytes:
    return msgspec.json.encode(replace(outcome, record="")) + b"\n"


def _read(path: Path) -> Iterator[Outcome]:
    # A run that was killed may end in half a line.
    with path.open("rb") as file, suppress(msgspec.DecodeError):
        yield from map(msgspec.json.Decoder(Outcome).decode, file)
