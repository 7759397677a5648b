"""What a meteor or a shot would do to a ship, and the ways to stop it (GT-11)."""

from dataclasses import dataclass
from itertools import product
from typing import Final

from spaceport.trucker.geometry import OFF, Aim
from spaceport.trucker.hulls import Hull
from spaceport.trucker.ships import Ship

SMALL_METEOR: Final = "small-meteor"
LARGE_METEOR: Final = "large-meteor"
LIGHT_FIRE: Final = "light-fire"
HEAVY_FIRE: Final = "heavy-fire"
THREAT_RULES: Final = {
    SMALL_METEOR: "GT-11.4",
    LARGE_METEOR: "GT-11.5",
    LIGHT_FIRE: "GT-11.13",
    HEAVY_FIRE: "GT-11.14",
}

MISSED: Final = "missed"
BOUNCED: Final = "bounced"
SHIELDED: Final = "shielded"
SHOT: Final = "shot"
PENDING: Final = "pending"
DESTROYED: Final = "destroyed"
OUTCOMES: Final = (MISSED, BOUNCED, SHIELDED, SHOT, PENDING, DESTROYED)
"""From the mildest to the worst."""


@dataclass(slots=True)
class Strike:
    """One copy of a threat on one board."""

    line: str
    start: int
    path: tuple[int, ...]
    square: int
    outcome: str
    by: int = OFF


@dataclass(slots=True)
class Defence:
    guards: tuple[int, ...]
    """For each strike, the shield or cannon that stops it, or OFF."""
    payers: tuple[int, ...]
    """The ship that pays each cell (LM-13.3)."""

    def stopped(self) -> set[int]:
        return {copy for copy, guard in enumerate(self.guards) if guard != OFF}


def trace(hull: Hull, kind: str, aim: Aim) -> tuple[Strike, ...]:
    """Every copy is traced on the ship as it stands, before any of them lands (LM-4.15)."""
    copies = zip(aim.lines, aim.starts, strict=True)
    return tuple(_trace(hull, kind, aim.side, line, start) for line, start in copies)


def defences(ship: Ship, kind: str, side: int, strikes: tuple[Strike, ...]) -> list[Defence]:
    """The real choices, cheapest first and then foremost first.

    A way is left out if another stops as much for no more, so simple cannons always fire
    (GT-11.11), and no cell goes on a threat that would do no harm (GT-11.17).
    """
    hull = ship.hull
    ways: list[Defence] = []
    for guards in product(*[[*_guards(hull, kind, side, strike), OFF] for strike in strikes]):
        used = [guard for guard in guards if guard != OFF]
        if kind == LARGE_METEOR and len(set(used)) < len(used):  # LM-4.11
            continue
        powered = {guard for guard in used if kind != LARGE_METEOR or hull.part(guard).kind.double}
        payers = tuple(sorted(hull.board.area[guard] for guard in powered))
        if all(payers.count(area) <= ship.charge(area) for area in payers):
            ways.append(Defence(guards, payers))
    ways.sort(key=lambda way: (len(way.payers), -len(way.stopped()), sorted(way.stopped())))
    kept: list[Defence] = []
    for way in ways:
        if not any(_as_good(other, way) for other in kept):
            kept.append(way)
    return kept


def resolved(kind: str, strikes: tuple[Strike, ...], defence: Defence) -> tuple[Strike, ...]:
    stopped = SHOT if kind == LARGE_METEOR else SHIELDED
    done: list[Strike] = []
    for each, guard in zip(strikes, defence.guards, strict=True):
        harm = DESTROYED if guard == OFF else stopped
        outcome = harm if each.outcome == PENDING else each.outcome
        done.append(Strike(each.line, each.start, each.path, each.square, outcome, guard))
    return tuple(done)


def destroyed(strikes: tuple[Strike, ...]) -> tuple[int, ...]:
    return tuple(strike.square for strike in strikes if strike.outcome == DESTROYED)


def _trace(hull: Hull, kind: str, side: int, line: str, start: int) -> Strike:
    path = hull.board.geometry.path(start, side)
    for crossed, square in enumerate(path, 1):
        if hull.parts[square] is not None:
            harmless = kind == SMALL_METEOR and not hull.is_exposed(square, side)
            outcome = BOUNCED if harmless else PENDING
            return Strike(line, start, tuple(path[:crossed]), square, outcome)
    return Strike(line, start, tuple(path), OFF, MISSED)


def _guards(hull: Hull, kind: str, side: int, strike: Strike) -> list[int]:
    if strike.outcome != PENDING or kind == HEAVY_FIRE:
        return []
    if kind != LARGE_METEOR:
        own_ship = hull.ship(hull.board.area[strike.square])  # LM-13.4
        return [square for square in own_ship if hull.part(square).shields(side)]
    return [
        square
        for square in hull.squares
        if hull.part(square).kind.barrel
        and side in hull.part(square).nozzles
        and hull.board.geometry.in_range(square, strike.start, side)
    ]


def _as_good(first: Defence, second: Defence) -> bool:
    no_dearer = all(first.payers.count(area) <= second.payers.count(area) for area in first.payers)
    return no_dearer and first.stopped() >= second.stopped()
