"""The moves that a search tries at each decision.

They are allowed by their own rule, but nobody has looked ahead: a line may come to a dead end.
"""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.cruise.bots.shortlist import first_of_each, kind_of_sale
from spaceport.games.cruise.components.basics import Moment, Perk
from spaceport.games.cruise.components.board import (
    AD_ICON,
    AREAS,
    HAND_LIMIT,
    MONEY_ICON,
    REPUTATION_VP,
    RESOURCE_ICON,
    RING,
    TICKET,
)
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.costs import icons_between, may_cash_in, money_due
from spaceport.games.cruise.moves import BOARD, BOOST, CASH_IN, DONE, PLAY, RENT, SPEND, TRADE
from spaceport.games.cruise.network import is_for_rent, technology_perk
from spaceport.games.cruise.referee import legality, playing
from spaceport.games.cruise.state import State
from spaceport.games.cruise.steps.base import Action, Decision
from spaceport.games.cruise.steps.budget import SAVINGS
from spaceport.games.cruise.steps.cards import OrderDiscards
from spaceport.games.cruise.steps.flight import AdvanceShips
from spaceport.games.cruise.steps.free_moves import FREE_MOVES
from spaceport.games.cruise.steps.investing import BuildDevelopment
from spaceport.games.cruise.steps.launch import Board, Fuel
from spaceport.games.cruise.steps.marketing import Advertise
from spaceport.games.cruise.steps.payment import Paying
from spaceport.games.cruise.steps.shipyard import BuildSegments
from spaceport.games.cruise.steps.supplies import TakeFromSilo
from spaceport.games.cruise.steps.turns import EndTurn

EVERY_AREA: Final = list(range(len(AREAS)))


def branches(state: State, areas: list[int]) -> list[Move]:
    """`areas` are those worth a development, the best first."""
    step = playing.current(state)
    return _answers(state, step, areas) + cards_for(state, step.seat, step.moments(state))


def cards_for(state: State, seat: int, moments: int) -> list[Move]:
    if not moments:
        return []
    timely = [PLAY.of[card] for card in state.players[seat].hand if CARDS[card].moments & moments]
    return [move for move in timely if FREE_MOVES[seat][PLAY.word].allows(state, move)]


def free_moves(state: State) -> list[Move]:
    """Those worth a thought before the worker moves, or before the turn ends."""
    step = playing.current(state)
    seat, me = step.seat, state.players[step.seat]
    moves = cards_for(state, seat, Moment.ANY_TIME | step.moments(state))
    moves += [TRADE] if state.turn.trades else []
    if isinstance(step, EndTurn):
        moves += [SPEND.of[card] for card in me.hand] if len(me.hand) > HAND_LIMIT else []
        moves += _cash_ins(state, seat)
    else:
        moves += FREE_MOVES[seat][BOOST.word].candidates(state)
    return [move for move in moves if legality.is_legal(state, move)]


def _cash_ins(state: State, seat: int) -> list[Move]:
    """For each icon, as far down as loses no VP at the final scoring."""
    tier = REPUTATION_VP[state.players[seat].reputation]
    moves = FREE_MOVES[seat][CASH_IN.word].candidates(state)
    harmless = [move for move in reversed(moves) if REPUTATION_VP[move.args[0]] == tier]
    return first_of_each(harmless, lambda move: move.args[1])


def _answers(state: State, step: Decision, areas: list[int]) -> list[Move]:
    if isinstance(step, Paying):
        return _payments(state, step)
    if isinstance(step, OrderDiscards):
        return [DONE]
    if isinstance(step, Board):
        return _boarders(state, step)
    moves = step.options(state)
    if isinstance(step, AdvanceShips):
        return moves[:1]
    if not isinstance(step, Action):
        return moves
    choices = _choices(state, step, [move for move in moves if move is not DONE], areas)
    # An action that changes nothing may not be chosen at all (GC-6.20).
    return [DONE, *choices] if step.done or step.is_optional() else choices


