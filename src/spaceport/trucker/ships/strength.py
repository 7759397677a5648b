"""Cannon and engine strength (GT-10), counted in halves so that it stays a whole number."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Final

from spaceport.trucker.boards.geometry import OFF
from spaceport.trucker.box.kinds import BOOSTS_CANNON, BROWN, GUARDS, PURPLE
from spaceport.trucker.box.tiles import FRONT, Part
from spaceport.trucker.ships.hulls import Hull
from spaceport.trucker.ships.ships import Ship

CANNONS: Final = "cannons"
ENGINES: Final = "engines"
CREW: Final = "crew"
_BOOST: Final = 6
"""For a forward cannon (GX-7.12)."""


@dataclass(slots=True)
class Effort:
    """One way to declare a strength."""

    halves: int
    doubles: tuple[int, ...]
    stalled: tuple[int, ...] = ()
    """The ships left with no engine strength in Open Space (LM-13.16)."""
    boosted: tuple[int, ...] = ()
    """The cannons that are boosted, and so destroyed."""

    @property
    def uses(self) -> tuple[int, ...]:
        """Each takes a cell."""
        return self.doubles + self.boosted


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
    """With all that the cells aboard can power."""
    if ship.free_cell or ship.hull.fitted(BOOSTS_CANNON):
        return efforts(ship, measure)[-1].halves
    doubles: list[int] = []
    for area in ship.hull.begun():
        doubles += doubles_of(ship, measure, ship.hull.ship(area))[: ship.charge(area)]
    return strength(ship, measure, doubles)


def efforts(ship: Ship, measure: str, open_space: bool = False) -> list[Effort]:
    """Every strength within reach, weakest first, without ways that only spend more for it."""
    areas = ship.hull.begun()
    kept: list[tuple[Effort, list[int]]] = []
    mixes = product(*[_ship_efforts(ship, measure, area) for area in areas])
    for mix in sorted(mixes, key=lambda each: sum(len(one.uses) for one in each)):
        effort, costs = _combined(measure, areas, mix, open_space), [len(e.uses) for e in mix]
        if ship.free_cell and not ship.affords(effort.uses):  # The fleet has just one.
            continue
        if not any(_as_good(other, paid, effort, costs) for other, paid in kept):
            kept.append((effort, costs))
    return sorted([effort for effort, _ in kept], key=lambda effort: effort.halves)


def _worth(part: Part, measure: str) -> int:
    if measure == ENGINES:
        halves = 2 if part.kind.exhaust else 0
    elif part.kind.second_barrel:
        return 3 if FRONT in part.barrels else 2
    else:
        halves = (2 if part.facing == FRONT else 1) if part.kind.barrel else 0
    return 2 * halves if part.kind.double else halves


def _of_ship(ship: Ship, measure: str, area: int, doubles: Sequence[int]) -> int:
    squares, halves = ship.hull.ship(area), 0
    for square in squares:
        part = ship.hull.part(square)
        if not part.kind.double or square in doubles:
            halves += _worth(part, measure)
    if measure == CANNONS and ship.hull.gear():
        halves += _linked_guards_bonus(ship.hull, squares)
    helped = ship.aliens[BROWN if measure == ENGINES else PURPLE] in squares
    return halves + 2 * ship.trade.alien_bonus if halves and helped else halves


def _linked_guards_bonus(hull: Hull, squares: list[int]) -> int:
    """GX-4.24"""
    linked = set(hull.fitted(GUARDS)).intersection(hull.served_by(GUARDS), squares)
    return len(linked) // 2 * 2


def _of_fleet(measure: str, ships: list[int]) -> int:
    """LM-13.5, LM-13.6"""
    return min(ships, default=0) if measure == ENGINES else sum(ships)


def _ship_efforts(ship: Ship, measure: str, area: int) -> list[Effort]:
    hull = ship.hull
    doubles = doubles_of(ship, measure, hull.ship(area))
    boosts = _boosts(hull, area) if measure == CANNONS and hull.gear() else [()]
    charge = ship.charge(area) if doubles or boosts[-1] else 0
    charge += bool(charge) and ship.free_cell
    found: list[Effort] = []
    for boosted in boosts:
        extra = sum([_BOOST if FRONT in hull.part(at).barrels else _BOOST // 2 for at in boosted])
        needed = tuple([square for square in boosted if square in doubles])  # GX-7.23
        others = [square for square in doubles if square not in needed]
        for more in _cheapest(hull, measure, others, charge - len(boosted) - len(needed)):
            halves = _of_ship(ship, measure, area, needed + more) + extra
            found.append(Effort(halves, needed + more, (), boosted))
    return found


def _cheapest(hull: Hull, measure: str, doubles: list[int], cells: int) -> list[tuple[int, ...]]:
    """For each strength that these cells can add, the fewest doubles that add it."""
    cheapest: dict[int, tuple[int, ...]] = {0: ()} if cells >= 0 else {}
    for square in doubles:
        worth = _worth(hull.part(square), measure)
        for halves, powered in list(cheapest.items()):
            known = cheapest.get(halves + worth)
            if len(powered) < (cells if known is None else len(known) - 1):
                cheapest[halves + worth] = (*powered, square)
    return list(cheapest.values())


def _boosts(hull: Hull, area: int) -> list[tuple[int, ...]]:
    """Each set of cannons that can have a booster apiece, the smallest first (GX-7.23)."""
    choices = [
        [OFF, *[square for square in hull.joined(booster) if hull.part(square).barrels]]
        for booster in hull.fitted(BOOSTS_CANNON)
        if hull.board.area[booster] == area
    ]
    sets = {tuple(sorted(set(mix) - {OFF})) for mix in product(*choices)}
    return sorted(sets, key=lambda cannons: (len(cannons), cannons))


def _combined(measure: str, areas: list[int], mix: Sequence[Effort], open_space: bool) -> Effort:
    doubles = tuple(sorted(square for effort in mix for square in effort.doubles))
    if not open_space:
        boosted = tuple([square for effort in mix for square in effort.boosted])
        return Effort(_of_fleet(measure, [effort.halves for effort in mix]), doubles, (), boosted)
    stalled = tuple(area for area, effort in zip(areas, mix, strict=True) if not effort.halves)
    moving = [effort.halves for effort in mix if effort.halves]
    return Effort(_of_fleet(measure, moving), doubles, stalled)


def _as_good(first: Effort, paid: list[int], second: Effort, costs: list[int]) -> bool:
    return (
        first.halves == second.halves
        and first.stalled == second.stalled
        and all(less <= more for less, more in zip(paid, costs, strict=True))
        and all(cannon in second.boosted for cannon in first.boosted)
    )
