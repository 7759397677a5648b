"""Flight decisions: the autopilot's, but slower to part with crew and battery cells."""

from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.kinds import ALIENS, PURPLE
from spaceport.games.trucker.rules.adventures.abandoned import ClaimAbandoned
from spaceport.games.trucker.rules.adventures.open_space import DeclareEngines
from spaceport.games.trucker.rules.effects.crew import ChooseAliens
from spaceport.games.trucker.rules.flight.card_cycle import FLY_ON
from spaceport.games.trucker.ships.ships import ANY_SHIP
from spaceport.games.trucker.state import State

RESERVE_PER_LEVEL: Final = 2
"""Of crew, for slavers and epidemics, and of cells, for fights and shields."""
HUMANS_PER_ALIEN: Final = 2


def quick_choice(state: State, seat: int) -> Move:
    """A cheap, sound answer. It reads nothing hidden, so it may be given the real state."""
    player = state.players[seat]
    choices = player.choices
    if choices[0] == FLY_ON:
        return FLY_ON
    try:
        return careful_choice(state, seat)
    finally:
        player.choices = choices


def careful_choice(state: State, seat: int) -> Move:
    """`state` must be the bot's own to change."""
    player = state.players[seat]
    ship, decision = player.ship, player.steps[-1]
    spare_humans = sum(ship.humans) - len(ship.hull.begun_areas())
    reserve = RESERVE_PER_LEVEL * state.ship_class.level
    if isinstance(decision, ChooseAliens) and spare_humans - HUMANS_PER_ALIEN <= reserve:
        # The purple alien is still worth its cabin, since it helps to keep the slavers off.
        player.choices = tuple(
            move for move in player.choices if move.verb in (ALIENS[PURPLE], moves.DONE.verb)
        )
    choice = decision.suggest(state, seat)

    reserve = min(reserve, len(state.decks.deck))
    sells_crew = isinstance(decision, ClaimAbandoned) and state.card.credits
    if sells_crew and spare_humans - state.card.crew < reserve:
        return moves.PASS
    if (
        isinstance(decision, DeclareEngines)
        and ship.cells_left(ANY_SHIP) - len(choice.args) < reserve
    ):
        return min(player.choices, key=lambda move: _stalls_and_cells(state, seat, decision, move))
    return choice


def _stalls_and_cells(
    state: State, seat: int, decision: DeclareEngines, move: Move
) -> tuple[int, int]:
    option = decision.option_of(state, seat, move)
    return len(option.stalled), len(option.doubles)
