"""Setting a round up (GT-2)."""

from dataclasses import dataclass
from functools import lru_cache

from spaceport.core.events import NOBODY
from spaceport.games.trucker.boards.boards import board_of
from spaceport.games.trucker.boards.geometry import OFF
from spaceport.games.trucker.boards.halves import FRONTS, REARS, with_halves
from spaceport.games.trucker.boards.plans import Plan
from spaceport.games.trucker.box.cards import LEARNING_CARDS
from spaceport.games.trucker.box.tiles import NO_TILE, PILOT_CABINS, TILES
from spaceport.games.trucker.events.ground import BuildingBegan, HalvesDealt
from spaceport.games.trucker.moves import ASIDE_PLACES
from spaceport.games.trucker.ships.hulls import Hull, empty_hull
from spaceport.games.trucker.ships.ships import bare_ship
from spaceport.games.trucker.state import BUILDING, Builder, Player, State, Step, Yard
from spaceport.games.trucker.yard import turns


def begin_round(state: State, purses: list[int], handicaps: list[str]) -> None:
    plan, seats = state.plan, len(purses)
    state.news.append(BuildingBegan(NOBODY, state.round, plan.name))
    state.yard = yard = Yard(state.warehouse.face_down(), [], [])
    state.players = []
    for seat, hull in enumerate(_first_hulls(state, seats)):
        builder = Builder([NO_TILE] * ASIDE_PLACES)
        if hull.board.pilot_square == OFF:  # LM-2.2
            builder.aside[0] = PILOT_CABINS[seat]
        player = Player(bare_ship(hull), purses[seat], [], handicap=handicaps[seat])
        player.loss_limit = plan.loss_limit
        yard.builders.append(builder)
        state.players.append(player)
    state.stage, state.clock = BUILDING, 0 if plan.learning else state.settings.run_ms
    state.attack = None
    state.line = None
    if plan.learning:
        state.decks.deal_known(LEARNING_CARDS, seats)
    else:
        state.decks.deal_piles(state.level, state.chance)
    state.then(NextRound())
    if state.settings.in_turns:
        turns.begin(state, yard)


@dataclass(slots=True)
class NextRound(Step):
    def run(self, state: State) -> None:
        state.round += 1
        players = state.players
        begin_round(state, [each.credits for each in players], [each.handicap for each in players])


def _first_hulls(state: State, seats: int) -> list[Hull]:
    if state.plan.in_halves:
        return [_first_hull(plan) for plan in _deal_halves(state, seats)]
    return [_first_hull(state.plan)] * seats


@lru_cache(maxsize=256)
def _first_hull(plan: Plan) -> Hull:
    """The pilot cabins are all alike, so every seat of every game can share it."""
    hull = empty_hull(board_of(plan))
    square = hull.board.pilot_square
    return hull if square == OFF else hull.with_part(square, TILES[PILOT_CABINS[0]])


def _deal_halves(state: State, seats: int) -> list[Plan]:
    """GX-2.12"""
    fronts, rears = state.chance.shuffled(FRONTS), state.chance.shuffled(REARS)
    state.news += [HalvesDealt(seat, fronts[seat], rears[seat]) for seat in range(seats)]
    return [with_halves(state.plan, fronts[seat], rears[seat]) for seat in range(seats)]
