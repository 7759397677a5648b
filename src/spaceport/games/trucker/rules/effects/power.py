"""Spending battery cells, and declaring a strength (GT-10)."""

from collections.abc import Sequence
from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.rules.effects.damage import destroy, preview_loss
from spaceport.games.trucker.rules.events.flight import Powered
from spaceport.games.trucker.ships.heuristics import after_losing, loss_risk
from spaceport.games.trucker.ships.ships import ANY_SHIP, Ship
from spaceport.games.trucker.ships.strength import StrengthOption, from_halves, strength_options
from spaceport.games.trucker.ships.threats import destroyed
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count, halves_text, listed


def spend(state: State, seat: int, payers: list[int]) -> None:
    """A cell from each of these ships, before anything else that the seat has to do."""
    for area in sorted(set(payers), reverse=True):
        state.players[seat].push(SpendCells(area, payers.count(area)))


def power_up(state: State, seat: int, uses: Sequence[int]) -> None:
    """Pays for a use of each of these tiles."""
    if uses:
        ship = state.players[seat].ship
        spend(state, seat, ship.paying_areas(uses))
        ship.powered = True


def cost_text(ship: Ship, uses: Sequence[int]) -> str:
    cells = len(ship.paying_areas(uses))
    if cells:
        return f"Spend {count(cells, 'cell')}, leaving {ship.cells_left(ANY_SHIP) - cells}. "
    return f"The {ship.trade_name} powers it for free. " if uses else ""


@dataclass(slots=True)
class DestroyOverloaded(Decision):
    """Overloaded tiles are destroyed, once the cells are paid."""

    squares: tuple[int, ...]

    def apply(self, state: State, seat: int, move: Move) -> None:
        destroy(state, seat, self.squares)


@dataclass(slots=True)
class SpendCells(Decision):
    area: int
    cells: int

    def options(self, state: State, seat: int) -> list[Move]:
        ship = state.players[seat].ship
        batteries = ship.batteries(self.area)
        all_go = ship.cells_left(self.area) <= self.cells
        return moves.on_squares("cell", ship.hull.board, batteries[:1] if all_go else batteries)

    def apply(self, state: State, seat: int, move: Move) -> None:
        player = state.players[seat]
        player.ship.cells[move.args[0]] -= 1
        if self.cells > 1:
            player.push(SpendCells(self.area, self.cells - 1))

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"{count(self.cells, 'cell')} to pay. Choose the battery that gives the next."
        return Prompt("cell", "GT-10.9", "Which battery pays?", text, routine=True)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship, square = state.players[seat].ship, move.args[0]
        return {
            "move": move.text,
            "label": f"Use the {ship.hull.describe(square)}",
            "detail": f"It will have {count(ship.cells[square] - 1, 'cell')} left.",
            "squares": ship.hull.board.named(move.args),
            "cells": 1,
        }

    def suggest(self, state: State, seat: int) -> Move:
        player = state.players[seat]
        doomed = destroyed(player.strikes)
        return max(
            player.choices,
            key=lambda move: (move.args[0] in doomed, loss_risk(player.ship, move.args[0])),
        )


