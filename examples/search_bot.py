"""A bot for Galactic Cruise that searches its own turn, and judges by `spaceport.evaluate`.

spaceport simulate cruise --bots examples.search_bot:Searcher,easy --games 20
"""

import spaceport
from spaceport import Game, Move

RARELY_GOOD = ("cash-in", "rent", "reset", "spend")


class Searcher:
    """A beam search: it tries every move after each of the `width` best lines so far."""

    def __init__(self, width: int = 24) -> None:
        self.width = width
        self.plan: list[Move] = []

    def choose(self, game: Game, seat: int) -> Move:
        if not self.plan or self.plan[0] not in game.legal_moves(seat):
            self.plan = self.search(game, seat)
        return self.plan.pop(0)

    def search(self, game: Game, seat: int) -> list[Move]:
        turn = turn_of(game)
        beam: list[tuple[float, list[Move], Game]] = [(0, [], game)]
        finished: list[tuple[float, list[Move], Game]] = []
        while beam:
            lines, beam = sorted(beam, key=lambda line: -line[0])[: self.width], []
            for _, line, before in lines:
                moves = before.legal_moves(seat)
                for move in [x for x in moves if x.verb not in RARELY_GOOD] or moves:
                    after = before.copy()
                    after.play(seat, move)
                    goes_on = seat in after.to_move and turn_of(after) == turn
                    value = worth(after.copy(), seat, turn)
                    (beam if goes_on else finished).append((value, [*line, move], after))
        return max(finished, key=lambda line: line[0])[1]


def worth(game: Game, seat: int, turn: int) -> float:
    """Ends the turn in the quickest way first: halfway through one, costs hide what they buy."""
    while not game.over and turn_of(game) == turn:
        moves = game.legal_moves(game.to_move[0])
        game.play(game.to_move[0], next((x for x in moves if x.verb in ("done", "end")), moves[0]))
    scores = spaceport.evaluate(game, seat)
    return scores[seat] - sum(scores) / len(scores)  # A longer game raises every score alike.


def turn_of(game: Game) -> int:
    return sum(game.statistics()["turns"])
