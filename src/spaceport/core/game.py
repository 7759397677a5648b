"""The contract that every game meets, and the bookkeeping that they share."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Any, Final, Self, TypeAlias

from mypy_extensions import mypyc_attr

from spaceport.core.chain import Chain
from spaceport.core.chance import Chance
from spaceport.core.errors import IllegalMove, quoted
from spaceport.core.events import Event, kept_event
from spaceport.core.moves import Move
from spaceport.core.options import BOX, Option, Options
from spaceport.core.snapshot import SaveFormat
from spaceport.core.view_types import LogLine, Offer

RECORD_FORMAT: Final = 1
CLOCK: Final = -1

Viewer: TypeAlias = Callable[[int | None], dict[str, Any]]


@mypyc_attr(allow_interpreted_subclasses=True)
@dataclass(slots=True)
class Position:
    """The root of a game's state. `new_events` holds events until the game logs them."""

    chance: Chance
    new_events: list[Event]

    def copy(self) -> "Position":
        raise NotImplementedError


@dataclass(slots=True)
class Origin:
    """What a game began from. Copies share it."""

    seats: int
    seed: str
    options: Options
    corrections: tuple[str, ...]
    """Those of the spec's corrections that had been made when the game began."""
    start: Position | None = None
    earlier: tuple[dict[str, Any], ...] = ()
    """The moves that led to `start`, if they cannot be replayed."""
    past: tuple[LogLine, ...] = ()
    """The log of those moves."""
    missing: str | None = None
    """What cannot be done without them, and why, in a player's words."""


@dataclass(frozen=True)
class GameSpec:
    """All that the layers above know of a game before one is started."""

    name: str
    title: str
    seats: range
    options: tuple[Option, ...]
    create: Callable[[Origin], "Game"]
    """Sets a game up, or resumes `origin.start`. Raises ValueError if it cannot be played."""
    saves: SaveFormat
    catalogue: Callable[[], Mapping[str, Any]]
    """JSON-ready facts that never change, to which views refer by id."""
    read_options: Callable[[object], Options]
    file_options: tuple[str, ...] = ()
    """The options whose values are the texts of files."""
    corrections: tuple[str, ...] = ()
    """The changes of the rules, oldest first. The first one makes rules version 2, and so on."""
    box_catalogue: Callable[[str], Mapping[str, Any]] | None = None
    """If owners can correct its components: the catalogue, given the text of the option BOX."""

    def catalogue_for(self, options: Options) -> Mapping[str, Any]:
        """That of a game with these options."""
        box = options.get(BOX)
        return self.box_catalogue(str(box)) if box and self.box_catalogue else self.catalogue()

    @property
    def rules(self) -> int:
        return len(self.corrections) + 1


