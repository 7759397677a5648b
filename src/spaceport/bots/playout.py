"""Playing a game to its end with bots, on a simulated clock."""

from collections.abc import Sequence

from spaceport.bots.base import Chooser, pace_of
from spaceport.core.game import Game


def play_out(game: Game, bots: Sequence[Chooser]) -> Game:
    """Plays to the end, one bot per seat. In real time each bot moves at its own pace."""
    if len(bots) != game.seats:
        raise ValueError(f"This game needs {game.seats} bots, one per seat, not {len(bots)}.")
    now = 0
    ready = [0] * game.seats
    while not game.over:
        seats, deadline, racing = game.to_move, game.deadline, game.real_time
        if not seats:
            game.advance(deadline or 0)
            now += deadline or 0
            continue
        seat = min(seats, key=ready.__getitem__)
        if racing and ready[seat] > now:
            wait = ready[seat] - now if deadline is None else min(ready[seat] - now, deadline)
            game.advance(wait)
            now += wait
            continue
        move = bots[seat].choose(game, seat)
        if move is not None:
            game.play(seat, move)
        elif not racing:
            raise ValueError(f"The bot in seat {seat} chose no move, and nothing else can happen.")
        if racing:
            ready[seat] = now + pace_of(bots[seat], move)
    return game
