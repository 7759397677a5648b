"""An answer to "Why not?"."""

from typing import NamedTuple


class Reason(NamedTuple):
    """`cause` names seats as the log does."""

    cause: str
    rule: str | None = None
