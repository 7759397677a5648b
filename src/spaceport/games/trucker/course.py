"""Moving a game along: taking the steps that need no choice, and letting time pass."""

from spaceport.core.moves import Move
from spaceport.games.trucker.state import Player, State
from spaceport.games.trucker.yard import building, turns


def play(state: State, seat: int, move: Move) -> None:
    yard = state.yard
    if yard is None:
        player = state.players[seat]
        player.choices = ()
        player.todo.pop().apply(state, seat, move)
    elif yard.turn:
        turns.apply(state, yard, yard.turn, move)
    else:
        building.apply(state, yard, seat, move)
    proceed(state)


def proceed(state: State) -> None:
    """Runs until a seat has a real choice, or there is only the clock to wait for."""
    while state.yard is None:
        asked = False
        for seat, player in enumerate(state.players):
            if player.todo and (player.choices or _ask(state, seat, player)):
                asked = True
        if asked or state.beat or not state.agenda:
            return
        state.clock = 0
        state.agenda.pop().run(state)


def elapse(state: State, ms: int) -> bool:
    """Time left over after one deadline counts toward the next. False if nothing was running."""
    running = ms > 0 and state.clock > 0
    while ms and state.clock:
        passed = min(ms, state.clock)
        ms -= passed
        state.clock -= passed
        if not state.clock:
            _expire(state)
    return running


def _ask(state: State, seat: int, player: Player) -> bool:
    """Settles all that leaves the seat no choice. True if a decision is then put to it."""
    while player.todo:
        decision = player.todo[-1]
        options = decision.options(state, seat)
        if len(options) > 1 or decision.waits():
            player.choices = tuple(options)
            return True
        player.todo.pop()
        if options:
            decision.apply(state, seat, options[0])
    return False


def _expire(state: State) -> None:
    if state.yard:
        building.sand_ran_out(state, state.yard)
    else:
        # Only decisions that may go unanswered ever run against the clock.
        state.beat = False
        for player in state.players:
            player.todo.clear()
            player.choices = ()
    proceed(state)
