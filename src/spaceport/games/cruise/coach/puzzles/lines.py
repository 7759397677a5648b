"""The moves and positions that a search of a turn has to tell apart."""

from collections.abc import Hashable
from dataclasses import fields
from operator import attrgetter
from typing import Final

from spaceport.coach.puzzles.shapes import Line
from spaceport.core.game import Game
from spaceport.games.cruise.coach.puzzles.themes import state_of
from spaceport.games.cruise.rules.moves import CASH_IN, RESET, SPEND
from spaceport.games.cruise.rules.steps.payment import PaymentDecision
from spaceport.games.cruise.state import Player, Turn

_RAISING: Final = (CASH_IN.word, SPEND.word)
_PLAYER: Final = attrgetter(*(field.name for field in fields(Player)))
_TURN: Final = attrgetter(*(field.name for field in fields(Turn)))
_TABLE: Final = attrgetter("steps", "workers", "areas", "offer", "agendas", "silo", "cockpit_bays")
_GUESTS: Final = attrgetter("tickets", "guests")


def tries(game: Game, seat: int) -> list[Line]:
    """Goods can be raised while paying, so not before. A reset would draw nothing."""
    legal = [move for move in game.legal_moves(seat) if move is not RESET]
    if not isinstance(state_of(game).steps[-1], PaymentDecision):
        legal = [move for move in legal if move.verb not in _RAISING] or legal
    return [(move.text,) for move in legal]


def key(game: Game, seat: int) -> Hashable:
    """Several times quicker than `game.key`."""
    state = state_of(game)
    return repr((_PLAYER(state.players[seat]), _TURN(state.turn), _TABLE(state), _GUESTS(state)))
