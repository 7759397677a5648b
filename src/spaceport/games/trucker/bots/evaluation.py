"""Each seat's expected final score, for `spaceport.evaluate`."""

from spaceport.core.game import Game
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.game import TruckerGame


def expected_scores(game: Game, seat: int) -> list[float]:
    """For an unfinished game that was imagined for the seat, by the cards that it has read."""
    assert isinstance(game, TruckerGame)
    return [float(score) for score in advice.expected_scores(game.state, seat)]