@dataclass(slots=True)
class DeclareStrength(Decision):
    """Which doubles to power. Each adventure says what a strength would bring."""

    measure: str

    def strength_options(self, state: State, seat: int) -> list[StrengthOption]:
        return strength_options(state.players[seat].ship, self.measure)

    def rating(self, state: State, seat: int, option: StrengthOption) -> int:
        """Higher is better, and equal ratings have the same result."""
        raise NotImplementedError

    def escapes(self, rating: int) -> bool:
        """Whether that rating is sure to avoid a penalty."""
        return True

    def consequence(self, state: State, seat: int, option: StrengthOption) -> str:
        raise NotImplementedError

    def question(self, state: State, seat: int) -> tuple[str, str]:
        """The prompt's title and text."""
        raise NotImplementedError

    def declared(self, state: State, seat: int, option: StrengthOption) -> None:
        """What follows once the strength is known."""

    def options(self, state: State, seat: int) -> list[Move]:
        return [_move_for(state, option) for option in self.strength_options(state, seat)]

    def apply(self, state: State, seat: int, move: Move) -> None:
        option, board, player = self.option_of(state, seat, move), state.board, state.players[seat]
        player.declared = option.halves
        squares, boosted = tuple(board.named(option.doubles)), tuple(board.named(option.boosted))
        cells = len(player.ship.paying_areas(option.uses)) if option.uses else 0
        state.new_events.append(Powered(seat, self.measure, option.halves, squares, boosted, cells))
        self.declared(state, seat, option)
        if boosted:
            player.push(DestroyOverloaded(option.boosted))
        power_up(state, seat, option.uses)

    def option_of(self, state: State, seat: int, move: Move) -> StrengthOption:
        return next(each for each in self.strength_options(state, seat) if _args(each) == move.args)

    def prompt(self, state: State, seat: int) -> Prompt:
        title, text = self.question(state, seat)
        ways = sorted(self.strength_options(state, seat), key=_price)
        best = max(ways, key=lambda option: self.rating(state, seat, option))
        return Prompt("power", "GT-10.4", title, text, routine=not best.uses)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship, option = state.players[seat].ship, self.option_of(state, seat, move)
        cells, rating = len(ship.paying_areas(option.uses)), self.rating(state, seat, option)
        cheaper = [
            each for each in self.strength_options(state, seat) if _price(each) < _price(option)
        ]
        cost = f"for {count(cells, 'cell')}" if cells else "for free"
        offer: TruckerOffer = {
            "move": move.text,
            "label": f"Strength {halves_text(option.halves)}, {cost}",
            "detail": self.consequence(state, seat, option),
            "squares": state.board.named(dict.fromkeys(option.uses)),
            "cells": cells,
            "strength": from_halves(option.halves),
            "wasteful": any(self.rating(state, seat, each) >= rating for each in cheaper),
        }
        if option.boosted:
            offer["losses"], harm = preview_loss(state, seat, option.boosted)
            offer["label"] += f", boosting {listed(state.board.named(option.boosted))}"
            offer["detail"] += f" {harm}"
        return offer

    def best(self, state: State, seat: int, budget: int | None = None) -> StrengthOption:
        """The cheapest way to the best result that the budget of cells allows.

        A cannon is boosted only to escape a penalty, and only if nothing falls off with it.
        """
        ship, ways = state.players[seat].ship, self.strength_options(state, seat)

        def rank(option: StrengthOption) -> tuple[int, int]:
            return self.rating(state, seat, option), -len(option.uses)

        plain = [each for each in ways if not each.boosted]
        best = max((x for x in plain if budget is None or len(x.doubles) <= budget), key=rank)
        if len(plain) == len(ways) or self.escapes(rank(best)[0]):
            return best
        saving = [each for each in ways if self.escapes(rank(each)[0])]
        sound = [each for each in saving if not after_losing(ship, each.boosted)[1]]
        return max(sound, key=lambda each: (-len(each.boosted), rank(each)), default=best)

    def budget(self, state: State, seat: int) -> int | None:
        """How many cells the autopilot may spend."""
        return None

    def suggest(self, state: State, seat: int) -> Move:
        return _move_for(state, self.best(state, seat, self.budget(state, seat)))


def _price(option: StrengthOption) -> tuple[int, int]:
    return len(option.boosted), len(option.doubles)


def _args(option: StrengthOption) -> tuple[int, ...]:
    return (*option.doubles, OFF, *option.boosted) if option.boosted else option.doubles


def _move_for(state: State, option: StrengthOption) -> Move:
    words = state.board.named(option.doubles) or ["none"]
    if option.boosted:
        words += ["boost", *state.board.named(option.boosted)]
    return moves.move("power", " ".join(words), _args(option))
