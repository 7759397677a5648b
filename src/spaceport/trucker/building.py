"""Building in real time: what each move does, and how the phase begins and ends (GT-2 to GT-6)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.trucker.boards import board_of
from spaceport.trucker.events.ground import (
    BuildingBegan,
    Finished,
    Flipped,
    LeftAside,
    LinksOpened,
    PileRead,
    TimeUp,
)
from spaceport.trucker.geometry import OFF
from spaceport.trucker.hulls import Hull, empty_hull
from spaceport.trucker.launch import spot_check
from spaceport.trucker.moves import ASIDE_PLACES
from spaceport.trucker.ships import bare_ship
from spaceport.trucker.state import BUILDING, Builder, Player, State, Step, Yard
from spaceport.trucker.tiles import NO_TILE, PILOT_CABINS, TILES, TURNED, WAREHOUSE

SCRAMBLE_MS: Final = 5000
"""How long the last order tiles lie there for the taking once time is up (GT-6.13, GT-6.15)."""


def begin_round(state: State, purses: list[int]) -> None:
    plan = state.plan
    board = board_of(plan)
    builders = [Builder([NO_TILE] * ASIDE_PLACES) for _ in purses]
    hull = empty_hull(board)
    if board.pilot_square == OFF:  # LM-2.2
        for builder, cabin in zip(builders, PILOT_CABINS, strict=False):
            builder.aside[0] = cabin
    else:
        hull = hull.with_part(board.pilot_square, TILES[PILOT_CABINS[0]])
    state.players = [
        Player(bare_ship(hull), each, [], loss_limit=plan.loss_limit) for each in purses
    ]
    state.yard = Yard(list(WAREHOUSE), [], builders)
    state.stage, state.clock = BUILDING, state.settings.run_ms
    state.attack = None
    state.line = None
    state.decks.deal_piles(state.level, state.chance)
    state.then(NextRound())
    state.news.append(BuildingBegan(NOBODY, state.round, plan.name))


@dataclass(slots=True)
class NextRound(Step):
    def run(self, state: State) -> None:
        state.round += 1
        begin_round(state, [player.credits for player in state.players])


def apply(state: State, yard: Yard, seat: int, move: Move) -> None:
    builder, ship, verb = yard.builders[seat], state.players[seat].ship, move.verb
    state.sealed += 1
    if verb == "place":
        builder.loose, builder.turn = move.args[0], move.args[1]
        ship.hull = ship.hull.with_part(builder.loose, TURNED[builder.tile][builder.turn])
    elif verb == "draw":
        _pick_up(builder, yard.face_down.pop(state.chance.below(len(yard.face_down))))
    elif verb == "take":
        yard.face_up[yard.face_up.index(move.args[0])] = NO_TILE
        _pick_up(builder, move.args[0])
    elif verb == "fetch":
        _pick_up(builder, builder.aside[move.args[0]])
    elif verb == "lift":
        ship.hull = ship.hull.without((builder.loose,))
        builder.loose = OFF
    elif verb == "return":
        _put_back(yard, builder)
    elif verb == "aside":
        if not builder.borrowed:
            builder.aside[builder.aside.index(NO_TILE)] = builder.tile
        builder.tile = NO_TILE
    elif verb == "read":
        _fix(builder)
        builder.reading = move.args[0]
        state.decks.show(move.args[0], seat)
        state.news.append(PileRead(seat, move.args[0] + 1))
    elif verb == "close":
        builder.reading = None
    elif verb == "flip":
        yard.run += 1
        state.clock = state.settings.run_ms
        run = state.board.runs[yard.run]
        state.news.append(Flipped(seat, run.name, run.rule))
    elif verb == "roll":
        _open_links(state, seat)
    else:
        _finish(state, yard, seat, move.args[0] + 1, dealt=False)
        _move_on(state, yard)


def sand_ran_out(state: State, yard: Yard) -> None:
    if yard.closed:
        _deal_order_tiles(state, yard)
    elif yard.run == len(state.board.runs) - 1:
        state.news.append(TimeUp(NOBODY))
        yard.closed, state.clock = True, SCRAMBLE_MS
        for builder in yard.builders:  # GT-6.14
            if builder.holding:
                _put_back(yard, builder)
            _fix(builder)
            builder.reading = None
    _move_on(state, yard)


def _pick_up(builder: Builder, tile: int) -> None:
    _fix(builder)
    builder.tile = tile


def _fix(builder: Builder) -> None:
    """The loose tile becomes part of the ship, which frees any place kept for it."""
    if builder.borrowed:
        builder.aside[builder.aside.index(builder.tile)] = NO_TILE
    builder.tile, builder.loose, builder.turn = NO_TILE, OFF, 0


def _put_back(yard: Yard, builder: Builder) -> None:
    if not builder.borrowed:
        if NO_TILE in yard.face_up:
            yard.face_up[yard.face_up.index(NO_TILE)] = builder.tile
        else:
            yard.face_up.append(builder.tile)
    builder.tile = NO_TILE


def _open_links(state: State, seat: int) -> None:
    """On every board, finished or not (LM-11.2, LM-11.15)."""
    before, die = state.board, state.roll()
    board = board_of(before.plan, (*before.dice, die))
    for player in state.players:
        player.ship.hull = Hull(board, player.ship.hull.parts)
    opened = board.named(sorted(board.usable - before.usable))
    state.news.append(LinksOpened(seat, die, tuple(opened)))


def _finish(state: State, yard: Yard, seat: int, order: int, dealt: bool) -> None:
    _fix(yard.builders[seat])
    state.players[seat].order = order
    state.news.append(Finished(seat, order, dealt))


def _deal_order_tiles(state: State, yard: Yard) -> None:
    held = [player.order for player in state.players]
    free = [order for order in range(1, len(held) + 1) if order not in held]
    late = state.chance.shuffled(seat for seat, order in enumerate(held) if not order)
    for seat, order in zip(late, free, strict=True):
        _finish(state, yard, seat, order, dealt=True)


def _move_on(state: State, yard: Yard) -> None:
    """Building ends once everyone has an order tile (GT-6.12). Nobody races for the last one."""
    waiting = sum(not player.order for player in state.players)
    if waiting > (1 if yard.closed else 0):
        return
    _deal_order_tiles(state, yard)
    for seat, builder in enumerate(yard.builders):
        unused = len(builder.aside) - builder.aside.count(NO_TILE)
        if unused:
            state.players[seat].lost += unused
            state.news.append(LeftAside(seat, unused))
    state.yard, state.clock = None, 0
    spot_check(state)
