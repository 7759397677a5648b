"""Prepared positions and moves for the lessons of Galactic Cruise."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from spaceport import registry
from spaceport.coach.lessons.script import LEARNER, plays
from spaceport.core.game import Game
from spaceport.games.cruise.rules.names import AREA, BLUEPRINT, CARD
from spaceport.games.cruise.rules.steps.investing import develop
from spaceport.games.cruise.state import State, removed

INTRO: Final = {"setup": "intro"}
RIVALS_WAIT: Final = plays(1, "meeting; done; end") + plays(2, "meeting; done; end")


def dealt(seats: int, first: int = LEARNER) -> Game:
    return registry.new_game("cruise", seats, seed=14, options={**INTRO, "first": str(first)})


def played(game: Game, seat: int, moves: str) -> Game:
    for move in moves.split("; "):
        game.play(seat, move)
    return game


def opening() -> Game:
    """A game of three, in which the rivals have made their opening decisions."""
    game = played(dealt(3), 2, "develop fuel E61; take sun-deck")
    return played(game, 1, "develop oxygen E45; take zero-g-deck")


def first_turn() -> Game:
    return played(opening(), LEARNER, "develop food E23; take burger-bar")


def arranged(arrange: Callable[[State], None]) -> Game:
    """The learner's turn, in the first turn's position as `arrange` changes it."""
    game = first_turn()
    state = game.position.copy()
    assert isinstance(state, State)
    arrange(state)
    state.new_events.clear()
    return game.spec.create(replace(game.origin, start=state))


def from_tray(state: State, names: str) -> tuple[int, ...]:
    blueprints = tuple(BLUEPRINT.numbers[name] for name in names.split())
    for blueprint in blueprints:
        state.blueprint_tray = removed(state.blueprint_tray, blueprint)
    return blueprints


def give_cards(state: State, names: str) -> None:
    for name in names.split():
        state.deck = removed(state.deck, CARD.numbers[name])
        state.players[LEARNER].take_card(CARD.numbers[name])


def give_developments(state: State, seat: int, areas: str) -> None:
    """Each comes from the fullest row."""
    for area in areas.split():
        built = state.players[seat].built
        develop(state, seat, built.index(min(built)), AREA.numbers[area.lower()])
