"""Buying insurance, on credit if need be (LM-8, LM-12, GX-5)."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.kinds import BIG
from spaceport.games.trucker.rules.events.expansions import Borrowed
from spaceport.games.trucker.rules.events.outside_flight import Insured
from spaceport.games.trucker.rules.flight.settlement import LOAN, REPAYMENT
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count


def insure(state: State, seat: int, price: int, limit: int | None, weak: int | None) -> None:
    player = state.players[seat]
    player.premium, player.loss_limit = price, limit
    lent, player.debt = _loan_for(state, price - player.credits)
    state.pay(seat, lent - price)
    if player.debt > lent:
        player.loans = lent // LOAN
        state.new_events.append(Borrowed(seat, player.loans, lent, player.debt))
    state.new_events.append(Insured(seat, price, 0 if player.loans else player.debt, limit, weak))


@dataclass(slots=True)
class BuyInsurance(Decision):
    """LM-12"""

    def options(self, state: State, seat: int) -> list[Move]:
        return [moves.move("insure", str(price), (price,)) for price in _limits(state)]

    def apply(self, state: State, seat: int, move: Move) -> None:
        insure(state, seat, move.args[0], _limits(state)[move.args[0]], None)

    def prompt(self, state: State, seat: int) -> Prompt:
        text = "One policy covers all your ships. It cannot be changed or refunded."
        return Prompt("insure", "LM-12.1", "Buy insurance?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        price = move.args[0]
        player = state.players[seat]
        limit, owed = _limits(state)[price], price - player.credits
        share = state.rules.seats[seat].loss_divisor
        detail = f"You pay {'half ' if share > 1 else ''}for every lost component."
        if limit is not None:
            most = limit // share
            even = share * (most + price + 1) - 1
            detail = f"Losses cost at most {most}. It pays off beyond {even} lost."
        if player.ship.trade.waives_losses:
            detail += f" While your {player.ship.trade_name} is aboard, losses cost nothing."
        if owed > 0:
            detail += f" You would owe {_loan_for(state, owed)[1]} until the settlement."
        return {
            "move": move.text,
            "label": f"Pay {count(price, 'credit')}" if price else "No insurance",
            "detail": detail,
        }

    def suggest(self, state: State, seat: int) -> Move:
        """By the cost of losing a little, about half, or nearly all."""
        player, limits = state.players[seat], _limits(state)
        tiles = len(player.ship.hull.squares)
        divisor = state.rules.seats[seat].loss_divisor
        possible_losses = [tiles * share // 100 for share in (20, 45, 80)]

        def cost(move: Move) -> int:
            price, trial = move.args[0], player.copy()
            trial.loss_limit = limits[price]
            lent, owed = _loan_for(state, price - player.credits)
            return sum(
                price + owed - lent + trial.chargeable_losses(lost) // divisor
                for lost in possible_losses
            )

        return min(player.choices, key=cost)


def _limits(state: State) -> dict[int, int | None]:
    """The loss limit that each premium buys."""
    return {0: state.ship_class.loss_limit, **dict(state.ship_class.policies)}


def _loan_for(state: State, shortfall: int) -> tuple[int, int]:
    """What is lent to cover it, and what is then owed at the settlement (LM-8.12, GX-5.8)."""
    if shortfall <= 0:
        return 0, 0
    loans = -(-shortfall // LOAN)
    with_tokens = BIG in state.settings.expansions
    return (LOAN * loans, REPAYMENT * loans) if with_tokens else (shortfall, shortfall)
