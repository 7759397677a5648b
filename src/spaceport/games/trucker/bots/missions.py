"""What a mission's terms are worth to a bot.

A term becomes a price for one more of what it counts. A measure then reaches the bots in one of
three ways: it has `of_tile`, it is in PLACED here, or it is in `stakes.FORESEEN` and ROUGH here.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Final, NamedTuple, TypeAlias

from spaceport.games.trucker.components.kinds import BROWN
from spaceport.games.trucker.components.tiles import LEFT, RIGHT, SMOOTH, Part
from spaceport.games.trucker.rules.modules.missions import cargo, latest_models, measures
from spaceport.games.trucker.rules.modules.missions.module import mission_of, standings
from spaceport.games.trucker.rules.modules.missions.terms import (
    EACH,
    FEWEST,
    LADDER,
    LOST,
    MOST,
    NONE,
    Measure,
    Term,
)
from spaceport.games.trucker.ships import layouts
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.state import State

Gain: TypeAlias = Callable[[Part], float]
"""What attaching a tile is likely to add to a count."""

_SWING: Final = 0.25
"""Roughly what one more adds to the chance of having the most."""
_DELIVERED: Final = 0.8
"""The share of what is built that reaches the finish."""
_USUAL_HARM: Final = 0.7
_LINE_FILLED: Final = 0.93
"""The chance that an open square of a line will be built on."""
_LINE_WEIGHT: Final = 0.7
_GAP_WEIGHT: Final = 0.25
_BY_GAPS: Final = (latest_models.FULL_LINES,)
"""A projection pays for these through `gap_costs`."""
_KEENNESS: Final = {measures.LOOKS: 3, measures.LOSSES: 2, measures.GAPS_EVER: 3}
"""Times the price, in building. These go to the few best ships, which a mean price undervalues."""


class Stake(NamedTuple):
    term: Term
    price: float
    """Credits for one more of what the term counts."""
    counted: int
    earned: float
    """Both as the seat stands now."""


def stakes(state: State, seat: int) -> tuple[Stake, ...]:
    mission, level = mission_of(state), state.ship_class.level
    if mission is None:
        return ()
    return tuple(
        Stake(term, _price(term, level), each.counts[seat], each.credits[seat])
        for term, each in zip(mission.terms, standings(state, mission), strict=True)
    )


def stakes_with(state: State, seat: int, hull: Hull) -> tuple[Stake, ...]:
    """Before the launch, if the seat's ship were this one."""
    if mission_of(state) is None:
        return ()
    trial = state.copy()
    trial.players[seat].ship.hull = hull
    return stakes(trial, seat)


def planning_stakes(state: State, seat: int, hull: Hull) -> tuple[Stake, ...]:
    """For a ship under construction. They change only with its tiles, and with who is ahead."""
    mission, level = mission_of(state), state.ship_class.level
    found = []
    for term in mission.terms if mission else ():
        of_tile, price, counted = term.measure.of_tile, _price(term, level), 0
        price *= _KEENNESS.get(term.measure, 1)
        if of_tile and term.how == EACH and term.when != LOST:
            counted = _tile_count(of_tile, hull)
        if term.how == MOST and term.measure.name == "weight":
            price *= not _has_the_most_weight(state, seat, hull)
        earned = term.rate(level) if term.how == NONE else price * counted
        found.append(Stake(term, price, counted, earned))
    return tuple(found)


def _tile_count(of_tile: Callable[[Part], int], hull: Hull) -> int:
    return sum(of_tile(hull.part(square)) for square in hull.squares)


def _has_the_most_weight(state: State, seat: int, hull: Hull) -> bool:
    """Each point slows a ship, so it carries no more for the prize than it must."""
    hulls = [hull, *(each.ship.hull for at, each in enumerate(state.players) if at != seat)]
    own, *rivals = (_tile_count(lambda part: part.kind.weight, each) for each in hulls)
    return own >= max(1, *rivals)


def goods_premium(stakes: tuple[Stake, ...]) -> float:
    """What is added to each credit that goods sell for."""
    return sum(stake.price for stake in stakes if stake.term.measure == measures.SALES)


def _price(term: Term, level: int) -> float:
    if term.how == LADDER:
        return term.credits[-1] / len(term.credits)
    return term.rate(level) * {MOST: _SWING, FEWEST: -_SWING, NONE: -1}.get(term.how, 1)


def tile_worths(
    stakes: tuple[Stake, ...], hull: Hull, square: int, rough: bool = False
) -> list[tuple[float, Gain]]:
    """Each is a price, and what a tile on that square would add at that price.

    `rough` is for a bot without a projection: it adds rules of thumb for what one would foresee.
    """
    found: list[tuple[float, Gain]] = []
    for term, price, _, _ in stakes:
        measure, worth = term.measure, price * (1 - _DELIVERED if term.when == LOST else _DELIVERED)
        if measure.of_tile:
            found.append((worth, measure.of_tile))
        elif measure in PLACED and (rough or measure not in _BY_GAPS):
            found.append((worth, PLACED[measure](hull, square)))
        elif rough and measure in ROUGH:
            found.append((worth, ROUGH[measure]))
    return found


