"""The easy bot's tastes, by the optional rules and its character, in the points of `needs`."""

from collections import Counter
from collections.abc import Container
from math import inf
from typing import Final

from spaceport.games.trucker.bots.cargo_limits import CargoLimits
from spaceport.games.trucker.bots.characters import LIKES
from spaceport.games.trucker.bots.missions import planning_stakes, tile_worths
from spaceport.games.trucker.bots.needs import role
from spaceport.games.trucker.bots.quirks import SORE_NEED, engine_need
from spaceport.games.trucker.bots.titles import title_prices
from spaceport.games.trucker.components.kinds import EXPLOSIVE, FRAGILE
from spaceport.games.trucker.components.tiles import FRONT, REAR, Part
from spaceport.games.trucker.rules.modules.missions.module import mission_tiles
from spaceport.games.trucker.rules.modules.rough_roads.deck import roads_of
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.quirks import weak_joints_made
from spaceport.games.trucker.ships.titles import may_count
from spaceport.games.trucker.state import State

_BY_ROAD: Final[dict[str, dict[str, float]]] = {
    "abandoned-debris": {"cannon": 0.5},
    "bad-luck": {"shield": 0.5, "exposed": -0.2},
    "big-baddies": {"cannon": 0.8},
    "cosmic-psychosis": {"cabin": 0.5, "joint": 0.2},
    "engine-envy": {"shield": 0.4},
    "explosive-stuff": {"loaded outside": -0.6},
    "infected-goods": {"cabin": 0.6, "hold": -0.6},
    "metal-fatigue": {"joint": 0.3},
    "meteoric-inversion": {"cannon": 0.8},
    "paranoid-locals": {"front shield": 1},
    "personalized-cabins": {"cabin": 0.3, "joint": 0.2},
    "piercing-projectiles": {"shield": 0.5, "joint": 0.2},
    "remorseless-fate": {"exposed": -0.6},
    "space-junk": {"cannon": 0.5},
    "union-ship": {"cabin": -0.5},
}
"""For a tile's role, and for each of the other things that `Tastes.worth` counts."""
_WEAK_JOINT: Final = 4.0
_ENGINE: Final = 1.5
"""For each step of its need."""
_SPARE_FORWARD_ENGINE: Final = 4.0
_DEAD_NOZZLE: Final = 3.0
_ENGINE_SQUARE: Final = 4.5
"""Against any other tile on a square that a sorely needed engine could have had."""
_WALLED: Final = 2.0
"""Against a side without a connector toward such a square."""
_PER_CREDIT: Final = 1.0
_LIKING: Final = 3
"""For each credit of a character's taste, which must outweigh the wish for usual proportions."""
_DISPENSABLE: Final = ("cannon", "hold", "shield", "support", "structure")
_DISLIKE: Final = 1.2
"""Against each of those that a character does not favour, to leave room for what it does."""
_SPOILT: Final = 1.5
"""For each tile that cargo makes dead or keeps empty."""
_OUTSIDE: Final = 1.0
"""For each side on which explosive or fragile cargo can be hit."""


class Tastes:
    def __init__(self, state: State, seat: int, character: str = "") -> None:
        self.titles = title_prices(state, seat)
        self.likes = [_BY_ROAD.get(road, {}) for road in roads_of(state.rules, seat)]
        if character:
            liked = {name: _LIKING * worth for name, worth in LIKES[character].items()}
            self.likes.append(dict.fromkeys(_DISPENSABLE, -_DISLIKE) | liked)
        self.stakes = planning_stakes(state, seat, state.players[seat].ship.hull)
        laden = any(state.box.tiles[tile].kind.cargo for tile in mission_tiles(state))
        self.limits = CargoLimits(state.players[seat].ship.hull) if laden else None

    def __bool__(self) -> bool:
        return bool(self.titles or self.likes or self.stakes or self.limits)

    def worth(
        self, hull: Hull, square: int, part: Part, needed: float, unbuilt: Container[int]
    ) -> float:
        """Added to the worth of a placement, of which `needed` is for what the tile does."""
        mission = tile_worths(self.stakes, hull, square, rough=True)
        worth = _PER_CREDIT * sum(price * gain(part) for price, gain in mission)
        if self.limits:
            worth += _cargo_worth(self.limits, square, part, needed, unbuilt)
        if hull.quirks is not None:
            slow = engine_need(hull, hull.board.area[square], REAR) > 0
            worth -= _WEAK_JOINT * (1 + slow) * weak_joints_made(hull, square, part)
            if square in hull.quirks.dead:
                return worth - max(0, needed) - _DEAD_NOZZLE * bool(part.nozzles)
        if self._minds_engines(hull):
            worth += _engine_worth(hull, square, part, needed, unbuilt)
        things = _things(hull, square, part, unbuilt)
        worth += sum(points * things[name] for each in self.likes for name, points in each.items())
        return worth + sum(price for title, price in self.titles if may_count(title, part))

    def lacks_engine(self, hull: Hull) -> bool:
        """Whether a ship would drift, one way round or the other."""
        ends = [(area, side) for area in hull.begun_areas() for side in (FRONT, REAR)]
        return self._minds_engines(hull) and SORE_NEED in [engine_need(hull, *x) for x in ends]

    def _minds_engines(self, hull: Hull) -> bool:
        """Quirks weaken engines, and cargo makes them rarer in the warehouse."""
        return hull.quirks is not None or self.limits is not None


def _cargo_worth(
    limits: CargoLimits, square: int, part: Part, needed: float, unbuilt: Container[int]
) -> float:
    hull, kind = limits.ship.hull, part.kind
    if not limits.allows(square, part):
        return -inf
    if not kind.cargo:
        emptied = square in limits.irradiated and (kind.berths or kind.cells or kind.sleepers)
        return -max(0, needed) - _SPOILT if emptied or square in limits.dead else 0
    dead, empty = limits.spoilt(square, part)
    spoilt = sum(bool(hull.parts[at] or at in unbuilt) for at in dead)
    spoilt += sum(limits.ship.humans[at] + limits.ship.cells[at] > 0 for at in empty)
    outside = sum(not hull.parts[at] and at not in unbuilt for at in hull.board.next[square])
    return -_SPOILT * spoilt - _OUTSIDE * outside * (kind.cargo in (EXPLOSIVE, FRAGILE))


def _engine_worth(
    hull: Hull, square: int, part: Part, needed: float, unbuilt: Container[int]
) -> float:
    board, worth = hull.board, 0.0
    for side in (FRONT, REAR):
        need = engine_need(hull, board.area[square], side)
        if side in part.exhausts and need:
            return _ENGINE * need / (1 + part.kind.double) - min(0, needed)
        if need == SORE_NEED:
            walled = [at for way, at in enumerate(board.next[square]) if way not in part.ports]
            for at, cost in ((square, _ENGINE_SQUARE), *((at, _WALLED) for at in walled)):
                beyond = board.next[at][side]
                free = beyond not in board.usable or not (beyond in unbuilt or hull.parts[beyond])
                worth -= cost * (at in unbuilt and free)
    return worth - _SPARE_FORWARD_ENGINE * (FRONT in part.exhausts)


def _things(hull: Hull, square: int, part: Part, unbuilt: Container[int]) -> Counter[str]:
    things = Counter({role(part.kind): 1, "front shield": int(part.shields(FRONT)), "joint": -1})
    for side, beside in enumerate(hull.board.next[square]):
        if hull.parts[beside] is not None:
            things["joint"] += side in part.ports
        elif beside not in unbuilt:
            things["exposed"] += side in part.ports
            things["loaded outside"] += bool(part.kind.cells or part.kind.containers)
    return things
