"""Building in turns: who is next, and rounds of turns in place of the sand (GT-25)."""

from spaceport.core.events import NOBODY
from spaceport.core.moves import Move
from spaceport.games.trucker.events.ground import TimeUp, TurnBegan
from spaceport.games.trucker.state import State, Turn, Yard
from spaceport.games.trucker.yard import action_points, building
from spaceport.games.trucker.yard.action_points import ALLOWANCE, CARRY, ROUNDS


def begin(state: State, yard: Yard) -> None:
    yard.turn = Turn(NOBODY, [0] * len(state.players))
    _hand_to(state, yard.turn, _in_order(state)[0])


def apply(state: State, yard: Yard, turn: Turn, move: Move) -> None:
    seat, cost = turn.seat, action_points.cost(state, move.verb)
    turn.points[seat] -= cost
    turn.spent = turn.spent or cost > 0
    if move.verb == "take":
        turn.taken += move.args
    if move.verb == "end":
        state.sealed += 1
    else:
        building.apply(state, yard, seat, move)
    if move.verb == "place":  # GT-25.6
        yard.builders[seat].fix()
    if state.yard and move.verb in ("end", "finish"):
        _pass_on(state, yard, turn)


def _in_order(state: State) -> list[int]:
    seats = len(state.players)
    return [(state.round + place) % seats for place in range(seats)]


def _still_building(state: State, seats: list[int]) -> list[int]:
    return [seat for seat in seats if not state.players[seat].order]


def _hand_to(state: State, turn: Turn, seat: int) -> None:
    later = _in_order(state)[::-1].index(seat)
    turn.points[seat] += ALLOWANCE - (later if turn.opening else 0)  # GT-25.3
    turn.seat, turn.spent, turn.taken = seat, False, ()
    state.news.append(TurnBegan(seat, turn.points[seat]))


def _pass_on(state: State, yard: Yard, turn: Turn) -> None:
    turn.points[turn.seat] = min(turn.points[turn.seat], CARRY)
    order = _in_order(state)
    later = _still_building(state, order[order.index(turn.seat) + 1 :])
    if not later:
        turn.opening = False
        if not state.plan.learning:
            _count_round(state, yard, turn)
    if state.yard:
        _hand_to(state, turn, (later or _still_building(state, order))[0])


def _count_round(state: State, yard: Yard, turn: Turn) -> None:
    turn.rounds += 1
    finisher = any(player.order for player in state.players)
    if turn.rounds < ROUNDS and not (turn.waiting and finisher):
        return
    turn.rounds, runs = 0, state.board.runs
    if yard.run + 1 == len(runs):
        state.news.append(TimeUp(NOBODY))
        building.end(state, yard, _still_building(state, _in_order(state)))
        return
    following = runs[yard.run + 1]
    turn.waiting = following.finished_only and not finisher and not turn.waiting  # GT-25.9
    if not turn.waiting:
        if len(state.board.dice) < following.dice:
            building.open_links(state, NOBODY)
        building.flip(state, yard, NOBODY)
