"""Building by a projection: which tile to pick up, whether to keep it, and when to stop."""

from functools import lru_cache
from typing import Final

import numpy as np

from spaceport.core.chance import Chance
from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.easy import order_tile
from spaceport.games.trucker.bots.missions import goods_premium
from spaceport.games.trucker.bots.parameters import BuilderParameters
from spaceport.games.trucker.bots.projection import Projection, project, projection_inputs
from spaceport.games.trucker.bots.rivals import rivals_of
from spaceport.games.trucker.bots.time_budget import TimeBudget
from spaceport.games.trucker.components.tiles import NO_TILE
from spaceport.games.trucker.components.warehouse import UNSEEN
from spaceport.games.trucker.rules.building import action_points, legality
from spaceport.games.trucker.state import Building, State

_THRESHOLD_MARGIN: Final = 0.05
"""So that a tile that was worth taking is still worth attaching a moment later."""
_LAST_SQUARES: Final = 4
_UNFINISHED: Final = 0.3
"""For each open square before the last ones: a gap must not look as good as building on."""
_OPEN_SQUARES_TO_SET_ASIDE: Final = 14
_ASIDE_BONUS: Final = 1
"""A tile left set aside costs a credit."""


def face_down_tiles(state: State, building: Building) -> Floats:
    """By tile, the chance that it lies face down. Anyone can tell from the tiles on show."""
    chances = np.zeros(len(state.box.tiles))
    chances[[tile for tile in building.face_down if tile != UNSEEN]] = 1
    if unseen := state.warehouse.unseen:
        chances[list(unseen)] = building.face_down.count(UNSEEN) / len(unseen)
    return chances


def available_tiles(state: State, building: Building, seat: int) -> Floats:
    """Those in hand count too, so that this changes only as tiles are attached or set aside."""
    tiles = face_down_tiles(state, building)
    held = [each.tile for each in building.builders if each.holding and not each.from_aside]
    own = building.builders[seat]
    aside = [tile for tile in own.aside if tile != own.tile or own.holding]
    tiles[[tile for tile in (*building.face_up, *held, *aside) if tile != NO_TILE]] = 1
    return np.where(tiles % 1, np.ceil(4 * tiles) / 4, tiles)


class TileScores:
    """The best square for every tile of the box."""

    def __init__(self, projection: Projection, tiles: Floats) -> None:
        self.projection = projection
        orientations, unbuilt, worths = (
            projection.orientations,
            projection.unbuilt,
            projection.worths(tiles),
        )
        over_gap = worths.over_gap + _UNFINISHED * max(0, len(unbuilt.open) - _LAST_SQUARES)
        scores = np.where(over_gap > 0, worths.over_usual, -np.inf)
        fresh = projection.built[unbuilt.ship, of.TILES] == 0
        scores[fresh] = np.where(orientations.cabins, scores[fresh], -np.inf)  # So it has a crew.
        self.scores = np.full((len(scores) + 1, len(orientations.parts) + 1), -np.inf)
        self.scores[:-1, :-1] = scores
        self.score: Floats = self.scores.max(0)[orientations.by_turn].max(1)
        """By tile: how much better than usual, or minus infinity if a gap would be better."""
        gains = np.where(scores > -np.inf, over_gap, 0).max(0, initial=0)
        self.gain: Floats = np.append(gains, 0)[orientations.by_turn].max(1)

    def placement(self, tile: int) -> Move:
        unbuilt = self.projection.unbuilt
        row, turn = divmod(
            int(self.scores[:, self.projection.orientations.by_turn[tile]].argmax()), 4
        )
        return moves.placements(unbuilt.board.names)[unbuilt.open[row]][turn]


@lru_cache(maxsize=16)
def _tile_scores(projection: Projection, tiles: bytes) -> TileScores:
    return TileScores(projection, np.frombuffer(tiles))


def building_move(
    state: State, seat: int, parameters: BuilderParameters, chance: Chance
) -> Move | None:
    building = state.building
    assert building is not None
    hourglass = legality.hourglass_move(state, building, seat)
    if state.players[seat].order:
        return hourglass
    if building.closed:
        return order_tile(state)
    if building.builders[seat].reading is not None:
        return moves.CLOSE
    return _BuildingChoice(state, building, seat, parameters, chance).move(hourglass)


def threshold(state: State, building: Building, seat: int, parameters: BuilderParameters) -> float:
    """The `over_usual` below which a builder with these parameters would draw on."""
    return _BuildingChoice(state, building, seat, parameters, Chance("")).threshold


