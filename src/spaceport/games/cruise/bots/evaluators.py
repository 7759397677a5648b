"""The evaluations that a search can use: the learned one, the hand-written one, and mixtures."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from spaceport.games.cruise.bots.beam import Evaluator
from spaceport.games.cruise.bots.characters import Taste
from spaceport.games.cruise.bots.features import feature_row
from spaceport.games.cruise.bots.heuristic import Heuristic
from spaceport.games.cruise.bots.network import Network, Rows, as_array, current_scores
from spaceport.games.cruise.components.solo import RACHEL
from spaceport.games.cruise.state import JUMPS, OVER, State

RIVAL_WEIGHT: Final = 0.5
"""How much the rivals' VP count. At 1 the turn cost, which all pay alike, cancels out."""


class NetworkEvaluator:
    """A value is the expected final score, less the cost of the turns still to come."""

    def __init__(self, network: Network, rival_weight: float = RIVAL_WEIGHT) -> None:
        self.network, self.rival_weight = network, rival_weight
        self._known: dict[bytes, float] = {}
        """Many orders of moves lead to one row."""

    def values(self, states: list[State], seat: int) -> list[float]:
        return self._expected([feature_row(state, seat) for state in states], states[0])

    def leads(self, states: list[State], seat: int) -> list[float]:
        share = 1 if states[0].solo else self.rival_weight / (len(states[0].players) - 1)
        tables = self._relative_scores(states)
        return [table[seat] - share * (sum(table) - table[seat]) for table in tables]

    def relative_scores(self, state: State) -> list[float]:
        """A figure for each player, whose differences are the expected final leads."""
        return self._relative_scores([state])[0]

    def _relative_scores(self, states: list[State]) -> list[list[float]]:
        count = len(states[0].players)
        rows = [feature_row(state, each) for state in states for each in range(count)]
        found = self._expected(rows, states[0])
        if states[0].solo:  # The player's turn cost stands for her future VP.
            found[RACHEL::count] = current_scores(as_array(rows[RACHEL::count])).tolist()
        return [found[start : start + count] for start in range(0, len(found), count)]

    def _expected(self, rows: list[bytes], now: State) -> list[float]:
        if now.phase in (JUMPS, OVER):
            scores: list[float] = current_scores(as_array(rows)).tolist()
            return scores
        known = self._known
        if new := [row for row in dict.fromkeys(rows) if row not in known]:
            known.update(zip(new, self.final_scores(as_array(new)).tolist(), strict=True))
        return [known[row] for row in rows]

    def final_scores(self, rows: Rows) -> NDArray[np.float64]:
        return self.network.final_scores(rows)


class HeuristicEvaluator:
    """The easy bot's hand-written evaluation, which guides the first training games."""

    def __init__(self, start: State, seat: int) -> None:
        self.heuristic = Heuristic(start, seat)

    def values(self, states: list[State], seat: int) -> list[float]:
        return [self.heuristic.value(state) for state in states]

    def leads(self, states: list[State], seat: int) -> list[float]:
        return self.values(states, seat)


class BlendedEvaluator:
    """A weighted mean of the network's values and the heuristic's."""

    def __init__(self, learned: Evaluator, heuristic: Evaluator, heuristic_share: float) -> None:
        self.learned, self.heuristic, self.heuristic_share = learned, heuristic, heuristic_share

    def values(self, states: list[State], seat: int) -> list[float]:
        both = zip(
            self.learned.values(states, seat), self.heuristic.values(states, seat), strict=True
        )
        return [own + self.heuristic_share * (rule_of_thumb - own) for own, rule_of_thumb in both]

    def leads(self, states: list[State], seat: int) -> list[float]:
        return self.values(states, seat)


class TasteEvaluator:
    """Another evaluation, with the VP that a character adds for what it likes."""

    def __init__(self, plain: Evaluator, taste: Taste) -> None:
        self.plain, self.taste = plain, taste

    def values(self, states: list[State], seat: int) -> list[float]:
        return self._with_taste(self.plain.values(states, seat), states, seat)

    def leads(self, states: list[State], seat: int) -> list[float]:
        return self._with_taste(self.plain.leads(states, seat), states, seat)

    def _with_taste(self, values: list[float], states: list[State], seat: int) -> list[float]:
        both = zip(values, states, strict=True)
        return [value + self.taste(state.players[seat]) for value, state in both]
