"""Reactor furnaces: burning goods for cells between cards (GX-7.11, GX-7.24)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.kinds import RECHARGES
from spaceport.games.trucker.components.tiles import COLOURS, PRICES
from spaceport.games.trucker.rules.effects.cargo import without_blocks
from spaceport.games.trucker.rules.events.expansions import Burned
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count

_CARDS_PER_CELL: Final = 2


@dataclass(slots=True)
class BurnGoods(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        ship, board = state.players[seat].ship, state.board
        found: list[Move] = []
        for battery in ship.hull.served_by(RECHARGES):
            for hold in ship.hull.ship(board.area[battery]) if _room(ship, battery) else []:
                for block in sorted(set(ship.goods[hold])):
                    words = " ".join([COLOURS[block], *board.named((hold, battery))])
                    found.append(moves.move("burn", words, (block, hold, battery)))
        return [*found, moves.DONE]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move.args:
            player = state.players[seat]
            ship, (block, hold, battery) = player.ship, move.args
            cells = _room(ship, battery)
            ship.goods[hold] = tuple(without_blocks(ship.goods[hold], [block]))
            ship.cells[battery] += cells
            state.new_events.append(Burned(seat, COLOURS[block], state.board.names[battery], cells))
            player.push(self)

    def prompt(self, state: State, seat: int) -> Prompt:
        text = "One block refills a battery that is joined to a furnace."
        return Prompt("furnace", "GX-7.11", "Burn goods for cells?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if not move.args:
            return {"move": move.text, "label": "Keep the goods"}
        ship, (block, hold, battery) = state.players[seat].ship, move.args
        gain, price = count(_room(ship, battery), "cell"), count(PRICES[block], "credit")
        return {
            "move": move.text,
            "label": f"Burn {COLOURS[block]} from the {ship.hull.describe(hold)}",
            "detail": f"The {ship.hull.describe(battery)} gains {gain}, for {price} of goods.",
            "squares": state.board.named((hold, battery)),
            "goods": [COLOURS[block]],
        }

    def suggest(self, state: State, seat: int) -> Move:
        """A cell that the cards to come will need is worth about a credit."""
        ship = state.players[seat].ship

        def profit(move: Move) -> float:
            if not move.args:
                return 0.5
            block, _, battery = move.args
            needed = len(state.decks.deck) // _CARDS_PER_CELL - ship.cells_left(
                state.board.area[battery]
            )
            return min(_room(ship, battery), needed) - PRICES[block]

        return max(state.players[seat].choices, key=profit)


def _room(ship: Ship, battery: int) -> int:
    return ship.hull.part(battery).kind.cells - ship.cells[battery]
