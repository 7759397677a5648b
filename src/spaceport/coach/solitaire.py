"""One seat playing on by itself from a position, as in a puzzle. Nothing is stored."""

from collections.abc import Callable, Iterator, Sequence

from spaceport.core.errors import IllegalMove
from spaceport.core.game import Game


def wait_for_seat(game: Game, seat: int, ended: Callable[[Game], bool]) -> Iterator[None]:
    """Rivals take their first choice, or time passes, until the seat is asked. It yields first."""
    while seat not in (asked := game.to_move) and not game.over and not ended(game):
        yield
        if asked:
            game.play(asked[0], game.legal_moves(asked[0])[0])
        else:
            game.advance(game.deadline or 0)


class Attempt:
    """`scenes` are the positions since the last move, and the last is the present one."""

    def __init__(
        self, start: Game, seat: int, ended: Callable[[Game], bool], moves: Sequence[str] = ()
    ) -> None:
        self.game, self.seat, self._ended = start.copy(), seat, ended
        self.moves: list[str] = []
        self.scenes = [self.game]
        for move in moves:
            self.play(move)

    @property
    def ended(self) -> bool:
        return self.game.over or self._ended(self.game)

    def play(self, move: str) -> None:
        if self.ended:
            raise IllegalMove("This attempt is over. Undo a move, or start again.")
        game = self.game
        game.play(self.seat, move)
        self.moves.append(move)
        self.scenes = [*(game.copy() for _ in wait_for_seat(game, self.seat, self._ended)), game]
