"""Playing a game to its end with bots, on a simulated clock."""

from collections.abc import Sequence
from typing import Final

from spaceport.bots.base import Bot, Chooser, pace_of
from spaceport.core.errors import quoted
from spaceport.core.game import Game
from spaceport.core.moves import Move

LONGEST_WAIT_MS: Final = 3_600_000
"""How long a race may stand still, with no move and no deadline."""


def play_out(game: Game, bots: Sequence[Chooser]) -> Game:
    """Plays to the end, one bot per seat. In real time each bot moves at its own pace.

    A bot is any object with `choose(game, seat)`. It gets a game that its seat has imagined.
    """
    _check(game, bots)
    bots = [_made_fair(bot, f"{game.origin.seed} {seat}") for seat, bot in enumerate(bots)]
    while not game.over:
        if game.real_time:
            _race(game, bots)
        else:
            _take_a_turn(game, bots)
    return game


class _Imagining(Bot):
    def __init__(self, bot: Chooser, seed: str) -> None:
        super().__init__(seed)
        self.bot = bot

    def decide(self, game: Game, seat: int) -> Move | None:
        return self.bot.choose(game, seat)

    def pace(self, move: Move | None) -> int:
        return pace_of(self.bot, move)


def _made_fair(bot: Chooser, seed: str) -> Chooser:
    """Spaceport's own `choose` methods imagine a game for themselves, if they need one."""
    own = str(getattr(bot.choose, "__module__", "")).startswith("spaceport.")
    return bot if own else _Imagining(bot, seed)


def _check(game: object, bots: object) -> None:
    if not isinstance(game, Game):
        raise ValueError(f"{quoted(game)} is not a game. Start one with spaceport.new_game.")
    if not isinstance(bots, Sequence) or isinstance(bots, str):
        raise ValueError(f"Give a list of bots, one per seat, not {quoted(bots)}.")
    if len(bots) != game.seats:
        raise ValueError(f"This game needs {game.seats} bots, one per seat, not {len(bots)}.")
    for bot in bots:
        if isinstance(bot, type) or not hasattr(bot, "choose"):
            remedy = "Make one with spaceport.bot, or give an object with choose(game, seat)."
            raise ValueError(f"{quoted(bot)} is not a bot. {remedy}")


def _take_a_turn(game: Game, bots: Sequence[Chooser]) -> None:
    for seat in game.to_move:
        move = bots[seat].choose(game, seat)
        if move is not None:
            game.play(seat, move)
            return
    if game.deadline is None:
        raise _stuck(game)
    game.advance(game.deadline)


def _race(game: Game, bots: Sequence[Chooser]) -> None:
    now = stirred = 0
    ready = [0] * game.seats
    while game.real_time:
        seats, deadline = game.to_move, game.deadline
        if deadline is not None:
            stirred = now
        elif not seats or now - stirred > LONGEST_WAIT_MS:
            raise _stuck(game)
        waits = [ready[seat] - now for seat in seats] + ([] if deadline is None else [deadline])
        if min(waits) > 0:
            game.advance(min(waits))
            now += min(waits)
            continue
        seat = min(seats, key=ready.__getitem__)
        move = bots[seat].choose(game, seat)
        if move is not None:
            game.play(seat, move)
            stirred = now
        # Waiting must take some time, or the clock would never move.
        ready[seat] = now + max(pace_of(bots[seat], move), move is None)


def _stuck(game: Game) -> ValueError:
    seats = " or ".join(map(str, game.to_move))
    return ValueError(f"No move came from the bot in seat {seats}, and nothing else can happen.")
