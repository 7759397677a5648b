"""What the learning environments share: games without a clock, played a word at a time."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, SupportsIndex

import numpy as np
from gymnasium import spaces

from spaceport import registry
from spaceport.core.errors import quoted
from spaceport.core.events import with_names
from spaceport.core.spelling import Draft
from spaceport.lab.adapter import adapter_of
from spaceport.lab.observing import LIMIT, Observer, say

REWARDS: Final = ("win", "score")


class Episodes:
    """`game` is the game under way, and `words[action]` is what an action says."""

    def __init__(
        self,
        game: str,
        seats: int,
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        reward: str,
        max_steps: int | None,
    ) -> None:
        own = adapter_of(game)
        if render_mode not in (None, "ansi"):
            raise ValueError(f"Unknown render mode {quoted(render_mode)}. Choose from: ansi.")
        if reward not in REWARDS:
            raise ValueError(f"Unknown reward {quoted(reward)}. Choose from: {', '.join(REWARDS)}.")
        if max_steps is not None and (type(max_steps) is not int or max_steps < 1):
            cause = f"max_steps is a whole number from 1 up, or None, not {quoted(max_steps)}."
            raise ValueError(cause)
        given = {} if options is None else options
        chosen = {**own.untimed, **given} if isinstance(given, Mapping) else given
        self.game = registry.new_game(game, seats, None, chosen)
        for name, value in own.untimed.items():
            if self.game.origin.options[name] != value:
                raise ValueError(f"An environment has no clock, so {name} must be {value}.")
        self.render_mode = render_mode
        self._by_score, self._max_steps = reward == "score", max_steps
        self._observer = Observer(self.game)
        self.words = self._observer.words
        self._names = [f"player_{seat}" for seat in range(seats)]
        self._deal(self.game.origin.seed)

    def render(self) -> Any:
        """The log so far."""
        if self.render_mode is None:
            return None
        names = [*self._names, *self.game.automata]
        return "\n".join(with_names(line["text"], names) for line in self.game.log())

    def close(self) -> None:
        """There is nothing to release."""

    def _vector_space(self) -> spaces.Space[Any]:
        return spaces.Box(-LIMIT, LIMIT, (self._observer.size,), np.float32)

    def _deal(self, seed: str) -> None:
        last = self.game
        self.game = registry.new_game(last.spec.name, last.seats, seed, last.origin.options)
        self._steps = 0
        self._draft = Draft(self._observer.vocabulary, ())
        self._earned = self._earnings()

    def _say(self, seat: int, action: SupportsIndex) -> bool:
        """Whether the word completed a move, which is then played."""
        say(self._draft, action)
        self._steps += 1
        if (move := self._draft.move) is not None:
            self.game.play(seat, move)
        return move is not None

    def _earnings(self) -> Sequence[int]:
        """By seat. A step's reward is the change in these."""
        game = self.game
        if self._by_score:
            return game.scores
        if game.over:
            return [1 if seat in game.winners else -1 for seat in range(game.seats)]
        return [0] * game.seats

    def _out_of_steps(self) -> bool:
        return self._steps == self._max_steps and not self.game.over
