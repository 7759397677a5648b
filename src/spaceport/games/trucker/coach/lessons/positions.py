"""Prepared positions and moves for the lessons of Galaxy Trucker."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from spaceport import registry
from spaceport.coach.lessons.script import LEARNER, Cue, Play, plays, you
from spaceport.core.game import Game
from spaceport.games.trucker.components.card_list import CARDS
from spaceport.games.trucker.components.decks import Decks, Pile
from spaceport.games.trucker.components.tiles import NO_TILE, TURNED
from spaceport.games.trucker.files.ship_files import read_ship
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.ships import bare_ship
from spaceport.games.trucker.state import State

RIVAL: Final = 1
NEXT_CARD: Final = you("fly on") + plays(RIVAL, "fly on")
PLAIN_SHIP: Final = """
    7,5 cannon 0020; 7,6 structure 3133; 6,6 hold3 0100; 7,7 pilot 3333; 6,7 cabin 0130;
    8,7 cannon 0021; 6,8 special1 3030; 7,8 engine 1000; 6,9 engine 3000; 8,8 engine 2000
"""
"""Of Class I. It has no battery, so a script has little to decide for it."""


def hull(ship_class: str, tiles: str) -> Hull:
    """From the lines of a ship file, separated by semicolons."""
    return read_ship(f"class: {ship_class}\n" + tiles.replace(";", "\n"))


def fit(ship_class: str, line: str, take: str = "") -> tuple[Cue, ...]:
    """The learner takes a face-up tile, and places it as this line of a ship file has it."""
    tile, turns = _in_the_box(ship_class, line)
    first, *alike = (f"place {line.split(maxsplit=1)[0]} {turn}" for turn in turns)
    return (*you(take or f"take {tile}"), Play(LEARNER, first, tuple(alike)))


def building(
    ship_class: str,
    ships: Sequence[str],
    face_up: Sequence[str] = (),
    dice: tuple[int, ...] = (),
    balance: int = 0,
    **options: str,
) -> Game:
    """These ships are on the boards, and the tiles of the lines `face_up` in the warehouse."""
    chosen = {"flights": ship_class, "assisted": "on", **options}
    game = registry.new_game("trucker", len(ships), seed="lesson", options=chosen)
    state = _state_of(game)
    assert state.building
    # No clock runs by itself: a card waits to be turned, and the lesson lets time pass.
    state.settings = replace(state.settings, pause_ms=0)
    state.fixed_dice = dice
    for player, builder, tiles in zip(state.players, state.building.builders, ships, strict=True):
        player.credits = balance
        if not tiles:
            continue
        given = hull(ship_class, tiles)
        board = given.board if given.board.dice else player.ship.hull.board
        player.ship = bare_ship(Hull(board, given.parts))
        if "pilot" in tiles:
            builder.aside[0] = NO_TILE
    for tile in sorted(_in_the_box(ship_class, line)[0] for line in face_up):
        state.building.face_down.remove(tile)
        state.building.face_up.append(tile)
    return _resumed(game, state)


def launched(game: Game, *moves: tuple[int, str]) -> Game:
    """Everyone finishes in seat order, and these moves lead on to the first card."""
    for seat in range(game.seats):
        game.play(seat, f"finish {seat + 1}")
    for seat, move in moves:
        game.play(seat, move)
    return game


def stacked(game: Game, cards: Sequence[int], dice: tuple[int, ...] = ()) -> Game:
    """Before the first card: the flight will be these cards, with these rolls."""
    state = _state_of(game)
    deck, box = tuple(cards), state.decks.box
    stock = tuple(each for each in box if each not in deck)
    state.decks = Decks(stock, piles=(Pile(deck),), deck=deck, box=box)
    state.fixed_dice = dice
    return _resumed(game, state)


def flight(
    ships: Sequence[str], cards: Sequence[int], dice: tuple[int, ...] = (), **options: str
) -> Game:
    """In Class I. A second flight is to follow, so that the settlement does not end the game."""
    game = building("I", ships, (), (), 0, flights="I,II", **options)
    return stacked(launched(game), cards, dice)


def behind(game: Game, seat: int, days: int) -> Game:
    """The seat's marker is so many days behind the learner's."""
    state = _state_of(game)
    state.players[seat].position = state.players[LEARNER].position - days
    return _resumed(game, state)


def card(kind: str, level: int = 1, which: int = 0) -> int:
    """`which` counts in the order of the component list."""
    return [at for at, each in enumerate(CARDS) if (each.kind, each.level) == (kind, level)][which]


def tile_count(game: Game) -> int:
    return len(game.view(LEARNER)["players"][LEARNER]["parts"])


def _in_the_box(ship_class: str, line: str) -> tuple[int, list[int]]:
    """The first tile that can lie as the line has it, and the turns that make it so."""
    laid = hull(ship_class, line)
    part = laid.part(laid.squares[0])
    tile = next(tile for tile, ways in enumerate(TURNED) if part in ways)
    return tile, [turn for turn, way in enumerate(TURNED[tile]) if way == part]


def _state_of(game: Game) -> State:
    state = game.position.copy()
    assert isinstance(state, State)
    return state


def _resumed(game: Game, state: State) -> Game:
    return game.spec.create(replace(game.origin, start=state))
