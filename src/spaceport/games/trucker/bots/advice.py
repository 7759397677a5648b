"""The hard bot's judgement in credits, for hints and reviews.

Nothing here changes the state, or reads what is hidden from the seat.
"""

from typing import Final, NamedTuple

import numpy as np

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.blueprint import blueprint, brief_for
from spaceport.games.trucker.bots.building import tiles_to_be_had
from spaceport.games.trucker.bots.field import building_field
from spaceport.games.trucker.bots.figures import fleet_of, manned
from spaceport.games.trucker.bots.forecast import forecast
from spaceport.games.trucker.bots.habits import Style
from spaceport.games.trucker.bots.route import knowledge, route_of
from spaceport.games.trucker.bots.weighing import flight_parts
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.insurance import premium, weak_spot
from spaceport.games.trucker.ships.judgement import after_losing
from spaceport.games.trucker.ships.mistakes import mistakes
from spaceport.games.trucker.ships.ships import stocked_ship
from spaceport.games.trucker.state import CHECK, State

PARTS: Final = {
    "earned": "rewards already paid on this flight",
    "premium": "insurance",
    "arrival": "the bonus for the place at the finish",
    "looks": "the prize for the best-looking ship",
    "cargo": "goods, aboard and to come",
    "bounties": "rewards for beating enemies",
    "salvage": "crew sold to abandoned ships",
    "extras": "fares and gear",
    "damage": "lost components",
}
USUAL_EARNINGS: Final = {1: 14, 2: 22, 3: 30, 4: 34}
"""From a flight that has not begun, by level: a rough figure for a table of decent builders."""


class ShipValue(NamedTuple):
    parts: dict[str, float]
    """Expected credits by the names of PARTS. Costs are negative."""
    finishing: float
    """The chance of finishing the flight."""

    @property
    def total(self) -> float:
        return sum(self.parts.values())


class RankedPlacement(NamedTuple):
    move: Move
    square: int
    turn: int
    over_usual: float
    """Credits, against what the square can expect if the tile is put back. Below about -0.5 the
    hard bot would rather look on."""
    over_gap: float
    """Credits, against leaving the square empty."""


def ship_value(
    state: State, seat: int, hull: Hull | None = None, completed: bool = False
) -> ShipValue:
    """What the seat can expect from this flight, by the cards that it has read.

    Before the launch, `hull` stands in for the seat's own. It is valued as if it flew as it is,
    after the spot check, or else as it is likely to be `completed`.
    """
    return _value(state, seat, seat, hull, completed)


def ranked_placements(state: State, seat: int, tile: int | None = None) -> list[RankedPlacement]:
    """Every faultless placement of the tile, or of the one in hand, the best first.

    Squares of a ship that has not been begun count too. Equal turns of a tile rank alike.
    """
    yard = state.yard
    if yard is None or (tile is None and not yard.builders[seat].holding):
        return []
    plan = blueprint(brief_for(state, seat, Style())._replace(every_ship=True))
    worths, placements = plan.worths(tiles_to_be_had(state, yard, seat)), []
    lies = plan.catalogue.lies[yard.builders[seat].tile if tile is None else tile]
    for row, square in enumerate(plan.plot.open):
        for turn, lie in enumerate(lies):
            if lie < len(plan.catalogue.parts) and worths.over_usual[row, lie] > -np.inf:
                move = moves.placements(state.board.names)[square][turn]
                usual, gap = (float(each[row, lie]) for each in worths)
                placements.append(RankedPlacement(move, square, turn, usual, gap))
    return sorted(placements, key=lambda each: -each.over_usual)


def expected_scores(state: State, viewer: int | None = None) -> list[float]:
    """Roughly, by seat, with the cards that `viewer` has read. Gains and payments are public."""
    later = sum(USUAL_EARNINGS[plan.level] for plan in state.settings.flights[state.round + 1 :])
    to_come = []
    for seat, player in enumerate(state.players):
        rest = 0.0
        if len(state.results) == state.round:
            paid = player.rewards - player.premium - 2 * player.loans + player.debt
            rest = _value(state, seat, viewer, None, not player.order).total - paid
        to_come.append(rest)
    return [
        max(0.0, player.credits + sum(to_come[member] for member in state.team(seat)))
        + later * len(state.team(seat))
        for seat, player in enumerate(state.players)
    ]


def _value(
    state: State, seat: int, viewer: int | None, hull: Hull | None, completed: bool
) -> ShipValue:
    player = state.players[seat]
    if state.yard is None and state.stage != CHECK:
        parts = dict.fromkeys(PARTS, 0.0) | flight_parts(state, seat, viewer)
        return ShipValue(parts, parts.pop("finishing"))
    hull, knowing = hull or player.ship.hull, knowledge(state, viewer)
    sound, route = _after_spot_check(hull), route_of(knowing)
    gap = len(weak_spot(sound)) if state.plan.premiums else 0
    if completed and state.yard:
        brief = brief_for(state, seat, Style(revisions=2), hull if hull.broken() else sound)
        plan = blueprint(brief._replace(knowing=knowing))
        fleet, gap = plan.projected.copy(), min(gap, max(2, plan.plot.largest_gap))
    else:
        fleet = fleet_of(sound).figures(manned(sound), route)
    if not (completed and hull.broken()):
        fleet[0, of.LOST] = player.lost + len(hull.squares) - len(sound.squares)
    if player.order:
        fleet[0, of.POSITION] = (
            (len(state.players) + 1) / 2 - player.order
        ) * state.level.start_gap
    expected = forecast(fleet[np.newaxis], route, building_field(state, seat))._asdict()
    parts = dict.fromkeys(PARTS, 0.0) | {name: float(each[0]) for name, each in expected.items()}
    parts["premium"] = -premium(state.plan, gap)
    return ShipValue(parts, parts.pop("finishing"))


def _after_spot_check(hull: Hull) -> Hull:
    """Each time without the tile at fault that takes the fewest others with it."""
    while found := mistakes(hull):
        ship = stocked_ship(hull)
        if pieces := hull.broken():
            smallest = min(pieces, key=len)
            hull = hull.without(smallest)
        else:
            rests = [after_losing(ship, (square,))[0].hull for square in found[0].squares]
            hull = max(rests, key=lambda rest: len(rest.squares))
    return hull