@mypyc_attr(allow_interpreted_subclasses=True)
class Game(ABC):
    """A game in progress, from `spaceport.new_game` or `spaceport.load`.

    Until it is `over`, a seat in `to_move` may `play` one of its `legal_moves`. Seats are numbered
    from 0. Subclasses supply the rules; this class keeps the record and the log.
    """

    def __init__(self, origin: Origin) -> None:
        self.origin = origin
        # Each seat, then its move: pairs would be so many more objects for the garbage collector.
        self._history: Chain[Move | int] = Chain()
        self._log: Chain[Event] = Chain()

    # What a game supplies.

    @property
    @abstractmethod
    def spec(self) -> GameSpec:
        """The facts that hold for every such game: its `name`, `options` and `catalogue()`."""

    @property
    @abstractmethod
    def position(self) -> Position:
        """The whole state, secrets included. Its layout may change: read a `view`."""

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that have a legal move."""

    @property
    @abstractmethod
    def over(self) -> bool:
        """Whether the game has ended."""

    @property
    @abstractmethod
    def scores(self) -> tuple[int, ...]:
        """The points so far: each seat's, and then each automaton's."""

    @property
    @abstractmethod
    def winners(self) -> tuple[int, ...]:
        """The seats in first place after tie-breaks; empty until the game is over."""

    @abstractmethod
    def legal_moves(self, seat: int) -> Sequence[Move]:
        """What the seat may play now, in a stable order. A move is one small decision."""

    @abstractmethod
    def offers(self, seat: int) -> Sequence[Offer]:
        """The legal moves with their labels and previews."""

    @abstractmethod
    def view(self, seat: int | None) -> dict[str, Any]:
        """All that the seat may see, JSON-ready. `None` is a spectator."""

    @abstractmethod
    def statistics(self) -> dict[str, Any]:
        """The game's own figures for a simulation's results."""

    @abstractmethod
    def _accept(self, seat: int, move: Move | str) -> Move:
        """The move, if it is legal; else raises IllegalMove. Changes nothing."""

    @abstractmethod
    def _apply(self, seat: int, move: Move) -> None: ...

    @abstractmethod
    def _redealt(self, seat: int, chance: Chance) -> Position:
        """A position with all that the seat cannot know dealt afresh from `chance`."""

    @abstractmethod
    def _with(self, origin: Origin, position: Position) -> Self:
        """A game of this class that owns `position`, with an empty history."""

    def winners_among(self, players: Sequence[int]) -> tuple[int, ...]:
        """Who wins the finished game if only these seats and automata count."""
        best = max([self.scores[player] for player in players])
        return tuple([player for player in players if self.scores[player] == best])

    def viewer(self) -> Viewer:
        """Gives views like `view` until the game changes, sharing their public parts."""
        return self.view

    def viewer_after(self, earlier: Viewer) -> Viewer:
        """`viewer`, sharing parts with that of an earlier copy, which must not have changed."""
        return self.viewer()

    @property
    def deadline(self) -> int | None:
        """Milliseconds until something happens by itself."""
        return None

    @property
    def automata(self) -> tuple[str, ...]:
        """The names of players that the rules run. They follow the seats in scores and the log."""
        return ()

    @property
    def in_teams(self) -> bool:
        """Whether some seats win or lose together."""
        return False

    @property
    def real_time(self) -> bool:
        """Whether the seats are racing now, so that time counts and bots keep to their pace."""
        return False

    @property
    def reveals(self) -> int:
        """Grows whenever something hidden is shown. A move that raises it cannot be undone."""
        return self.position.chance.count

    def _elapse(self, ms: int) -> bool:
        """Lets time pass. False if that changed nothing, so that the record can omit it."""
        return False

    # What every game shares.

    @property
    def seats(self) -> int:
        """How many seats there are."""
        return self.origin.seats

    @property
    def missing(self) -> str | None:
        """What of a loaded game's past cannot be replayed, and why. None if it is whole."""
        return self.origin.missing

    @property
    def event_count(self) -> int:
        """How many lines the log has."""
        return self._log.size()

    def events(self, since: object = 0) -> list[Event]:
        # Were it annotated `int`, the compiled build would raise a bare TypeError first.
        if type(since) is not int or since < 0:
            raise ValueError(f"The log's lines are numbered from 0 up, not {quoted(since)}.")
        return self._log.items(since)

    def log(self, since: object = 0) -> list[LogLine]:
        """What happened, from line `since` on. `{0}` in a text stands for the name of seat 0."""
        return [event.line() for event in self.events(since)]

    def play(self, seat: int, move: Move | str) -> None:
        """Plays a move, or its text. If it is not legal, raises IllegalMove and changes nothing."""
        if not self.has_seat(seat):
            raise IllegalMove(self._no_such_seat(seat))
        if self.over:
            raise IllegalMove("The game is over.")
        accepted = self._accept(seat, move if isinstance(move, Move) else str(move))
        self._apply(seat, accepted)
        self._note(seat, accepted, self.position.new_events)

    def advance(self, ms: int) -> None:
        """Lets so many milliseconds pass. A game reads no clock."""
        if type(ms) is not int or ms < 0:
            raise ValueError(f"Time passes in whole milliseconds from 0 up, not {quoted(ms)}.")
        if not self.over and self._elapse(ms):
            self._note(CLOCK, ms, self.position.new_events)

    def copy(self) -> Self:
        """An independent game with the same secrets and dice to come. Fair bots use `imagine`."""
        twin = self._with(self.origin, self.position.copy())
        twin._history.follow(self._history)
        twin._log.follow(self._log)
        return twin

    def imagine(self, seat: int, seed: int | str) -> Self:
        """A copy that keeps what the seat knows and deals the rest afresh. It has no past."""
        self.check_seat(seat)
        start = self._redealt(seat, Chance(f"imagined {seed}"))
        origin = Origin(self.seats, str(seed), self.origin.options, self.origin.corrections, start)
        return self._with(origin, start.copy())

    def key(self, seat: int | None = None) -> str:
        """A short text that equal positions share, whatever their seeds and the moves to them.

        With a seat, positions that differ only in what `imagine` deals afresh share it too.
        """
        if seat is None:
            position = self.position.copy()
        else:
            self.check_seat(seat)
            position = self._redealt(seat, Chance("key"))
        position.chance = Chance("")
        text = json.dumps(self.spec.saves.encode(position), check_circular=False)
        return blake2b(text.encode(), digest_size=16).hexdigest()

    def snapshot(self) -> Any:
        """The record's `snapshot`."""
        return self.spec.saves.encode(self.position)

    def moves(self) -> list[dict[str, Any]]:
        """The record's `moves`."""
        history = self._history.items()
        return [
            {"seat": seat, "move": entry.text} if isinstance(entry, Move) else {"ms": entry}
            for seat, entry in zip(history[::2], history[1::2], strict=True)
        ]

    def record(self, log: bool = True) -> dict[str, Any]:
        """The game as a JSON-ready dict, which `spaceport.load` opens. It tells every secret."""
        origin = self.origin
        record: dict[str, Any] = {
            "format": RECORD_FORMAT,
            "rules": len(origin.corrections) + 1,
            "game": self.spec.name,
            "seats": origin.seats,
            "seed": origin.seed,
            "options": {
                name: value if isinstance(value, str) else list(value)
                for name, value in origin.options.items()
            },
            "moves": self.moves(),
            "snapshot": self.snapshot(),
        }
        if origin.start:
            record["start"] = self.spec.saves.encode(origin.start)
        if origin.past:
            record["log_from"] = len(origin.past)
        if log:
            record["log"] = self.log()
        if origin.earlier:
            record["earlier"] = list(origin.earlier)
        return record

    def has_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < self.origin.seats

    def check_seat(self, seat: object) -> None:
        if not (type(seat) is int and 0 <= seat < self.origin.seats):
            raise ValueError(self._no_such_seat(seat))

    def _no_such_seat(self, seat: object) -> str:
        kind = "" if type(seat) is int else ", as plain ints"
        return f"There is no seat {quoted(seat)}: the seats are 0 to {self.seats - 1}{kind}."

    def _note(self, seat: int, entry: Move | int, new_events: list[Event]) -> None:
        """Adds to the record and the log."""
        history = self._history.own
        history.append(seat)
        history.append(entry)
        if new_events:
            self._log.own.extend(new_events)
            new_events.clear()

    def _log_new_events(self) -> None:
        if new_events := self.position.new_events:
            self._log.own.extend(new_events)
            new_events.clear()

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # By name, since core cannot import the list of games.
        from importlib import import_module

        return import_module("spaceport.registry").load, (self.record(log=bool(self.origin.past)),)


def begin(spec: GameSpec, origin: Origin) -> Game:
    """The game before its first move, with the log of what led there."""
    game = spec.create(origin)
    game._log.own[:0] = [kept_event(line) for line in origin.past]
    return game
