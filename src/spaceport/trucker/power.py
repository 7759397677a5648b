"""Spending battery cells, and declaring a strength (GT-10)."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.trucker import moves
from spaceport.trucker.events.space import Powered
from spaceport.trucker.judgement import danger
from spaceport.trucker.state import Decision, Prompt, State
from spaceport.trucker.strength import Effort, efforts, figure
from spaceport.trucker.threats import destroyed
from spaceport.trucker.view_types import TruckerOffer
from spaceport.trucker.words import count, halves_text


def spend(state: State, seat: int, payers: list[int]) -> None:
    """A cell from each of these ships, before anything else that the seat has to do."""
    for area in sorted(set(payers), reverse=True):
        state.players[seat].todo.append(SpendCells(area, payers.count(area)))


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
        effort, board = self.effort_of(state, seat, move), state.board
        state.players[seat].declared = effort.halves
        squares = tuple(board.named(effort.doubles))
        state.news.append(Powered(seat, self.measure, effort.halves, squares))
        self.declared(state, seat, effort)
        spend(state, seat, [board.area[square] for square in effort.doubles])

    def effort_of(self, state: State, seat: int, move: Move) -> Effort:
        return next(each for each in self.efforts(state, seat) if each.doubles == move.args)

    def prompt(self, state: State, seat: int) -> Prompt:
        title, text = self.question(state, seat)
        return Prompt("power", "GT-10.4", title, text, routine=not self.best(state, seat).doubles)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        effort = self.effort_of(state, seat, move)
        cells, merit = len(effort.doubles), self.merit(state, seat, effort)
        cheaper = [each for each in self.efforts(state, seat) if len(each.doubles) < cells]
        cost = f"for {count(cells, 'cell')}" if cells else "for free"
        return {
            "move": move.text,
            "label": f"Strength {halves_text(effort.halves)}, {cost}",
            "detail": self.consequence(state, seat, effort),
            "squares": state.board.named(effort.doubles),
            "cells": cells,
            "strength": figure(effort.halves),
            "wasteful": any(self.merit(state, seat, each) >= merit for each in cheaper),
        }

    def best(self, state: State, seat: int, budget: int | None = None) -> Effort:
        """The cheapest way to the best result that the budget of cells allows."""
        ways = self.efforts(state, seat)
        return max(
            (each for each in ways if budget is None or len(each.doubles) <= budget),
            key=lambda each: (self.merit(state, seat, each), -len(each.doubles)),
        )

    def budget(self, state: State, seat: int) -> int | None:
        """How many cells the autopilot may spend."""
        return None

    def suggest(self, state: State, seat: int) -> Move:
        return _move_for(state, self.best(state, seat, self.budget(state, seat)))


def _move_for(state: State, effort: Effort) -> Move:
    squares = " ".join(state.board.named(effort.doubles))
    return moves.move("power", squares or "none", effort.doubles)
