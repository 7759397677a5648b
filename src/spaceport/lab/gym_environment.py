"""A game as a Gymnasium environment, in which one seat learns and bots play the others."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from spaceport.bots.base import Bot
from spaceport.bots.loading import load_bot, names_in, own_generators
from spaceport.core.errors import IllegalMove
from spaceport.lab.episodes import Episodes
from spaceport.lab.observing import Vector, mask_of

Info = dict[str, Any]


class GymEnvironment(Episodes, gymnasium.Env[Vector, Any]):
    """`game` is the game under way, `seat` the learner's, and `words[action]` what it says."""

    def __init__(
        self,
        game: str,
        opponents: Sequence[str | type],
        options: Mapping[str, Any] | None,
        render_mode: str | None,
        reward: str,
        max_steps: int | None,
        seat: int | None,
    ) -> None:
        self._opponents = names_in(opponents)
        super().__init__(game, len(self._opponents) + 1, options, render_mode, reward, max_steps)
        if seat is not None:
            self.game.check_seat(seat)
        self._fixed_seat, self.seat = seat, seat or 0
        self._bots = self._new_bots("")
        self._under_way = False
        self.metadata = {"render_modes": ["ansi"], "render_fps": 1}
        self.observation_space = self._vector_space()
        self.action_space = gymnasium.spaces.Discrete(len(self.words))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Vector, Info]:
        """Without a seed, the game follows from the last one given. `options` is ignored."""
        super().reset(seed=seed)
        self._deal(str(self.np_random.integers(1 << 62) if seed is None else seed))
        if self._fixed_seat is None:
            self.seat = int(self.np_random.integers(self.game.seats))
        self._bots = self._new_bots(self.game.origin.seed)
        self._under_way = True
        self._let_bots_play()
        return self._vector(), {"action_mask": mask_of(self._draft)}

    def step(self, action: Any) -> tuple[Vector, float, bool, bool, Info]:
        """A masked action only costs a step, since Gymnasium's own checks try any action."""
        if not self._under_way:
            raise gymnasium.error.ResetNeeded("No episode is under way: call reset first.")
        try:
            played = self._say(self.seat, action)
        except IllegalMove:
            if not self.action_space.contains(action):
                raise
            warnings.warn("An action that the mask does not allow was ignored.", stacklevel=2)
            self._steps, played = self._steps + 1, False
        if played:
            self._let_bots_play()
        before, self._earned = self._earned, self._earnings()
        reward = float(self._earned[self.seat] - before[self.seat])
        terminated, truncated = self.game.over, self._out_of_steps()
        info: Info = {"action_mask": mask_of(self._draft)}
        if terminated or truncated:
            self._under_way, info["score"] = False, self.game.scores[self.seat]
        return self._vector(), reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The mask, in the form that sb3-contrib's MaskablePPO asks for."""
        return mask_of(self._draft).astype(np.bool_)

    def _new_bots(self, seed: str) -> dict[int, Bot]:
        seats = [(self.seat + step) % self.game.seats for step in range(1, self.game.seats)]
        with own_generators():
            return {
                seat: load_bot(self.game.spec.name, name, f"{seed} {seat}")
                for seat, name in zip(seats, self._opponents, strict=True)
            }

    def _let_bots_play(self) -> None:
        game = self.game
        while not game.over and (seat := game.to_move[0]) != self.seat:
            move = self._bots[seat].choose(game, seat)
            if move is None:
                raise ValueError(f"No move came from the bot in seat {seat}, and no time passes.")
            game.play(seat, move)
        self._draft = self._observer.draft(game, self.seat)

    def _vector(self) -> Vector:
        return self._observer.vector(self.game, self.seat, self._draft.said)
