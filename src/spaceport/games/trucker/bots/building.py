"""Building to a blueprint: which tile to pick up, whether to keep it, and when to stop."""

from functools import lru_cache
from typing import Final

import numpy as np

from spaceport.core.chance import Chance
from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots import figures as of
from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.blueprint import Blueprint, blueprint, brief_for
from spaceport.games.trucker.bots.easy import order_tile
from spaceport.games.trucker.bots.habits import Habits
from spaceport.games.trucker.bots.schedule import Schedule
from spaceport.games.trucker.box.tiles import NO_TILE, TILES
from spaceport.games.trucker.box.warehouse import UNSEEN
from spaceport.games.trucker.state import State, Yard
from spaceport.games.trucker.yard import action_points, permits

_SLACK: Final = 0.05
"""So that a tile that was worth taking is still worth attaching a moment later."""
_LAST_SQUARES: Final = 4
_UNFINISHED: Final = 0.3
"""For each open square before the last ones: a gap must not look as good as building on."""
_ROOMY: Final = 14
_ASIDE_BONUS: Final = 1
"""A tile left set aside costs a credit."""


def face_down_tiles(state: State, yard: Yard) -> Floats:
    """By tile, the chance that it lies face down. Anyone can tell from the tiles on show."""
    chances = np.zeros(len(TILES))
    chances[[tile for tile in yard.face_down if tile != UNSEEN]] = 1
    if unseen := state.warehouse.unseen:
        chances[list(unseen)] = yard.face_down.count(UNSEEN) / len(unseen)
    return chances


def tiles_to_be_had(state: State, yard: Yard, seat: int) -> Floats:
    """Those in hand count too, so that this changes only as tiles are attached or set aside."""
    tiles = face_down_tiles(state, yard)
    held = [each.tile for each in yard.builders if each.holding and not each.borrowed]
    own = yard.builders[seat]
    aside = [tile for tile in own.aside if tile != own.tile or own.holding]
    tiles[[tile for tile in (*yard.face_up, *held, *aside) if tile != NO_TILE]] = 1
    return np.where(tiles % 1, np.ceil(4 * tiles) / 4, tiles)


class Shelf:
    """The best square for every tile of the box."""

    def __init__(self, plan: Blueprint, tiles: Floats) -> None:
        self.plan = plan
        catalogue, plot, worths = plan.catalogue, plan.plot, plan.worths(tiles)
        over_gap = worths.over_gap + _UNFINISHED * max(0, len(plot.open) - _LAST_SQUARES)
        scores = np.where(over_gap > 0, worths.over_usual, -np.inf)
        fresh = plan.built[plot.ship, of.TILES] == 0
        scores[fresh] = np.where(catalogue.cabins, scores[fresh], -np.inf)  # So it has a crew.
        self.scores = np.full((len(scores) + 1, len(catalogue.parts) + 1), -np.inf)
        self.scores[:-1, :-1] = scores
        self.score: Floats = self.scores.max(0)[catalogue.lies].max(1)
        """By tile: how much better than usual, or minus infinity if a gap would be better."""
        gains = np.where(scores > -np.inf, over_gap, 0).max(0, initial=0)
        self.gain: Floats = np.append(gains, 0)[catalogue.lies].max(1)

    def placement(self, tile: int) -> Move:
        plot = self.plan.plot
        row, turn = divmod(int(self.scores[:, self.plan.catalogue.lies[tile]].argmax()), 4)
        return moves.placements(plot.board.names)[plot.open[row]][turn]


@lru_cache(maxsize=16)
def _shelf(plan: Blueprint, tiles: bytes) -> Shelf:
    return Shelf(plan, np.frombuffer(tiles))


def building_move(state: State, seat: int, habits: Habits, chance: Chance) -> Move | None:
    yard = state.yard
    assert yard is not None
    hourglass = permits.hourglass_move(state, yard, seat)
    if state.players[seat].order:
        return hourglass
    if yard.closed:
        return order_tile(state)
    if yard.builders[seat].reading is not None:
        return moves.CLOSE
    return _Builder(state, yard, seat, habits, chance).move(hourglass)


def standard(state: State, yard: Yard, seat: int, habits: Habits) -> float:
    """The `over_usual` below which a builder with these habits would rather draw on."""
    return _Builder(state, yard, seat, habits, Chance("")).standard


