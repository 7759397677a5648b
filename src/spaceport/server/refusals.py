"""Saying no, and reading what clients send."""

from typing import Any

import msgspec


class Refused(Exception):
    """A request that is not carried out. `status` is HTTP's, on a socket too."""

    def __init__(self, status: int, cause: str, rule: str | None = None) -> None:
        super().__init__(cause)
        self.status = status
        self.cause = cause
        self.rule = rule


def fault() -> Refused:
    return Refused(500, "Spaceport hit a fault of its own. The server's output has the details.")


def decode(data: bytes | str, shape: Any) -> Any:
    try:
        return msgspec.json.decode(data, type=shape)
    except RecursionError:
        raise Refused(400, "This request is nested too deeply.") from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(400, f"This request cannot be read. {str(error)[:200]}.") from None
