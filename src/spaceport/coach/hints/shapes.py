"""What a hint is. Its texts name seats as the log does."""

from msgspec import Struct


class Advice(Struct):
    """A `minor` move, such as paying, goes without saying in a summary."""

    move: str
    label: str
    minor: bool = False


class Hint(Struct):
    """Moves to make in order, and what they change. With `open_ended`, a draw decides the rest."""

    steps: list[Advice]
    reasons: list[str]
    open_ended: bool = False
