"""How a ship is likely to be completed, and so what each tile is worth on each square.

The forecast of the completed ship prices every figure: a cell, a container, an exposed connector.
The beliefs fill the open squares at those prices. A revision prices the ship that they lead to.
"""

from functools import cache, cached_property, lru_cache
from typing import Final, NamedTuple

import numpy as np

from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import TINY, Floats
from spaceport.games.trucker.bots.beliefs import Beliefs
from spaceport.games.trucker.bots.cargo_building import CargoPlan
from spaceport.games.trucker.bots.characters import LIKES
from spaceport.games.trucker.bots.competition import usual_competition, with_rivals
from spaceport.games.trucker.bots.figures import HullKey, add_hazards, members
from spaceport.games.trucker.bots.forecast import forecast
from spaceport.games.trucker.bots.gear import gear_gains
from spaceport.games.trucker.bots.missions import (
    Stake,
    gap_costs,
    goods_premium,
    planning_stakes,
    tile_worths,
)
from spaceport.games.trucker.bots.orientations import EDGES, EMPTY, NOZZLE, orientations_of
from spaceport.games.trucker.bots.outlines import on_likely_outline
from spaceport.games.trucker.bots.parameters import Weights
from spaceport.games.trucker.bots.rivals import Rival
from spaceport.games.trucker.bots.road_building import edge_costs, road_gains
from spaceport.games.trucker.bots.titles import title_prices
from spaceport.games.trucker.bots.unbuilt import UnbuiltSquares
from spaceport.games.trucker.bots.upcoming import CardKnowledge, knowledge, upcoming_cards
from spaceport.games.trucker.components.kinds import BROWN
from spaceport.games.trucker.components.levels import Level
from spaceport.games.trucker.components.tiles import OPPOSITE, UNIVERSAL
from spaceport.games.trucker.rules.modules.missions.module import mission_tiles
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.insurance import premium
from spaceport.games.trucker.ships.quirks import dead_squares, quirks_of, with_dead_tiles
from spaceport.games.trucker.ships.ships import launch_ready_ship
from spaceport.games.trucker.ships.titles import may_count
from spaceport.games.trucker.state import State


class ProjectionInputs(NamedTuple):
    """All that a projection depends on."""

    hull: HullKey
    card_knowledge: CardKnowledge
    level: Level
    seats: int
    expansions: tuple[str, ...]
    weights: Weights
    every_ship: bool = False
    reach: float = 1
    """The share of the open squares that there is time to fill."""
    titles: tuple[tuple[str, float], ...] = ()
    """Each that the seat can gain from, with the worth of a tile that may count toward it."""
    further_tiles: tuple[int, ...] = ()
    """Those that a mission brings."""
    stakes: tuple[Stake, ...] = ()
    character: str = ""
    rivals: tuple[Rival, ...] = ()
    """Without them it expects ordinary ones."""


class Worths(NamedTuple):
    """By open square and orientation, in credits. Minus infinity where a tile may not go."""

    over_usual: Floats
    """Against what the square can expect otherwise."""
    over_gap: Floats
    """Against leaving it empty."""


_CONNECTOR: Final = np.array([0 < edge < NOZZLE for edge in range(EDGES)])
_GAP: Final = np.arange(EDGES) == EMPTY
_JOINT: Final = np.outer(_CONNECTOR, _CONNECTOR)
_EXPOSED: Final = np.outer(_CONNECTOR, _GAP)
_OPENS_WAY: Final = 1.0 * _EXPOSED - (np.arange(EDGES) == NOZZLE)[:, None]
_FITS_SPLICE: Final = np.diag(np.arange(EDGES) < NOZZLE) | _GAP | _GAP[:, None]
_UNIVERSAL: Final = np.arange(EDGES) == UNIVERSAL
_FITS: Final = _FITS_SPLICE | _JOINT & (_UNIVERSAL | _UNIVERSAL[:, None])
_PRICED: Final = np.arange(of.GUNS, of.TARGET)
_STEPS: Final = np.ones(of.COLUMNS)
_STEPS[[of.CELLS, of.HUMANS, of.CONTAINERS, of.POWERED_GUNS]] = 2
_STEPS[of.SMALL_HITS :] = 0.2
_SHARES: Final = slice(of.ALIEN, of.EXPOSED)
"""The figures that cannot exceed 1."""
_EMPHASISED: Final = (
    [of.ENGINES, of.DOUBLE_ENGINES, of.ALIEN + BROWN],
    [of.CELLS],
    [of.HUMANS, of.SLEEPERS],
    [of.CONTAINERS],
    [of.SPECIAL],
    list(range(of.SHIELDED, of.EXPOSED)),
)
"""In the order of an `Emphasis`."""
_USUAL_TILE: Final = np.zeros(of.COLUMNS)
_USUAL_TILE[: of.SLEEPERS] = 0.92, 0.13, 0.11, 0.06, 0.11, 0.04, 0.27, 0.3
_USUAL_TILE[[of.CONTAINERS, of.SPECIAL]] = 0.33, 0.1
_USUAL_TILE[of.ALIEN : of.ALIEN + 2], _USUAL_TILE[of.SHIELDED : of.EXPOSED] = 0.02, 0.03
_USUAL_FALLS: Final = 0.4
_LARGEST_GAIN: Final = 12


