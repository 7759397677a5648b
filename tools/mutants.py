"""Tries a game's quick tests on a seeded sample of its mutants: python -m tools.mutants GAME

Each mutant lives in the memory of a forked process, which runs only the tests that reach its line.
"""

import argparse
import gc
import os
import signal
import sys
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from importlib import import_module
from importlib.machinery import ModuleSpec, SourceFileLoader
from importlib.util import spec_from_file_location
from multiprocessing import Pipe
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import CodeType
from typing import Any, Final

import pytest

from tools.mutations import Mutant, mutants_of

ROOT: Final = Path(__file__).parent.parent
GAMES: Final = ROOT / "src" / "spaceport" / "games"
RECORDED: Final = "tests/recorded/test_recorded_games.py"
"""These take their expected values from running the code, so they come last and count apart."""
PYTEST: Final = ("--assert=plain", "--tb=no", "-pno:cacheprovider", "-pno:xdist", "-mnot slow")
AT_IMPORT: Final = ""
GRACE_SECONDS: Final = 3
"""Of CPU time, for a test, beyond twice what it took when traced."""

Send = Callable[[Any], None]


@dataclass
class Survey:
    """What one run of the unchanged code shows."""

    seconds: dict[str, float] = field(default_factory=dict)
    reached_by: dict[Path, dict[int, list[str]]] = field(default_factory=dict)
    libraries: list[str] = field(default_factory=list)

    def tests_for(self, mutant: Mutant, catchers: set[str]) -> list[str]:
        """The likeliest and quickest first. What runs at import may matter to any test."""
        lines = self.reached_by[mutant.path]
        direct = set(lines.get(mutant.old.lineno) or lines.get(mutant.statement.lineno, []))

        def rank(test: str) -> tuple[bool, bool, bool, float]:
            return RECORDED in test, test not in catchers, test not in direct, self.seconds[test]

        return sorted(self.seconds if AT_IMPORT in direct else direct, key=rank)


class Surveyor:
    """A pytest plugin that notes each test's lines and its CPU time."""

    def __init__(self, package: Path) -> None:
        import coverage

        self.package, self.survey = package, Survey()
        self.tracer = coverage.Coverage(data_file=None, config_file=False, source=[str(package)])
        self.tracer.set_option("run:core", "ctrace")  # Newer Pythons' default has no contexts.

    def pytest_collection_finish(self) -> None:
        self.caches = [each for each in gc.get_objects() if self._is_its_cache(each)]

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_protocol(self, item: pytest.Item) -> Generator[None, object, object]:
        for cache in self.caches:  # Or only the first test would reach a cached function.
            cache.cache_clear()
        self.tracer.switch_context(item.nodeid)
        started = cpu_seconds()
        done = yield
        self.survey.seconds[item.nodeid] = cpu_seconds() - started
        return done

    def run(self, tests: Sequence[str], send: Send) -> int:
        with self.tracer.collect():
            failed = pytest.main([*PYTEST, *tests], [self])
        data = self.tracer.get_data()
        for path in data.measured_files():
            self.survey.reached_by[Path(path)] = data.contexts_by_lineno(path)
        self.survey.libraries = [
            name
            for name, module in sys.modules.copy().items()
            if "site-packages" in str(getattr(module, "__spec__", ""))
        ]
        send(self.survey)
        return failed

    def _is_its_cache(self, thing: Any) -> bool:
        return "cache_clear" in vars(type(thing)) and self.package.name in str(thing.__module__)


class Trial:
    """A pytest plugin that runs tests in the order given, and collects files only as needed."""

    def __init__(self, seconds: dict[str, float], send: Send) -> None:
        self.seconds, self.send = seconds, send

    def pytest_collection(self) -> bool:
        return True

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        files: dict[str, dict[str, pytest.Item]] = {}
        for test, seconds in self.seconds.items():
            self.send(test)
            signal.setitimer(signal.ITIMER_PROF, GRACE_SECONDS + 2 * seconds)  # It ends the fork.
            file = test.partition("::")[0]
            if file not in files:
                session.perform_collect([file])
                files[file] = {item.nodeid: item for item in session.items}
            if item := files[file].get(test):
                item.ihook.pytest_runtest_protocol(item=item, nextitem=None)
            if session.testsfailed:
                break
        return True


class Mutator(SourceFileLoader):
    """An import hook that serves one module with the mutant in it."""

    def __init__(self, mutant: Mutant, sources: Path) -> None:
        name = ".".join(mutant.path.relative_to(sources).with_suffix("").parts)
        super().__init__(name, str(mutant.path))
        self.mutant = mutant

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        spec = spec_from_file_location(name, self.path) if name == self.name else None
        if spec:
            spec.loader = self
        return spec

    def get_code(self, name: str) -> CodeType:
        return compile(self.mutant.mutated, self.path, "exec")


