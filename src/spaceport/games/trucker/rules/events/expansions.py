"""Events that only the big expansions bring."""

from dataclasses import dataclass
from typing import Any

from spaceport.core.events import Event, mention
from spaceport.games.trucker.components.boards.board import Board
from spaceport.games.trucker.components.threats import INTRUDER_RULES
from spaceport.games.trucker.ships.intruders import DEFEATED, EXPLODED, Walk
from spaceport.games.trucker.ships.threats import Strike
from spaceport.games.trucker.ships.views import strike_view, walk_view
from spaceport.games.trucker.words import count, lines_text, listed


@dataclass(slots=True)
class TradeChosen(Event):
    trade: str

    def kind(self) -> str:
        return "TradeChosen"

    def rule(self) -> str:
        return "GX-8.3"

    def sentence(self) -> str:
        return f"{mention(self.seat)} took the cyan alien on as a {self.trade}."


@dataclass(slots=True)
class Borrowed(Event):
    loans: int
    credits: int
    owed: int

    def kind(self) -> str:
        return "Borrowed"

    def rule(self) -> str:
        return "GX-5.2"

    def sentence(self) -> str:
        loan = count(self.credits, "credit")
        return f"{mention(self.seat)} borrowed {loan}, to repay with {self.owed}."


@dataclass(slots=True)
class Jumped(Event):
    card: str

    def kind(self) -> str:
        return "Jumped"

    def rule(self) -> str:
        return "GX-7.15"

    def sentence(self) -> str:
        return f"{mention(self.seat)} jumped clear of {self.card}."


@dataclass(slots=True)
class Negotiated(Event):
    def kind(self) -> str:
        return "Negotiated"

    def rule(self) -> str:
        return "GX-8.5"

    def sentence(self) -> str:
        return f"{mention(self.seat)} escaped the penalty, and the diplomat left the ship."


@dataclass(slots=True)
class Woke(Event):
    square: str

    def kind(self) -> str:
        return "Woke"

    def rule(self) -> str:
        return "GX-7.10"

    def sentence(self) -> str:
        return f"{mention(self.seat)} woke a sleeper, who moved to {self.square}."


@dataclass(slots=True)
class Burned(Event):
    block: str
    square: str
    cells: int

    def kind(self) -> str:
        return "Burned"

    def rule(self) -> str:
        return "GX-7.11"

    def sentence(self) -> str:
        gain = f"{count(self.cells, 'cell')} at {self.square}"
        return f"{mention(self.seat)} burned a {self.block} block for {gain}."


@dataclass(slots=True)
class Steered(Event):
    squares: tuple[str, ...]
    side: int
    before: tuple[Strike, ...]
    strikes: tuple[Strike, ...]
    board: Board

    def kind(self) -> str:
        return "Steered"

    def rule(self) -> str:
        return "GX-3.3"

    def sentence(self) -> str:
        fired = f"the thruster{'s' if self.squares[1:] else ''} at {listed(self.squares)}"
        lines = lines_text(self.side, [strike.line for strike in self.strikes])
        return f"{mention(self.seat)} fired {fired}, which moved the attack to {lines}."

    def data(self) -> dict[str, Any]:
        return {
            "squares": list(self.squares),
            "side": self.side,
            "before": [strike_view(self.board, strike) for strike in self.before],
            "strikes": [strike_view(self.board, strike) for strike in self.strikes],
        }


@dataclass(slots=True)
class Intruded(Event):
    threat: str
    walk: Walk
    automated: bool
    board: Board

    def kind(self) -> str:
        return "Intruded"

    def rule(self) -> str:
        if self.walk.end == DEFEATED:
            return "GX-4.21" if self.automated else "GX-4.20"
        return INTRUDER_RULES[self.threat]

    def sentence(self) -> str:
        who, walk, square = mention(self.seat), self.walk, self.board.names[self.walk.square]
        if walk.end == EXPLODED:
            return f"{who} saw a {self.threat} set a charge at {square}."
        if walk.end != DEFEATED:
            return f"{who} lost {walk.killed or 'no'} crew to a {self.threat}."
        means = "auto-defence" if self.automated else "armed crew"
        toll = f", after losing {walk.killed} crew to it" if walk.killed else ""
        return f"{who} defeated a {self.threat} with {means} at {square}{toll}."

    def data(self) -> dict[str, Any]:
        return {"threat": self.threat, "walk": walk_view(self.board, self.walk)}