class _Builder:
    def __init__(self, state: State, yard: Yard, seat: int, habits: Habits, chance: Chance) -> None:
        self.state, self.yard, self.seat, self.habits = state, yard, seat, habits
        self.chance, self.hands = chance, yard.builders[seat]
        self.schedule = Schedule(state, yard, seat, habits.tile_ms)
        brief = brief_for(state, seat, habits.style)._replace(reach=self.schedule.reach)
        self.plan = plan = blueprint(brief)
        self.shelf = _shelf(plan, tiles_to_be_had(state, yard, seat).tobytes())
        self.to_attach = 0.9 * len(plan.plot.open) + plan.plot.awaited
        self.looks = self.schedule.looks(self.to_attach, habits.fewest_looks, habits.most_looks)
        self.face_down = face_down_tiles(state, yard) / max(1, len(yard.face_down))
        self.standard = self._standard()

    def move(self, hourglass: Move | None) -> Move | None:
        if self.hands.holding:
            return self._put_down(self.hands.tile)
        waiting = self.plan.plot.waiting
        if self.yard.turn:
            return self._use_turn(waiting)
        if hourglass and (waiting or self.schedule.sure > 2 * self.to_attach):
            return hourglass
        return self._read() or self._pick_up() or (None if waiting else order_tile(self.state))

    def _standard(self) -> float:
        """The score at which a tile at hand is as good as drawing on (Weitzman's rule)."""
        habits, scores = self.habits, self.shelf.score
        delay = habits.order_worth * self.state.plan.level * self.schedule.peril(self.to_attach)
        cost = habits.look_cost / self.looks**2 + delay
        if self.face_down @ self.shelf.gain <= habits.last_gain + delay:
            return -np.inf
        useful = np.flatnonzero((scores > -np.inf) & (self.face_down > 0))
        useful = useful[np.argsort(-scores[useful], kind="stable")]
        chances = self.face_down[useful]
        return float((((chances * scores[useful]).cumsum() - cost) / chances.cumsum()).max())

    def _score(self, tile: int) -> float:
        return float(self.shelf.score[tile]) + _ASIDE_BONUS * (tile in self.hands.aside)

    def _put_down(self, tile: int) -> Move:
        turn = self.yard.turn
        affords = not turn or turn.points[self.seat] >= action_points.COSTS["place"]
        wanted = self._score(tile) > self.standard - _SLACK or self.hands.borrowed
        if affords and wanted and self.shelf.score[tile] > -np.inf:
            return self.shelf.placement(tile)
        return moves.ASIDE if self.hands.borrowed or self._keeps(tile) else moves.RETURN

    def _keeps(self, tile: int) -> bool:
        """Whether it is too good to leave to the rivals, with room enough to be sure of a place."""
        plan, state = self.plan, self.state
        if NO_TILE not in self.hands.aside or self.yard.turn or state.plan.learning:
            return False
        roomy = len(plan.plot.open) >= _ROOMY and plan.reach == 1
        if not (roomy and self.habits.plans_ahead) or TILES[tile].nozzles:
            return False
        worths = plan.gains.mean(0)
        return bool(worths[plan.catalogue.design[tile]] > worths.mean() + self.habits.precious)

    def _pick_up(self) -> Move | None:
        """None if the warehouse has nothing more to offer."""
        yard, hands = self.yard, self.hands
        barred = (NO_TILE, *(yard.turn.taken if yard.turn else ()))
        face_up = [tile for tile in yard.face_up if tile not in barred]
        if len(face_up) > self.habits.glance and self.standard > -np.inf:
            first = self.chance.below(len(face_up))
            face_up = (face_up[first:] + face_up[:first])[: self.habits.glance]
        aside = [tile for tile in hands.aside if tile not in (NO_TILE, hands.tile)]
        if aside and not self.plan.plot.hull.squares and self.shelf.score[aside[0]] > -np.inf:
            return moves.FETCH[hands.aside.index(aside[0])]
        scores = self.shelf.score.copy()
        scores[aside] += _ASIDE_BONUS
        best = max(aside + face_up, key=scores.__getitem__, default=None)
        if best is not None and scores[best] > self.standard:
            return moves.FETCH[hands.aside.index(best)] if best in aside else moves.TAKE[best]
        return moves.DRAW if self.standard > -np.inf else None

    def _read(self) -> Move | None:
        """Early, while there is still a ship to be shaped by what it learns."""
        state, seat, hull = self.state, self.seat, self.plan.plot.hull
        until = 0.35 if self.yard.turn else 0.7  # In turns it costs as much as two tiles.
        early = len(hull.squares) < until * len(hull.board.usable) and self.to_attach > 4
        if self.habits.plans_ahead and early and self.schedule.sure > 4 * self.to_attach:
            for move, pile in zip(moves.READ, state.decks.piles, strict=False):
                if seat not in pile.readers and not permits.refusal(state, self.yard, seat, move):
                    return move
        return None

    def _use_turn(self, waiting: bool) -> Move:
        """It picks up only what it could also attach, and carries the other points over."""
        state, yard, turn = self.state, self.yard, self.yard.turn
        assert turn is not None
        points, place = turn.points[self.seat], action_points.COSTS["place"]
        move = self._read() or self._pick_up()
        if move and (move.verb == "read" or points >= place + action_points.cost(state, move.verb)):
            return move
        last_run = yard.run + 1 == len(state.board.runs) and not state.plan.learning
        last_turn = last_run and turn.rounds + 1 == action_points.ROUNDS
        stuck = state.plan.learning and not turn.spent
        finished = move is None and not waiting
        return order_tile(state) if last_turn or stuck or finished else moves.END_TURN
