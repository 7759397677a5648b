"""Each player's expected final score, for `spaceport.evaluate`.

The network's figures leave out the cost of the turns still to come, and Rachel's is only her
current score. A linear term in the stage of the game adds what is missing.
"""

from typing import Final

from spaceport.core.game import Game
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.evaluators import NetworkEvaluator
from spaceport.games.cruise.components.board import YEAR_SIZES
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.rules.steps.flight import Jumps, ships_to_move
from spaceport.games.cruise.rules.turns import StartJumps
from spaceport.games.cruise.state import FINAL_TURNS, JUMPS, State

CALIBRATION: Final = {
    "rivals": (21, 94, 8, 7),
    "solo": (19, 123, 10, 5),
    "rachel": (25, 99, 20, 5),
}
"""By role, the VP for each figure of `stage`. `support.cruise.calibration` in the tests fits it."""
MODULE_CALIBRATION: Final = {
    "rivals": (19, 106, 8, 8),
    "solo": (14, 147, 13, 9),
    "rachel": (34, 106, 21, 5),
}


def expected_scores(game: Game, seat: int) -> list[float]:
    """`game` is unfinished, and imagined for `seat` already. Rachel comes last."""
    assert isinstance(game, CruiseGame)
    state = game.state
    scores = NetworkEvaluator(network.shipped()).relative_scores(state)
    calibration = MODULE_CALIBRATION if state.layout.modules else CALIBRATION
    for player in range(len(scores)):
        terms = zip(calibration[role(state, player)], stage(state, player), strict=True)
        scores[player] += sum(vp * figure for vp, figure in terms)
    return scores


def role(state: State, player: int) -> str:
    return "rachel" if state.is_rachel(player) else "solo" if state.solo else "rivals"


def stage(state: State, player: int) -> tuple[float, float, float, float]:
    """Before the final turns: 1 and the progress track's empty share. In them: 1. Then: jumps."""
    if state.phase == JUMPS:
        return 0, 0, 0, _jumps_left(state, player)
    if state.phase == FINAL_TURNS:
        return 0, 0, 1, 0
    spaces = sum(YEAR_SIZES[len(state.players)])
    return 1, max(0, 1 - sum(map(len, state.cubes)) / spaces), 0, 0


def _jumps_left(state: State, player: int) -> int:
    for step in state.steps:
        if step.seat == player and isinstance(step, StartJumps):
            return sum(not ship.on_earth for ship in state.players[player].ships)
        if step.seat == player and isinstance(step, Jumps):
            return len(ships_to_move(state, player))
    return 0
