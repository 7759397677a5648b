"""Games of the search against itself, kept as the rows that the network learns from.

Left alone, a player only visits positions that it already likes, and mistakes what goes with
winning for what causes it. So each player gets quirks of taste, and small windfalls and losses.
"""

import random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from spaceport import registry
from spaceport.core.chance import Chance
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.easy import EasyBot
from spaceport.games.cruise.bots.features import COUNTS, describe
from spaceport.games.cruise.bots.judges import Learned, RulesOfThumb
from spaceport.games.cruise.bots.lines import Judge
from spaceport.games.cruise.bots.network import Network, Rows, as_array
from spaceport.games.cruise.bots.planner import no_collector
from spaceport.games.cruise.bots.search import Effort, Search
from spaceport.games.cruise.components.board import MAX_REPUTATION
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.moves import END
from spaceport.games.cruise.referee import legality, playing
from spaceport.games.cruise.state import JUMPS, State
from spaceport.games.cruise.steps.turns import EndTurn

EFFORT: Final = Effort(pairs=8, width=1, outcomes=1, areas=2)
SEATS: Final = (1, 1, 1, 1, 2, 2, 2, 2, 3, 4)
RACHELS: Final = ("hard", "hard", "hard", "hard+", "medium")
WINDFALLS: Final = 0.3
"""The share of turns that end with one."""
QUIRK: Final = 0.25
"""VP that a player may fancy in one more of something."""
QUIRKS: Final = 12
LONG_GAME: Final = 24
"""After this round the rules of thumb take over, since a young network may never end a game."""


class Story(NamedTuple):
    """One game. The arrays run over the ends of turns, then over the players."""

    reached: Rows
    left: Rows
    """The same positions after the windfall, from which play went on."""
    scores: tuple[int, ...]
    seats: int


class Quirky(Learned):
    def __init__(self, network: Network, dice: random.Random) -> None:
        super().__init__(network)
        self.slots = [2 + slot for slot in dice.sample(range(COUNTS), QUIRKS)]
        self.taste = np.array([dice.gauss(0, QUIRK) for _ in self.slots])

    def final_scores(self, rows: Rows) -> NDArray[np.float64]:
        fancy: NDArray[np.float64] = rows[:, self.slots] @ self.taste
        return super().final_scores(rows) + fancy


class Guided:
    """A young network, with the rules of thumb for a share of the say."""

    def __init__(self, pupil: Judge, guide: Judge, guidance: float) -> None:
        self.pupil, self.guide, self.guidance = pupil, guide, guidance

    def worths(self, states: list[State], seat: int) -> list[float]:
        both = zip(self.pupil.worths(states, seat), self.guide.worths(states, seat), strict=True)
        return [own + self.guidance * (advice - own) for own, advice in both]

    def leads(self, states: list[State], seat: int) -> list[float]:
        return self.worths(states, seat)


@no_collector()
def play(seed: str, network: Network, guidance: float) -> Story:
    dice = random.Random(seed)
    seats = dice.choice(SEATS)
    options = {"setup": "intro" if dice.random() < 0.15 else "standard"}
    options |= {"rachel": dice.choice(RACHELS)} if seats == 1 else {}
    game = registry.new_game("cruise", seats, seed, options)
    assert isinstance(game, CruiseGame)
    state, players = game.state, range(len(game.state.players))
    judges = [Quirky(network, dice) for _ in range(seats)]
    plans: list[list[Move]] = [[] for _ in range(seats)]
    reached: list[bytes] = []
    left: list[bytes] = []
    while state.steps:
        seat, reveals = state.steps[-1].seat, state.chance.count
        plan = plans[seat]
        if not (plan and legality.is_legal(state, plan[0])):
            judge: Judge = judges[seat]
            if share := 1 if state.round > LONG_GAME else guidance:
                judge = Guided(judge, RulesOfThumb(state.copy(), seat), share)
            plan[:] = _plan(game, seat, judge, dice)
        move = plan.pop(0)
        if move is END and state.phase != JUMPS:
            reached += [describe(state, each) for each in players]
            if dice.random() < WINDFALLS:
                _windfall(state, seat, dice)
                left += [describe(state, each) for each in players]
            else:
                left += reached[-len(players) :]
        playing.play(state, move)
        if state.chance.count != reveals or (state.steps and isinstance(state.steps[-1], EndTurn)):
            plan.clear()
    shape = (-1, len(players), len(reached[0]))
    return Story(
        as_array(reached).reshape(shape), as_array(left).reshape(shape), game.scores, seats
    )


def _plan(game: CruiseGame, seat: int, judge: Judge, dice: random.Random) -> tuple[Move, ...]:
    blind = game.state.copy()
    blind.chance = Chance(str(dice.random()))
    for line in Search(judge, seat, EFFORT).turns(blind):
        if legality.is_legal(game.state, line.moves[0]):
            return line.moves
    return (EasyBot().decide(game.copy(), seat),)


def _windfall(state: State, seat: int, dice: random.Random) -> None:
    me, kind = state.players[seat], dice.randrange(8)
    change = dice.choice((-2, -1, 1, 2))
    if kind < 2:
        me.money = max(0, me.money + change * dice.choice((1, 2)))
    elif kind == 2:
        me.ads = max(0, me.ads + change)
    elif kind == 3:
        me.reputation = min(MAX_REPUTATION, max(0, me.reputation + change))
    elif kind < 6:
        resource = dice.randrange(3)
        me.stock[resource] = min(me.storage(resource), max(0, me.stock[resource] + change))
    elif change > 0 and state.deck:
        card, state.deck = state.draw(state.deck)
        me.take_card(card)
    elif me.hand:
        card = dice.choice(me.hand)
        me.give_up_card(card)
        state.discards += (card,)
