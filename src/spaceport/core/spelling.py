"""Choosing a move a word at a time.

Some decisions have too many conceivable moves to number (any set of a ship's cannons, say), so a
learner's action is one word of a move's text.
"""

import re
from collections.abc import Iterable
from typing import Final

from spaceport.core.moves import Move

FULL_STOP: Final = "."
"""Ends a move that a longer one begins with."""
_WORD: Final = re.compile(r"[^\s,]+(?:,[^\s,]+)?")
_MOST_KEPT: Final = 100_000


def spelling(move: Move) -> tuple[str, ...]:
    return (*_WORD.findall(move.text), FULL_STOP)


class Vocabulary:
    """Numbers the words of a game's moves."""

    def __init__(self, words: Iterable[str]) -> None:
        self.words: Final = tuple(dict.fromkeys([FULL_STOP, *words]))
        self._numbers: Final = {word: number for number, word in enumerate(self.words)}
        self._spelled: Final[dict[str, list[int]]] = {}

    def spell(self, move: Move) -> list[int]:
        found = self._spelled.get(move.text)
        if found is None:
            if len(self._spelled) == _MOST_KEPT:
                self._spelled.clear()
            found = self._spelled[move.text] = [self._numbers[word] for word in spelling(move)]
        return found


class Draft:
    """The words said so far, and the moves that begin with them."""

    def __init__(self, vocabulary: Vocabulary, moves: Iterable[Move]) -> None:
        self.said: Final[list[int]] = []
        self.move: Move | None = None
        """Set once the words name just one."""
        self._size: Final = len(vocabulary.words)
        self._moves = list(moves)
        self._spellings = [vocabulary.spell(move) for move in self._moves]

    def mask(self) -> bytearray:
        """1 for each word that may come next."""
        mask, place = bytearray(self._size), len(self.said)
        for words in self._spellings:
            mask[words[place]] = 1
        return mask

    def say(self, word: int) -> bool:
        """Words that leave no choice then fill themselves in. False if it may not come next."""
        place = len(self.said)
        kept = [at for at, words in enumerate(self._spellings) if words[place] == word]
        if not kept:
            return False
        self.said.append(word)
        if len(kept) == 1:
            self.move, self._moves, self._spellings = self._moves[kept[0]], [], []
            return True
        self._moves = [self._moves[at] for at in kept]
        self._spellings = [self._spellings[at] for at in kept]
        while self._all_agree():
            self.said.append(self._spellings[0][len(self.said)])
        return True

    def _all_agree(self) -> bool:
        place = len(self.said)
        first = self._spellings[0][place]
        for words in self._spellings:
            if words[place] != first:
                return False
        return True
