"""Refusing a request, and logging a fault."""

import logging
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

log = logging.getLogger(__name__)


class Refused(Exception):
    """A request that is not carried out. `status` is HTTP's, on a socket too."""

    def __init__(self, status: int, cause: str, rule: str | None = None) -> None:
        super().__init__(status, cause, rule)
        self.status = status
        self.cause = cause
        self.rule = rule


@contextmanager
def refusing(status: int = 400) -> Iterator[None]:
    """A ValueError within is the caller's mistake, and its message is the cause."""
    try:
        yield
    except ValueError as error:
        raise Refused(status, str(error)) from None


def fault(what: str) -> Refused:
    """Logs the exception being handled, without its message, which could name a hidden card."""
    error = sys.exception()
    frames = "".join(traceback.format_tb(error.__traceback__)) if error else ""
    log.error("%s: %s\n%s", what, type(error).__name__, frames)
    return Refused(500, "Spaceport hit a fault of its own. The server's output has the details.")
