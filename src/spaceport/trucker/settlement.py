"""Bonuses, sales and losses at the end of a flight (GT-22), and winning (GT-23)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.trucker import moves
from spaceport.trucker.cargo import value
from spaceport.trucker.events.ground import GameEnded, Settled
from spaceport.trucker.state import OVER, SETTLEMENT, Decision, Prompt, Result, State, Step
from spaceport.trucker.view_types import TruckerOffer

READY: Final = moves.move("ready")
COUNTDOWN_MS: Final = 60_000
"""The longest wait between a settlement and the next start signal (GT-2.9)."""


def winners(state: State) -> tuple[int, ...]:
    most = max(player.credits for player in state.players)
    return tuple(seat for seat, player in enumerate(state.players) if player.credits == most > 0)


@dataclass(slots=True)
class Settle(Step):
    def run(self, state: State) -> None:
        finishers = state.flying()
        seats = finishers + [seat for seat in range(len(state.players)) if seat not in finishers]
        results = {seat: _settle(state, seat, finishers) for seat in seats}
        state.results += (tuple(results[seat] for seat in sorted(results)),)
        if len(state.results) < len(state.settings.flights):
            state.stage, state.clock = SETTLEMENT, COUNTDOWN_MS
            for player in state.players:
                player.todo.append(Ready())
        else:
            state.stage = OVER
            state.agenda.clear()
            most = max(player.credits for player in state.players)
            state.news.append(GameEnded(NOBODY, winners(state), most))


@dataclass(slots=True)
class Ready(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        return [READY]

    def waits(self) -> bool:
        return True

    def apply(self, state: State, seat: int, move: Move) -> None:
        """Being ready is all there is to it."""

    def prompt(self, state: State, seat: int) -> Prompt:
        title = f"Next: Class {state.settings.flights[state.round + 1].name}"
        text = "Building starts when everyone is ready, or when the countdown ends."
        return Prompt("ready", "GT-2.9", title, text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        return {"move": move.text, "label": "Ready to build"}


def _settle(state: State, seat: int, finishers: list[int]) -> Result:
    player, level = state.players[seat], state.level
    goods, exposed = player.ship.cargo(), player.ship.hull.exposed()
    place: int | None = None
    bonus, looks, sales = 0, 0, (value(goods) + 1) // 2
    if seat in finishers:
        place = finishers.index(seat) + 1
        bonus, sales = level.bonuses[place - 1], value(goods)
        if exposed == min(state.players[other].ship.hull.exposed() for other in finishers):
            looks = level.looks_bonus
    losses = player.loss_cost()
    balance = player.credits + bonus + looks + sales - losses - player.debt
    state.news.append(Settled(seat, place, bonus, looks, sales, losses, player.debt))
    player.credits, player.debt = max(balance, 0), 0  # GT-22.10
    return Result(
        tiles=player.launched,
        place=place,
        rewards=player.rewards,
        premium=player.premium,
        bonus=bonus,
        looks=looks,
        exposed=exposed,
        goods=tuple(goods),
        sales=sales,
        lost=player.lost,
        losses=losses,
        waived=max(-balance, 0),
    )
