"""From the end of building to the first card: spot check, crew and insurance (GT-7, GT-8)."""

from dataclasses import dataclass

from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.trucker import moves
from spaceport.trucker.box.kinds import BIG
from spaceport.trucker.display.words import count
from spaceport.trucker.events.expansions import Borrowed
from spaceport.trucker.events.ground import Insured, Launched
from spaceport.trucker.handicaps import HANDICAPS
from spaceport.trucker.ships.insurance import premium, weak_spot
from spaceport.trucker.ships.judgement import after_losing, worth
from spaceport.trucker.ships.mistakes import is_legal, mistakes
from spaceport.trucker.state import (
    CHECK,
    FLIGHT,
    LAUNCH,
    Ask,
    Decision,
    Player,
    Prompt,
    State,
    Step,
)
from spaceport.trucker.view_types import TruckerOffer
from spaceport.trucker.voyage.crew import ChooseAliens, alien_cabins
from spaceport.trucker.voyage.damage import KeepPiece, destroy, forecast, manned
from spaceport.trucker.voyage.flight import ForceOut
from spaceport.trucker.voyage.settlement import LOAN, REPAYMENT


def spot_check(state: State) -> None:
    state.stage = CHECK
    if state.plan.learning:  # GT-24.9
        queue = sorted(state.players, key=_faulty_last)
        for order, player in enumerate(queue, 1):
            player.order = order
    gap = state.level.start_gap
    for player in state.players:
        player.position = (1 - player.order) * gap  # GT-8.5
        player.todo.append(Mend())
    state.then(Provision(), Launch())


