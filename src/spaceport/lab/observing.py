"""Any game as a learner meets it: a vector of numbers, and a mask of the words that it may say."""

import operator
import threading
from collections.abc import Callable, Iterable
from typing import Final, SupportsIndex, TypeAlias

import numpy as np
from cachetools import LRUCache, cached
from numpy.typing import NDArray

from spaceport.core.errors import IllegalMove, quoted
from spaceport.core.features import Features
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.core.spelling import Draft, Vocabulary
from spaceport.lab.adapter import adapter_of

LIMIT: Final = 1000.0
MOST_FEATURES: Final = 1 << 22

Vector: TypeAlias = NDArray[np.float32]
Mask: TypeAlias = NDArray[np.int8]
Policy: TypeAlias = Callable[[Vector, Mask], SupportsIndex]


class Observer:
    """For all games with the same seats and options as the one given."""

    def __init__(self, game: Game) -> None:
        own = adapter_of(game.spec.name)
        self.vocabulary = Vocabulary(own.words(game))
        self.words = self.vocabulary.words
        self._write, self._wordless = own.encoder(game), own.timed_verbs
        sample = Features(MOST_FEATURES)
        self._write(game.position, 0, sample)
        self.size = sample.size + 2 * len(self.words)

    def draft(self, game: Game, seat: int) -> Draft:
        moves = game.legal_moves(seat)
        if game.real_time:
            moves = [move for move in moves if move.verb not in self._wordless]
        return Draft(self.vocabulary, moves)

    def vector(self, game: Game, seat: int, said: list[int]) -> Vector:
        """What the seat sees, then the words said so far, and then the last of them."""
        out = Features(self.size)
        self._write(game.position, seat, out)
        if said:
            for word in said:
                out.mark(word)
            out.mark(len(self.words) + said[-1])
        vector = np.frombuffer(out.small, np.uint8).astype(np.float32)
        for place, value in out.others.items():
            vector[place] = value if -LIMIT < value < LIMIT else LIMIT if value > 0 else -LIMIT
        return vector


def mask_of(draft: Draft) -> Mask:
    return np.frombuffer(draft.mask(), np.int8)


def say(draft: Draft, action: SupportsIndex) -> None:
    """Raises IllegalMove, and changes nothing, unless the mask allows the action."""
    try:
        word = operator.index(action)
    except TypeError:
        cause = f"An action is a whole number that the mask allows, not {quoted(action)}."
        raise IllegalMove(cause) from None
    if not draft.say(word):
        raise IllegalMove(f"The mask does not allow the action {quoted(word)}.")


def observer_of(game: object) -> Observer:
    if not isinstance(game, Game):
        raise ValueError(f"{quoted(game)} is not a game. Start one with spaceport.new_game.")
    return _shared_observer(game)


def _table(game: Game) -> tuple[str, int, str]:
    return game.spec.name, game.seats, repr(game.origin.options)


@cached(LRUCache(16), _table, threading.Lock())
def _shared_observer(game: Game) -> Observer:
    return Observer(game)


def observe(game: Game, seat: int, actions: Iterable[SupportsIndex]) -> tuple[Vector, Mask]:
    observer = observer_of(game)
    game.check_seat(seat)
    draft = observer.draft(game, seat)
    for action in actions:
        say(draft, action)
    return observer.vector(game, seat, draft.said), mask_of(draft)


def policy_move(game: Game, seat: int, policy: Policy) -> Move | None:
    observer = observer_of(game)
    game.check_seat(seat)
    draft = observer.draft(game, seat)
    while (mask := mask_of(draft)).any():
        say(draft, policy(observer.vector(game, seat, draft.said), mask))
    return draft.move
