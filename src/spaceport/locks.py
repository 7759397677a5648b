"""Telling whether another process is using a file."""

import os
import sys


def lock(descriptor: int) -> None:
    """Holds the file until it is closed, or the process ends. Raises OSError if it is held."""
    if sys.platform == "win32":
        import msvcrt

        os.lseek(descriptor, 1 << 20, os.SEEK_SET)  # Past the text: locked bytes cannot be read.
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
