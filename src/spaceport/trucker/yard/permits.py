"""What a builder may do now, and why not. A move is judged only on what it needs (GT-3.16)."""

from typing import Final

from spaceport.core.errors import IllegalMove
from spaceport.core.moves import Move
from spaceport.trucker import moves
from spaceport.trucker.boards.geometry import OFF
from spaceport.trucker.box.tiles import NO_TILE, TURNED
from spaceport.trucker.display.words import listed
from spaceport.trucker.ships.hulls import Hull
from spaceport.trucker.ships.mistakes import IN_BRIEF, fault, fits, unusable
from spaceport.trucker.state import Builder, State, Yard
from spaceport.trucker.yard import action_points

_NOT_FOR_LEARNERS: Final = {"aside": "set-aside tiles", "read": "card reading", "flip": "timer"}


def legal_moves(state: State, yard: Yard, seat: int) -> list[Move]:
    builder, player, turn = yard.builders[seat], state.players[seat], yard.turn
    if player.order or (turn and turn.seat != seat):
        found: list[Move] = []
    elif yard.closed:
        found = _order_tiles(state)
    elif builder.reading is not None:
        found = [moves.CLOSE]
    elif builder.holding:
        found = _with_tile(builder, player.ship.hull, state.is_assisted(seat))
    else:
        found = _empty_handed(state, yard, builder, player.ship.hull)
    if state.plan.learning:
        found = [move for move in found if _learning_refusal(state, move) is None]
    if turn:
        return [move for move in found if action_points.allows(state, turn, move)]
    step = hourglass_move(state, yard, seat)
    if step is not None:
        found.append(step)
    return found


def next_on_hourglass(state: State, yard: Yard) -> Move | None:
    """What may be done once this run is over. None if building ends with it."""
    runs = state.board.runs
    if yard.run + 1 == len(runs):
        return None
    return moves.ROLL if len(state.board.dice) < runs[yard.run + 1].dice else moves.FLIP


def hourglass_move(state: State, yard: Yard, seat: int) -> Move | None:
    step = None if state.clock or yard.turn else next_on_hourglass(state, yard)
    if step is None or state.players[seat].order:
        return step
    return None if state.board.runs[yard.run + 1].finished_only else step


def refusal(state: State, yard: Yard, seat: int, move: Move) -> IllegalMove | None:
    turn = yard.turn
    if turn is None and move.verb == "end":
        return IllegalMove("Building is in real time, without turns.", "GT-3.1")
    if turn and move.verb in ("flip", "roll"):
        return IllegalMove("In turns, the hourglass and the dice look after themselves.", "GT-25.8")
    if turn and turn.seat != seat and not state.players[seat].order:
        return IllegalMove("It is not your turn.", "GT-25.1")
    found = _learning_refusal(state, move) if state.plan.learning else None
    found = found or _handling_refusal(state, yard, seat, move)
    return found or (action_points.refusal(state, turn, move) if turn else None)


def _learning_refusal(state: State, move: Move) -> IllegalMove | None:
    if move.verb in _NOT_FOR_LEARNERS:
        return IllegalMove(f"The learning flight has no {_NOT_FOR_LEARNERS[move.verb]}.", "GT-24.7")
    if move.verb == "finish" and move in _order_tiles(state)[1:]:
        return IllegalMove("On the learning flight, take the lowest order tile.", "GT-24.7")
    return None


def _handling_refusal(state: State, yard: Yard, seat: int, move: Move) -> IllegalMove | None:
    builder, player, verb = yard.builders[seat], state.players[seat], move.verb
    if verb in ("flip", "roll"):
        return _hourglass_refusal(state, yard, seat, move)
    if player.order:
        rule = "GT-6.11" if verb == "read" else "GT-6.10"
        return IllegalMove("You have finished building.", rule)
    if yard.closed and verb != "finish":
        return IllegalMove("Time is up: take an order tile.", "GT-6.13")
    if verb == "close":
        return IllegalMove("You hold no pile.", "GT-6.8") if builder.reading is None else None
    if builder.reading is not None:
        return IllegalMove("Put the pile back first.", "GT-6.11" if verb == "finish" else "GT-6.8")
    if verb in ("place", "return", "aside"):
        if not builder.holding:
            return IllegalMove("You hold no tile.", "GT-3.5")
        return _holding_refusal(builder, player.ship.hull, move, state.is_assisted(seat))
    if builder.holding:
        rule = "GT-6.9" if verb == "read" else "GT-6.11" if verb == "finish" else "GT-3.3"
        return IllegalMove("Empty your hand first.", rule)
    return _reaching_refusal(state, yard, builder, player.ship.hull, move)


def _with_tile(builder: Builder, hull: Hull, assisted: bool) -> list[Move]:
    placements, turned = moves.placements(hull.board.names), TURNED[builder.tile]
    found: list[Move] = []
    for square in hull.frontier():
        if assisted:
            found += [placements[square][at] for at in range(4) if fits(hull, square, turned[at])]
        else:
            found += placements[square]
    if not builder.borrowed:
        found.append(moves.RETURN)
    if builder.borrowed or NO_TILE in builder.aside:
        found.append(moves.ASIDE)
    return found


