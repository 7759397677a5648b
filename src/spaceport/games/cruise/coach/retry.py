"""How far a decision goes when it is tried again."""

from spaceport.core.game import Game
from spaceport.games.cruise.game import CruiseGame


def is_decided(start: Game, now: Game) -> bool:
    """At a draw or the turn's end, where the review cuts a turn."""
    assert isinstance(start, CruiseGame)
    assert isinstance(now, CruiseGame)
    turns = [[player.turns for player in game.state.players] for game in (start, now)]
    passed = turns[0] != turns[1] or now.state.turn.seat != start.state.turn.seat
    return passed or now.reveals > start.reveals
