"""The tiles on one player's board, and what follows from how they lie."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from spaceport.trucker.boards.boards import Board, groups
from spaceport.trucker.box.tiles import OPPOSITE, SMOOTH, UNIVERSAL, Part


@dataclass(slots=True)
class Hull:
    """Hulls are shared between copies of a game: a change makes a new one."""

    board: Board
    parts: tuple[Part | None, ...]
    """By square, with one more None at the end, so that `parts[OFF]` is an empty square."""
    squares: tuple[int, ...] = field(init=False, compare=False, repr=False)
    known_frontier: tuple[int, ...] | None = field(init=False, compare=False, repr=False)
    known_gear: tuple[int, ...] | None = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        self.squares = tuple([at for at, part in enumerate(self.parts) if part is not None])
        self.known_frontier = None
        self.known_gear = None

    def part(self, square: int) -> Part:
        part = self.parts[square]
        if part is None:
            raise ValueError(f"There is no tile on {self.board.names[square]}.")
        return part

    def describe(self, square: int) -> str:
        return f"{self.part(square).kind.label} at {self.board.names[square]}"

    def with_part(self, square: int, part: Part) -> "Hull":
        return Hull(self.board, (*self.parts[:square], part, *self.parts[square + 1 :]))

    def without(self, squares: Iterable[int]) -> "Hull":
        parts = list(self.parts)
        for square in squares:
            parts[square] = None
        return Hull(self.board, tuple(parts))

    def ship(self, area: int) -> list[int]:
        """The tiles of one of the board's ships."""
        areas = self.board.area
        return [square for square in self.squares if areas[square] == area]

    def begun(self) -> list[int]:
        """The ships that have a tile."""
        areas = self.board.area
        return sorted({areas[square] for square in self.squares})

    def frontier(self) -> tuple[int, ...]:
        """Where a tile may be put: beside another, or anywhere in a ship not yet begun."""
        if self.known_frontier is None:
            board, begun = self.board, self.begun()
            near: set[int] = set()
            for square in self.squares:
                near.update(board.next[square])
            for area, squares in enumerate(board.areas):
                if area not in begun:
                    near.update(squares)
            self.known_frontier = tuple(sorted((near & board.usable).difference(self.squares)))
        return self.known_frontier

    def joins(self, square: int, side: int, part: Part) -> bool:
        """Whether `part`, lying on `square`, is joined to its neighbour on that side (GT-1.9)."""
        other = self.parts[self.board.next[square][side]]
        if other is None:
            return False
        mine, theirs = part.sides[side], other.sides[OPPOSITE[side]]
        if SMOOTH in (mine, theirs):
            return False
        spliced = self.board.spliced[square] == side  # LM-3.5
        return mine == theirs or (not spliced and UNIVERSAL in (mine, theirs))

    def joined(self, square: int) -> list[int]:
        part, beside = self.part(square), self.board.next[square]
        return [beside[side] for side in range(4) if self.joins(square, side, part)]

    def gear(self) -> tuple[int, ...]:
        """The tiles that do something special. Most hulls have none."""
        if self.known_gear is None:
            self.known_gear = tuple([at for at in self.squares if self.part(at).kind.gear])
        return self.known_gear

    def fitted(self, gear: str) -> list[int]:
        return [square for square in self.gear() if self.part(square).kind.gear == gear]

    def served_by(self, gear: str) -> list[int]:
        """The tiles joined to such gear."""
        return sorted({other for square in self.fitted(gear) for other in self.joined(square)})

    def pieces(self, area: int) -> tuple[tuple[int, ...], ...]:
        return groups(self.ship(area), self.joined)

    def broken(self) -> tuple[tuple[int, ...], ...]:
        """The pieces of the first ship that does not hold together, if there is one."""
        for area in self.begun():
            pieces = self.pieces(area)
            if len(pieces) > 1:
                return pieces
        return ()

    def is_exposed(self, square: int, side: int) -> bool:
        """GT-4.12"""
        facing_nothing = self.parts[self.board.next[square][side]] is None
        return facing_nothing and self.part(square).sides[side] != SMOOTH

    def exposed(self) -> int:
        return sum([self.is_exposed(at, side) for at in self.squares for side in range(4)])

    def keep_clear(self) -> list[int]:
        """The empty usable squares that a barrel, an exhaust or a thruster points at."""
        board = self.board
        ahead = {board.next[at][side] for at in self.squares for side in self.part(at).nozzles}
        return sorted((ahead & board.usable).difference(self.squares))

    def supports(self, cabin: int, alien: int) -> bool:
        """Whether that alien could live on this square (GT-8.2)."""
        return self.part(cabin).kind.houses_alien and any(
            self.part(other).kind.supports == alien for other in self.joined(cabin)
        )


def empty_hull(board: Board) -> Hull:
    return Hull(board, (None,) * (len(board.names) + 1))