def _choices(state: State, step: Action, moves: list[Move], areas: list[int]) -> list[Move]:
    if isinstance(step, BuildDevelopment):
        return [move for move in moves if move.args[1] in areas] or moves
    if isinstance(step, TakeFromSilo):
        return [move for move in moves if sum(move.args) == sum(moves[0].args)]
    if isinstance(step, Advertise):
        sales = first_of_each(moves, lambda sale: (kind_of_sale(state, sale), _guest(state, sale)))
        return sales + ([] if step.done else _loans(state, step.seat, Perk.CHEAP_GUESTS))
    if isinstance(step, BuildSegments):
        ships = state.players[step.seat].ships
        kinds = [(len(ship.segments), ship.launches > 0, ship.cockpit) for ship in ships]
        return first_of_each(moves, lambda move: (move.verb, move.args[0], kinds[move.args[1]]))
    return moves


def _guest(state: State, sale: Move) -> int:
    """Which guest it is matters only on the seller's own cruise."""
    return sale.args[1] if sale.args[0] == state.players[state.turn.seat].scheduled else 0


def _loans(state: State, seat: int, perk: int) -> list[Move]:
    return [
        RENT.of[area]
        for area in range(RING, len(AREAS))
        if technology_perk(state, area) == perk
        and is_for_rent(state, seat, area)
        and FREE_MOVES[seat][RENT.word].allows(state, RENT.of[area])
    ]


def _boarders(state: State, step: Board) -> list[Move]:
    """Ticket holders come first, then the cheapest guest of each type."""
    moves = step.options(state)
    guests = [move for move in moves if move.verb == BOARD.word]
    holders = [move for move in guests if move.args[1] == TICKET]
    others = [move for move in moves if move.verb != BOARD.word]
    if holders:
        crowded = len(state.tickets[step.slot]) > step.room(state)
        return (holders if crowded else holders[:1]) + [move for move in others if move is not DONE]
    loans = [] if step.aboard(state) else _loans(state, step.seat, Perk.CHEAP_GUESTS)
    return first_of_each(guests, lambda move: move.args[0]) + others + loans


def _payments(state: State, step: Paying) -> list[Move]:
    """As little money as can be, or as much; or the ways to raise what is short."""
    payable = [move for move in step.candidates(state) if step.objection(state, move) is None]
    if not payable:
        return _ways_to_raise(state, step)
    return payable[:1] + payable[1:][-1:] if step.due(state).swaps else payable


def _ways_to_raise(state: State, step: Paying) -> list[Move]:
    """A card for a missing resource; else any aid, or the least cash-in that covers the rest."""
    seat, me, cost = step.seat, state.players[step.seat], step.due(state)
    missing = [max(0, cost.resources[kind] - me.stock[kind]) for kind in range(3)]
    for card in state.playable_cards(seat):
        if missing[CARDS[card].resource]:
            return [SPEND.of[card]]
    ways = FREE_MOVES[seat][TRADE.verb].options(state)
    any_time = cards_for(state, seat, Moment.ANY_TIME)
    ways += [move for move in any_time if CARDS[move.args[0]].funds_launch]
    if isinstance(step, Fuel):
        for kind in range(3):
            ways += _loans(state, seat, SAVINGS[kind]) if missing[kind] else []
    if not may_cash_in(state, seat):
        return ways
    spare, short = me.money - money_due(state, seat, cost), sum(missing)
    lacking = {
        MONEY_ICON: min(short, cost.swaps) - spare,
        AD_ICON: cost.ads - me.ads,
        RESOURCE_ICON: short - min(cost.swaps, max(0, spare)),
    }
    for icon, lack in lacking.items():
        for space in range(me.reputation - 1, -1, -1) if lack > 0 else range(0):
            if icons_between(icon, space, me.reputation) >= lack:
                ways.append(CASH_IN(space, icon))
                break
    return ways
