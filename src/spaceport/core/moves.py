"""Moves: a verb and a few small numbers, with a text that people can read."""

from typing import Final


class Move:
    """One small decision, from `Game.legal_moves`.

    `text`, which is also its `str`, is a `verb` and the ids that views use. It is hashable, and
    equal to any move with the same text. Games make each move once and share it.
    """

    __slots__ = ("args", "text", "verb")

    def __init__(self, text: str, verb: str, args: tuple[int, ...] = ()) -> None:
        self.text: Final = text
        self.verb: Final = verb
        self.args: Final = args

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Move) and self.text == other.text)

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"<Move {self.text}>"

    def __reduce__(self) -> tuple[type["Move"], tuple[str, str, tuple[int, ...]]]:
        return Move, (self.text, self.verb, self.args)
