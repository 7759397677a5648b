"""The Abandoned Ship and the Abandoned Station (GT-15.6 to GT-15.10)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.adventures.rewards import (
    PayDays,
    Reward,
    collect,
    prize,
    profit,
    takers,
)
from spaceport.games.trucker.box.cards import Card
from spaceport.games.trucker.box.tiles import blocks
from spaceport.games.trucker.events.space import Passed
from spaceport.games.trucker.moves import ACCEPT, PASS
from spaceport.games.trucker.ships.judgement import CREW_WORTH
from spaceport.games.trucker.state import Ask, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.crew import lose_crew


def begin(state: State) -> None:
    state.then(PayDays())
    _offer_to(state, tuple(state.present()), takers(state))


@dataclass(slots=True)
class Salvage(Reward):
    """A ship pays credits and keeps the crew. A station gives goods, and the crew comes back."""

    behind: tuple[int, ...]
    places: int
    """How many more players may accept."""

    def options(self, state: State, seat: int) -> list[Move]:
        return [ACCEPT, PASS] if _has_the_crew(state, seat) else [PASS]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == ACCEPT:
            _offer_to(state, self.behind, self.places - 1)
            collect(state, seat, "GT-15.7")
            if _crew_price(state):
                lose_crew(state, seat, _crew_price(state), "GT-15.7")
            return
        reason = "flew past" if _has_the_crew(state, seat) else "had too few crew for"
        state.news.append(Passed(seat, f"{reason} the {state.card.title}", _rule(state)))
        _offer_to(state, self.behind, self.places)

    def prompt(self, state: State, seat: int) -> Prompt:
        card = state.card
        terms = f"It takes {card.crew} of your crew" if _crew_price(state) else "You lose no crew"
        who = "two players to accept get" if self.places > 1 else "player to accept gets"
        text = f"{terms}. Only the first {who} anything."
        return Prompt("reward", _rule(state), f"Board the {card.title}?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        offer = Reward.offer(self, state, seat, move)
        if move == ACCEPT and _crew_price(state):
            left = state.players[seat].ship.crew() - _crew_price(state)
            after = (
                f"leaving {left}" if left or state.plan.learning else "and be out of this flight"
            )
            offer["detail"] += f" Give up {_crew_price(state)} crew, {after}."
        return offer

    def suggest(self, state: State, seat: int) -> Move:
        ship, price = state.players[seat].ship, _crew_price(state)
        needed = len(ship.hull.begun()) + (2 if state.decks.deck else 0)
        crew_cost = price * CREW_WORTH if state.decks.deck else 0.0
        safe = not price or ship.crew() - price >= needed
        return ACCEPT if safe and profit(state, seat, prize(state)) > crew_cost else PASS


def _offer_to(state: State, seats: tuple[int, ...], places: int) -> None:
    if seats and places:
        state.then(Ask(seats[0], Salvage(seats[1:], places)))


def _has_the_crew(state: State, seat: int) -> bool:
    return state.players[seat].ship.crew() >= state.card.crew


def _crew_price(state: State) -> int:
    return state.card.crew if state.card.credits else 0


def _rule(state: State) -> str:
    return "GT-15.6" if _crew_price(state) else "GT-15.9"


def _ship(level: int, crew: int, pay: int, days: int) -> Card:
    return Card(level, days, pay, crew)


def _station(level: int, crew: int, goods: str, days: int) -> Card:
    return Card(level, days, crew=crew, goods=(blocks(goods),))


ABANDONED_SHIP: Final = Adventure(
    "abandoned-ship",
    "GT-15.6",
    "One player may trade crew and days for credits.",
    begin,
    {
        12: _ship(1, 2, 3, 1),
        13: _ship(1, 3, 4, 1),
        32: _ship(2, 4, 6, 1),
        33: _ship(2, 5, 8, 2),
        52: _ship(3, 6, 10, 2),
        53: _ship(3, 7, 11, 2),
        85: _ship(4, 8, 14, 2),
        86: _ship(4, 9, 16, 3),
    },
)
ABANDONED_STATION: Final = Adventure(
    "abandoned-station",
    "GT-15.9",
    "One player with enough crew may trade days for goods.",
    begin,
    {
        14: _station(1, 5, "yg", 1),
        15: _station(1, 6, "rr", 1),
        34: _station(2, 7, "ry", 1),
        35: _station(2, 8, "yyg", 2),
        54: _station(3, 9, "rygb", 2),
        55: _station(3, 10, "yygg", 2),
        87: _station(4, 11, "rryyg", 2),
        88: _station(4, 12, "rrryy", 3),
    },
)
