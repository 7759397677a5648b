"""The errors that a caller can cause."""


class IllegalMove(ValueError):
    """A refused move. `cause` is in a player's words; `rule` is the rule's id, if one applies."""

    def __init__(self, cause: str, rule: str | None = None) -> None:
        super().__init__(cause, rule)
        self.cause = cause
        self.rule = rule

    def __str__(self) -> str:
        return f"{self.cause} ({self.rule})" if self.rule else self.cause


class BadRecord(ValueError):
    """A record that cannot be loaded."""


class TooNew(BadRecord):
    """Something that a later release stored. `cause` is a sentence without its full stop."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause

    def __str__(self) -> str:
        return f"This game needs a newer Spaceport. {self.cause}."


def quoted(value: object, limit: int = 60) -> str:
    """A caller's value, made safe to show in a one-line message."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
