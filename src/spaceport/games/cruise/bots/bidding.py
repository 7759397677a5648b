"""The auction of starting upgrades, in which a move's result lies beyond every search."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.rules.moves import BID, START, WIN
from spaceport.games.cruise.rules.steps.auction import Bid, WinUpgrade
from spaceport.games.cruise.rules.steps.starting_upgrades import ChooseStartingUpgrade
from spaceport.games.cruise.rules.turns import EndTurn
from spaceport.games.cruise.state import PLAYING, State, Turn

MONEY_PER_VP: Final = 0.5
"""A bid is paid even if it loses, so it is about half of what the first choice is worth."""


def is_auction(state: State) -> bool:
    return isinstance(state.steps[-1], (Bid, WinUpgrade))


def with_every_upgrade(state: State, seat: int) -> tuple[State, list[Move]]:
    """A position in which the seat may begin with any card on offer, and the move for each."""
    trial = state.copy()
    trial.phase, trial.turn = PLAYING, Turn(seat)
    trial.steps = [EndTurn(seat), ChooseStartingUpgrade(seat)]
    trial.players[seat].upgrade_cards = state.auction
    return trial, [START.of[card] for card in state.auction]


def auction_move(state: State, values: list[float]) -> Move:
    """`values` says what the seat's position is worth with each card on offer."""
    step, best = state.steps[-1], max(values)
    if not isinstance(step, Bid):
        return WIN.of[state.auction[values.index(best)]]
    edge = best - (sum(values) - best) / (len(values) - 1)
    return BID.of[min(int(MONEY_PER_VP * edge + 0.5), (len(step.candidates(state)) - 1) // 2)]
