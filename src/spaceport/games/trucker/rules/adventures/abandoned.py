"""The Abandoned Ship and the Abandoned Station (GT-15.6 to GT-15.10)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.moves import ACCEPT, PASS
from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.adventures.rewards import (
    PayOwedDays,
    RewardDecision,
    collect,
    profit,
    reward_count,
    reward_goods,
)
from spaceport.games.trucker.rules.effects.crew import lose_crew
from spaceport.games.trucker.rules.events.flight import Passed
from spaceport.games.trucker.ships.heuristics import CREW_WORTH
from spaceport.games.trucker.state import Ask, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer


def begin(state: State) -> None:
    state.push(PayOwedDays())
    _ask_next(state, tuple(state.facing_card()), reward_count(state))


@dataclass(slots=True)
class ClaimAbandoned(RewardDecision):
    """A ship pays credits and keeps the crew. A station gives goods, and the crew comes back."""

    behind: tuple[int, ...]
    places: int
    """How many more players may accept."""

    def options(self, state: State, seat: int) -> list[Move]:
        return [ACCEPT, PASS] if _has_the_crew(state, seat) else [PASS]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == ACCEPT:
            _ask_next(state, self.behind, self.places - 1)
            collect(state, seat, "GT-15.7")
            if _crew_price(state):
                lose_crew(state, seat, _crew_price(state), "GT-15.7")
            return
        reason = "flew past" if _has_the_crew(state, seat) else "had too few crew for"
        state.new_events.append(Passed(seat, f"{reason} the {state.card.title}", _rule(state)))
        _ask_next(state, self.behind, self.places)

    def prompt(self, state: State, seat: int) -> Prompt:
        card = state.card
        terms = f"It takes {card.crew} of your crew" if _crew_price(state) else "You lose no crew"
        who = "two players to accept get" if self.places > 1 else "player to accept gets"
        text = f"{terms}. Only the first {who} anything."
        return Prompt("reward", _rule(state), f"Board the {card.title}?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        offer = RewardDecision.offer(self, state, seat, move)
        if move == ACCEPT and _crew_price(state):
            left = state.players[seat].ship.crew() - _crew_price(state)
            after = (
                f"leaving {left}"
                if left or not state.rules.forces_out
                else "and be out of this flight"
            )
            offer["detail"] += f" Give up {_crew_price(state)} crew, {after}."
        return offer

    def suggest(self, state: State, seat: int) -> Move:
        ship, price = state.players[seat].ship, _crew_price(state)
        needed = len(ship.hull.begun_areas()) + (2 if state.decks.deck else 0)
        crew_cost = price * CREW_WORTH if state.decks.deck else 0.0
        safe = not price or ship.crew() - price >= needed
        return ACCEPT if safe and profit(state, seat, reward_goods(state)) > crew_cost else PASS


def _ask_next(state: State, seats: tuple[int, ...], places: int) -> None:
    if seats and places:
        state.push(Ask(seats[0], ClaimAbandoned(seats[1:], places)))


def _has_the_crew(state: State, seat: int) -> bool:
    return state.players[seat].ship.crew() >= state.card.crew


def _crew_price(state: State) -> int:
    return state.card.crew if state.card.credits else 0


def _rule(state: State) -> str:
    return "GT-15.6" if _crew_price(state) else "GT-15.9"


ABANDONED_SHIP: Final = Adventure(
    "abandoned-ship",
    "GT-15.6",
    "One player may trade crew and days for credits.",
    begin,
)
ABANDONED_STATION: Final = Adventure(
    "abandoned-station",
    "GT-15.9",
    "One player with enough crew may trade days for goods.",
    begin,
)
