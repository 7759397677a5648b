"""The truckers above `easy`, who project the finished ship and value it in credits.

Their arithmetic is imported late, so that listing the levels does not load NumPy.
"""

from typing import ClassVar, Final

from spaceport.bots.base import DEFAULT_PACE_MS, Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.bots.parameters import BuilderParameters, Emphasis, Weights
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.state import State

TILE_SHARES: Final = {
    **dict.fromkeys(("draw", "take", "fetch"), 0.6),
    **dict.fromkeys(("place", "return", "aside"), 0.4),
    "read": 2,
}
"""Of the time for a tile."""
DENIAL: Final = 0.8
"""What `expert` would pay to keep a credit from a lone rival."""


class MediumBot(Bot):
    """It is hasty, overlooks most face-up tiles, reads no cards, and flies by rules of thumb."""

    parameters: ClassVar[BuilderParameters] = BuilderParameters(
        4000,
        Weights(spread=0, shortfall=0, finish_weight=0.7),
        tiles_noticed=12,
        plans_ahead=False,
        look_cost=0.55,
        order_worth=1,
    )

    def decide(self, game: Game, seat: int) -> Move | None:
        from spaceport.games.trucker.bots.building import building_move

        assert isinstance(game, TruckerGame)
        if game.state.building:
            parameters = self.parameters_for(game.state)._replace(character=self.character)
            return building_move(game.state, seat, parameters, self.chance)
        return self.fly(game.state, seat)

    def parameters_for(self, state: State) -> BuilderParameters:
        return self.parameters

    def fly(self, state: State, seat: int) -> Move:
        from spaceport.games.trucker.bots.lookahead import for_the_mission

        return for_the_mission(state, seat, quick_choice(state, seat))

    def pace(self, move: Move | None) -> int:
        share = TILE_SHARES.get(move.verb) if move else None
        return DEFAULT_PACE_MS if share is None else round(share * self.parameters.tile_ms)


class SteadyBot(MediumBot):
    """It is slower than `medium`, notices fewer tiles, and is less choosy."""

    parameters: ClassVar[BuilderParameters] = MediumBot.parameters._replace(
        tile_ms=5000, tiles_noticed=5, look_cost=1.6
    )


class HardBot(MediumBot):
    """It sees every face-up tile, reads the cards, and weighs each decision of the flight."""

    parameters: ClassVar[BuilderParameters] = BuilderParameters(2000)

    def fly(self, state: State, seat: int) -> Move:
        from spaceport.games.trucker.bots.lookahead import lookahead_choice

        return lookahead_choice(state, seat)


class ExpertBot(HardBot):
    """At the pace of `hard`, it races its rivals, builds against their ships, and denies them."""

    parameters: ClassVar[BuilderParameters] = HardBot.parameters._replace(
        weights=Weights(
            gear=None, emphasis=Emphasis(engines=1.1, cells=1.25, crew=1.2, containers=1.1)
        ),
        reads_rivals=True,
        order_worth=0.3,
        hurry=0.15,
    )
    duel: ClassVar[BuilderParameters] = parameters._replace(
        weights=Weights(
            gear=None,
            joint=0.5,
            emphasis=Emphasis(
                engines=2, cells=1.6, crew=1.45, containers=0.72, special=0.8, shields=0.8
            ),
        ),
        order_worth=0,
        hurry=0.5,
        set_aside_margin=1.4,
    )
    """A lone rival gets whatever it misses, so the lead counts for more, and holds for less."""

    def parameters_for(self, state: State) -> BuilderParameters:
        return self.duel if len(state.players) == 2 else self.parameters

    def fly(self, state: State, seat: int) -> Move:
        from spaceport.games.trucker.bots.lookahead import lookahead_choice

        return lookahead_choice(state, seat, DENIAL)
