"""A tiny game for testing all that lies above the rules.

By turns, seats `add` a point, `roll` for more, or `end` the turn. In a race they `take` pebbles
until the sand runs out, and then watch a long show. TOY_RULES picks a later edition of the rules,
and TOY_BALLAST makes views heavy.
"""

import os
import time
from dataclasses import dataclass, replace
from functools import partial

from spaceport.bots.base import Bot
from spaceport.coach.achievements import Achievement
from spaceport.coach.orders import OrderBook
from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove
from spaceport.core.events import NOBODY, Event, mention
from spaceport.core.game import Game, GameSpec, Position
from spaceport.core.moves import Move
from spaceport.core.options import Choice, Option, read_options
from spaceport.core.snapshot import SaveFormat, stored
from spaceport.registry import Plugin

ROUNDS = 3
PEBBLES = 60
SHOW_MS = 600_000
BOT_PACE_MS = 200
BALLAST = "x" * int(os.environ.get("TOY_BALLAST", "0"))
EDITION = os.environ.get("TOY_RULES", "first")
ADD = "plus" if EDITION == "renamed" else "add"
ADD_POINTS = 10 if EDITION == "changed-quietly" else 1
CORRECTIONS = ("double-add",) if EDITION == "corrected" else ()
TURN_FIELD = "round" if EDITION == "renamed-field" else "turn"
OPTIONS = (
    Option("mode", "Mode", (Choice("turns", "By turns"), Choice("race", "Race", "Hurry")), "turns"),
    Option("sand", "Sand", (Choice("500", "Short"), Choice("600000", "Long")), "600000"),
    Option("hats", "Hats", (Choice("red", "Red"), Choice("blue", "Blue")), ()),
)


@dataclass
class Did(Event):
    what: str

    def kind(self):
        return "Did"

    def rule(self):
        return "TOY-1"

    def sentence(self):
        return self.what if self.seat == NOBODY else f"{mention(self.seat)} chose {self.what}."


@dataclass
class State(Position):
    phase: str
    points: list[int]
    secrets: tuple[int, ...]
    sand: int
    free: tuple[int, ...] = tuple(range(PEBBLES))
    turn: int = 0

    def copy(self):
        return replace(self, chance=self.chance.copy(), new_events=[], points=list(self.points))


class Toy(Game):
    def __init__(self, origin, state=None):
        super().__init__(origin)
        self.state = state or (origin.start.copy() if origin.start else self._set_up())
        self._log_new_events()

    def _set_up(self):
        chance, options = Chance(self.origin.seed), self.origin.options
        secrets = tuple(chance.below(10**12) for _ in range(self.seats))
        new_events = [Did(NOBODY, "The game began.")]
        return State(
            chance, new_events, options["mode"], [0] * self.seats, secrets, int(options["sand"])
        )

    spec = property(lambda self: SPEC)
    position = property(lambda self: self.state)
    over = property(lambda self: self.state.phase == "over")
    scores = property(lambda self: tuple(self.state.points))
    real_time = property(lambda self: self.state.phase == "race")

    @property
    def deadline(self):
        return self.state.sand if self.state.phase in {"race", "show"} else None

    @property
    def to_move(self):
        return tuple(seat for seat in range(self.seats) if self.legal_moves(seat))

    @property
    def winners(self):
        best = max(self.scores)
        return tuple(n for n, score in enumerate(self.scores) if self.over and score == best)

    def legal_moves(self, seat):
        if self.real_time:
            return [Move(f"take {pebble}", "take", (pebble,)) for pebble in self.state.free]
        if self.state.phase == "turns" and self.state.turn % self.seats == seat:
            return [Move(verb, verb) for verb in (ADD, "roll", "end")]
        return []

    def offers(self, seat):
        return [{"move": move.text, "label": move.text.title()} for move in self.legal_moves(seat)]

    def view(self, seat):
        state = self.state
        secret = None if seat is None else state.secrets[seat]
        view = {"phase": state.phase, "points": state.points, "sand": state.sand, "secret": secret}
        return view | ({"ballast": BALLAST} if BALLAST else {})

    def statistics(self):
        return {"turns": self.state.turn}

    def _accept(self, seat, move):
        if move == "explode":
            raise KeyError(self.state.secrets)
        for legal in self.legal_moves(seat):
            if legal.text == str(move):
                return legal
        raise IllegalMove("You cannot do that now.", "TOY-2")

    def _apply(self, seat, move):
        state = self.state
        state.new_events.append(Did(seat, move.text))
        if move.verb == "end":
            state.turn += 1
            if state.turn == ROUNDS * self.seats:
                state.phase = "over"
        elif move.verb == "take":
            state.free = tuple(pebble for pebble in state.free if pebble not in move.args)
            state.points[seat] += 1
        elif move.verb == "roll":
            state.points[seat] += state.chance.die()
        else:
            state.points[seat] += ADD_POINTS * (2 if "double-add" in self.origin.corrections else 1)

    def _elapse(self, ms):
        state = self.state
        if self.deadline is None:
            return False
        state.sand -= ms
        if state.sand <= 0:
            state.new_events.append(Did(NOBODY, f"The {state.phase} ended."))
            state.phase, state.sand = ("show", SHOW_MS) if self.real_time else ("over", 0)
        return True

    def _redealt(self, seat, chance):
        known = enumerate(self.state.secrets)
        secrets = tuple(secret if n == seat else chance.below(10**12) for n, secret in known)
        return replace(self.state.copy(), chance=chance, secrets=secrets)

    def _with(self, origin, position):
        return Toy(origin, position)


