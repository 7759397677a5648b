"""Compiling the engines with mypyc, in a temporary folder."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Final

from tools.constructors import Unsupported, with_constructors

ABOVE_ENGINES: Final = {"bots", "coach", "commands", "lab", "plugin", "routes"}
"""The parts of a game's package that are not its engine."""
SEARCH: Final = "src/spaceport/games/*/bots/compiled.txt"
"""Each lists the bots' modules that need nothing but the engine, and are compiled with it."""
INTERPRETED: Final = {"__init__", "view_types", "records", "saves", "text"}
"""Modules and packages whose annotations are read at run time, or with nothing to speed up."""
DOCSTRINGS: Final = Path(__file__).with_name("docstrings.py")
SETUP: Final = """
import os, pathlib, sys
from docstrings import add_docstrings
from mypyc.build import mypycify
from setuptools import setup

extensions = mypycify(
    ["--ignore-missing-imports", *sys.argv[1:]],
    opt_level=os.environ.get("MYPYC_OPT_LEVEL", "2"),
    debug_level="0",
    multi_file=True,
    group_name="spaceport_engines",
)
add_docstrings(pathlib.Path("build"))
if sys.platform == "linux":  # Most of the time goes in short calls into Python's library.
    for extension in extensions:
        extension.extra_compile_args = [*extension.extra_compile_args, "-fno-plt"]
setup(packages=[], ext_modules=extensions, script_args=["build_ext", "--build-lib", "made"])
"""
LOAD: Final = """
import importlib, sys

sys.path.insert(0, "")
for path in sys.argv[1:]:
    importlib.import_module(path.removesuffix(".py").replace("/", "."))
"""
NOISE: Final = re.compile(r"Treating generator comprehension| -o build/|^(building|creating) ")


class NotCompiled(Exception):
    """Carries the cause, or the compiler's output."""


def switched_off(root: Path) -> bool:
    return os.environ.get("SPACEPORT_PURE", "") not in {"", "0"} or (root / ".pure-python").exists()


def has_compiler() -> bool:
    if sys.implementation.name != "cpython":
        return False
    if sys.platform == "win32":
        return True  # Only setuptools can find Visual C++.
    program = (os.environ.get("CC") or sysconfig.get_config_var("CC") or "cc").split()[0]
    return bool(shutil.which(program)) and Path(sysconfig.get_path("include"), "Python.h").exists()


def read_sources(root: Path) -> dict[str, bytes]:
    """The engines' Python files, by their path within `src`."""
    source = root / "src"
    paths = list(source.glob("spaceport/core/**/*.py"))
    for game in source.glob("spaceport/games/*/"):
        inside = {path: path.relative_to(game).with_suffix("") for path in game.glob("**/*.py")}
        paths += [path for path, name in inside.items() if name.parts[0] not in ABOVE_ENGINES]
    for listing in root.glob(SEARCH):
        paths += [listing.with_name(name) for name in listing.read_text(encoding="utf-8").split()]
    return {path.relative_to(source).as_posix(): path.read_bytes() for path in sorted(paths)}


def compile_sources(sources: Mapping[str, bytes], target: Path) -> None:
    """Makes the folder `target`, with the extension modules laid out as `src` is."""
    if not has_compiler():
        raise NotCompiled("There is no C compiler, or Python's headers are missing.")
    modules = [name for name in sources if INTERPRETED.isdisjoint(Path(name).with_suffix("").parts)]
    try:
        sources = {**sources, **with_constructors({name: sources[name] for name in modules})}
    except (SyntaxError, Unsupported) as error:
        raise NotCompiled(f"A constructor cannot be written out: {error}") from error
    with tempfile.TemporaryDirectory() as folder:
        for name, text in sources.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(text)
            for package in Path(name).parents[:-1]:
                Path(folder, package, "__init__.py").touch()
        shutil.copy(DOCSTRINGS, folder)
        _run(SETUP, modules, folder)
        # Compiled code checks types as it runs, so a module may compile and yet fail to load.
        shutil.copytree(Path(folder, "made"), folder, dirs_exist_ok=True)
        _run(LOAD, modules, folder)
        shutil.move(Path(folder, "made"), target)


def _run(script: str, modules: list[str], folder: str) -> None:
    command = [sys.executable, "-c", script, *modules]
    done = subprocess.run(command, cwd=folder, check=False, capture_output=True)
    if done.returncode:
        lines = (done.stdout + done.stderr).decode(errors="replace").splitlines()
        raise NotCompiled("\n".join(line for line in lines if not NOISE.search(line)))
