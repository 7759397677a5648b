"""Cannon and engine strength (GT-10), counted in halves so that it stays a whole number."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

from spaceport.trucker.ships import Ship
from spaceport.trucker.tiles import BROWN, FRONT, PURPLE, Part

CANNONS: Final = "cannons"
ENGINES: Final = "engines"
CREW: Final = "crew"
_ALIEN_BONUS: Final = 4


@dataclass(slots=True)
class Effort:
    """One way to declare a strength."""

    halves: int
    doubles: tuple[int, ...]
    stalled: tuple[int, ...] = ()
    """The ships left with no engine strength in Open Space (LM-13.16)."""


def figure(halves: int) -> float:
    """For JSON: a whole strength has no decimal point."""
    return halves / 2 if halves % 2 else halves // 2


def strength(ship: Ship, measure: str, doubles: Sequence[int] = ()) -> int:
    """With those doubles powered, whatever the batteries hold."""
    return _of_fleet(measure, [_of_ship(ship, measure, at, doubles) for at in ship.hull.begun()])


def doubles_of(ship: Ship, measure: str, squares: Sequence[int]) -> list[int]:
    """The strongest first."""
    hull = ship.hull
    found = [at for at in squares if hull.part(at).kind.double and _worth(hull.part(at), measure)]
    return sorted(found, key=lambda square: -_worth(hull.part(square), measure))


def utmost(ship: Ship, measure: str) -> int:
    """With as many doubles as the cells aboard can power."""
    doubles: list[int] = []
    for area in ship.hull.begun():
        doubles += doubles_of(ship, measure, ship.hull.ship(area))[: ship.charge(area)]
    return strength(ship, measure, doubles)


def efforts(ship: Ship, measure: str, open_space: bool = False) -> list[Effort]:
    """Every strength within reach, weakest first, without ways that only spend more for it."""
    areas = ship.hull.begun()
    kept: list[tuple[Effort, list[int]]] = []
    mixes = product(*[_ship_efforts(ship, measure, area) for area in areas])
    for mix in sorted(mixes, key=lambda each: sum(len(one.doubles) for one in each)):
        effort, costs = _combined(measure, areas, mix, open_space), [len(e.doubles) for e in mix]
        if not any(_as_good(other, paid, effort, costs) for other, paid in kept):
            kept.append((effort, costs))
    return sorted([effort for effort, _ in kept], key=lambda effort: effort.halves)


def _worth(part: Part, measure: str) -> int:
    if measure == ENGINES:
        halves = 2 if part.kind.exhaust else 0
    else:
        halves = (2 if part.facing == FRONT else 1) if part.kind.barrel else 0
    return 2 * halves if part.kind.double else halves


def _of_ship(ship: Ship, measure: str, area: int, doubles: Sequence[int]) -> int:
    squares, halves = ship.hull.ship(area), 0
    for square in squares:
        part = ship.hull.part(square)
        if not part.kind.double or square in doubles:
            halves += _worth(part, measure)
    helped = ship.aliens[BROWN if measure == ENGINES else PURPLE] in squares
    return halves + _ALIEN_BONUS if halves and helped else halves


def _of_fleet(measure: str, ships: list[int]) -> int:
    """LM-13.5, LM-13.6"""
    return min(ships, default=0) if measure == ENGINES else sum(ships)


def _ship_efforts(ship: Ship, measure: str, area: int) -> list[Effort]:
    doubles = doubles_of(ship, measure, ship.hull.ship(area))
    charge = ship.charge(area) if doubles else 0
    cheapest: dict[int, tuple[int, ...]] = {0: ()}
    for square in doubles:
        worth = _worth(ship.hull.part(square), measure)
        for halves, powered in list(cheapest.items()):
            if len(powered) < charge:
                cheapest.setdefault(halves + worth, (*powered, square))
    return [Effort(_of_ship(ship, measure, area, each), each) for each in cheapest.values()]


def _combined(measure: str, areas: list[int], mix: Sequence[Effort], open_space: bool) -> Effort:
    doubles = tuple(sorted(square for effort in mix for square in effort.doubles))
    if not open_space:
        return Effort(_of_fleet(measure, [effort.halves for effort in mix]), doubles)
    stalled = tuple(area for area, effort in zip(areas, mix, strict=True) if not effort.halves)
    moving = [effort.halves for effort in mix if effort.halves]
    return Effort(_of_fleet(measure, moving), doubles, stalled)


def _as_good(first: Effort, paid: list[int], second: Effort, costs: list[int]) -> bool:
    same = first.halves == second.halves and first.stalled == second.stalled
    return same and all(less <= more for less, more in zip(paid, costs, strict=True))
