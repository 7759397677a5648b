"""Galactic Cruise behind the Game contract."""

from collections.abc import Sequence
from typing import Any, Final, Self, cast

from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove, quoted
from spaceport.core.game import Game, GameSpec, Origin, Position, Viewer
from spaceport.core.moves import Move
from spaceport.core.options import Choice, Option, read_options
from spaceport.core.view_types import Offer
from spaceport.games.cruise.components.modules import (
    EXPANSIONS,
    MODULES,
    VARIANTS,
    box_for,
    modules_in,
)
from spaceport.games.cruise.components.solo import LEVELS
from spaceport.games.cruise.rules import legality, loop, moves, scoring
from spaceport.games.cruise.rules.redeal import redeal
from spaceport.games.cruise.rules.setup import set_up
from spaceport.games.cruise.rules.tallies import tally
from spaceport.games.cruise.saves import CORRECTIONS, FORMAT
from spaceport.games.cruise.state import OVER, Solo, State
from spaceport.games.cruise.views.catalogue import catalogue
from spaceport.games.cruise.views.offers import offers
from spaceport.games.cruise.views.picture import picture
from spaceport.games.cruise.views.refusals import refusal
from spaceport.games.cruise.views.table import Views

DEFAULT_LEVEL: Final = "medium"
_PLACES: Final[tuple[str, ...]] = ("first", "second", "third", "fourth")
_SOLO_SOURCE: Final = "Her rules come from a fan-made app, with house rulings in the gaps."
_SOLO_NOTES: Final = {"": _SOLO_SOURCE, "+": f"Her experts earn double funding. {_SOLO_SOURCE}"}

OPTIONS: Final = (
    Option(
        "setup",
        "Setup",
        (
            Choice("standard", "Standard", "Actions, technologies and goals are dealt at random."),
            Choice(
                "intro",
                "Introductory",
                "A fixed board for a first game. Its layout and three technologies are stand-ins.",
            ),
        ),
        default="standard",
    ),
    Option(
        "first",
        "First player",
        (Choice("random", "At random"), *(Choice(str(n), f"Seat {n + 1}") for n in range(4))),
        default="random",
        by_seat=True,
    ),
    Option(
        "bumps",
        "A bumped player chooses",
        (
            Choice("at-once", "At once", "As in the rulebook."),
            Choice("deferred", "In their own turn", "A house ruling, so that nobody is held up."),
        ),
        default="at-once",
    ),
    Option(
        "rachel",
        "Rachel's level",
        tuple(
            Choice(level + plus, f"{level.capitalize()}{plus}", _SOLO_NOTES[plus])
            for level in LEVELS
            for plus in _SOLO_NOTES
        ),
        default=DEFAULT_LEVEL,
    ),
    Option(
        "modules",
        "Expansions",
        (
            *(Choice(name, name.capitalize(), adds) for name, adds in EXPANSIONS.items()),
            *(Choice(name, each.name, each.adds) for name, each in MODULES.items()),
        ),
        default=(),
    ),
    Option(
        "variants",
        "Variants of modules",
        tuple(Choice(name, each.name, each.changes) for name, each in VARIANTS.items()),
        default=(),
    ),
)


