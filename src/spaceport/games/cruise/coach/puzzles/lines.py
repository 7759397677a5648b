"""The moves and positions that a search of a turn has to tell apart."""

from collections.abc import Hashable
from dataclasses import fields
from operator import attrgetter
from typing import Final

from spaceport.coach.puzzles.shapes import Line
from spaceport.core.game import Game
from spaceport.games.cruise.coach.puzzles.themes import state_of
from spaceport.games.cruise.components.basics import Perk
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
    state = state_of(game)
    if not isinstance(state.steps[-1], PaymentDecision):
        # With this technology, a card that is spent lets the seat buy another (GC-30.21).
        later = (CASH_IN.word,) if state.has_perk(seat, Perk.BUY_CARDS) else _RAISING
        legal = [move for move in legal if move.verb not in later] or legal
    return [(move.text,) for move in legal]


def key(game: Game, seat: int) -> Hashable:
    """Several times quicker than `game.key`."""
    state = state_of(game)
    return repr((_PLAYER(state.players[seat]), _TURN(state.turn), _TABLE(state), _GUESTS(state)))
