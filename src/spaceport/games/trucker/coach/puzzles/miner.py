"""Ships that medium bots built, with their last tiles taken off or their rolls fixed."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import Final

from spaceport import bots, registry
from spaceport.coach.puzzles.shapes import Candidate, Line
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.games.trucker import moves
from spaceport.games.trucker.coach.puzzles.lines import tries
from spaceport.games.trucker.coach.puzzles.themes import BATTERIES, FINISH, SHOTS, state_of
from spaceport.games.trucker.components.boxes import BASE_CARDS
from spaceport.games.trucker.components.card_list import CARDS
from spaceport.games.trucker.components.decks import Decks, Pile
from spaceport.games.trucker.components.tiles import TURNED
from spaceport.games.trucker.rules.flight.card_cycle import FLY_ON
from spaceport.games.trucker.rules.modules import learning
from spaceport.games.trucker.rules.modules.registry import flight_rules
from spaceport.games.trucker.ships.hulls import Hull
from spaceport.games.trucker.ships.mistakes import is_legal
from spaceport.games.trucker.ships.ships import bare_ship
from spaceport.games.trucker.ships.threats import PENDING, trace
from spaceport.games.trucker.state import ModuleUse, State

CLASSES: Final = ("I", "II", "III", "II")
BUILDERS: Final = 3
ATTEMPTS: Final = 6
"""With each ship, for each theme."""
MOST_SHOTS: Final = 6
_SWARMS: Final = [card for card in BASE_CARDS if CARDS[card].kind == "meteoric-swarm"]
_PIRATES: Final = [card for card in BASE_CARDS if CARDS[card].kind == "pirates"]
_FLIGHTS: Final = [
    cards
    for cards in [(x,) for x in _SWARMS + _PIRATES] + [(x, y) for x in _SWARMS for y in _PIRATES]
    if 3 <= sum(len(CARDS[card].threats) for card in cards) <= MOST_SHOTS
]


def candidates(seed: str, themes: Collection[str]) -> Iterator[Candidate]:
    """Each ship makes one puzzle at most."""
    chance = Chance(f"puzzles {seed}")
    makers = {FINISH.name: _to_finish, SHOTS.name: _to_shield, BATTERIES.name: _to_fly}
    for number, hull in enumerate(_ships(seed, CLASSES[chance.below(len(CLASSES))])):
        for theme in chance.shuffled(themes):
            for _ in range(ATTEMPTS):
                yield from makers[theme](f"{seed} {number}", hull, chance)


def _ships(seed: str, ship_class: str) -> list[Hull]:
    options = {"flights": ship_class, "building": "turns", "assisted": "on"}
    game = registry.new_game("trucker", BUILDERS, seed, options)
    players = [bots.bot("trucker", "medium", f"{seed} {seat}") for seat in range(BUILDERS)]
    while state_of(game).building:
        seat = game.to_move[0]
        game.play(seat, players[seat].choose(game, seat) or moves.END_TURN)
    return [player.ship.hull for player in state_of(game).players]


def _to_finish(source: str, hull: Hull, chance: Chance) -> Iterator[Candidate]:
    rest, tiles = _stripped(hull, 3 + chance.below(5), chance, together=True)
    game = _building(rest, tiles, _any_card(hull), ())
    yield Candidate(source, FINISH, game, 0, [len(tiles)], _without_finishing)


def _without_finishing(game: Game, seat: int) -> list[Line]:
    return [line for line in tries(game, seat) if line != (moves.FINISH[0].text,)]


def _to_shield(source: str, hull: Hull, chance: Chance) -> Iterator[Candidate]:
    rest, tiles = _stripped(hull, 2 + chance.below(3), chance, together=False)
    level = hull.board.ship_class.level
    flights = [cards for cards in _FLIGHTS if [CARDS[x].level for x in cards] == [level]]
    cards = flights[chance.below(len(flights))]
    game = _building(rest, tiles, cards, _rolls(rest, cards, chance))
    yield Candidate(source, SHOTS, game, 0, [0, 1], tries)


def _to_fly(source: str, hull: Hull, chance: Chance) -> Iterator[Candidate]:
    launched = _building(hull, (), _any_card(hull), ())
    launched.play(0, moves.FINISH[0])
    while FLY_ON not in launched.legal_moves(0):
        launched.play(0, launched.legal_moves(0)[0])
    for _ in range(ATTEMPTS if hull.by_role().shields else 0):
        state, cards = state_of(launched).copy(), _FLIGHTS[chance.below(len(_FLIGHTS))]
        _stack(state, cards, _rolls(hull, cards, chance))
        state.decks.deck = cards
        ship, left = state.players[0].ship, 1 + chance.below(3)
        while sum(ship.cells) > left:
            ship.cells[chance.shuffled(ship.batteries(0))[0]] -= 1
        game = launched.spec.create(replace(launched.origin, start=state))
        if _autopilot_losses(game) > 1:
            targets = range(1, min(_autopilot_losses(game), 5))
            yield Candidate(source, BATTERIES, game, 0, targets, tries)


def _autopilot_losses(start: Game) -> int:
    """A puzzle asks for fewer, so that stopping each hit as it comes does not solve it."""
    game = start.copy()
    state = state_of(game)
    while not state.results:
        if state.players[0].choices:
            game.play(0, state.players[0].steps[-1].suggest(state, 0))
        else:
            game.advance(game.deadline or 0)
    return state.results[0][0].lost


def _any_card(hull: Hull) -> tuple[int, ...]:
    return (next(card for card in _SWARMS if CARDS[card].level == hull.board.ship_class.level),)


def _stripped(hull: Hull, count: int, chance: Chance, together: bool) -> tuple[Hull, list[int]]:
    """A legal ship with up to so many tiles fewer, and those tiles."""
    tiles: list[int] = []
    gaps: set[int] = set()
    for _ in range(count):
        squares = chance.shuffled(x for x in hull.squares if x != hull.board.pilot_square)
        if together:
            squares.sort(key=lambda square: gaps.isdisjoint(hull.board.next[square]))
        square = next(x for x in squares if is_legal(hull.without((x,))))
        part = hull.part(square)
        tiles.append(next(x for x, ways in enumerate(TURNED) if part in ways and x not in tiles))
        hull = hull.without((square,))
        gaps.add(square)
    return hull, sorted(tiles)


def _rolls(hull: Hull, cards: Sequence[int], chance: Chance) -> tuple[int, ...]:
    """Each is rolled again a few times if it would do no harm."""
    dice: tuple[int, ...] = ()
    for threat in (threat for card in cards for threat in CARDS[card].threats):
        for _ in range(ATTEMPTS):
            aim = hull.board.geometry.aim(threat.side, chance.die)
            if trace(hull, threat.kind, aim)[0].outcome == PENDING:
                break
        dice += aim.dice
    return dice


def _building(
    hull: Hull, tiles: Sequence[int], cards: tuple[int, ...], dice: tuple[int, ...]
) -> Game:
    """A learning flight, which has no timer and nothing to read, and no rival in the air."""
    options = {"flights": hull.board.ship_class.name, "assisted": "on"}
    game = registry.new_game("trucker", 2, "puzzle", options)
    state, modules = state_of(game).copy(), (ModuleUse(learning.MODULE.id, flight=0),)
    assert state.building
    state.settings = replace(state.settings, pause_ms=0, modules=modules)
    state.rules, state.clock = flight_rules(modules, 0), 0
    state.building.face_down, state.building.face_up = [], list(tiles)
    player, rival = state.players
    player.ship, rival.order, rival.out = bare_ship(hull), 2, "gave-up"
    _stack(state, cards, dice)
    return game.spec.create(replace(game.origin, start=state))


def _stack(state: State, cards: tuple[int, ...], dice: tuple[int, ...]) -> None:
    stock = tuple(card for card in BASE_CARDS if card not in cards)
    state.decks, state.fixed_dice = Decks(stock, piles=(Pile(cards, (0, 1)),)), dice
