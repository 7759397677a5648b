"""Games of the search against itself, kept as the rows that the network learns from.

Without noise a player visits only positions that it already likes, and the network confuses what
goes with winning with what causes it. So each player's evaluation gets random biases, and some
turns end with a small random gain or loss.
"""

import random
from collections.abc import Sequence
from typing import Any, Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spaceport import registry
from spaceport.core.chance import Chance
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.beam import Evaluator
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.evaluators import (
    BlendedEvaluator,
    HeuristicEvaluator,
    NetworkEvaluator,
)
from spaceport.games.cruise.bots.features import COUNTS, feature_row
from spaceport.games.cruise.bots.network import Network, Rows, as_array
from spaceport.games.cruise.bots.planner import gc_disabled
from spaceport.games.cruise.bots.search import Search, SearchLimits
from spaceport.games.cruise.components.board import MAX_REPUTATION
from spaceport.games.cruise.components.modules import ACCOMMODATIONS, ADVANCEMENTS
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.rules import legality, loop
from spaceport.games.cruise.rules.moves import END
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.games.cruise.state import JUMPS, State

LIMITS: Final = SearchLimits(pairs=4, width=2, outcomes=1, areas=2)
SEATS: Final = (1, 1, 1, 1, 2, 2, 2, 2, 3, 4)
RACHEL_LEVELS: Final = ("hard", "hard", "hard", "hard+", "medium")
BOXES: Final = (*[(ADVANCEMENTS,), (ACCOMMODATIONS,)] * 2, (ADVANCEMENTS, ACCOMMODATIONS))
NOISY_TURNS: Final = 0.3
"""The share of turns that end with a random gain or loss."""
BIAS_SIZE: Final = 0.25
"""The standard deviation of a bias, in VP per unit of a feature."""
BIASED_FEATURES: Final = 12
LONG_GAME: Final = 24
"""After this round the heuristic takes over, since an untrained network may never end a game."""


class Episode(NamedTuple):
    """One game. The arrays run over the ends of turns, then over the players."""

    before_noise: Rows
    after_noise: Rows
    """The same positions after the random gain or loss, from which play went on."""
    scores: tuple[int, ...]
    seats: int


class BiasedEvaluator(NetworkEvaluator):
    def __init__(self, network: Network, rng: random.Random) -> None:
        super().__init__(network)
        self.slots = [2 + slot for slot in rng.sample(range(COUNTS), BIASED_FEATURES)]
        self.biases = np.array([rng.gauss(0, BIAS_SIZE) for _ in self.slots])

    def final_scores(self, rows: Rows) -> NDArray[np.float64]:
        bias: NDArray[np.float64] = rows[:, self.slots] @ self.biases
        return super().final_scores(rows) + bias


@gc_disabled()
def play(
    seed: str, network: Network, heuristic_share: float, modules: Sequence[str] = ()
) -> Episode:
    rng = random.Random(seed)
    seats = rng.choice(SEATS)
    intro = not modules and rng.random() < 0.15
    options: dict[str, Any] = {"setup": "intro" if intro else "standard", "modules": list(modules)}
    options |= {"rachel": rng.choice(RACHEL_LEVELS)} if seats == 1 else {}
    game = registry.new_game("cruise", seats, seed, options)
    assert isinstance(game, CruiseGame)
    state, players = game.state, range(len(game.state.players))
    evaluators = [BiasedEvaluator(network, rng) for _ in range(seats)]
    plans: list[list[Move]] = [[] for _ in range(seats)]
    before_noise: list[bytes] = []
    after_noise: list[bytes] = []
    while state.steps:
        seat, reveals = state.steps[-1].seat, state.chance.count
        plan = plans[seat]
        if not (plan and legality.is_legal(state, plan[0])):
            evaluator: Evaluator = evaluators[seat]
            if share := 1 if state.round > LONG_GAME else heuristic_share:
                evaluator = BlendedEvaluator(
                    evaluator, HeuristicEvaluator(state.copy(), seat), share
                )
            plan[:] = _plan(game, seat, evaluator, rng)
        move = plan.pop(0)
        if move is END and state.phase != JUMPS:
            before_noise += [feature_row(state, each) for each in players]
            if rng.random() < NOISY_TURNS:
                _add_noise(state, seat, rng)
                after_noise += [feature_row(state, each) for each in players]
            else:
                after_noise += before_noise[-len(players) :]
        loop.play(state, move)
        if state.chance.count != reveals or (state.steps and isinstance(state.steps[-1], EndTurn)):
            plan.clear()
    shape = (-1, len(players), len(before_noise[0]))
    return Episode(
        as_array(before_noise).reshape(shape),
        as_array(after_noise).reshape(shape),
        game.scores,
        seats,
    )


def _plan(
    game: CruiseGame, seat: int, evaluator: Evaluator, rng: random.Random
) -> tuple[Move, ...]:
    unseen = game.state.copy()
    unseen.chance = Chance(str(rng.random()))
    for path in Search(evaluator, seat, LIMITS).turns(unseen):
        if legality.is_legal(game.state, path.moves[0]):
            return path.moves
    return (EasyBot().decide(game.copy(), seat),)


def _add_noise(state: State, seat: int, rng: random.Random) -> None:
    me, kind = state.players[seat], rng.randrange(8)
    change = rng.choice((-2, -1, 1, 2))
    if kind < 2:
        me.money = max(0, me.money + change * rng.choice((1, 2)))
    elif kind == 2:
        me.ads = max(0, me.ads + change)
    elif kind == 3:
        me.reputation = min(MAX_REPUTATION, max(0, me.reputation + change))
    elif kind < 6:
        resource = rng.randrange(3)
        me.stock[resource] = min(me.storage(resource), max(0, me.stock[resource] + change))
    elif change > 0 and state.deck:
        card, state.deck = state.draw(state.deck)
        me.take_card(card)
    elif me.hand:
        card = rng.choice(me.hand)
        me.give_up_card(card)
        state.discards += (card,)
