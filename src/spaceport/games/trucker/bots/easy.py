"""The easy trucker: it builds tile by tile at a beginner's pace, and flies with care."""

from typing import Final

from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.bots.flying import careful_choice
from spaceport.games.trucker.bots.needs import role
from spaceport.games.trucker.bots.site import Site
from spaceport.games.trucker.box.tiles import NO_TILE, TILES, WAREHOUSE
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.state import Builder, State, Turn, Yard
from spaceport.games.trucker.yard import action_points, permits

REACHING_MS: Final = 3500
"""From picking a tile up to putting it down."""
LOOKING_MS: Final = 2500
"""From putting a tile down to picking up the next."""
PACES: Final = {
    **dict.fromkeys(("draw", "take", "fetch"), REACHING_MS),
    **dict.fromkeys(("place", "return", "aside"), LOOKING_MS),
}

GLANCE: Final = 4
"""How many face-up tiles it notices, and as many again of the kind that it seeks."""
TEMPTING: Final = 1.5
"""What a face-up tile must be worth to be preferred to a draw."""
LAST_GAPS: Final = 4
HOPES_WHEN_LATE: Final = 3
"""How many sample tiles must suit the last gaps, once the table waits for a finisher."""
ON_SCHEDULE: Final = 0.8


class EasyBot(Bot):
    """It keeps no memory between moves, so it can take over any seat at any moment."""

    def decide(self, game: Game, seat: int) -> Move | None:
        assert isinstance(game, TruckerGame)
        state, yard = game.state, game.state.yard
        if yard is None:
            return careful_choice(state, seat)
        hourglass = permits.hourglass_move(state, yard, seat)
        if state.players[seat].order:
            return hourglass
        if yard.closed:
            return order_tile(state)
        builder = yard.builders[seat]
        if builder.reading is not None:
            return moves.CLOSE
        dice_to_come = len(state.board.dice) < max(run.dice for run in state.board.runs)
        site = Site(state.players[seat].ship.hull, dice_to_come)
        if builder.holding:
            move = _put_down(site, builder)
            return move if move in game.legal_moves(seat) else _put_away(builder)
        if yard.turn:
            return self._use_turn(state, yard, yard.turn, site, dice_to_come)
        if hourglass and (dice_to_come or _is_on_schedule(site, yard)):
            return hourglass
        late = not state.clock and hourglass is None
        return self._pick_up(site, yard, builder, late) or (
            None if dice_to_come else order_tile(state)
        )

    def pace(self, move: Move | None) -> int:
        return PACES.get(move.verb, DEFAULT_PACE_MS) if move else DEFAULT_PACE_MS

    def _use_turn(self, state: State, yard: Yard, turn: Turn, site: Site, wait: bool) -> Move:
        """It picks up only what it could also attach, and carries the other points over."""
        points, costs = turn.points[turn.seat], action_points.COSTS
        last_run = yard.run + 1 == len(state.board.runs) and not state.plan.learning
        last_turn = last_run and turn.rounds + 1 == action_points.ROUNDS
        if points >= costs["place"]:
            move = self._pick_up(site, yard, yard.builders[turn.seat], turn.waiting)
            if move is None and not wait:
                return order_tile(state)
            if move and points >= costs["place"] + action_points.cost(state, move.verb):
                return move
        return order_tile(state) if last_turn else moves.END_TURN

    def _pick_up(self, site: Site, yard: Yard, builder: Builder, late: bool) -> Move | None:
        """None if the warehouse has nothing more to offer."""
        aside = [tile for tile in builder.aside if tile not in (NO_TILE, builder.tile)]
        if own := site.best(tile for tile in aside if not site.could_begin_later(tile)):
            return moves.FETCH[builder.aside.index(own.tile)]
        barred = (NO_TILE, *(yard.turn.taken if yard.turn else ()))
        face_up = self.chance.shuffled(tile for tile in yard.face_up if tile not in barred)
        sought = site.scarcest()
        alike = [tile for tile in face_up if role(TILES[tile].kind) == sought]
        noticed = site.best({*face_up[:GLANCE], *alike[:GLANCE]})
        if noticed and noticed.worth >= TEMPTING:
            return moves.TAKE[noticed.tile]
        if yard.face_down and _is_worth_a_draw(site, late):
            return moves.DRAW
        found = site.best(face_up)
        return moves.TAKE[found.tile] if found else None


def _put_down(site: Site, builder: Builder) -> Move:
    if site.could_begin_later(builder.tile) and set(builder.aside) == {NO_TILE}:
        return moves.ASIDE
    if placement := site.best([builder.tile]):
        return moves.placements(site.board.names)[placement.square][placement.turn]
    return _put_away(builder)


def _put_away(builder: Builder) -> Move:
    return moves.ASIDE if builder.borrowed else moves.RETURN


def _is_worth_a_draw(site: Site, late: bool) -> bool:
    """Judged by the tiles in the box, since nobody keeps count of those still face down."""
    nearly_full = len(site.reach) <= LAST_GAPS
    hopes = HOPES_WHEN_LATE if late and nearly_full else 1
    for tile in WAREHOUSE[:: 5 if nearly_full else 2]:
        hopes -= site.best([tile]) is not None
        if not hopes:
            return True
    return False


def _is_on_schedule(site: Site, yard: Yard) -> bool:
    """Whoever lags has no reason to hurry the hourglass."""
    filled = len(site.hull.squares) / len(site.board.usable)
    return filled >= ON_SCHEDULE * (yard.run + 1) / len(site.board.runs)


def order_tile(state: State) -> Move:
    taken = [player.order for player in state.players]
    return next(move for move in moves.FINISH if move.args[0] + 1 not in taken)
