"""Building in turns: who is next, and rounds of turns in place of the hourglass's time (GT-25)."""

from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.games.trucker.rules.building import action_points, actions
from spaceport.games.trucker.rules.building.action_points import ALLOWANCE, CARRY, ROUNDS
from spaceport.games.trucker.rules.events.outside_flight import TimeUp, TurnBegan
from spaceport.games.trucker.state import Building, State, Turn


def begin(state: State, building: Building) -> None:
    building.turn = Turn(NOBODY, [0] * len(state.players))
    _begin_turn(state, building.turn, _in_order(state)[0])


def apply(state: State, building: Building, turn: Turn, move: Move) -> None:
    seat, cost = turn.seat, action_points.cost(state, move.verb)
    turn.points[seat] -= cost
    turn.spent = turn.spent or cost > 0
    if move.verb == "take":
        turn.taken += move.args
    if move.verb == "end":
        state.undo_barriers += 1
    else:
        actions.apply(state, building, seat, move)
    if move.verb == "place":  # GT-25.6
        building.builders[seat].fix()
    if state.building and move.verb in ("end", "finish"):
        _next_turn(state, building, turn)


def _in_order(state: State) -> list[int]:
    seats = len(state.players)
    return [(state.round + place) % seats for place in range(seats)]


def _still_building(state: State, seats: list[int]) -> list[int]:
    return [seat for seat in seats if not state.players[seat].order]


def _begin_turn(state: State, turn: Turn, seat: int) -> None:
    later = _in_order(state)[::-1].index(seat)
    turn.points[seat] += ALLOWANCE - (later if turn.first_round else 0)  # GT-25.3
    turn.seat, turn.spent, turn.taken = seat, False, ()
    state.new_events.append(TurnBegan(seat, turn.points[seat]))


def _next_turn(state: State, building: Building, turn: Turn) -> None:
    turn.points[turn.seat] = min(turn.points[turn.seat], CARRY)
    order = _in_order(state)
    later = _still_building(state, order[order.index(turn.seat) + 1 :])
    if not later:
        turn.first_round = False
        if state.rules.timed:
            _count_round(state, building, turn)
    if state.building:
        _begin_turn(state, turn, (later or _still_building(state, order))[0])


def _count_round(state: State, building: Building, turn: Turn) -> None:
    turn.rounds += 1
    finisher = any(player.order for player in state.players)
    if turn.rounds < ROUNDS and not (turn.waiting and finisher):
        return
    turn.rounds, runs = 0, state.runs
    if building.run + 1 == len(runs):
        state.new_events.append(TimeUp(NOBODY))
        actions.end(state, building, _still_building(state, _in_order(state)))
        return
    following = runs[building.run + 1]
    turn.waiting = following.finished_only and not finisher and not turn.waiting  # GT-25.9
    if not turn.waiting:
        if len(state.board.dice) < following.dice:
            actions.open_links(state, NOBODY)
        actions.flip(state, building, NOBODY)
