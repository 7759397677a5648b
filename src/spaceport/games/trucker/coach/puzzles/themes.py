"""What Trucker's puzzles ask."""

from typing import Final

from spaceport.coach.puzzles.shapes import Goal, Line, Puzzle, Theme, Verdict
from spaceport.core.game import Game
from spaceport.games.trucker.components.threats import (
    HEAVY_FIRE,
    LARGE_METEOR,
    LIGHT_FIRE,
    SMALL_METEOR,
)
from spaceport.games.trucker.components.tiles import NO_TILE
from spaceport.games.trucker.game import TruckerGame
from spaceport.games.trucker.rules.flight.settlement import Settle
from spaceport.games.trucker.state import State

_THREATS: Final = {
    SMALL_METEOR: "Small meteor",
    LARGE_METEOR: "Large meteor",
    LIGHT_FIRE: "Light fire",
    HEAVY_FIRE: "Heavy fire",
}
_COURSES: Final = ("↓ column {}", "← row {}", "↑ column {}", "→ row {}")
"""By the side that it comes from."""


def state_of(game: Game) -> State:
    assert isinstance(game, TruckerGame)
    return game.state


def _fitting_goal(game: Game, seat: int, tiles: int) -> Goal:
    return Goal(f"Fit all {tiles} tiles from the warehouse onto your ship.")


def _fitted(game: Game, seat: int, tiles: int) -> Verdict:
    """Mistakes are refused in a puzzle, so any ship is legal."""
    building = state_of(game).building
    if building is None:
        return "lost"
    left = building.builders[seat].holding or any(tile != NO_TILE for tile in building.face_up)
    return "open" if left else "solved"


def _shots(state: State) -> list[str]:
    """In order. Pirates come last, so that beating them changes no other roll."""
    dice, shots = iter(state.fixed_dice), []
    for card in (state.box.cards[each] for each in state.decks.deck or state.decks.piles[0].cards):
        if card.strength:
            shots.append(f"Pirates of strength {card.strength} fire if they beat you:")
        for threat in card.threats:
            aim = state.board.geometry.aim(threat.side, dice.__next__)
            shots.append(f"{_THREATS[threat.kind]} {_COURSES[aim.side].format(aim.lines[0])}")
    return shots


def _building_goal(game: Game, seat: int, losses: int) -> Goal:
    texts = (
        "Add any of the tiles and finish. Then lose no component to these:",
        "Add any of the tiles and finish. Then lose at most 1 component to these:",
    )
    return Goal(texts[losses], _shots(state_of(game)))


def _flying_goal(game: Game, seat: int, losses: int) -> Goal:
    text = f"Spend your cells so as to lose at most {losses} components to these:"
    if losses == 1:
        text = "Spend your cells so as to lose at most 1 component to these:"
    return Goal(text, _shots(state_of(game)))


def _survived(game: Game, seat: int, losses: int) -> Verdict:
    state = state_of(game)
    if state.players[seat].lost > losses:
        return "lost"
    return "solved" if state.steps and isinstance(state.steps[-1], Settle) else "open"


def _tiles_laid(puzzle: Puzzle) -> Line:
    return tuple(move for move in puzzle.answer if move.split()[0] in ("take", "place"))


FINISH: Final = Theme(
    "finish",
    "Finish this ship",
    "A few tiles are left, and every one of them has a place.",
    _fitting_goal,
    _fitted,
    grades=(6.5, 9.5, 12.5),
    idea=_tiles_laid,
)
SHOTS: Final = Theme(
    "shots",
    "Survive these shots",
    "You know every roll. Put your last tiles where they will save the ship.",
    _building_goal,
    _survived,
    grades=(6, 8.5, 11),
    idea=_tiles_laid,
)
BATTERIES: Final = Theme(
    "batteries",
    "Make the cells last",
    "There are more hits to come than cells to stop them. Choose which to take.",
    _flying_goal,
    _survived,
    grades=(5, 6.5, 8),
    idea=lambda puzzle: (puzzle.target, *puzzle.answer),
)