def _empty_handed(state: State, yard: Yard, builder: Builder, hull: Hull) -> list[Move]:
    found = [moves.DRAW] if yard.face_down else []
    if yard.face_up:
        found += [moves.TAKE[tile] for tile in yard.face_up if tile != NO_TILE]
    for place, tile in enumerate(builder.aside):
        if tile not in (NO_TILE, builder.tile):
            found.append(moves.FETCH[place])
    if builder.loose != OFF:
        found.append(moves.LIFT)
    if not _not_begun(hull):
        found += _free_piles(yard)
    if yard.turn:
        found.append(moves.END_TURN)
    return found + _order_tiles(state)


def _free_piles(yard: Yard) -> list[Move]:
    held = [builder.reading for builder in yard.builders]
    return [move for pile, move in enumerate(moves.READ) if pile not in held]


def _order_tiles(state: State) -> list[Move]:
    held = [player.order for player in state.players]
    return [moves.FINISH[place] for place in range(len(held)) if place + 1 not in held]


def _not_begun(hull: Hull) -> list[int]:
    """The ships to which nothing has been added (GT-6.7, LM-11.11)."""
    waiting: list[int] = []
    for area in range(len(hull.board.areas)):
        tiles = hull.ship(area)
        if not tiles or (len(tiles) == 1 and tiles[0] == hull.board.pilot_square):
            waiting.append(area)
    return waiting


def _hourglass_refusal(state: State, yard: Yard, seat: int, move: Move) -> IllegalMove | None:
    if move == hourglass_move(state, yard, seat):
        return None
    step = next_on_hourglass(state, yard)
    if move == moves.ROLL and step != moves.ROLL:
        return IllegalMove("There is no die to roll now.", "LM-11.1")
    if step is None:
        return IllegalMove("This is the last run of the hourglass.", "GT-6.5")
    if state.clock:
        rule = "LM-11.1" if move == moves.ROLL else "GT-6.2"
        return IllegalMove("The hourglass is still running.", rule)
    run = state.board.runs[yard.run + 1]
    if step == moves.ROLL:
        return IllegalMove("The die must be rolled first.", run.rule)
    return IllegalMove(f"Only a finished player may flip onto {run.name}.", run.rule)


def _holding_refusal(
    builder: Builder, hull: Hull, move: Move, assisted: bool
) -> IllegalMove | None:
    if move.verb == "return":
        cause = "A set-aside tile never goes back to the warehouse."
        return IllegalMove(cause, "GT-3.12") if builder.borrowed else None
    if move.verb == "aside":
        room = builder.borrowed or NO_TILE in builder.aside
        return None if room else IllegalMove("You already have two tiles set aside.", "GT-3.11")
    square, part = move.args[0], TURNED[builder.tile][move.args[1]]
    name = hull.board.names[square]
    if square not in hull.board.usable:
        rule, what = unusable(hull, square)
        return IllegalMove(f"{name} is {what}.", rule)
    if hull.parts[square] is not None:
        return IllegalMove(f"The {hull.describe(square)} is in the way.", "GT-4.1")
    if square not in hull.frontier():
        return IllegalMove(f"{name} is not next to your ship.", "GT-4.6")
    rule = fault(hull, square, part) if assisted else ""
    if rule:
        cause = f"This {part.kind.label} does not fit at {name}: {IN_BRIEF[rule].lower()}."
        return IllegalMove(cause, rule)
    return None


def _reaching_refusal(
    state: State, yard: Yard, builder: Builder, hull: Hull, move: Move
) -> IllegalMove | None:
    verb = move.verb
    if verb == "draw" and not yard.face_down:
        return IllegalMove("No face-down tile is left.", "GT-3.2")
    if verb == "take" and move.args[0] not in yard.face_up:
        return IllegalMove("That tile is gone: someone else reached it first.", "GT-3.16")
    if verb == "fetch" and builder.aside[move.args[0]] in (NO_TILE, builder.tile):
        return IllegalMove("No tile is set aside there.", "GT-3.13")
    if verb == "lift" and builder.loose == OFF:
        return IllegalMove("Every tile on your ship is fixed.", "GT-3.9")
    if verb == "read":
        return _reading_refusal(yard, hull, move.args[0])
    if verb == "finish" and move.args[0] >= len(state.players):
        return IllegalMove(f"The order tiles go up to {len(state.players)}.", "GT-2.4")
    if verb == "finish" and move.args[0] + 1 in [player.order for player in state.players]:
        return IllegalMove("Someone else took that order tile first.", "GT-3.16")
    return None


def _reading_refusal(yard: Yard, hull: Hull, pile: int) -> IllegalMove | None:
    waiting = _not_begun(hull)
    if waiting and len(hull.board.areas) > 1:
        ships = [f"ship {hull.board.area_names[area]}" for area in waiting]
        return IllegalMove(f"Begin {listed(ships)} before you read.", "LM-11.11")
    if waiting:
        rule = "LM-2.9" if hull.board.pilot_square == OFF else "GT-6.7"
        return IllegalMove("Add a tile to your ship before you read.", rule)
    if pile in [other.reading for other in yard.builders]:
        return IllegalMove("Someone else is reading that pile.", "GT-6.9")
    return None
