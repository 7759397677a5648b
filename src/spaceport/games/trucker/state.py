"""A game's whole position as plain data, with what is still to happen as stacks of small steps."""

from dataclasses import dataclass, field
from typing import Final

from spaceport.core.game import Position
from spaceport.core.moves import Move
from spaceport.games.trucker.boards.boards import Board
from spaceport.games.trucker.boards.geometry import OFF, Aim
from spaceport.games.trucker.boards.plans import Plan
from spaceport.games.trucker.box.cards import CARDS, Card
from spaceport.games.trucker.box.decks import Decks
from spaceport.games.trucker.box.kinds import ANOTHER
from spaceport.games.trucker.box.levels import LEVEL_IV, LEVELS, Level
from spaceport.games.trucker.box.tiles import NO_TILE
from spaceport.games.trucker.box.warehouse import Warehouse
from spaceport.games.trucker.handicaps import HANDICAPS, NO_HANDICAP
from spaceport.games.trucker.moves import PROCEED
from spaceport.games.trucker.ships.intruders import Walk
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.ships.threats import OUTCOMES, Strike, Threat
from spaceport.games.trucker.view_types.decisions import TruckerOffer

BUILDING: Final = "building"
CHECK: Final = "check"
LAUNCH: Final = "launch"
FLIGHT: Final = "flight"
SETTLEMENT: Final = "settlement"
OVER: Final = "over"

_STRIDE: Final = 1000
"""More chance than building or any card can use."""


@dataclass(slots=True)
class Step:
    """Something that the table does by itself. Steps are shared: never change one."""

    def run(self, state: "State") -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Prompt:
    kind: str
    rule: str
    title: str
    text: str
    routine: bool = False
    dock: tuple[int, ...] | None = None


@dataclass(slots=True)
class Decision:
    """Something that one seat settles. With fewer than two options, the engine settles it."""

    def options(self, state: "State", seat: int) -> list[Move]:
        return [PROCEED]

    def waits(self) -> bool:
        """Whether it is put to the seat even with a single option."""
        return False

    def apply(self, state: "State", seat: int, move: Move) -> None:
        raise NotImplementedError

    def prompt(self, state: "State", seat: int) -> Prompt:
        raise NotImplementedError

    def offer(self, state: "State", seat: int, move: Move) -> TruckerOffer:
        raise NotImplementedError

    def suggest(self, state: "State", seat: int) -> Move:
        """The autopilot's choice, from public facts alone."""
        return state.players[seat].choices[0]


@dataclass(slots=True)
class Ask(Step):
    seat: int
    decision: Decision

    def run(self, state: "State") -> None:
        state.players[self.seat].todo.append(self.decision)


@dataclass(slots=True)
class Beat(Step):
    """A moment in which nothing happens, so that the table can follow the flight."""

    def run(self, state: "State") -> None:
        state.clock = state.settings.beat_ms
        state.beat = state.clock > 0


@dataclass(frozen=True)
class Settings:
    flights: tuple[Plan, ...]
    assisted: bool
    run_ms: int
    beat_ms: int
    pause_ms: int
    """The three times are 0 in a game without a clock."""
    expansions: tuple[str, ...] = ()
    in_turns: bool = False
    foresight: bool = False
    teams: bool = False
    switching: bool = False
    same_flight: bool = False
    """Whether the deck and each card's dice depend on the seed alone, whatever was played."""


@dataclass(slots=True)
class Builder:
    aside: list[int]
    tile: int = NO_TILE
    """The tile in hand, or the loose one if `loose` names its square."""
    loose: int = OFF
    turn: int = 0
    reading: int | None = None

    def copy(self) -> "Builder":
        return Builder(self.aside[:], self.tile, self.loose, self.turn, self.reading)

    @property
    def holding(self) -> bool:
        return self.tile != NO_TILE and self.loose == OFF

    @property
    def borrowed(self) -> bool:
        """Whether a set-aside place is kept for the held or loose tile (GT-3.14)."""
        return self.tile != NO_TILE and self.tile in self.aside

    def fix(self) -> None:
        """The loose tile becomes part of the ship, which frees any place kept for it."""
        if self.borrowed:
            self.aside[self.aside.index(self.tile)] = NO_TILE
        self.tile, self.loose, self.turn = NO_TILE, OFF, 0


