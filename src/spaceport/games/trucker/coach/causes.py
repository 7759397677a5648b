"""What held a ship back that no single move shows: gaps, slowness, lacks and leaving early."""

from typing import Final

from spaceport.coach.review.shapes import Cause
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.components.cards import CANNONS, ENGINES
from spaceport.games.trucker.rules.effects.cargo import sales
from spaceport.games.trucker.ships.heuristics import after_spot_check
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.ships import stocked_ship
from spaceport.games.trucker.ships.strength import max_strength
from spaceport.games.trucker.state import State
from spaceport.games.trucker.words import count, listed, ordinal

NOTABLE: Final = 1
"""In credits."""
_WELL_FILLED: Final = 0.75
"""The share of a board from which its gaps are no more than cannons and engines need."""
_MODEST_SHIP: Final[dict[str, dict[int, float]]] = {
    "crew": {of.HUMANS: 4},
    "engine strength": {of.ENGINES: 3},
    "cannon strength": {of.GUNS: 3},
    "cargo hold": {of.CONTAINERS: 5},
    "shield": {of.CELLS: 3, **{of.SHIELDED + side: 1 for side in range(4)}},
}
"""What a ship that lacks something is compared with."""
_WHY_OUT: Final = {
    "gave-up": "Gave up",
    "no-humans": "No human was aboard, which puts a ship out",
    "no-engines": "Open Space came, which puts out a ship with no engine strength",
    "lapped": "Fell more than a lap behind the leader, which puts a ship out",
}


def is_sparse(tiles: int, hull: Hull) -> bool:
    return tiles < _WELL_FILLED * len(hull.board.usable)


def empty_squares(state: State, seat: int, at: int, timed_out: bool) -> Cause | None:
    """`state` is the last in which the seat was building, here and below."""
    hull = state.players[seat].ship.hull
    tiles, room = len(hull.squares), len(hull.board.usable)
    if not is_sparse(tiles, hull):
        return None
    now, full = (advice.ship_value(state, seat, completed=x).total for x in (False, True))
    built = f"{tiles} of {count(room, 'square')} built"
    if timed_out:
        most = max(len(player.ship.hull.squares) for player in state.players)
        pace = f", while a rival built {most}" if most > tiles else ""
        text = f"Time ran out with {built}{pace}. Build faster: a poor tile beats a gap."
    else:
        text = f"Building stopped with {built}."
    title = count(room - tiles, "empty square")
    return _notable(at, full - now, title, f"{text} A full ship could expect this much more.")


def late_start(state: State, seat: int, at: int, order: int) -> Cause | None:
    trial, values = state.copy(), []
    for place in (1, order):
        trial.players[seat].order = place
        values.append(advice.ship_value(trial, seat).total)
    behind = count((order - 1) * state.level.start_gap, "day")
    text = f"Finishing {ordinal(order)} meant starting {behind} behind the fastest builder."
    return _notable(at, values[0] - values[1], "Building speed", text)


def lacks(state: State, seat: int, at: int) -> Cause | None:
    ship = stocked_ship(after_spot_check(state.players[seat].ship.hull))
    kinds = [ship.hull.part(square).kind for square in ship.hull.squares]
    has = {
        "crew": ship.crew() > 0,
        "engine strength": max_strength(ship, ENGINES) > 0,
        "cannon strength": max_strength(ship, CANNONS) > 0,
        "cargo hold": any(kind.containers for kind in kinds),
        "shield": any(kind.shield for kind in kinds),
    }
    missing = [name for name in _MODEST_SHIP if not has[name]]
    least = {figure: x for name in missing for figure, x in _MODEST_SHIP[name].items()}
    cost = advice.value_with(state, seat, least) - advice.ship_value(state, seat).total
    text = f"It had no {listed(missing, 'or')}. A few such tiles would have earned this much."
    return _notable(at, cost, "What the ship lacked", text)


def leaving(state: State, seat: int, at: int) -> Cause:
    """`state` is the first in which the seat is out. Only the certain losses are counted."""
    player, missed = state.players[seat], len(state.decks.deck)
    bonus = state.level.bonus(len(state.flying()) + 1)
    unsold = sales(player.ship, finished=True) - sales(player.ship, finished=False)
    lost = ["the bonus for arriving"] + ["half the price of the goods"] * (unsold > 0)
    rest = f", besides what {count(missed, 'more card')} might have paid" if missed else ""
    text = f"{_WHY_OUT[player.out]}. That lost {listed(lost)}{rest}."
    return Cause(at, bonus + unsold, "Leaving the flight", text)


def _notable(at: int, cost: float, title: str, text: str) -> Cause | None:
    return Cause(at, cost, title, text) if cost >= NOTABLE else None
