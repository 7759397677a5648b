"""The medium and hard truckers, who build to a blueprint and think in expected credits.

Their thinking is imported late, so that listing the levels does not load NumPy.
"""

from typing import ClassVar, Final

from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.bots.habits import Habits, Style
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.state import State

TILE_SHARES: Final = {
    **dict.fromkeys(("draw", "take", "fetch"), 0.6),
    **dict.fromkeys(("place", "return", "aside"), 0.4),
    "read": 2,
}
"""Of the time for a tile."""


class MediumBot(Bot):
    """It is hasty, overlooks most face-up tiles, reads no cards, and flies by rules of thumb."""

    habits: ClassVar[Habits] = Habits(
        4000,
        Style(spread=0, shortfall=0, pride=0.7),
        glance=12,
        plans_ahead=False,
        look_cost=0.55,
        order_worth=1,
    )

    def decide(self, game: Game, seat: int) -> Move | None:
        from spaceport.games.trucker.bots.building import building_move

        assert isinstance(game, TruckerGame)
        if game.state.yard:
            return building_move(game.state, seat, self.habits, self.chance)
        return self.fly(game.state, seat)

    def fly(self, state: State, seat: int) -> Move:
        return quick_choice(state, seat)

    def pace(self, move: Move | None) -> int:
        share = TILE_SHARES.get(move.verb) if move else None
        return DEFAULT_PACE_MS if share is None else round(share * self.habits.tile_ms)


class HardBot(MediumBot):
    """It sees every face-up tile, reads the cards, and weighs each decision of the flight."""

    habits: ClassVar[Habits] = Habits(2000)

    def fly(self, state: State, seat: int) -> Move:
        from spaceport.games.trucker.bots.weighing import weighed_choice

        return weighed_choice(state, seat)