@dataclass(slots=True)
class Turn:
    """Building in turns (GT-25)."""

    seat: int
    points: list[int]
    """By seat: what is left of this turn, or carried over."""
    rounds: int = 0
    """Completed in this run of the hourglass, or since it began to wait."""
    waiting: bool = False
    opening: bool = True
    """Whether this is the first round."""
    spent: bool = False
    taken: tuple[int, ...] = ()
    """The face-up tiles picked up in this turn."""

    def copy(self) -> "Turn":
        points = self.points.copy()
        return Turn(
            self.seat, points, self.rounds, self.waiting, self.opening, self.spent, self.taken
        )


@dataclass(slots=True)
class Yard:
    """The building phase."""

    face_down: list[int]
    """In order: chance picks a tile only as it is drawn, so there is nothing to hide."""
    face_up: list[int]
    builders: list[Builder]
    run: int = 0
    closed: bool = False
    turn: Turn | None = None

    def copy(self) -> "Yard":
        builders = [builder.copy() for builder in self.builders]
        turn = self.turn.copy() if self.turn else None
        return Yard(self.face_down[:], self.face_up[:], builders, self.run, self.closed, turn)


@dataclass(slots=True)
class Player:
    """Apart from `credits` and `handicap`, a player starts every round afresh."""

    ship: Ship
    credits: int
    """Partners both show their pooled credits: change them with `State.pay`."""
    todo: list[Decision]
    """A stack. The agenda waits until every player's is empty."""
    choices: tuple[Move, ...] = ()
    """The options of the decision on top, once it has been put to the seat."""
    order: int = 0
    position: int = 0
    out: str = ""
    lost: int = 0
    loss_limit: int | None = None
    premium: int = 0
    debt: int = 0
    rewards: int = 0
    launched: int = 0
    handicap: str = NO_HANDICAP
    loans: int = 0
    declared: int | None = None
    """In halves. This and the fields below last for one card."""
    stalled: tuple[int, ...] = ()
    planet: int | None = None
    strikes: tuple[Strike, ...] = ()
    outcomes: tuple[str, ...] = ()
    jumped: bool = False
    delayed: bool = False
    """Whether the card's days are still to be paid (GX-1.8)."""
    thrusters: tuple[int, ...] = ()
    """Like `strikes` and `walks`, of the latest attack."""
    walks: tuple[Walk, ...] = ()

    def copy(self) -> "Player":
        return Player(
            self.ship.copy(),
            self.credits,
            self.todo.copy(),
            self.choices,
            self.order,
            self.position,
            self.out,
            self.lost,
            self.loss_limit,
            self.premium,
            self.debt,
            self.rewards,
            self.launched,
            self.handicap,
            self.loans,
            self.declared,
            self.stalled,
            self.planet,
            self.strikes,
            self.outcomes,
            self.jumped,
            self.delayed,
            self.thrusters,
            self.walks,
        )

    def note_outcome(self, strikes: tuple[Strike, ...]) -> None:
        self.strikes, worst = strikes, 0
        for strike in strikes:
            worst = max(worst, OUTCOMES.index(strike.outcome))
        self.outcomes += (OUTCOMES[worst],)

    def loss_cost(self, more: int = 0) -> int:
        """GT-22.8, GT-22.9, GX-8.10, GT-26.3"""
        lost = 0 if self.ship.trade.waives_losses else self.lost + more
        cost = lost if self.loss_limit is None else min(lost, self.loss_limit)
        return cost // 2 if HANDICAPS[self.handicap].halves_losses else cost


@dataclass(slots=True)
class Attack:
    """The latest roll. Shared between copies: never change one."""

    index: int
    kind: str
    aim: Aim
    turned: bool
    roller: int
    hands: tuple[int, ...] = ()
    steps: int = 0

    @property
    def threat(self) -> Threat:
        """From its final side."""
        return Threat(self.kind, self.aim.side, self.hands, self.steps)


