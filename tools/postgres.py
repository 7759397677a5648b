"""A throwaway PostgreSQL for tests and benchmarks, which listens only on a private Unix socket."""

import os
import shutil
import subprocess
import tempfile
from itertools import count
from pathlib import Path


def programs() -> Path | None:
    """The folder of `initdb`. Debian keeps it off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=""
    )
    return Path(found).resolve().parent if found else None


class Postgres:
    def __init__(self) -> None:
        folder = programs()
        if folder is None:
            raise ValueError("PostgreSQL is not installed: there is no initdb.")
        self._programs = folder
        self._user = "postgres" if os.getuid() == 0 else None  # It will not run as root.
        self._home = Path(tempfile.mkdtemp(prefix="spaceport-pg-"))
        self._numbers = count()
        if self._user:
            shutil.chown(self._home, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"
        )
        self.start()

    def start(self) -> None:
        options = f"-c listen_addresses='' -k {self._home}"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self) -> None:
        """Stops it as a crash would."""
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def close(self) -> None:
        try:
            self.stop()
        finally:
            shutil.rmtree(self._home)

    def new_database(self, encoding: str = "UTF8") -> str:
        name = f"tables{next(self._numbers)}"
        kind = ("-E", encoding, "-T", "template0", "-l", "C")
        self._run("createdb", "-h", str(self._home), "-U", "postgres", *kind, name)
        return f"postgresql://postgres@/{name}?host={self._home}"

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [self._programs / program, *arguments],
            user=self._user,
            cwd=self._home,
            env={name: value for name, value in os.environ.items() if not name.startswith("PG")},
            check=True,
            stdout=subprocess.DEVNULL,
        )
