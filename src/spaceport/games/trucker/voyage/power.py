"""Spending battery cells, and declaring a strength (GT-10)."""

from collections.abc import Sequence
from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.boards.geometry import OFF
from spaceport.games.trucker.display.words import count, halves_text, listed
from spaceport.games.trucker.events.space import Powered
from spaceport.games.trucker.ships.judgement import after_losing, danger
from spaceport.games.trucker.ships.ships import ANY_SHIP, Ship
from spaceport.games.trucker.ships.strength import Effort, efforts, figure
from spaceport.games.trucker.ships.threats import destroyed
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.damage import destroy, forecast


def spend(state: State, seat: int, payers: list[int]) -> None:
    """A cell from each of these ships, before anything else that the seat has to do."""
    for area in sorted(set(payers), reverse=True):
        state.players[seat].todo.append(SpendCells(area, payers.count(area)))


def power_up(state: State, seat: int, uses: Sequence[int]) -> None:
    """Pays for a use of each of these tiles."""
    if uses:
        ship = state.players[seat].ship
        spend(state, seat, ship.bill(uses))
        ship.powered = True


def cost_text(ship: Ship, uses: Sequence[int]) -> str:
    cells = len(ship.bill(uses))
    if cells:
        return f"Spend {count(cells, 'cell')}, leaving {ship.charge(ANY_SHIP) - cells}. "
    return f"The {ship.trade_name} powers it for free. " if uses else ""


@dataclass(slots=True)
class Burnout(Decision):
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
        all_go = ship.charge(self.area) <= self.cells
        return moves.on_squares("cell", ship.hull.board, batteries[:1] if all_go else batteries)

    def apply(self, state: State, seat: int, move: Move) -> None:
        player = state.players[seat]
        player.ship.cells[move.args[0]] -= 1
        if self.cells > 1:
            player.todo.append(SpendCells(self.area, self.cells - 1))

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
            key=lambda move: (move.args[0] in doomed, danger(player.ship, move.args[0])),
        )


@dataclass(slots=True)
class Declare(Decision):
    """Which doubles to power. Each adventure says what a strength would bring."""

    measure: str

    def efforts(self, state: State, seat: int) -> list[Effort]:
        return efforts(state.players[seat].ship, self.measure)

    def merit(self, state: State, seat: int, effort: Effort) -> int:
        """Higher is better, and equal merits have the same result."""
        raise NotImplementedError

    def escapes(self, merit: int) -> bool:
        """Whether that merit is sure to avoid a penalty."""
        return True

    def consequence(self, state: State, seat: int, effort: Effort) -> str:
        raise NotImplementedError

    def question(self, state: State, seat: int) -> tuple[str, str]:
        """The prompt's title and text."""
        raise NotImplementedError

    def declared(self, state: State, seat: int, effort: Effort) -> None:
        """What follows once the strength is known."""

    def options(self, state: State, seat: int) -> list[Move]:
        return [_move_for(state, effort) for effort in self.efforts(state, seat)]

    def apply(self, state: State, seat: int, move: Move) -> None:
        effort, board, player = self.effort_of(state, seat, move), state.board, state.players[seat]
        player.declared = effort.halves
        squares, boosted = tuple(board.named(effort.doubles)), tuple(board.named(effort.boosted))
        cells = len(player.ship.bill(effort.uses)) if effort.uses else 0
        state.news.append(Powered(seat, self.measure, effort.halves, squares, boosted, cells))
        self.declared(state, seat, effort)
        if boosted:
            player.todo.append(Burnout(effort.boosted))
        power_up(state, seat, effort.uses)

    def effort_of(self, state: State, seat: int, move: Move) -> Effort:
        return next(each for each in self.efforts(state, seat) if _args(each) == move.args)

    def prompt(self, state: State, seat: int) -> Prompt:
        title, text = self.question(state, seat)
        ways = sorted(self.efforts(state, seat), key=_price)
        best = max(ways, key=lambda effort: self.merit(state, seat, effort))
        return Prompt("power", "GT-10.4", title, text, routine=not best.uses)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship, effort = state.players[seat].ship, self.effort_of(state, seat, move)
        cells, merit = len(ship.bill(effort.uses)), self.merit(state, seat, effort)
        cheaper = [each for each in self.efforts(state, seat) if _price(each) < _price(effort)]
        cost = f"for {count(cells, 'cell')}" if cells else "for free"
        offer: TruckerOffer = {
            "move": move.text,
            "label": f"Strength {halves_text(effort.halves)}, {cost}",
            "detail": self.consequence(state, seat, effort),
            "squares": state.board.named(dict.fromkeys(effort.uses)),
            "cells": cells,
            "strength": figure(effort.halves),
            "wasteful": any(self.merit(state, seat, each) >= merit for each in cheaper),
        }
        if effort.boosted:
            offer["losses"], harm = forecast(state, seat, effort.boosted)
            offer["label"] += f", boosting {listed(state.board.named(effort.boosted))}"
            offer["detail"] += f" {harm}"
        return offer

    def best(self, state: State, seat: int, budget: int | None = None) -> Effort:
        """The cheapest way to the best result that the budget of cells allows.

        A cannon is boosted only to escape a penalty, and only if nothing falls off with it.
        """
        ship, ways = state.players[seat].ship, self.efforts(state, seat)

        def rank(effort: Effort) -> tuple[int, int]:
            return self.merit(state, seat, effort), -len(effort.uses)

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


def _price(effort: Effort) -> tuple[int, int]:
    return len(effort.boosted), len(effort.doubles)


def _args(effort: Effort) -> tuple[int, ...]:
    return (*effort.doubles, OFF, *effort.boosted) if effort.boosted else effort.doubles


def _move_for(state: State, effort: Effort) -> Move:
    words = state.board.named(effort.doubles) or ["none"]
    if effort.boosted:
        words += ["boost", *state.board.named(effort.boosted)]
    return moves.move("power", " ".join(words), _args(effort))
