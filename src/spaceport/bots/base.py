"""What every bot is."""

from typing import Final, NamedTuple, Protocol, TypeAlias

from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.core.moves import Move

DEFAULT_PACE_MS: Final = 1000

Plan: TypeAlias = dict[str, Move]
"""The moves that a bot means to make, by what it expects to see. Losing it only costs time."""


class Chooser(Protocol):
    """All that a bot needs to have. `None` means that it would rather wait."""

    def choose(self, game: Game, seat: int) -> Move | None: ...


class Character(NamedTuple):
    """A way of playing, as people are shown it."""

    name: str
    description: str


class Bot:
    """A fair bot: it decides on an imagined game, so it cannot see what its seat cannot."""

    def __init__(self, seed: int | str = 0) -> None:
        self.chance = Chance(f"bot {seed}")
        self.plan: Plan = {}
        self.plays = ""
        """The game that it was made for, if that is known."""
        self.character = ""
        """The id of the character that it plays as, if any."""

    def choose(self, game: Game, seat: int) -> Move | None:
        if self.plays and self.plays != game.spec.name:
            raise ValueError(f"This bot plays {self.plays}, not {game.spec.name}.")
        if seat not in game.to_move:
            game.check_seat(seat)
            return None
        return self.decide(game.imagine(seat, self.chance.below(1 << 62)), seat)

    def decide(self, game: Game, seat: int) -> Move | None:
        """Picks a move in a game that is the bot's own to change."""
        raise NotImplementedError

    def pace(self, move: Move | None) -> int:
        """Milliseconds that the bot takes after this move, or waits after none, in real time."""
        return DEFAULT_PACE_MS


class RandomBot(Bot):
    """Any legal move. It needs no imagined game, since a seat's moves are its own to know."""

    def choose(self, game: Game, seat: int) -> Move | None:
        moves = game.legal_moves(seat)
        return moves[self.chance.below(len(moves))] if moves else None


def pace_of(bot: Chooser, move: Move | None) -> int:
    return int(bot.pace(move)) if hasattr(bot, "pace") else DEFAULT_PACE_MS