@dataclass(slots=True)
class Result:
    """One player's account of one flight. Shared between copies: never change one."""

    tiles: int
    place: int | None
    rewards: int
    premium: int
    bonus: int
    looks: int
    exposed: int
    goods: tuple[int, ...]
    sales: int
    lost: int
    losses: int
    waived: int
    fares: int = 0
    fees: int = 0
    subsidy: int = 0
    interest: int = 0

    @property
    def takings(self) -> int:
        """What the settlement pays out."""
        return self.bonus + self.looks + self.sales + self.fares + self.fees + self.subsidy

    @property
    def net(self) -> int:
        costs = self.premium + self.interest + self.losses - self.waived
        return self.rewards + self.takings - costs


@dataclass(slots=True)
class State(Position):
    settings: Settings
    players: list[Player]
    decks: Decks
    agenda: list[Step]
    """A stack."""
    stage: str = BUILDING
    round: int = 0
    yard: Yard | None = None
    clock: int = 0
    """Milliseconds until something happens by itself, or 0."""
    beat: bool = False
    """Whether the agenda waits for the clock even though nobody has anything to decide."""
    attack: Attack | None = None
    line: int | None = None
    results: tuple[tuple[Result, ...], ...] = ()
    sealed: int = 0
    """Counts what cannot be undone although it used no chance."""
    fixed_dice: tuple[int, ...] = ()
    """Rolled before any others, in a prepared position."""
    warehouse: Warehouse = field(default_factory=Warehouse)

    def copy(self) -> "State":
        return State(
            self.chance.copy(),
            [],
            self.settings,
            [player.copy() for player in self.players],
            self.decks.copy(),
            self.agenda.copy(),
            self.stage,
            self.round,
            self.yard.copy() if self.yard else None,
            self.clock,
            self.beat,
            self.attack,
            self.line,
            self.results,
            self.sealed,
            self.fixed_dice,
            self.warehouse,
        )

    @property
    def plan(self) -> Plan:
        return self.settings.flights[self.round]

    @property
    def level(self) -> Level:
        number = self.plan.level
        return LEVEL_IV if number == 4 and ANOTHER in self.settings.expansions else LEVELS[number]

    @property
    def board(self) -> Board:
        """All players use the same class (LM-1.6). In Class IV only their outlines differ."""
        return self.players[0].ship.hull.board

    @property
    def card(self) -> Card:
        return CARDS[self.decks.turned[-1]]

    @property
    def incoming(self) -> Attack:
        if self.attack is None:
            raise ValueError("Nothing has been rolled for this card.")
        return self.attack

    def flying(self) -> list[int]:
        """In flight order (GT-1.10)."""
        players = self.players
        order: list[int] = []
        for seat, player in enumerate(players):
            if not player.out:
                place = len(order)
                while place and players[order[place - 1]].position < player.position:
                    place -= 1
                order.insert(place, seat)
        return order

    def present(self) -> list[int]:
        """Those of them whom this card concerns (GX-7.22)."""
        return [seat for seat in self.flying() if not self.players[seat].jumped]

    def team(self, seat: int) -> tuple[int, ...]:
        """The seat, and then any partner: the player opposite (GT-24.11)."""
        return (seat, (seat + 2) % 4) if self.settings.teams else (seat,)

    def pay(self, seat: int, amount: int) -> None:
        for member in self.team(seat):
            self.players[member].credits += amount

    def is_assisted(self, seat: int) -> bool:
        return self.settings.assisted or HANDICAPS[self.players[seat].handicap].assisted

    def then(self, *steps: Step) -> None:
        """These run next, in the order given."""
        self.agenda += steps[::-1]

    def realign_chance(self) -> None:
        """Skips to a fixed mark, so that it no longer matters how much chance was used."""
        if self.settings.same_flight:
            self.chance.count += _STRIDE - self.chance.count % _STRIDE

    def roll(self) -> int:
        if not self.fixed_dice:
            return self.chance.die()
        die, self.fixed_dice = self.fixed_dice[0], self.fixed_dice[1:]
        self.sealed += 1
        return die