@dataclass(slots=True)
class Mend(KeepPiece):
    """While a ship is illegal, its owner removes any tile or keeps one piece (GT-7.2, GT-7.6)."""

    def options(self, state: State, seat: int) -> list[Move]:
        hull = state.players[seat].ship.hull
        if is_legal(hull):
            return []
        removals = moves.on_squares("remove", hull.board, hull.squares)
        return KeepPiece.options(self, state, seat) + removals

    def apply(self, state: State, seat: int, move: Move) -> None:
        state.players[seat].todo.append(self)
        if move.verb == "keep":
            KeepPiece.apply(self, state, seat, move)
        else:
            destroy(state, seat, move.args, "removed")

    def prompt(self, state: State, seat: int) -> Prompt:
        found = mistakes(state.players[seat].ship.hull)
        text = f"{found[0].message} Remove components until the ship is legal."
        return Prompt("mend", "GT-7.2", f"Spot check: {count(len(found), 'mistake')}", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move.verb == "keep":
            return KeepPiece.offer(self, state, seat, move)
        ship = manned(state, seat)
        losses, cost = forecast(state, seat, move.args)
        left = len(mistakes(after_losing(ship, move.args)[0].hull))
        after = f"{count(left, 'mistake')} would remain." if left else "The ship would be legal."
        return {
            "move": move.text,
            "label": f"Remove the {ship.hull.describe(move.args[0])}",
            "detail": f"{cost} {after}",
            "squares": state.board.named(move.args),
            "losses": losses,
        }

    def suggest(self, state: State, seat: int) -> Move:
        ship = manned(state, seat)
        if ship.hull.broken():
            return KeepPiece.suggest(self, state, seat)

        def outlook(square: int) -> int:
            rest, _ = after_losing(ship, (square,))
            return worth(rest, rest.hull.squares) - 4 * len(mistakes(rest.hull))

        suspects = sorted({square for each in mistakes(ship.hull) for square in each.squares})
        return moves.on_squares("remove", state.board, [max(suspects, key=outlook)])[0]


@dataclass(slots=True)
class Provision(Step):
    def run(self, state: State) -> None:
        state.stage = LAUNCH
        plan, order = state.plan, state.flying()
        for seat in order:
            ship = state.players[seat].ship
            ship.stock()
            if plan.premiums:  # LM-8.5
                weak = len(weak_spot(ship.hull))
                _insure(state, seat, premium(plan, weak), plan.loss_limit, weak)
        if plan.policies:
            state.then(*[Ask(seat, Insure()) for seat in order])
        if not plan.learning:
            hosts = [seat for seat in order if alien_cabins(state.players[seat].ship)]
            state.then(*[Ask(seat, ChooseAliens()) for seat in hosts])


@dataclass(slots=True)
class Insure(Decision):
    """LM-12"""

    def options(self, state: State, seat: int) -> list[Move]:
        return [moves.move("insure", str(price), (price,)) for price in _limits(state)]

    def apply(self, state: State, seat: int, move: Move) -> None:
        _insure(state, seat, move.args[0], _limits(state)[move.args[0]], None)

    def prompt(self, state: State, seat: int) -> Prompt:
        text = "One policy covers all your ships. It cannot be changed or refunded."
        return Prompt("insure", "LM-12.1", "Buy insurance?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        price = move.args[0]
        player = state.players[seat]
        limit, owed = _limits(state)[price], price - player.credits
        share = 2 if HANDICAPS[player.handicap].halves_losses else 1
        detail = f"You pay {'half ' if share > 1 else ''}for every lost component."
        if limit is not None:
            most = limit // share
            even = share * (most + price + 1) - 1
            detail = f"Losses cost at most {most}. It pays off beyond {even} lost."
        if player.ship.trade.waives_losses:
            detail += f" While your {player.ship.trade_name} is aboard, losses cost nothing."
        if owed > 0:
            detail += f" You would owe {_credit(state, owed)[1]} until the settlement."
        return {
            "move": move.text,
            "label": f"Pay {count(price, 'credit')}" if price else "No insurance",
            "detail": detail,
        }

    def suggest(self, state: State, seat: int) -> Move:
        """By the cost of losing a little, about half, or nearly all."""
        player, limits = state.players[seat], _limits(state)
        tiles = len(player.ship.hull.squares)
        outlooks = [tiles * share // 100 for share in (20, 45, 80)]

        def cost(move: Move) -> int:
            price, trial = move.args[0], player.copy()
            trial.loss_limit = limits[price]
            lent, owed = _credit(state, price - player.credits)
            return sum(price + owed - lent + trial.loss_cost(lost) for lost in outlooks)

        return min(player.choices, key=cost)


@dataclass(slots=True)
class Launch(Step):
    def run(self, state: State) -> None:
        state.stage = FLIGHT
        state.realign_chance()
        state.decks.form_deck(state.level, state.chance, state.settings.foresight)
        for player in state.players:
            player.launched = len(player.ship.hull.squares)
        state.news.append(Launched(NOBODY, len(state.decks.deck)))
        state.then(ForceOut())


def _faulty_last(player: Player) -> tuple[bool, int]:
    return not is_legal(player.ship.hull), player.order


def _limits(state: State) -> dict[int, int | None]:
    """The loss limit that each premium buys."""
    return {0: state.plan.loss_limit, **dict(state.plan.policies)}


def _credit(state: State, shortfall: int) -> tuple[int, int]:
    """What is lent to cover it, and what is then owed at the settlement (LM-8.12, GX-5.8)."""
    if shortfall <= 0:
        return 0, 0
    loans = -(-shortfall // LOAN)
    with_tokens = BIG in state.settings.expansions
    return (LOAN * loans, REPAYMENT * loans) if with_tokens else (shortfall, shortfall)


def _insure(state: State, seat: int, price: int, limit: int | None, weak: int | None) -> None:
    player = state.players[seat]
    player.premium, player.loss_limit = price, limit
    lent, player.debt = _credit(state, price - player.credits)
    state.pay(seat, lent - price)
    if player.debt > lent:
        player.loans = lent // LOAN
        state.news.append(Borrowed(seat, player.loans, lent, player.debt))
    state.news.append(Insured(seat, price, 0 if player.loans else player.debt, limit, weak))
