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
    """A record that cannot be loaded. `cause` holds no secret of the game, but `detail` may."""

    def __init__(self, cause: str, detail: str = "") -> None:
        super().__init__(cause, detail)
        self.cause = cause
        self.detail = detail

    def __str__(self) -> str:
        return f"{self.cause} {self.detail}".rstrip()


class TooNew(BadRecord):
    """Something that a later release stored."""


def too_new(sign: str) -> TooNew:
    return TooNew(f"This game needs a newer Spaceport: {sign}.")


def quoted(value: object, limit: int = 60) -> str:
    """A caller's value, made safe to show in a one-line message."""
    text = repr(value)
    return text if len(text) <= limit else f"{text[:limit]}…"
