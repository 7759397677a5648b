"""Finds a Python that is new enough. Older ones must be able to run this file."""

import os
import shutil
import sys
from importlib import import_module

OLDEST = (3, 11)


def launch(tool: str) -> None:
    if sys.version_info < OLDEST:
        names = (f"python3.{minor}" for minor in range(OLDEST[1], 30))
        newer = next(filter(None, map(shutil.which, names)), None)
        if newer is None:
            sys.exit(f"Spaceport needs Python 3.11 or newer; this is {sys.version.split()[0]}.")
        os.execv(newer, [newer, *sys.argv])

    from tools.environment import SetupError

    try:
        sys.exit(import_module(tool).main(sys.argv[1:]))
    except (SetupError, OSError) as error:
        print(f"spaceport: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
