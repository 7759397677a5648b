"""The easy trucker: it builds tile by tile at a beginner's pace, and flies with care."""

from typing import Final

from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots.flying import careful_choice, quick_choice
from spaceport.games.trucker.bots.needs import role
from spaceport.games.trucker.bots.outlines import on_likely_outline
from spaceport.games.trucker.bots.placement import PlacementScorer
from spaceport.games.trucker.bots.tastes import Tastes
from spaceport.games.trucker.components.boxes import BASE_TILES
from spaceport.games.trucker.components.tiles import NO_TILE
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.rules.building import action_points, legality
from spaceport.games.trucker.rules.modules.missions.module import mission_of
from spaceport.games.trucker.state import Builder, Building, State, Turn

HOLDING_MS: Final = 3500
"""From picking a tile up to putting it down."""
LOOKING_MS: Final = 2500
"""From putting a tile down to picking up the next."""
PACES: Final = {
    **dict.fromkeys(("draw", "take", "fetch"), HOLDING_MS),
    **dict.fromkeys(("place", "return", "aside"), LOOKING_MS),
}

TILES_NOTICED: Final = 4
"""How many face-up tiles it notices, and as many again of the kind that it seeks."""
FACE_UP_THRESHOLD: Final = 1.5
"""What a face-up tile must be worth to be preferred to a draw."""
LAST_GAPS: Final = 4
FITS_NEEDED_WHEN_LATE: Final = 3
"""How many sample tiles must suit the last gaps, once the table waits for a finisher."""
ON_SCHEDULE: Final = 0.8


class EasyBot(Bot):
    """It keeps no memory between moves, so it can take over any seat at any moment."""

    def decide(self, game: Game, seat: int) -> Move | None:
        assert isinstance(game, TruckerGame)
        state, building = game.state, game.state.building
        if building is None:
            return _fly(state, seat)
        hourglass = legality.hourglass_move(state, building, seat)
        if state.players[seat].order:
            return hourglass
        if building.closed:
            return order_tile(state)
        builder = building.builders[seat]
        if builder.reading is not None:
            return moves.CLOSE
        dice_to_come = len(state.board.dice) < max(run.dice for run in state.runs)
        hull = on_likely_outline(state.players[seat].ship.hull)
        scorer = PlacementScorer(hull, dice_to_come, state.box, Tastes(state, seat, self.character))
        if builder.holding:
            move = _put_down(scorer, builder)
            return move if move in game.legal_moves(seat) else _put_away(builder)
        if building.turn:
            return self._use_turn(state, building, building.turn, scorer, dice_to_come)
        if hourglass and (dice_to_come or _is_on_schedule(scorer, building)):
            return hourglass
        late = not state.clock and hourglass is None
        return self._pick_up(scorer, building, builder, late) or (
            None if dice_to_come else order_tile(state)
        )

    def pace(self, move: Move | None) -> int:
        return PACES.get(move.verb, DEFAULT_PACE_MS) if move else DEFAULT_PACE_MS

    def _use_turn(
        self, state: State, building: Building, turn: Turn, scorer: PlacementScorer, wait: bool
    ) -> Move:
        """It picks up only what it could also attach, and carries the other points over."""
        points, costs = turn.points[turn.seat], action_points.COSTS
        last_run = building.run + 1 == len(state.runs) and state.rules.timed
        last_turn = last_run and turn.rounds + 1 == action_points.ROUNDS
        if points >= costs["place"]:
            move = self._pick_up(scorer, building, building.builders[turn.seat], turn.waiting)
            if move is None and not wait:
                return order_tile(state)
            if move and points >= costs["place"] + action_points.cost(state, move.verb):
                return move
        return order_tile(state) if last_turn else moves.END_TURN

    def _pick_up(
        self, scorer: PlacementScorer, building: Building, builder: Builder, late: bool
    ) -> Move | None:
        """None if no tile in the warehouse is worth picking up."""
        aside = [tile for tile in builder.aside if tile not in (NO_TILE, builder.tile)]
        if own := scorer.best(tile for tile in aside if not scorer.could_begin_later(tile)):
            return moves.FETCH[builder.aside.index(own.tile)]
        barred = (NO_TILE, *(building.turn.taken if building.turn else ()))
        face_up = self.chance.shuffled(tile for tile in building.face_up if tile not in barred)
        sought = scorer.scarcest()
        alike = [tile for tile in face_up if role(scorer.box.tiles[tile].kind) == sought]
        noticed = scorer.best({*face_up[:TILES_NOTICED], *alike[:TILES_NOTICED]})
        if noticed and noticed.worth >= FACE_UP_THRESHOLD:
            return moves.TAKE[noticed.tile]
        if building.face_down and _is_worth_a_draw(scorer, late):
            return moves.DRAW
        found = scorer.best(face_up)
        return moves.TAKE[found.tile] if found else None


def _fly(state: State, seat: int) -> Move:
    if mission_of(state) is None:
        return careful_choice(state, seat)
    # Imported late, so that a game without a mission does not load NumPy.
    from spaceport.games.trucker.bots.lookahead import for_the_mission

    return for_the_mission(state, seat, quick_choice(state, seat))


def _put_down(scorer: PlacementScorer, builder: Builder) -> Move:
    if scorer.could_begin_later(builder.tile) and set(builder.aside) == {NO_TILE}:
        return moves.ASIDE
    if placement := scorer.best([builder.tile]):
        return moves.placements(scorer.board.names)[placement.square][placement.turn]
    return _put_away(builder)


def _put_away(builder: Builder) -> Move:
    return moves.ASIDE if builder.from_aside else moves.RETURN


def _is_worth_a_draw(scorer: PlacementScorer, late: bool) -> bool:
    """Judged by the tiles in the box, since nobody keeps count of those still face down."""
    nearly_full = len(scorer.reach) <= LAST_GAPS
    fits_needed = FITS_NEEDED_WHEN_LATE if late and nearly_full else 1
    for tile in BASE_TILES[:: 5 if nearly_full else 2]:
        fits_needed -= scorer.best([tile]) is not None
        if not fits_needed:
            return True
    return False


def _is_on_schedule(scorer: PlacementScorer, building: Building) -> bool:
    """Whether the ship is far enough along to flip the hourglass."""
    filled = len(scorer.hull.squares) / len(scorer.board.usable)
    return filled >= ON_SCHEDULE * (building.run + 1) / len(scorer.board.runs)


def order_tile(state: State) -> Move:
    taken = [player.order for player in state.players]
    return next(move for move in moves.FINISH if move.args[0] + 1 not in taken)
