"""The checkout's compiled build: python -m tools.compiled [COMMAND...]

It compiles the engines unless that has been done, then runs the command on them. A build is kept
under the hash of its sources, so an edited engine finds none and runs as pure Python.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from tools import compiler, constructors
from tools.environment import INSTALL, PYTHON, ROOT, VENV, SetupError, exclusively, step

BUILDS: Final = VENV / "compiled"
LOCK: Final = ROOT / "locks" / "compile.txt"
OVERLAY: Final = Path(__file__).with_name("overlay.py")
KEPT: Final = 4
"""An older build may still be serving."""


def folder_for(sources: Mapping[str, bytes]) -> Path:
    tools = (LOCK, OVERLAY, compiler.DOCSTRINGS, compiler.__file__, constructors.__file__)
    recipe = [Path(path).read_bytes() for path in tools]
    made_of = (sorted(sources.items()), recipe, os.environ.get("MYPYC_OPT_LEVEL"))
    return BUILDS / hashlib.sha256(repr(made_of).encode()).hexdigest()[:20]


def environment_for(folder: Path) -> dict[str, str]:
    paths = filter(None, [str(folder), os.environ.get("PYTHONPATH")])
    return {**os.environ, "PYTHONPATH": os.pathsep.join(paths)}


def best_environment() -> Mapping[str, str]:
    """For the compiled build if it is ready. If not, it is started for the next time."""
    if compiler.switched_off(ROOT):
        return os.environ
    folder = folder_for(compiler.read_sources(ROOT))
    if folder.exists():
        return environment_for(folder)
    if compiler.has_compiler() and not folder.with_suffix(".log").exists():
        start_in_background()
    return os.environ


def start_in_background(waited_for: bool = False) -> None:
    """One that nobody waits for gives way to other work, and goes on after Ctrl-C."""
    detached = not waited_for
    gently = ["nice", "-n", "19"] if detached and shutil.which("nice") else []
    nowhere = subprocess.DEVNULL
    command = [*gently, str(PYTHON), "-m", "tools.compiled"]
    subprocess.Popen(
        command, cwd=ROOT, stdin=nowhere, stdout=nowhere, stderr=nowhere, start_new_session=detached
    )


def build() -> Path:
    """The folder of the current sources' build. A failure leaves its log beside it."""
    BUILDS.mkdir(exist_ok=True)
    lock = BUILDS.with_suffix(".lock")
    lock.touch()
    with exclusively(lock):
        sources = compiler.read_sources(ROOT)
        folder = folder_for(sources)
        if folder.exists():
            return folder
        step("Installing mypyc", [*INSTALL, "-r", LOCK])
        print("Compiling the engines, which takes some minutes...", file=sys.stderr, flush=True)
        _forget_old_builds()
        unfinished = BUILDS / "unfinished"
        shutil.rmtree(unfinished, ignore_errors=True)
        try:
            compiler.compile_sources(sources, unfinished)
        except compiler.NotCompiled as error:
            folder.with_suffix(".log").write_text(str(error), encoding="utf-8")
            raise SetupError(f"{str(error)[-4000:]}\nThe engines did not compile.") from error
        shutil.copy(OVERLAY, unfinished / "sitecustomize.py")
        return unfinished.rename(folder)


def _forget_old_builds() -> None:
    for log in BUILDS.glob("*.log"):
        log.unlink()
    for old in sorted(BUILDS.iterdir(), key=os.path.getmtime)[:-KEPT]:
        shutil.rmtree(old, ignore_errors=True)


def main(command: list[str]) -> int:
    try:
        folder = build()
    except SetupError as error:
        print(error, file=sys.stderr)
        return 2
    return subprocess.call(command, env=environment_for(folder)) if command else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
