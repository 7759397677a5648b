"""Stasis chambers: waking sleepers between cards (GX-7.10, GX-7.24)."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.rules.events.expansions import Woke
from spaceport.games.trucker.ships.heuristics import loss_risk
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count


@dataclass(slots=True)
class WakeSleeper(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        ship, board = state.players[seat].ship, state.board
        found = [
            moves.move("wake", " ".join(board.named((chamber, cabin))), (chamber, cabin))
            for chamber in sorted(set(ship.sleepers))
            for cabin in _with_room(ship, board.area[chamber])
        ]
        return [*found, moves.DONE]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move.args:
            player = state.players[seat]
            ship, (chamber, cabin) = player.ship, move.args
            place = ship.sleepers.index(chamber)
            ship.sleepers = ship.sleepers[:place] + ship.sleepers[place + 1 :]
            ship.humans[cabin] += 1
            state.new_events.append(Woke(seat, state.board.names[cabin]))
            player.push(self)

    def prompt(self, state: State, seat: int) -> Prompt:
        text = "A sleeper is not crew until it has moved into a cabin."
        return Prompt("wake", "GX-7.10", "Wake a sleeper?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship = state.players[seat].ship
        if not move.args:
            return {"move": move.text, "label": "Let them sleep"}
        chamber, cabin = move.args
        left = count(ship.sleepers.count(chamber) - 1, "sleeper")
        return {
            "move": move.text,
            "label": f"Move one into the {ship.hull.describe(cabin)}",
            "detail": f"Have {ship.crew() + 1} crew, and {left} at {state.board.names[chamber]}.",
            "squares": state.board.named((cabin, chamber)),
        }

    def suggest(self, state: State, seat: int) -> Move:
        ship, choices = state.players[seat].ship, state.players[seat].choices
        return max(
            choices[:-1], key=lambda x: loss_risk(ship, x.args[0]) - loss_risk(ship, x.args[1])
        )


def _with_room(ship: Ship, area: int) -> list[int]:
    """Ordinary cabins, if someone is awake on that ship to open the chamber."""
    squares = ship.hull.ship(area)
    return [
        square
        for square in (squares if ship.has_human(squares) else [])
        if ship.humans[square] < ship.hull.part(square).kind.berths
        and not ship.hull.part(square).kind.pays_fare
        and square not in ship.aliens
    ]
