"""Building the page with the Node.js that comes as a Python package."""

import os
import sys
from pathlib import Path
from typing import Final

from tools.environment import Command, Stamp, step

STATIC: Final = Path("src/spaceport/server/static")


class Web:
    """The page's project in the checkout at `root`."""

    def __init__(self, root: Path, node_home: Path) -> None:
        self.folder = root / "web"
        self.static = root / STATIC
        programs = node_home if sys.platform == "win32" else node_home / "bin"
        self.node = programs / "node"
        self.npm: Command = [self.node, node_home / "lib/node_modules/npm/bin/npm-cli.js"]
        self.env = {**os.environ, "PATH": os.pathsep.join([str(programs), *os.get_exec_path()])}

    def install(self) -> None:
        modules = self.folder / "node_modules"
        stamp = Stamp(modules / ".stamp", self.folder.glob("package*.json"))
        if not stamp.current:
            verb = ["install", "--no-save"] if modules.exists() else ["ci"]
            self._npm("Installing the page's packages", *verb, "--include=dev", "--ignore-scripts")
            stamp.write()

    def build(self) -> None:
        """Builds the page, unless its sources are as they were the last time."""
        stamp = Stamp(self.static / ".stamp", self.sources())
        if not stamp.current:
            self.install()
            self._npm("Building the page", "run", "build")
            stamp.write()

    def sources(self) -> list[Path]:
        found = [*self.folder.iterdir(), *self.folder.glob("src/**/*")]
        return [path for path in [*found, *self.folder.glob("public/**/*")] if path.is_file()]

    def _npm(self, doing: str, *arguments: str) -> None:
        step(doing, [*self.npm, *arguments], self.folder, self.env)
