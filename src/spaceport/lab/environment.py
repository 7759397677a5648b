"""A game as a PettingZoo environment, in which every seat learns."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from spaceport.core.errors import quoted
from spaceport.lab.episodes import Episodes
from spaceport.lab.observing import mask_of


class Environment(Episodes, AECEnv):  # type: ignore[misc]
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
        super().__init__(game, seats, options, render_mode, reward, max_steps)
        self.metadata = {"name": f"{game}_v0", "render_modes": ["ansi"], "is_parallelizable": False}
        self._seed, self._resets = self.game.origin.seed, 0
        agents = self.possible_agents = list(self._names)
        self.action_spaces = {agent: spaces.Discrete(len(self.words)) for agent in agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in agents}
        self._begin()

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
        self._deal(f"{self._seed}-{self._resets}" if self._resets else self._seed)
        self._begin()

    def observe(self, agent: str) -> dict[str, Any]:
        seat = self._seat_of(agent)
        if seat == self._seat and not self.game.over:
            said, mask = self._draft.said, mask_of(self._draft)
        else:
            said, mask = [], np.zeros(len(self.words), np.int8)
        return {"observation": self._observer.vector(self.game, seat, said), "action_mask": mask}

    def step(self, action: Any) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        played = self._say(self._seat, action)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = dict.fromkeys(self.agents, 0.0)
        if played:
            self._reward()
            self._ask()
        if self.game.over:
            self._end(self.terminations)
        elif self._out_of_steps():
            self._end(self.truncations)

    def _seat_of(self, agent: str) -> int:
        if agent not in self.possible_agents:
            valid = ", ".join(self.possible_agents)
            raise ValueError(f"Unknown agent {quoted(agent)}. Choose from: {valid}.")
        return self.possible_agents.index(agent)

    def _new_observation_space(self) -> spaces.Dict:
        mask = spaces.Box(0, 1, (len(self.words),), np.int8)
        return spaces.Dict({"observation": self._vector_space(), "action_mask": mask})

    def _begin(self) -> None:
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards: dict[str, float] = dict.fromkeys(self.agents, 0.0)
        self.terminations: dict[str, bool] = dict.fromkeys(self.agents, False)
        self.truncations: dict[str, bool] = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}
        self._ask()

    def _ask(self) -> None:
        if not self.game.over:
            self._seat = self.game.to_move[0]
            self.agent_selection = self.possible_agents[self._seat]
            self._draft = self._observer.draft(self.game, self._seat)

    def _reward(self) -> None:
        before, self._earned = self._earned, self._earnings()
        if self._earned != before:
            for seat, agent in enumerate(self.agents):
                self.rewards[agent] = float(self._earned[seat] - before[seat])
            self._accumulate_rewards()

    def _end(self, flags: dict[str, bool]) -> None:
        for seat, agent in enumerate(self.agents):
            flags[agent] = True
            self.infos[agent] = {"score": self.game.scores[seat]}
