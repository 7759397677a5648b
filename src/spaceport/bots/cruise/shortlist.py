"""The few moves of a decision that are worth trying out."""

from collections.abc import Callable, Hashable, Iterable

from spaceport.bots.cruise.appraisal import Appraiser
from spaceport.core.moves import Move
from spaceport.cruise import referee
from spaceport.cruise.components.basics import Moment
from spaceport.cruise.components.board import HAND_LIMIT, RING, TICKET
from spaceport.cruise.components.cards import CARDS
from spaceport.cruise.components.ships import CRUISES
from spaceport.cruise.moves import (
    BOARD,
    BOOST,
    CASH_IN,
    DONE,
    PLAY,
    RENT,
    SPEND,
    TRADE,
)
from spaceport.cruise.network import technology_perk
from spaceport.cruise.state import State
from spaceport.cruise.steps.base import Decision
from spaceport.cruise.steps.cards import OrderDiscards
from spaceport.cruise.steps.flight import AdvanceShips
from spaceport.cruise.steps.investing import BuildDevelopment
from spaceport.cruise.steps.launch import SAVINGS, Board
from spaceport.cruise.steps.marketing import Advertise
from spaceport.cruise.steps.payment import Paying
from spaceport.cruise.steps.turns import EndTurn
from spaceport.cruise.steps.workers import MainOption


def answers(state: State, appraiser: Appraiser) -> list[Move]:
    """Legal moves that take the current decision further. There is always one."""
    step = referee.current(state)
    return _legal(state, step, _promising(state, step, appraiser)) or _last_resorts(state, step)


def extras(state: State) -> list[Move]:
    """The free moves to think of now, though nothing forces them."""
    step = referee.current(state)
    me = state.players[step.seat]
    at_leisure = isinstance(step, MainOption | EndTurn)
    moments = step.moments(state) | (Moment.ANY_TIME if at_leisure else 0)
    moves = [PLAY(card) for card in me.hand if CARDS[card].moments & moments]
    if at_leisure:
        moves += [TRADE, *(BOOST(ship) for ship in range(len(me.ships)))]
    if isinstance(step, EndTurn) and len(me.hand) > HAND_LIMIT:
        moves += map(SPEND, me.hand)
    return [move for move in moves if referee.is_legal(state, move)]


def _legal(state: State, step: Decision, moves: Iterable[Move]) -> list[Move]:
    committed = referee.commitment_of(state) is not None
    return [
        move
        for move in moves
        if step.allows(state, move) and referee.can_follow_through(state, move, committed)
    ]


def _promising(state: State, step: Decision, appraiser: Appraiser) -> Iterable[Move]:
    moves = step.candidates(state)
    if isinstance(step, OrderDiscards):
        return [DONE]
    if isinstance(step, AdvanceShips):
        return moves[:1]
    if isinstance(step, BuildDevelopment):
        areas = _best_areas(state, step.seat, appraiser)
        return [move for move in moves if move == DONE or move.args[1] in areas]
    if isinstance(step, Advertise):
        sales = [move for move in moves if move != DONE and not step.obstacle(state, move)]
        return [*_first_of_each(sales, lambda sale: _kind_of_sale(state, sale)), DONE]
    if isinstance(step, Board):
        return _boarders(state, step)
    if isinstance(step, Paying):
        payable = [move for move in moves if step.allows(state, move)]
        return payable[:1] + payable[1:][-1:] if step.due(state).swaps else payable
    if isinstance(step, MainOption):
        # Where both kinds of worker wait, the expert's ability is of more use in the network.
        idle = [move for move in moves if not step.objection(state, move)]
        places = [move for move in reversed(idle) if move.verb == "place"]
        others = [move for move in idle if move.verb != "place"]
        return _first_of_each(places, lambda move: move.args[1]) + _first_of_each(
            others, lambda move: move.args[:1]
        )
    return moves


def _best_areas(state: State, seat: int, appraiser: Appraiser) -> list[int]:
    """The best link and the best technology."""
    free = [area for area, owners in enumerate(state.areas) if seat not in owners]
    free.sort(key=lambda area: -appraiser.area(state, area))
    return [area for area in free if area < RING][:1] + [area for area in free if area >= RING][:1]


def _kind_of_sale(state: State, sale: Move) -> Hashable:
    """Sales of one kind pay the same."""
    slot, guest, _ = sale.args
    destinations = CRUISES[state.cruises[slot]].destinations
    own = slot == state.players[state.turn.seat].scheduled
    return own, len(destinations), guest in destinations


def _boarders(state: State, step: Board) -> list[Move]:
    """Ticket holders come first, then the cheapest guest of each type."""
    guests = [move for move in step.candidates(state) if move.verb == BOARD.word]
    holders = _legal(state, step, (move for move in guests if move.args[1] == TICKET))
    return holders or [*_first_of_each(guests, lambda move: move.args[0]), DONE]


def _last_resorts(state: State, step: Decision) -> list[Move]:
    """What raises a payment that is short: a card for a missing resource, else any small step."""
    legal = referee.legal_moves(state)
    if not isinstance(step, Paying):
        own = step.candidates(state)
        return [move for move in legal if move in own] or legal[:1]
    stock, due = state.players[step.seat].stock, step.resources_due(state)
    for move in legal:
        if move.verb == SPEND.word:
            resource = CARDS[move.args[0]].resource
            if stock[resource] < due[resource]:
                return [move]
    cash_ins = [move for move in legal if move.verb == CASH_IN.word]
    aids = [move for move in legal if _aids_payment(state, move)]
    return aids + _first_of_each(cash_ins, lambda move: move.args[1]) or legal[:1]


def _aids_payment(state: State, move: Move) -> bool:
    if move.verb == RENT.word:
        return technology_perk(state, move.args[0]) in SAVINGS
    return move == TRADE or (move.verb == PLAY.word and CARDS[move.args[0]].funds_launch)


def _first_of_each(moves: Iterable[Move], kind: Callable[[Move], Hashable]) -> list[Move]:
    firsts: dict[Hashable, Move] = {}
    for move in moves:
        firsts.setdefault(kind(move), move)
    return list(firsts.values())
