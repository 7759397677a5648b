"""How a ship is likely to be completed, and so what each tile is worth on each square.

The forecast of the completed ship prices every figure: a cell, a container, an exposed connector.
The beliefs fill the open squares at those prices. A revision prices the ship that they lead to.
"""

from functools import cached_property, lru_cache
from typing import Final, NamedTuple

import numpy as np

from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import TINY, Floats
from spaceport.games.trucker.bots.beliefs import Beliefs
from spaceport.games.trucker.bots.catalogue import EDGES, EMPTY, NOZZLE, catalogue_of
from spaceport.games.trucker.bots.field import usual_field
from spaceport.games.trucker.bots.figures import HullKey, add_hazards, manned, members
from spaceport.games.trucker.bots.forecast import forecast
from spaceport.games.trucker.bots.habits import Style
from spaceport.games.trucker.bots.plot import Plot
from spaceport.games.trucker.bots.route import Knowledge, knowledge, route_of
from spaceport.games.trucker.box.levels import Level
from spaceport.games.trucker.box.tiles import OPPOSITE, UNIVERSAL
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.insurance import premium
from spaceport.games.trucker.state import State


class Brief(NamedTuple):
    """All that a blueprint depends on."""

    hull: HullKey
    knowing: Knowledge
    level: Level
    seats: int
    expansions: tuple[str, ...]
    style: Style
    every_ship: bool = False
    reach: float = 1
    """The share of the open squares that there is time to fill."""


class Worths(NamedTuple):
    """By open square and lie, in credits. Where a tile may not go, both are minus infinity."""

    over_usual: Floats
    """Against what the square can expect otherwise."""
    over_gap: Floats
    """Against leaving it empty."""


_CONNECTOR: Final = np.array([0 < edge < NOZZLE for edge in range(EDGES)])
_GAP: Final = np.arange(EDGES) == EMPTY
_JOINT: Final = np.outer(_CONNECTOR, _CONNECTOR)
_BARE: Final = np.outer(_CONNECTOR, _GAP)
_OPENS_WAY: Final = 1.0 * _BARE - (np.arange(EDGES) == NOZZLE)[:, None]
_FITS_SPLICE: Final = np.diag(np.arange(EDGES) < NOZZLE) | _GAP | _GAP[:, None]
_WILD: Final = np.arange(EDGES) == UNIVERSAL
_FITS: Final = _FITS_SPLICE | _JOINT & (_WILD | _WILD[:, None])
_PRICED: Final = np.arange(of.GUNS, of.TARGET)
_STEPS: Final = np.ones(of.COLUMNS)
_STEPS[[of.CELLS, of.HUMANS, of.CONTAINERS, of.POWERED_GUNS]] = 2
_STEPS[of.SMALL_HITS :] = 0.2
_SHARES: Final = slice(of.ALIEN, of.EXPOSED)
"""The figures that cannot exceed 1."""
_USUAL_TILE: Final = np.zeros(of.COLUMNS)
_USUAL_TILE[: of.SLEEPERS] = 0.92, 0.13, 0.11, 0.06, 0.11, 0.04, 0.27, 0.3
_USUAL_TILE[[of.CONTAINERS, of.SPECIAL]] = 0.33, 0.1
_USUAL_TILE[of.ALIEN : of.ALIEN + 2], _USUAL_TILE[of.SHIELDED : of.EXPOSED] = 0.02, 0.03
_USUAL_FALLS: Final = 0.4
_MOST: Final = 12


def brief_for(state: State, seat: int, style: Style, hull: Hull | None = None) -> Brief:
    return Brief(
        HullKey(hull or state.players[seat].ship.hull),
        knowledge(state, seat),
        state.level,
        len(state.players),
        state.settings.expansions,
        style,
    )


@lru_cache(maxsize=16)
def blueprint(brief: Brief) -> "Blueprint":
    return Blueprint(brief)