class _BuildingChoice:
    def __init__(
        self,
        state: State,
        building: Building,
        seat: int,
        parameters: BuilderParameters,
        chance: Chance,
    ) -> None:
        self.state, self.building, self.seat, self.parameters = state, building, seat, parameters
        self.chance, self.builder = chance, building.builders[seat]
        self.time_budget = TimeBudget(state, building, seat, parameters.tile_ms)
        inputs = projection_inputs(state, seat, parameters.weights)._replace(
            reach=self.time_budget.reach,
            character=parameters.character,
            rivals=rivals_of(state, seat) if parameters.reads_rivals else (),
        )
        self.projection = projection = project(inputs)
        self.tile_scores = _tile_scores(
            projection, available_tiles(state, building, seat).tobytes()
        )
        self.to_attach = 0.9 * len(projection.unbuilt.open) + projection.unbuilt.tiles_after_dice
        self.looks = self.time_budget.looks(
            self.to_attach, parameters.fewest_looks, parameters.most_looks
        )
        self.face_down = face_down_tiles(state, building) / max(1, len(building.face_down))
        self.threshold = self._threshold()

    def move(self, hourglass: Move | None) -> Move | None:
        if self.builder.holding:
            return self._put_down(self.builder.tile)
        waiting = self.projection.unbuilt.waiting
        if self.building.turn:
            return self._use_turn(waiting)
        if hourglass and (waiting or self.time_budget.time_left > 2 * self.to_attach):
            return hourglass
        return self._read() or self._pick_up() or (None if waiting else order_tile(self.state))

    def _threshold(self) -> float:
        """The score at which a tile at hand is as good as drawing on (Weitzman's rule)."""
        parameters, scores = self.parameters, self.tile_scores.score
        delay = (
            parameters.order_worth
            * self.state.ship_class.level
            * (1 + goods_premium(self.projection.stakes))  # The leader lands first.
            * self.time_budget.overtake_risk(self.to_attach)
        )
        hurry = self._hurry()
        cost = parameters.look_cost / self.looks**2 + delay + hurry
        # A race is no reason to stop with many squares open.
        delay += hurry / max(1, self.to_attach - 1)
        if self.face_down @ self.tile_scores.gain <= parameters.last_gain + delay:
            return -np.inf
        useful = np.flatnonzero((scores > -np.inf) & (self.face_down > 0))
        useful = useful[np.argsort(-scores[useful], kind="stable")]
        chances = self.face_down[useful]
        return float((((chances * scores[useful]).cumsum() - cost) / chances.cumsum()).max())

    def _hurry(self) -> float:
        """What a look costs a builder who paces itself to finish just before its rivals."""
        parameters = self.parameters
        if not parameters.hurry:
            return 0
        looks = self.time_budget.looks_to_win(self.to_attach)
        worth = parameters.hurry * self.state.ship_class.level
        return worth / self.time_budget.per_tile / looks**3

    def _score(self, tile: int) -> float:
        return float(self.tile_scores.score[tile]) + _ASIDE_BONUS * (tile in self.builder.aside)

    def _put_down(self, tile: int) -> Move:
        turn = self.building.turn
        affords = not turn or turn.points[self.seat] >= action_points.COSTS["place"]
        wanted = self._score(tile) > self.threshold - _THRESHOLD_MARGIN or self.builder.from_aside
        if affords and wanted and self.tile_scores.score[tile] > -np.inf:
            return self.tile_scores.placement(tile)
        return moves.ASIDE if self.builder.from_aside or self._sets_aside(tile) else moves.RETURN

    def _sets_aside(self, tile: int) -> bool:
        """Whether to set it aside: it is valuable, and there is room to place it later."""
        projection, state = self.projection, self.state
        if NO_TILE not in self.builder.aside or self.building.turn or not state.rules.may_set_aside:
            return False
        roomy = len(projection.unbuilt.open) >= _OPEN_SQUARES_TO_SET_ASIDE and projection.reach == 1
        if not (roomy and self.parameters.plans_ahead) or state.box.tiles[tile].nozzles:
            return False
        worths = projection.gains.mean(0)
        return bool(
            worths[projection.orientations.design[tile]]
            > worths.mean() + self.parameters.set_aside_margin
        )

    def _pick_up(self) -> Move | None:
        """None if no tile in the warehouse is worth picking up."""
        building, builder = self.building, self.builder
        barred = (NO_TILE, *(building.turn.taken if building.turn else ()))
        face_up = [tile for tile in building.face_up if tile not in barred]
        if len(face_up) > self.parameters.tiles_noticed and self.threshold > -np.inf:
            first = self.chance.below(len(face_up))
            face_up = (face_up[first:] + face_up[:first])[: self.parameters.tiles_noticed]
        aside = [tile for tile in builder.aside if tile not in (NO_TILE, builder.tile)]
        if (
            aside
            and not self.projection.unbuilt.hull.squares
            and self.tile_scores.score[aside[0]] > -np.inf
        ):
            return moves.FETCH[builder.aside.index(aside[0])]
        scores = self.tile_scores.score.copy()
        scores[aside] += _ASIDE_BONUS
        best = max(aside + face_up, key=scores.__getitem__, default=None)
        if best is not None and scores[best] > self.threshold:
            return moves.FETCH[builder.aside.index(best)] if best in aside else moves.TAKE[best]
        return moves.DRAW if self.threshold > -np.inf else None

    def _read(self) -> Move | None:
        """Only early on, while what it reads can still change the ship."""
        state, seat, hull = self.state, self.seat, self.projection.unbuilt.hull
        until = 0.35 if self.building.turn else 0.7  # In turns it costs as much as two tiles.
        early = len(hull.squares) < until * len(hull.board.usable) and self.to_attach > 4
        if (
            self.parameters.plans_ahead
            and early
            and self.time_budget.time_left > 4 * self.to_attach
        ):
            for move, pile in zip(moves.READ, state.decks.piles, strict=False):
                if seat not in pile.readers and not legality.refusal(
                    state, self.building, seat, move
                ):
                    return move
        return None

    def _use_turn(self, waiting: bool) -> Move:
        """It picks up only what it could also attach, and carries the other points over."""
        state, building, turn = self.state, self.building, self.building.turn
        assert turn is not None
        points, place = turn.points[self.seat], action_points.COSTS["place"]
        move = self._read() or self._pick_up()
        if move and (move.verb == "read" or points >= place + action_points.cost(state, move.verb)):
            return move
        last_run = building.run + 1 == len(state.runs) and state.rules.timed
        last_turn = last_run and turn.rounds + 1 == action_points.ROUNDS
        stuck = not state.rules.timed and not turn.spent
        finished = move is None and not waiting
        return order_tile(state) if last_turn or stuck or finished else moves.END_TURN
