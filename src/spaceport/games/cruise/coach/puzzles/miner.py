"""The turns of a game of medium bots in which a launch or a company goal may be within reach."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import partial
from typing import Final

from spaceport import bots, registry
from spaceport.coach.puzzles.shapes import Candidate, Line
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.cruise.bots.search_moves import free_moves, moves_to_try
from spaceport.games.cruise.coach.puzzles.themes import COMPANY_GOAL, LAUNCH, shortfall, state_of
from spaceport.games.cruise.components import board
from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.components.cards import CARDS
from spaceport.games.cruise.components.tiles import GOAL_TILES
from spaceport.games.cruise.rules import legality, moves
from spaceport.games.cruise.rules.network import expert_perk
from spaceport.games.cruise.rules.steps.base import Action
from spaceport.games.cruise.rules.steps.launch import BoardGuests
from spaceport.games.cruise.rules.steps.workers import (
    NEW_ACTION_STEPS,
    ChooseAction,
    ChooseMainOption,
)
from spaceport.games.cruise.state import PLAYING, State

SEATS: Final = 3
_ACTIONS: Final = {
    "developments": (board.BUILD_DEVELOPMENT, 2),
    "development-pairs": (board.BUILD_DEVELOPMENT, 1),
    "workers": (board.HIRE_EXPERT, 2),
    "icon-sets": (board.BUILD_SEGMENTS, 1),
    "segments": (board.BUILD_SEGMENTS, 3),
    "segment-vp": (board.BUILD_SEGMENTS, 7),
}
"""By goal, the action that advances it, and the largest shortfall that is worth a search."""
_AREAS: Final = [0, 3, board.RING_SIZE, board.RING_SIZE + 1]
"""Where a development stands rarely matters within a turn."""


def candidates(seed: str, themes: Collection[str]) -> Iterator[Candidate]:
    for start in _turns(seed):
        state = state_of(start)
        seat, me = state.turn.seat, state.players[state.turn.seat]
        source = f"{seed} {seat}"
        cabins = max([ship.cabins for ship in me.ships if ship.on_earth], default=0)
        if LAUNCH.name in themes and me.scheduled != NONE and cabins:
            guests, launch = range(cabins + 1, 0, -1), f"{source} launch {len(me.tower)}"
            yield Candidate(launch, LAUNCH, start, seat, guests, _toward_launch)
        for place, name in enumerate(GOAL_TILES[state.layout.goal_tile]):
            action, most = _ACTIONS.get(name, (NONE, 0))
            near = place not in me.goals and 0 < shortfall(state, seat, place) <= most
            if COMPANY_GOAL.name in themes and near:
                tries = partial(_toward_goal, action)
                yield Candidate(f"{source} {name}", COMPANY_GOAL, start, seat, [place], tries)


def _turns(seed: str) -> Iterator[Game]:
    """Bumps are deferred, so that no rival is asked anything."""
    game = registry.new_game("cruise", SEATS, seed, {"bumps": "deferred"})
    players = [bots.bot("cruise", "medium", f"{seed} {seat}") for seat in range(SEATS)]
    last = None
    while not game.over:
        state, seat = state_of(game), game.to_move[0]
        begins = isinstance(state.steps[-1], ChooseMainOption) and last is not state.turn
        if begins and state.phase == PLAYING:
            last = state.turn
            yield game.spec.create(replace(game.origin, start=state.without_draws()))
        game.play(seat, players[seat].choose(game, seat) or game.legal_moves(seat)[0])


def _sensible(state: State) -> list[Move]:
    found = moves_to_try(state, _AREAS)
    if isinstance(state.steps[-1], ChooseMainOption):
        found += free_moves(state)
    return [move for move in dict.fromkeys(found) if legality.is_legal(state, move)]


def _toward_launch(game: Game, seat: int) -> list[Line]:
    """Nobody stops boarding while there is room, or places a worker that cannot launch."""
    state = state_of(game)
    step, found = state.steps[-1], _sensible(state)
    if isinstance(step, BoardGuests) and any(move.verb == moves.BOARD.word for move in found):
        found = [move for move in found if move is not moves.DONE]
    elif isinstance(step, ChooseMainOption):
        found = [move for move in found if _may_lead_to_launch(state, seat, move)]
    elif isinstance(step, ChooseAction) and state.turn.actions_done:
        found = [move for move in found if move.verb in (moves.LAUNCH.word, moves.PLAY.word)]
    return [(move.text,) for move in found]


def _may_lead_to_launch(state: State, seat: int, move: Move) -> bool:
    if move.verb != moves.PLACE.word:
        return move is not moves.MEETING
    if expert_perk(state, seat, bool(move.args[0])) & Perk.QUICK_LAUNCH:
        return True
    return any(CARDS[card].hook == "launch-now" for card in state.players[seat].hand)


def _toward_goal(action: int, game: Game, seat: int) -> list[Line]:
    """A turn is given up once its last action is another, or the action is out of reach."""
    state = state_of(game)
    step = state.steps[-1]
    last = state.turn.actions_done >= (1 if state.turn.meeting else 2)
    other = isinstance(step, Action) and type(step) is not type(NEW_ACTION_STEPS[seat][action])
    if (last and other) or isinstance(step, BoardGuests):
        return []
    stays = not state.turn.perks & Perk.ROAMING
    if isinstance(step, ChooseAction) and stays and step.route(state, action) is None:
        return []
    return [(move.text,) for move in _sensible(state)]
