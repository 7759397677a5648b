"""What Cruise's puzzles ask."""

from typing import Final

from spaceport.coach.puzzles.shapes import Goal, Line, Puzzle, Theme, Verdict
from spaceport.core.game import Game
from spaceport.games.cruise.components.tiles import GOAL_TILES, GOALS
from spaceport.games.cruise.game import CruiseGame
from spaceport.games.cruise.rules.moves import ACT, PLAY
from spaceport.games.cruise.rules.steps.progress import CheckGoals
from spaceport.games.cruise.rules.tallies import tally
from spaceport.games.cruise.state import LIFTED_OFF, State

_NO_DRAWS: Final = "Nothing new is drawn."


def state_of(game: Game) -> State:
    assert isinstance(game, CruiseGame)
    return game.state


def _may_still_act(state: State, seat: int) -> bool:
    """The goals are checked once the actions, or the launch, are over."""
    return state.turn.seat == seat and CheckGoals in map(type, state.steps)


def _launch_goal(game: Game, seat: int, guests: int) -> Goal:
    if guests == 1:
        return Goal("Launch a ship in this turn.", [_NO_DRAWS])
    return Goal(f"Launch a ship in this turn, with at least {guests} guests.", [_NO_DRAWS])


def _launched(game: Game, seat: int, guests: int) -> Verdict:
    state = state_of(game)
    for ship in state.players[seat].ships:
        if ship.stop == LIFTED_OFF:
            return "solved" if len(ship.guests) >= guests else "lost"
    return "open" if _may_still_act(state, seat) else "lost"


def shortfall(state: State, seat: int, place: int) -> int:
    """What the seat lacks for the company goal in that place on the tile."""
    name = GOAL_TILES[state.layout.goal_tile][place]
    return GOALS[name].levels[state.goal_levels[place]] - tally(state, seat, name)


def _company_goal(game: Game, seat: int, place: int) -> Goal:
    state = state_of(game)
    name = GOAL_TILES[state.layout.goal_tile][place]
    goal, has = GOALS[name], tally(state, seat, name)
    needed = has + shortfall(state, seat, place)
    return Goal(f"In this turn, take the goal “{goal.name}” from {has} to {needed}.", [_NO_DRAWS])


def _reached(game: Game, seat: int, place: int) -> Verdict:
    state = state_of(game)
    if place in state.players[seat].goals or shortfall(state, seat, place) <= 0:
        return "solved"
    return "open" if _may_still_act(state, seat) else "lost"


def _idea(puzzle: Puzzle) -> Line:
    """The actions and cards of its answer, and of the other moves only the kinds."""
    whole = (ACT.word, PLAY.word)
    kinds = (move if move.split()[0] in whole else move.split()[0] for move in puzzle.answer)
    return tuple(sorted(set(kinds)))


LAUNCH: Final = Theme(
    "launch",
    "Launch this turn",
    "Find the ads, the supplies and the moment to get a full ship off the pad.",
    _launch_goal,
    _launched,
    grades=(5.5, 8.5, 11.5),
    idea=_idea,
)
COMPANY_GOAL: Final = Theme(
    "goal",
    "Reach the goal",
    "A company goal is within reach of one turn, if you take the right way.",
    _company_goal,
    _reached,
    grades=(9, 11.5, 14),
    idea=_idea,
)