class Easy(Bot):
    """Adds one point a turn, or takes the last pebble."""

    def decide(self, game, seat):
        moves = game.legal_moves(seat)
        behind = game.scores[seat] <= game.state.turn // game.seats
        return moves[0] if behind and not game.real_time else moves[-1]

    def pace(self, move):
        return BOT_PACE_MS


class Broken(Bot):
    def decide(self, game, seat):
        return Move("cheat", "cheat")


class Dying(Bot):
    def decide(self, game, seat):
        os._exit(1)


class Stuck(Bot):
    def decide(self, game, seat):
        time.sleep(SHOW_MS)


LEVELS = {"easy": Easy, "broken": Broken, "dying": Dying, "stuck": Stuck}
SAVES = SaveFormat(
    State,
    [
        stored(
            "State",
            State,
            "chance phase points secrets sand free",
            news="new_events",
            **{TURN_FIELD: "turn"},
        ),
        stored("Did", Did, "seat what"),
    ],
)
SPEC = GameSpec(
    name="toy",
    title="Toy",
    seats=range(1, 4),
    options=OPTIONS,
    create=Toy,
    saves=SAVES,
    catalogue=lambda: {"pebbles": PEBBLES},
    read_options=partial(read_options, OPTIONS),
    corrections=CORRECTIONS,
)


def by_order(game, seat, orders):
    """With "one", a turn ends once the seat has a point for each round so far."""
    if orders["ending"] == "faulty":
        raise KeyError(game.state.secrets)
    enough = game.scores[seat] > game.state.turn // game.seats
    ends = orders["ending"] == "always" or (orders["ending"] == "one" and enough)
    return Move("end", "end") if ends else None


ENDINGS = tuple(Choice(each, each) for each in ("one", "always", "ask", "faulty"))
BOOK = OrderBook((Option("ending", "Ending a turn", ENDINGS, "one"),), by_order)
ACHIEVEMENTS = (
    Achievement("win", "Winner", "Win a game.", lambda it: it.won),
    Achievement("adds", "Adder", "Add 5 times.", lambda it: it.count("Did", what=ADD), needed=5),
)
PLUGIN = Plugin(
    spec=f"{__name__}:SPEC",
    bots=f"{__name__}:LEVELS",
    orders=f"{__name__}:BOOK",
    achievements=f"{__name__}:ACHIEVEMENTS",
)