def gap_costs(stakes: tuple[Stake, ...], hull: Hull, squares: Sequence[int]) -> list[float]:
    """What leaving each of these squares empty would cost, in the lines that it would spoil."""
    price = sum(x.price for x in stakes if x.term.measure in _BY_GAPS)
    chances = _line_chances(hull) if price else []
    return [
        _GAP_WEIGHT * price * sum(chance for line, chance in chances if at in line)
        for at in squares
    ]


def _nothing(part: Part) -> float:
    return 0


def _open_squares(hull: Hull) -> frozenset[int]:
    return hull.board.usable.difference(hull.squares, hull.keep_clear())


def _seam_joints(hull: Hull, square: int) -> Gain:
    board = hull.board
    side = {0: RIGHT, 1: LEFT}.get(square % board.geometry.width - layouts.seam_column(board))
    if side is None:
        return _nothing
    if board.next[square][side] in _open_squares(hull):
        return lambda part: 0.6 * (part.sides[side] != SMOOTH)
    return lambda part: hull.joins(square, side, part)


def _mirrored_pairs(hull: Hull, square: int) -> Gain:
    opposite = layouts.mirror(hull.board, square)
    if other := hull.parts[opposite]:
        wanted = layouts.sorts(other)
        return lambda part: bool(wanted & layouts.sorts(part)) - 0.5 * bool(wanted)
    return _nothing


def _line_chances(hull: Hull) -> list[tuple[list[int], float]]:
    """The lines that may yet be full, each with its chance."""
    free, clear = _open_squares(hull), set(hull.keep_clear())
    return [
        (line, _LINE_FILLED ** len(free.intersection(line)))
        for line in layouts.lines(hull.board)
        if clear.isdisjoint(line)
    ]


def _full_lines(hull: Hull, square: int) -> Gain:
    """A line is spoilt by a barrel or an exhaust that points at one of its squares."""
    free, chances, beside = _open_squares(hull), _line_chances(hull), hull.board.next[square]
    at_stake = [sum(chance for line, chance in chances if at in line) for at in beside]
    # A ship needs its cannons and engines, so the usual harm of one is not held against it.
    usual = (
        _USUAL_HARM
        * sum(chance * len(free.intersection(x)) for x, chance in chances)
        / max(1, len(free))
    )
    return lambda part: _LINE_WEIGHT * sum(usual - at_stake[side] for side in part.nozzles)


def _escort_shields(hull: Hull, square: int) -> Gain:
    """Cannons and batteries come anyway."""
    shields = layouts.on_ship(hull, hull.board.area[square], "shield")
    return _nothing if shields >= layouts.SHIELDS_A_SHIP else lambda part: 0.7 * part.kind.shield


def _gaps(hull: Hull, square: int) -> Gain:
    torus = hull.board.ship_class.geometry == "torus"
    if hull.keep_clear() and not torus:
        return _nothing
    free = _open_squares(hull)
    spoils = [at in free and not torus for at in hull.board.next[square]]
    return lambda part: any(spoils[side] for side in part.nozzles) - 0.25


def _sets(sorts: tuple[str, ...], hull: Hull, square: int) -> Gain:
    """A tile completes a set, or begins one that is the less likely the more it lacks."""
    counts = {sort: len(hull.with_cargo(sort)) for sort in sorts}
    lacking = {
        sort: sum(max(0, own + 1 - x) for x in counts.values()) - 1 for sort, own in counts.items()
    }
    return lambda part: 0.4 ** lacking[part.kind.cargo] if part.kind.cargo in sorts else 0


PLACED: Final[dict[Measure, Callable[[Hull, int], Gain]]] = {
    **{measure: partial(_sets, sorts) for sorts, measure in cargo.SETS.items()},
    measures.GAPS: _gaps,
    latest_models.SEAM_JOINTS: _seam_joints,
    latest_models.MIRRORED_PAIRS: _mirrored_pairs,
    latest_models.FULL_LINES: _full_lines,
    latest_models.ESCORT_SHIELDS: _escort_shields,
}
"""For the measures that depend on the rest of the hull, or on the square."""

ROUGH: Final[dict[Measure, Gain]] = {
    measures.CREW: lambda part: part.kind.berths,
    measures.ALIENS: lambda part: 0.5 * (part.kind.supports is not None),
    measures.BROWN_ALIENS: lambda part: 0.5 * (part.kind.supports == BROWN),
    measures.FARES: lambda part: part.kind.pays_fare,
    measures.SALES: lambda part: 0.4 * part.kind.containers,
    measures.FIRST_REWARD: lambda part: 0.5 * part.thrust,
    measures.LOSSES: lambda part: -0.2 * part.kind.shield - 0.1 * part.kind.barrel,
    measures.TILES: lambda part: 0.3 * len(part.ports),
}
