"""Where thrusters can move an attack (GX-3, LM-5, LM-9.11, LM-13.12)."""

from dataclasses import dataclass
from itertools import product

from spaceport.games.trucker.components.boards.geometry import OFF, Aim, runs_along_column
from spaceport.games.trucker.components.kinds import STEERS
from spaceport.games.trucker.components.threats import INTRUDER_RULES
from spaceport.games.trucker.components.tiles import FRONT, LEFT, REAR, RIGHT
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.ships.threats import MISSED, Strike, outcome_before_defence


@dataclass(slots=True)
class ThrusterShift:
    thrusters: tuple[int, ...]
    strikes: tuple[Strike, ...]
    tied: bool
    """Whether the same thrusters could send the attack into another ship of the fleet."""


def thruster_shifts(ship: Ship, kind: str, aim: Aim) -> list[ThrusterShift]:
    """Every shift that can be paid for, the cheapest first. Opposed thrusters would only cancel."""
    hull = ship.hull
    found: list[ThrusterShift] = []
    for mix in product(*[_shifts(ship, kind, aim.side, at) for at in range(len(hull.board.areas))]):
        thrusters = tuple(sorted(square for _, fired in mix for square in fired))
        if thrusters and ship.affords(thrusters):
            shifts = tuple(shift for shift, _ in mix)
            copies = [
                _nearest_strikes(hull, kind, aim, at, shifts) for at in range(len(aim.starts))
            ]
            ways = list(product(*copies))
            found += [ThrusterShift(thrusters, strikes, len(ways) > 1) for strikes in ways]
    return sorted(found, key=lambda swerve: len(swerve.thrusters))


def _shifts(ship: Ship, kind: str, side: int, area: int) -> list[tuple[int, tuple[int, ...]]]:
    """By how many lines one ship can move the attack, and with which thrusters."""
    hull = ship.hull
    ready = [square for square in hull.with_gear(STEERS) if hull.board.area[square] == area]
    if kind in INTRUDER_RULES:  # GX-3.10
        ready = [square for square in ready if any(map(ship.crew_at, hull.joined(square)))]
    found: list[tuple[int, tuple[int, ...]]] = [(0, ())]
    across = (LEFT, RIGHT) if runs_along_column(side) else (FRONT, REAR)
    for sign, facing in zip((-1, 1), across, strict=True):
        alike = tuple(square for square in ready if hull.part(square).facing == facing)
        found += [(sign * lines, alike[:lines]) for lines in range(1, len(alike) + 1)]
    return found


def _nearest_strikes(
    hull: Hull, kind: str, aim: Aim, copy: int, shifts: tuple[int, ...]
) -> list[Strike]:
    """Each ship meets one copy in a line of its own. Several strikes are a tie for the nearest."""
    board = hull.board
    hits: list[Strike] = []
    misses: list[Strike] = []
    for area, shift in enumerate(shifts):
        moved = board.geometry.shifted(aim, shift)
        line, start = moved.lines[copy], moved.starts[copy]
        path = board.geometry.path(start, aim.side)
        own = hull.ship(area)
        met = next((square for square in path if square in own), OFF)
        if met != OFF:
            outcome, crossed = (
                outcome_before_defence(hull, kind, met, aim.side),
                path[: path.index(met) + 1],
            )
            hits.append(Strike(line, start, crossed, met, outcome, OFF, shifts))
        elif shift:
            misses.append(Strike(line, start, path, OFF, MISSED, OFF, shifts))
    nearest = min((len(strike.path) for strike in hits), default=0)
    return [strike for strike in hits if len(strike.path) == nearest] or misses[:1]
