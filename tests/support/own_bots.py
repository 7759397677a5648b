"""Bots as a host or a guest might write them."""

from spaceport.games.trucker.bots.easy import EasyBot


class Hasty(EasyBot):
    """So quick that a test can wait for it in real time."""

    plays = "trucker"

    def pace(self, move):
        return super().pace(move) // 100


class Quitter:
    """It builds so many tiles, at its own pace, and otherwise makes the first move on offer."""

    def __init__(self, tiles=0):
        self.left = tiles

    def choose(self, game, seat):
        moves = game.legal_moves(seat)
        wanted = ("place", "return", "draw") if self.left else ("finish", "give-up")
        move = next((it for verb in wanted for it in moves if it.verb == verb), None)
        self.left -= bool(move and move.verb in {"place", "return"})
        return move or (None if game.real_time else moves[0])

    def pace(self, move):
        return 300


class Silent:
    def choose(self, game, seat):
        return None


class Faulty:
    def choose(self, game, seat):
        return self.think()

    def think(self):
        raise KeyError("a slip of its author's")