def cpu_seconds() -> float:
    return time.process_time() + os.times().children_user


def forked(root: Path, work: Callable[[Send], int]) -> tuple[bool, Any]:
    """Whether the work succeeded, in a silent process of its own, and the last thing it sent."""
    receiver, sender = Pipe(duplex=False)
    if not (child := os.fork()):
        status = 1
        try:
            gc.freeze()  # Walking the parent's heap would count as the mutant's own time.
            os.chdir(root)
            sys.stdout = sys.stderr = Path(os.devnull).open("w")  # noqa: SIM115
            status = work(sender.send)
        finally:
            os._exit(status)
    sender.close()
    last = None
    with receiver, suppress(EOFError):
        while True:
            last = receiver.recv()
    return os.waitpid(child, 0)[1] == 0, last


def survey_of(root: Path, package: Path, tests: Sequence[str]) -> Survey:
    passed, survey = forked(root, lambda send: Surveyor(package).run(tests, send))
    if not passed:
        raise SystemExit(f"These must pass before any mutant is tried: {' '.join(tests)}")
    for name in survey.libraries:  # So that no fork has to import them.
        import_module(name)
    assert isinstance(survey, Survey)
    return survey


def catcher_of(root: Path, mutant: Mutant, seconds: dict[str, float]) -> str | None:
    """The first of these tests to fail or to run out of time."""

    def work(send: Send) -> int:
        sys.meta_path.insert(0, Mutator(mutant, root / "src"))
        send(f"an import of {mutant.path.name}")
        signal.setitimer(signal.ITIMER_PROF, 3 * GRACE_SECONDS)
        status = pytest.main(list(PYTEST), [Trial(seconds, send)])
        return status not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)

    passed, last = forked(root, work) if seconds else (True, None)
    return None if passed else last


def trials(
    root: Path, survey: Survey, mutants: Sequence[Mutant]
) -> Iterator[tuple[Mutant, str | None]]:
    """Each mutant, with the test that caught it."""
    catchers: defaultdict[Path, set[str]] = defaultdict(set)
    for mutant in mutants:
        tests = survey.tests_for(mutant, catchers[mutant.path])
        catcher = catcher_of(root, mutant, {test: survey.seconds[test] for test in tests})
        if catcher:
            catchers[mutant.path].add(catcher)
        yield mutant, catcher


def rate(caught: int, tried: int) -> str:
    """With Wilson's 95% interval."""
    z = 1.96
    middle = (caught + z * z / 2) / (tried + z * z)
    margin = z * (caught * (tried - caught) / tried + z * z / 4) ** 0.5 / (tried + z * z)
    interval = f"{middle - margin:.1%} to {middle + margin:.1%}"
    return f"{caught} of {tried}, {caught / tried:.1%} ({interval})"


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.mutants", description=__doc__)
    parser.add_argument("game", choices=sorted(path.name for path in GAMES.glob("[a-z]*/")))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--count", type=int, default=150)
    parser.add_argument("--only", default="", metavar="PATH", help="a module or folder of the game")
    given = parser.parse_args()
    package = GAMES / given.game
    every = [each for each in mutants_of(package) if each.path.is_relative_to(package / given.only)]
    if not every or given.count < 1:
        parser.error("That leaves no mutant to try.")
    sample = Random(given.seed).sample(every, min(given.count, len(every)))
    print(f"Trying {len(sample)} of {len(every)} mutants.", flush=True)

    # A test that starts another process would compare the mutant with the unchanged code.
    tests = [f"tests/games/{given.game}", RECORDED, "-k", f"{given.game} and not another_process"]
    verdicts: Counter[str] = Counter()
    for mutant, catcher in trials(ROOT, survey_of(ROOT, package, tests), sample):
        verdict = "survived" if not catcher else "recorded" if RECORDED in catcher else "caught"
        verdicts[verdict] += 1
        place = f"{mutant.path.relative_to(package)}:{mutant.old.lineno}"
        print(f"{verdict:<9}{place}  {mutant.change}", f"  [{catcher}]" * bool(catcher), flush=True)
    print(f"Caught by the game's own tests: {rate(verdicts['caught'], len(sample))}.")
    print(f"With the recorded games: {rate(len(sample) - verdicts['survived'], len(sample))}.")


if __name__ == "__main__":
    with TemporaryDirectory() as bytecode:  # The forks share it, and the checkout stays as it is.
        sys.pycache_prefix, sys.dont_write_bytecode = bytecode, False
        main()