class Blueprint:
    """It assumes a full box, so it holds until the hull changes. `worths` minds what is left."""

    def __init__(self, brief: Brief) -> None:
        hull, self.style, self.reach = brief.hull.hull, brief.style, brief.reach
        self.catalogue = catalogue = catalogue_of(brief.expansions)
        smallest_ship = 0 if brief.every_ship else brief.style.smallest_ship
        self.plot = plot = Plot(hull, catalogue, smallest_ship)
        self.fleet, self.route, plan = plot.fleet, route_of(brief.knowing), hull.board.plan
        self.field = usual_field(brief.level, plan, brief.seats)
        self.ships = members(hull.board, plot.areas)
        self.crewed = manned(hull)
        self.loads = self.fleet.loads(self.crewed)
        self.built = self.fleet.by_ship(self.loads, self.ships)
        self.beliefs = Beliefs(catalogue, plot.squares, plot.beside, plot.shown())
        self._project(np.tile(_USUAL_TILE, (len(plot.open), 1)), np.full(plot.beside.shape, 0.12))
        self.projected = self.latest
        """The figures of the completed fleet."""
        if plot.open:
            self._plan(catalogue.box)

    def _plan(self, supply: Floats) -> None:
        prices = self._prices()
        # A small ship of a fleet is too far from the ordinary to do without a revision.
        for done in range(1, max(self.style.revisions, len(self.ships) > 1) + 1):
            self._weigh(prices)
            self.beliefs.settle(self.appeal * supply, self.gaps, self.edges, 3)
            self._project_beliefs()
            weight = done + self.style.inertia
            self.projected = self.projected + (self.latest - self.projected) / weight
            prices = self._prices()
        self._weigh(prices)

    def worths(self, tiles: Floats) -> Worths:
        """`tiles` says how many of each tile can still be had."""
        plot, heat, supply = self.plot, self.style.temperature, self.catalogue.supply(tiles)
        if not plot.open:
            return Worths(*np.zeros((2, 0, len(supply))))
        beliefs = Beliefs(self.catalogue, plot.squares, plot.beside, self.beliefs.told.copy())
        rounds = 2 if self.style.revisions else 3
        beliefs.settle(self.appeal * supply, self.gaps, self.edges, rounds)
        rows = plot.joins_now.any(1)
        worth = np.full(self.appeal.shape, -np.inf)
        with np.errstate(divide="ignore"):
            worth[rows] = heat * np.log(beliefs.fit[rows] * plot.joins_now[rows]) + self._now[rows]
        usual, gap = heat * np.log([beliefs.total, beliefs.gap])[:, :, None]
        # A gap seems to leave its neighbours more choice, but the next tile would take that away.
        gap -= self.style.freedom * plot.is_open[plot.beside].sum(1, keepdims=True)
        # Rounded, so that the last digits of a machine's arithmetic settle no tie.
        return Worths((worth - usual).round(4), (worth - gap).round(4))

    @cached_property
    def _now(self) -> Floats:
        return self.gains - self.style.cut_off * self.plot.cut_off() + 2 * self.plot.rejoined()

    def _project_beliefs(self) -> None:
        beliefs, catalogue = self.beliefs, self.catalogue
        chances = beliefs.weights / beliefs.total[:, None]
        edges = beliefs.told[self.plot.squares]
        facing_gap = beliefs.told[self.plot.beside, OPPOSITE, EMPTY][:, :, None]
        bare = edges * self.edges[..., EMPTY] * facing_gap
        bare = bare[:, :, _CONNECTOR].sum(2) / ((edges * beliefs.heard).sum(2) + TINY**3)
        rows = np.zeros((len(chances), of.COLUMNS))
        rows[:, : of.EXPOSED] = np.einsum("sl,cl->sc", chances, catalogue.sums)
        rows[:, of.ALIEN : of.SHIELDED] = 0.6 * chances @ catalogue.supports.T
        self._project(rows, bare, chances @ catalogue.barrels.T)

    def _project(self, tiles: Floats, bare: Floats, barrels: Floats | None = None) -> None:
        """From the expected figures, exposed connectors and barrels of each open square."""
        fleet, lanes, squares = self.fleet, self.fleet.lanes, self.plot.squares
        rows, planned = self.loads.copy(), np.zeros(fleet.connectors.shape)
        rows[squares], planned[squares] = self.reach * tiles, 0.04 if barrels is None else barrels
        self.filled = filled = rows[:, of.TILES].copy()
        exposed = fleet.connectors * (1 - filled[fleet.beside])
        exposed[squares] = bare
        self.unplanned = np.exp(-lanes.in_range @ planned.ravel())
        """By lane, the chance that no cannon to come will guard it."""
        covered = np.stack([1 - (1 - fleet.covered[0]) * self.unplanned, fleet.covered[1]])
        settled = (fleet.filled.sum() / (filled.sum() + TINY)) ** 3
        falls = settled * fleet.falls + (1 - settled) * _USUAL_FALLS
        add_hazards(rows, lanes, self.route, filled, exposed, covered, falls)
        self.latest = self.ships @ rows + self.plot.awaited / len(self.ships) * _USUAL_TILE
        built = self.built[:, _SHARES]
        lacking = np.exp(built - self.latest[:, _SHARES]) * (1 - built)
        aboard = self.built[:, of.ALIEN : of.SHIELDED].sum(0) > 0
        self.latest[:, _SHARES] = 1 - lacking
        self.latest[:, of.ALIEN : of.SHIELDED][:, aboard] = built[:, :3][:, aboard]

    def _prices(self) -> Floats:
        """By ship and figure: what one more would add to the completed fleet."""
        style, ships, count = self.style, len(self.projected), len(_PRICED)
        least = np.where(np.arange(of.COLUMNS) < of.EXPOSED, self.built, 0)
        to_come = np.maximum(0, self.projected - self.built)
        to_come[:, of.ALIEN :] = 0
        steps = np.maximum(_STEPS, style.spread * np.sqrt(_STEPS * to_come))
        low = np.maximum(least, self.projected - style.shortfall * to_come - steps / 2)
        high = low + steps
        # A second shield on a side, or alien of a colour, adds nothing.
        low[:, _SHARES] = (self.built[:, _SHARES] + self.projected[:, _SHARES]) / 2
        high[:, _SHARES] = 1
        trials = np.tile(self.projected, (2, ships, count, 1, 1))
        for ship in range(ships):
            trials[0, ship, range(count), ship, _PRICED] = low[ship, _PRICED]
            trials[1, ship, range(count), ship, _PRICED] = high[ship, _PRICED]
        expected = forecast(trials.reshape(-1, ships, of.COLUMNS), self.route, self.field)
        totals = expected.total + style.pride * self.field.bonus * expected.finishing
        before, after = totals.reshape(2, ships, count)
        prices = np.zeros(self.projected.shape)
        prices[:, _PRICED] = (after - before) / steps[:, _PRICED]
        aliens = prices[:, of.ALIEN : of.SHIELDED]
        aliens -= 1.5 * prices[:, of.HUMANS, None]
        aliens *= (aliens > 0) & (self.built[:, of.ALIEN : of.SHIELDED].sum(0) == 0)
        return prices

    def _weigh(self, prices: Floats) -> None:
        plot, style, lanes = self.plot, self.style, self.fleet.lanes
        clear = lanes.clear(self.filled)
        self.gains = np.minimum(self._gains(prices, clear), _MOST)
        self.appeal = style.luck * np.exp(self.gains / style.temperature) * plot.can_join
        self.gaps = np.exp(-self._premiums / style.temperature)

        by_square = self.ships.T @ prices
        small = lanes.arrivals(self.route.small[0] @ lanes.odds, clear[:, :-1])
        bare = small * by_square[:, of.SMALL_HITS : of.LARGE_HITS] + by_square[:, of.EXPOSED, None]
        bare = np.clip(bare, -_MOST, 0) - style.exposed
        mine, theirs = bare[plot.squares, :, None, None], bare[plot.beside, OPPOSITE, None, None]
        edges = self._edge_gains + mine * _BARE + theirs * _BARE.T
        self.edges = np.exp(edges / style.temperature) * self._fits

    def _gains(self, prices: Floats, clear: Floats) -> Floats:
        """By open square and lie, all but what comes of the edges."""
        plot, style, catalogue, fleet = self.plot, self.style, self.catalogue, self.fleet
        lanes, squares, own = fleet.lanes, plot.squares, prices[plot.ship]
        struck = clear[:, 1:] * self.filled[lanes.paths]
        large = (self.route.large[0] @ lanes.odds) * (1 - fleet.covered[0])
        large *= 1 - 0.7 * fleet.covered[1]
        threats = large * self.unplanned + 0.1 * self.route.cards * lanes.odds.mean(0)
        risk = lanes.arrivals(threats, clear[:, 1:]).sum(1)[squares, None]
        gains = (prices @ catalogue.figures.T)[plot.ship] * np.exp(-0.5 * risk)
        stopped = (large * np.sqrt(self.unplanned) * struck.sum(1)) @ lanes.in_range
        saved = stopped.reshape(-1, 4)[squares] * -prices[:, of.LARGE_HITS].mean()
        gains += style.cover * saved @ catalogue.barrels

        aliens = own[:, of.ALIEN : of.SHIELDED]
        homes, supports, cabins = self._partners
        gains += homes * (aliens @ catalogue.supports)
        gains += (aliens[:, :, None] * supports).max(1) * catalogue.homes
        gains += own[:, of.JOINED_CABINS, None] * cabins * catalogue.cabins
        return gains + self._fixed_gains  # type: ignore[no-any-return]

    @cached_property
    def _fixed_gains(self) -> Floats:
        """What the prices miss. They count on an engine to come, so the first is urged here."""
        plot, style, built, tiles = self.plot, self.style, self.built, self.catalogue.figures
        charged = built[:, of.CELLS, None] > 0
        engines = tiles[:, of.ENGINES] + tiles[:, of.DOUBLE_ENGINES] * charged
        adrift = built[:, of.ENGINES, None] + built[:, of.DOUBLE_ENGINES, None] * charged == 0
        gains = style.first_engine * (adrift * engines)[plot.ship] + style.gear * plot.gear_served()
        return gains + style.filled - style.joint  # type: ignore[no-any-return]

    @cached_property
    def _partners(self) -> tuple[Floats, Floats, Floats]:
        """By open square and lie: the homes for aliens, life support and cabins that it joins."""
        plot, hull, ship = self.plot, self.plot.hull, self.crewed
        marks = np.zeros((5, len(hull.parts)))
        for square in hull.squares:
            kind = hull.part(square).kind
            if kind.supports is not None:
                marks[kind.supports, square] = 1
            elif kind.berths:
                marks[3, square] = kind.houses_alien and square not in ship.aliens
                marks[4, square] = 1 - self.loads[square, of.JOINED_CABINS] / 2
        connectors = self.catalogue.connectors * 1.0
        joined = marks[:, plot.beside] @ connectors
        room = min(1, len(plot.open) / 10)
        hope = (
            self.style.alien_hope * room * np.minimum(plot.is_open[plot.beside] @ connectors, 1.5)
        )
        homes = np.maximum(np.minimum(joined[3], 1), hope)
        return homes, np.minimum(joined[:3], 1).transpose(1, 0, 2), joined[4] + (joined[4] > 0)

    @cached_property
    def _fits(self) -> Floats:
        spliced = np.array(self.plot.board.spliced)[self.plot.squares, None] == np.arange(4)
        return np.array(np.where(spliced[:, :, None, None], _FITS_SPLICE, _FITS), dtype=float)

    @cached_property
    def _edge_gains(self) -> Floats:
        plot, style = self.plot, self.style
        towards = style.link * plot.link_needs()[plot.beside, None, None]
        gains = style.joint * _JOINT + towards * _OPENS_WAY
        if plot.board.plan.premiums:
            gains[..., EMPTY, EMPTY] = -style.gaps_touch * plot.is_open[plot.beside]
        return gains  # type: ignore[no-any-return]

    @cached_property
    def _premiums(self) -> Floats:
        """By open square, what leaving it empty would add to a compulsory premium."""
        plot, board = self.plot, self.plot.board
        added = np.zeros(len(plot.open))
        if board.plan.premiums:
            gaps, worst = plot.gaps, plot.largest_gap
            for row, square in enumerate(plot.open):
                size = 1 + sum(len(gap) for gap in gaps if set(gap) & set(board.around[square]))
                dearer = premium(board.plan, max(worst, size)) - premium(board.plan, worst)
                added[row] = 0.8 * dearer + 0.3 * min(size - 1, 4)
        return added