class CruiseGame(Game):
    def __init__(self, origin: Origin, state: State) -> None:
        super().__init__(origin)
        self.state = state
        self._offered: tuple[Move, ...] = ()  # Just found legal, so not judged again.
        self._log_new_events()

    @property
    def spec(self) -> GameSpec:
        return SPEC

    @property
    def position(self) -> Position:
        return self.state

    @property
    def to_move(self) -> tuple[int, ...]:
        steps = self.state.steps
        return (steps[-1].seat,) if steps else ()

    @property
    def over(self) -> bool:
        return self.state.phase == OVER

    @property
    def scores(self) -> tuple[int, ...]:
        """The VP earned so far; final scoring joins them when the game is over."""
        if self.over:
            players = range(len(self.state.players))
            return tuple(scoring.total(self.state, player) for player in players)
        return tuple(player.vp for player in self.state.players)

    @property
    def winners(self) -> tuple[int, ...]:
        best = scoring.ranking(self.state)[:1] if self.over else []
        return tuple(seat for seat in best if self.has_seat(seat))

    def winners_among(self, players: Sequence[int]) -> tuple[int, ...]:
        return tuple([player for player in scoring.ranking(self.state) if player in players][:1])

    @property
    def automata(self) -> tuple[str, ...]:
        return ("Rachel",) if self.state.solo else ()

    def legal_moves(self, seat: int) -> Sequence[Move]:
        steps = self.state.steps
        if not steps or steps[-1].seat != seat:
            self.check_seat(seat)
            return ()
        offered = self._offered = tuple(legality.legal_moves(self.state))
        return offered

    def play(self, seat: int, move: Move | str) -> None:
        state = self.state
        for offered in self._offered:
            if offered is move and seat == state.steps[-1].seat and type(seat) is int:
                self._offered = ()
                loop.play(state, offered)
                self._note(seat, offered, state.new_events)
                return
        super().play(seat, move)

    def offers(self, seat: int) -> Sequence[Offer]:
        legal = self._offered if self._offered and seat in self.to_move else self.legal_moves(seat)
        return offers(self.state, legal) if legal else []

    def view(self, seat: int | None) -> dict[str, Any]:
        return self.viewer()(seat)

    def viewer(self) -> Viewer:
        return CruiseViewer(self, None)

    def viewer_after(self, earlier: Viewer) -> Viewer:
        return CruiseViewer(self, earlier.views if isinstance(earlier, CruiseViewer) else None)

    def __str__(self) -> str:
        names = [*[f"Seat {seat}" for seat in range(self.seats)], *self.automata]
        return picture(CruiseViewer(self, None).views.public, names)

    def statistics(self) -> dict[str, Any]:
        return {
            "turns": [player.turns for player in self.state.players[: self.seats]],
            "launches": [tally(self.state, seat, "launches") for seat in range(self.seats)],
        }

    def _accept(self, seat: int, move: Move | str) -> Move:
        if seat != self.state.steps[-1].seat:
            raise IllegalMove("It is another player's decision.", "GC-5.8")
        known = moves.read(str(move))
        if known is None:
            raise IllegalMove(f"{quoted(str(move))} is not a move in Galactic Cruise.")
        if not legality.is_legal(self.state, known):
            why = refusal(self.state, known)
            raise IllegalMove(why.cause, why.rule)
        return known

    def _apply(self, seat: int, move: Move) -> None:
        self._offered = ()
        loop.play(self.state, move)

    def _redealt(self, seat: int, chance: Chance) -> Position:
        return redeal(self.state, seat, chance)

    def _with(self, origin: Origin, position: Position) -> Self:
        assert isinstance(position, State)
        return type(self)(origin, position)


class CruiseViewer:
    def __init__(self, game: CruiseGame, earlier: Views | None) -> None:
        self.game = game
        self.views = Views(game.state, str(game.origin.options["setup"]), earlier)

    def __call__(self, seat: int | None) -> dict[str, Any]:
        if seat is not None:
            self.game.check_seat(seat)
        legal = () if seat is None else self.game.legal_moves(seat)
        return cast(dict[str, Any], self.views.of(seat, legal))


def create(origin: Origin) -> CruiseGame:
    if isinstance(origin.start, State):
        if len(origin.start.players) - bool(origin.start.solo) != origin.seats:
            raise ValueError("The position has another number of players.")
        return CruiseGame(origin, origin.start.copy())
    chosen = str(origin.options["first"])
    first = None if chosen == "random" else int(chosen)
    if first is not None and first >= origin.seats:
        valid = ", ".join(map(str, range(origin.seats)))
        raise ValueError(
            f"The {_PLACES[first]} seat cannot be first in a game of {origin.seats}. "
            f"Choose from: random, {valid}."
        )
    intro, modules = origin.options["setup"] == "intro", modules_in(origin.options["modules"])
    box = box_for(modules, origin.options["variants"], intro=intro, solo=origin.seats == 1)
    level, solo = str(origin.options["rachel"]), None
    if origin.seats == 1:
        first, solo = 0, Solo(level.rstrip("+"), level.endswith("+"), box.solo_cards)  # GCS-1.3
    elif level != DEFAULT_LEVEL:
        raise ValueError("Rachel is the solo opponent: her level needs a game of 1 seat.")
    state = set_up(
        Chance(origin.seed),
        origin.seats + bool(solo),
        box,
        intro=intro,
        first=first,
        solo=solo,
        defers_bumps=origin.options["bumps"] == "deferred",
        corrections=origin.corrections,
    )
    return CruiseGame(origin, state)


SPEC: Final = GameSpec(
    name="cruise",
    title="Galactic Cruise",
    seats=range(1, 5),
    options=OPTIONS,
    create=create,
    saves=FORMAT,
    catalogue=catalogue,
    read_options=lambda given: read_options(OPTIONS, given),
    corrections=CORRECTIONS,
)
