"""Any game without a clock as a PettingZoo environment.

Some decisions have too many conceivable moves to number (any set of a ship's cannons, say), so an
action is one word of a move's text. Words that leave no choice fill themselves in.
"""

import operator
import re
from collections.abc import Mapping
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from spaceport import registry
from spaceport.core.errors import IllegalMove, quoted
from spaceport.core.events import with_names
from spaceport.core.moves import Move
from spaceport.lab.adapter import adapter_of
from spaceport.lab.features import Features, Index

FULL_STOP: Final = "."
"""Ends a move that a longer one begins with."""
LIMIT: Final = 1000.0
_WORD: Final = re.compile(r"[^\s,]+(?:,[^\s,]+)?")
Observation = dict[str, Any]


class Environment(AECEnv):  # type: ignore[misc]
    """`game` is the game under way, and `words[action]` is what an action says."""

    def __init__(
        self,
        game: str,
        seats: int,
        options: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        own = adapter_of(game)
        if render_mode not in (None, "ansi"):
            raise ValueError(f"Unknown render mode {quoted(render_mode)}. Choose from: ansi.")
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self.render_mode = render_mode
        given = {} if options is None else options
        chosen = {**own.untimed, **given} if isinstance(given, Mapping) else given
        self.game = registry.new_game(game, seats, None, chosen)
        for name, value in own.untimed.items():
            if self.game.origin.options[name] != value:
                raise ValueError(f"An environment has no clock, so {name} must be {value}.")
        self._resets = 0
        self._seed = self.game.origin.seed
        self._words = Index([FULL_STOP, *own.words(self.game)])
        self._encode = own.observer(self.game)
        self.words = tuple(map(str, self._words.places))
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        self._begin()
        self._size = self._features(0).size
        agents = self.possible_agents
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in agents}

    def observation_space(self, agent: str) -> spaces.Dict:
        self._seat_of(agent)
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        self._seat_of(agent)
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Without a seed, the game follows from the last one given. `options` is ignored."""
        if seed is None:
            self._resets += 1
        else:
            self._seed, self._resets = str(seed), 0
        text = f"{self._seed}-{self._resets}" if self._resets else self._seed
        last = self.game
        self.game = registry.new_game(last.spec.name, last.seats, text, last.origin.options)
        self._begin()

    def observe(self, agent: str) -> Observation:
        values = self._features(self._seat_of(agent)).values
        vector = np.zeros(self._size, np.float32)
        vector[list(values)] = np.clip(list(values.values()), -LIMIT, LIMIT)
        mask = np.zeros(len(self.words), np.int8)
        if agent == self.agent_selection:
            mask[[self._words.places[word] for word in self._next_words()]] = 1
        return {"observation": vector, "action_mask": mask}

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        self._say(self._word_of(action))
        while len(self._moves) > 1 and len(words := self._next_words()) == 1:
            self._say(words.pop())
        if len(self._moves) == 1:
            self.game.play(self._seat_of(agent), *self._moves.values())
            self._ask()

    def render(self) -> str | None:
        """The log so far."""
        if self.render_mode is None:
            return None
        names = [*self.possible_agents, *self.game.automata]
        return "\n".join(with_names(line["text"], names) for line in self.game.log())

    def close(self) -> None:
        """There is nothing to release."""

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            valid = ", ".join(self.possible_agents)
            raise ValueError(f"Unknown agent {quoted(agent)}. Choose from: {valid}.")
        return self.possible_agents.index(agent)

    def _word_of(self, action: Any) -> str:
        try:
            number = operator.index(action)
        except TypeError:
            cause = f"An action is a whole number that the mask allows, not {quoted(action)}."
            raise IllegalMove(cause) from None
        if not 0 <= number < len(self.words) or self.words[number] not in self._next_words():
            raise IllegalMove(f"The mask does not allow the action {quoted(action)}.")
        return self.words[number]

    def _new_observation_space(self) -> spaces.Dict:
        vector = spaces.Box(-LIMIT, LIMIT, (self._size,), np.float32)
        mask = spaces.Box(0, 1, (len(self.words),), np.int8)
        return spaces.Dict({"observation": vector, "action_mask": mask})

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._ask()

    def _ask(self) -> None:
        self._said: list[str] = []
        self._moves: dict[tuple[str, ...], Move] = {}
        if self.game.over:
            self._finish()
            return
        seat = self.game.to_move[0]
        self.agent_selection = self.possible_agents[seat]
        self._moves = {spelling(move): move for move in self.game.legal_moves(seat)}

    def _finish(self) -> None:
        for seat, agent in enumerate(self.agents):
            self.rewards[agent] = 1.0 if seat in self.game.winners else -1.0
            self.terminations[agent] = True
            self.infos[agent] = {"score": self.game.scores[seat]}
        self._accumulate_rewards()

    def _next_words(self) -> set[str]:
        return {words[len(self._said)] for words in self._moves}

    def _say(self, word: str) -> None:
        place = len(self._said)
        self._moves = {words: move for words, move in self._moves.items() if words[place] == word}
        self._said.append(word)

    def _features(self, seat: int) -> Features:
        features = Features()
        self._encode(self.game.view(seat), features)
        said = self._said if self.possible_agents[seat] == self.agent_selection else []
        features.counts(self._words, said)
        features.counts(self._words, said[-1:])
        return features


def spelling(move: Move) -> tuple[str, ...]:
    return (*_WORD.findall(move.text), FULL_STOP)