def projection_inputs(
    state: State, seat: int, weights: Weights, hull: Hull | None = None
) -> ProjectionInputs:
    return ProjectionInputs(
        HullKey(on_likely_outline(hull or state.players[seat].ship.hull)),
        knowledge(state, seat),
        state.level,
        len(state.players),
        state.settings.expansions,
        weights,
        titles=title_prices(state, seat),
        further_tiles=mission_tiles(state),
        stakes=planning_stakes(state, seat, hull or state.players[seat].ship.hull),
    )


@lru_cache(maxsize=16)
def project(inputs: ProjectionInputs) -> "Projection":
    return Projection(inputs)


class Projection:
    """It assumes a full box, so it holds until the hull changes. `worths` uses what is left."""

    def __init__(self, inputs: ProjectionInputs) -> None:
        hull, self.weights, self.reach = inputs.hull.hull, inputs.weights, inputs.reach
        if hull.quirks is not None or hull.by_role().special_cargo:
            hull = with_dead_tiles(hull)
        self.orientations = orientations = orientations_of(
            inputs.card_knowledge.box,
            inputs.expansions,
            inputs.further_tiles,
            quirks_of(hull).reversible,
        )
        self.titles, self.stakes = inputs.titles, inputs.stakes
        self.likes = LIKES[inputs.character]
        smallest_ship = 0 if inputs.every_ship else inputs.weights.smallest_ship
        self.unbuilt = unbuilt = UnbuiltSquares(hull, orientations, smallest_ship)
        self.fleet, self.upcoming, ship_class = (
            unbuilt.fleet,
            upcoming_cards(inputs.card_knowledge),
            hull.board.ship_class,
        )
        self.cargo = CargoPlan(unbuilt, self.stakes) if orientations.has_cargo else None
        dead = dead_squares(hull)
        self.dead = [row for row, square in enumerate(unbuilt.open) if square in dead]
        """The open squares on which a tile would do nothing."""
        # Dear goods hang on not being the weakest in a Combat Zone, so it expects the worst.
        contested = goods_premium(self.stakes) > 0
        self.competition = usual_competition(inputs.level, ship_class, inputs.seats, contested)
        if inputs.rivals:
            self.competition = with_rivals(self.competition, inputs.rivals)
        self.ships = members(hull.board, unbuilt.areas)
        self.crewed = launch_ready_ship(hull)
        self.loads = self.fleet.loads(self.crewed)
        self.built = self.fleet.by_ship(self.loads, self.ships)
        self.beliefs = Beliefs(
            orientations, unbuilt.squares, unbuilt.beside, unbuilt.first_messages()
        )
        self._project(
            np.tile(_USUAL_TILE, (len(unbuilt.open), 1)), np.full(unbuilt.beside.shape, 0.12)
        )
        self.projected = self.latest
        """The figures of the completed fleet."""
        if unbuilt.open:
            self._revise(orientations.box)

    def _revise(self, supply: Floats) -> None:
        prices = self._prices()
        # A small ship of a fleet is too far from the ordinary to do without a revision.
        for done in range(1, max(self.weights.revisions, len(self.ships) > 1) + 1):
            self._weigh(prices)
            self.beliefs.propagate(self.tile_weights * supply, self.gaps, self.edges, 3)
            self._project_beliefs()
            weight = done + self.weights.inertia
            self.projected = self.projected + (self.latest - self.projected) / weight
            prices = self._prices()
        self._weigh(prices)

    def worths(self, tiles: Floats) -> Worths:
        """`tiles` says how many of each tile can still be had."""
        unbuilt, temperature, supply = (
            self.unbuilt,
            self.weights.temperature,
            self.orientations.supply(tiles),
        )
        if not unbuilt.open:
            return Worths(*np.zeros((2, 0, len(supply))))
        beliefs = Beliefs(
            self.orientations, unbuilt.squares, unbuilt.beside, self.beliefs.messages.copy()
        )
        rounds = 2 if self.weights.revisions else 3
        beliefs.propagate(self.tile_weights * supply, self.gaps, self.edges, rounds)
        rows = unbuilt.joins_now.any(1)
        worth = np.full(self.tile_weights.shape, -np.inf)
        with np.errstate(divide="ignore"):
            worth[rows] = (
                temperature * np.log(beliefs.fit[rows] * unbuilt.joins_now[rows])
                + self._gains_now[rows]
            )
        if self.cargo:
            worth[~self.cargo.allowed] = -np.inf
        usual, gap = temperature * np.log([beliefs.total, beliefs.gap])[:, :, None]
        # A gap seems to leave its neighbours more choice, but the next tile would take that away.
        gap -= self.weights.freedom * unbuilt.is_open[unbuilt.beside].sum(1, keepdims=True)
        # Rounded, so that the last digits of a machine's arithmetic settle no tie.
        return Worths((worth - usual).round(4), (worth - gap).round(4))

    @cached_property
    def _gains_now(self) -> Floats:
        return (
            self.gains - self.weights.cut_off * self.unbuilt.cut_off() + 2 * self.unbuilt.rejoined()
        )

    def _project_beliefs(self) -> None:
        beliefs, orientations = self.beliefs, self.orientations
        chances = beliefs.weights / beliefs.total[:, None]
        edges = beliefs.messages[self.unbuilt.squares]
        facing_gap = beliefs.messages[self.unbuilt.beside, OPPOSITE, EMPTY][:, :, None]
        bare = edges * self.edges[..., EMPTY] * facing_gap
        bare = bare[:, :, _CONNECTOR].sum(2) / ((edges * beliefs.received).sum(2) + TINY**3)
        rows = np.zeros((len(chances), of.COLUMNS))
        rows[:, : of.EXPOSED] = np.einsum("sl,cl->sc", chances, orientations.sums)
        rows[:, of.ALIEN : of.SHIELDED] = 0.6 * chances @ orientations.supports.T
        self._project(rows, bare, chances @ orientations.barrels.T)

    def _project(self, tiles: Floats, bare: Floats, barrels: Floats | None = None) -> None:
        """From the expected figures, exposed connectors and barrels of each open square."""
        fleet, lanes, squares = self.fleet, self.fleet.lanes, self.unbuilt.squares
        rows, planned = self.loads.copy(), np.zeros(fleet.connectors.shape)
        rows[squares], planned[squares] = self.reach * tiles, 0.04 if barrels is None else barrels
        if self.dead:
            rows[squares[self.dead], of.GUNS : of.EXPOSED] = planned[squares[self.dead]] = 0
        self.filled = filled = rows[:, of.TILES].copy()
        exposed = fleet.connectors * (1 - filled[fleet.beside])
        exposed[squares] = bare
        self.unplanned = np.exp(-lanes.in_range @ planned.ravel())
        """By lane, the chance that no cannon to come will guard it."""
        covered = np.stack([1 - (1 - fleet.covered[0]) * self.unplanned, fleet.covered[1]])
        settled = (fleet.filled.sum() / (filled.sum() + TINY)) ** 3
        falls = settled * fleet.falls + (1 - settled) * _USUAL_FALLS
        add_hazards(rows, lanes, self.upcoming, filled, exposed, covered, falls)
        self.latest = (
            self.ships @ rows + self.unbuilt.tiles_after_dice / len(self.ships) * _USUAL_TILE
        )
        built = self.built[:, _SHARES]
        lacking = np.exp(built - self.latest[:, _SHARES]) * (1 - built)
        aboard = self.built[:, of.ALIEN : of.SHIELDED].sum(0) > 0
        self.latest[:, _SHARES] = 1 - lacking
        self.latest[:, of.ALIEN : of.SHIELDED][:, aboard] = built[:, :3][:, aboard]

    def _prices(self) -> Floats:
        """By ship and figure: what one more would add to the completed fleet."""
        weights, ships, count = self.weights, len(self.projected), len(_PRICED)
        least = np.where(np.arange(of.COLUMNS) < of.EXPOSED, self.built, 0)
        to_come = np.maximum(0, self.projected - self.built)
        to_come[:, of.ALIEN :] = 0
        steps = np.maximum(_STEPS, weights.spread * np.sqrt(_STEPS * to_come))
        low = np.maximum(least, self.projected - weights.shortfall * to_come - steps / 2)
        high = low + steps
        # A second shield on a side, or alien of a colour, adds nothing.
        low[:, _SHARES] = (self.built[:, _SHARES] + self.projected[:, _SHARES]) / 2
        high[:, _SHARES] = 1
        trials = np.tile(self.projected, (2, ships, count, 1, 1))
        for ship in range(ships):
            trials[0, ship, range(count), ship, _PRICED] = low[ship, _PRICED]
            trials[1, ship, range(count), ship, _PRICED] = high[ship, _PRICED]
        fleets = trials.reshape(-1, ships, of.COLUMNS)
        expected = forecast(fleets, self.upcoming, self.competition, stakes=self.stakes)
        totals = (
            expected.total + weights.finish_weight * self.competition.bonus * expected.finishing
        )
        before, after = totals.reshape(2, ships, count)
        prices = np.zeros(self.projected.shape)
        prices[:, _PRICED] = (after - before) / steps[:, _PRICED]
        for figures, emphasis in zip(_EMPHASISED, weights.emphasis, strict=True):
            prices[:, figures] *= emphasis
        aliens = prices[:, of.ALIEN : of.SHIELDED]
        aliens -= 1.5 * prices[:, of.HUMANS, None]
        aliens *= (aliens > 0) & (self.built[:, of.ALIEN : of.SHIELDED].sum(0) == 0)
        return prices

    def _weigh(self, prices: Floats) -> None:
        unbuilt, weights, lanes = self.unbuilt, self.weights, self.fleet.lanes
        clear = lanes.clear(self.filled)
        self.gains = np.minimum(self._gains(prices, clear), _LARGEST_GAIN)
        self.tile_weights = (
            weights.availability * np.exp(self.gains / weights.temperature) * unbuilt.can_join
        )
        if self.cargo:
            self.tile_weights *= self.cargo.allowed
        spoilt = gap_costs(self.stakes, unbuilt.hull, unbuilt.open)
        self.gaps = np.exp(-(self._premiums + spoilt) / weights.temperature)

        by_square = self.ships.T @ prices
        small = lanes.arrivals(self.upcoming.small[0] @ lanes.odds, clear[:, :-1])
        bare = small * by_square[:, of.SMALL_HITS : of.LARGE_HITS] + by_square[:, of.EXPOSED, None]
        bare = np.clip(bare, -_LARGEST_GAIN, 0) - weights.exposed + self.likes.get("exposed", 0)
        mine, theirs = (
            bare[unbuilt.squares, :, None, None],
            bare[unbuilt.beside, OPPOSITE, None, None],
        )
        edges = self._edge_gains + mine * _EXPOSED + theirs * _EXPOSED.T
        self.edges = np.exp(edges / weights.temperature) * self._fits

    def _gains(self, prices: Floats, clear: Floats) -> Floats:
        """By open square and orientation, all but what comes of the edges."""
        unbuilt, weights, orientations, fleet = (
            self.unbuilt,
            self.weights,
            self.orientations,
            self.fleet,
        )
        lanes, squares, own = fleet.lanes, unbuilt.squares, prices[unbuilt.ship]
        struck = clear[:, 1:] * self.filled[lanes.paths]
        large = (self.upcoming.large[0] @ lanes.odds) * (1 - fleet.covered[0])
        large *= 1 - 0.7 * fleet.covered[1]
        threats = large * self.unplanned + 0.1 * self.upcoming.cards * lanes.odds.mean(0)
        hits = lanes.arrivals(threats, clear[:, 1:]).sum(1)
        risk = hits[squares, None]
        gains = (prices @ orientations.figures.T)[unbuilt.ship] * np.exp(-0.5 * risk)
        stopped = (large * np.sqrt(self.unplanned) * struck.sum(1)) @ lanes.in_range
        saved = stopped.reshape(-1, 4)[squares] * -prices[:, of.LARGE_HITS].mean()
        gains += weights.cover * saved @ orientations.barrels

        aliens = own[:, of.ALIEN : of.SHIELDED]
        homes, supports, cabins = self._partners
        gains += homes * (aliens @ orientations.supports)
        gains += (aliens[:, :, None] * supports).max(1) * orientations.homes
        gains += own[:, of.JOINED_CABINS, None] * cabins * orientations.cabins
        if self.upcoming.roads:
            gains += road_gains(unbuilt, self.upcoming, risk)
        if self.dead:
            gains[self.dead] = 0
        if self.cargo:
            by_square, pay = self.ships.T @ prices, self._mission_gains
            gains += self.cargo.gains(by_square, self.loads, self.filled, hits, pay)
        return gains + self._fixed_gains  # type: ignore[no-any-return]

    @cached_property
    def _fixed_gains(self) -> Floats:
        """Bonuses beyond the prices. Those assume an engine will come, so the first gets one."""
        unbuilt, weights, built, tiles = (
            self.unbuilt,
            self.weights,
            self.built,
            self.orientations.figures,
        )
        charged = built[:, of.CELLS, None] > 0
        engines = tiles[:, of.ENGINES] + tiles[:, of.DOUBLE_ENGINES] * charged
        engineless = built[:, of.ENGINES, None] + built[:, of.DOUBLE_ENGINES, None] * charged <= 0
        gear = gear_gains(unbuilt) if weights.gear is None else weights.gear * unbuilt.gear_served()
        gains = weights.first_engine * (engineless * engines)[unbuilt.ship] + gear
        for liked, worth in self.likes.items():
            gains += worth * (self.orientations.roles == liked)
        for title, price in self.titles:
            gains += price * np.array([may_count(title, part) for part in self.orientations.parts])
        if self.dead:
            gains[self.dead] = 0
        if self.stakes:
            gains += self._mission_gains
        return gains + weights.filled - weights.joint  # type: ignore[no-any-return]

    @cached_property
    def _mission_gains(self) -> Floats:
        """By open square and orientation."""
        unbuilt, parts = self.unbuilt, self.orientations.parts
        by_orientation = cache(lambda gain: np.array([gain(part) for part in parts], dtype=float))
        gains = np.zeros((len(unbuilt.open), len(parts)))
        for row, square in enumerate(unbuilt.open):
            for price, gain in tile_worths(self.stakes, unbuilt.hull, square):
                gains[row] += price * by_orientation(gain)
        return gains

    @cached_property
    def _partners(self) -> tuple[Floats, Floats, Floats]:
        """By open square and orientation: the alien homes, life support and cabins joined."""
        unbuilt, hull, ship = self.unbuilt, self.unbuilt.hull, self.crewed
        marks = np.zeros((5, len(hull.parts)))
        for square in hull.squares:
            kind = hull.part(square).kind
            if kind.supports is not None:
                marks[kind.supports, square] = 1
            elif kind.berths:
                marks[3, square] = kind.houses_alien and square not in ship.aliens
                marks[4, square] = 1 - self.loads[square, of.JOINED_CABINS] / 2
        connectors = self.orientations.connectors * 1.0
        joined = marks[:, unbuilt.beside] @ connectors
        room = min(1, len(unbuilt.open) / 10)
        expected = (
            self.weights.alien_chance
            * room
            * np.minimum(unbuilt.is_open[unbuilt.beside] @ connectors, 1.5)
        )
        homes = np.maximum(np.minimum(joined[3], 1), expected)
        return homes, np.minimum(joined[:3], 1).transpose(1, 0, 2), joined[4] + (joined[4] > 0)

    @cached_property
    def _fits(self) -> Floats:
        spliced = np.array(self.unbuilt.board.spliced)[self.unbuilt.squares, None] == np.arange(4)
        return np.array(np.where(spliced[:, :, None, None], _FITS_SPLICE, _FITS), dtype=float)

    @cached_property
    def _edge_gains(self) -> Floats:
        unbuilt, weights = self.unbuilt, self.weights
        towards = weights.link * unbuilt.link_needs()[unbuilt.beside, None, None]
        gains = weights.joint * _JOINT + towards * _OPENS_WAY - edge_costs(self.upcoming)
        if unbuilt.board.ship_class.premiums:
            gains[..., EMPTY, EMPTY] = -weights.gaps_touch * unbuilt.is_open[unbuilt.beside]
        return gains  # type: ignore[no-any-return]

    @cached_property
    def _premiums(self) -> Floats:
        """By open square, what leaving it empty would add to a compulsory premium."""
        unbuilt, board = self.unbuilt, self.unbuilt.board
        added = np.zeros(len(unbuilt.open))
        if board.ship_class.premiums:
            gaps, worst = unbuilt.gaps, unbuilt.largest_gap
            for row, square in enumerate(unbuilt.open):
                size = 1 + sum(len(gap) for gap in gaps if set(gap) & set(board.around[square]))
                dearer = premium(board.ship_class, max(worst, size)) - premium(
                    board.ship_class, worst
                )
                added[row] = 0.8 * dearer + 0.3 * min(size - 1, 4)
        return added
