"""Playing a puzzle. The goal is checked, and not the answer, so any line that reaches it counts."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import Final

from spaceport import registry
from spaceport.coach import puzzles
from spaceport.coach.puzzles.search import Search, TooLarge
from spaceport.coach.puzzles.shapes import Goal, Line, Verdict
from spaceport.coach.solitaire import Attempt
from spaceport.core.game import Game

POSITIONS_FOR_A_MOVE: Final = 1000
POSITIONS_FOR_A_NUDGE: Final = 4000


class PuzzleAttempt(Attempt):
    def __init__(self, game: str, name: str, moves: Sequence[str] = ()) -> None:
        self.book, self.puzzle = puzzles.book_of(game), puzzles.find(game, name)
        self.theme, self.start = self.book.theme(self.puzzle), _start(game, name)
        super().__init__(self.start, self.puzzle.seat, lambda x: self._plain(x) != "open", moves)

    @property
    def goal(self) -> Goal:
        return self.theme.goal(self.start, self.seat, self.puzzle.target)

    def verdict(self) -> Verdict:
        """It is also lost once a short search shows that no line is left."""
        if not self.ended:
            with suppress(TooLarge):
                return "lost" if self._way_on(POSITIONS_FOR_A_MOVE) is None else "open"
        return self._plain(self.game)

    def way(self) -> Line:
        """A whole line to the goal, which keeps the player's moves if a search finds one."""
        with suppress(TooLarge):
            if (rest := self._way_on(POSITIONS_FOR_A_NUDGE)) is not None:
                return (*self.moves, *rest)
        return self.puzzle.answer

    def _way_on(self, positions: int) -> Line | None:
        book, answer = self.book, self.puzzle.answer
        if answer[: len(self.moves)] == tuple(self.moves):
            return answer[len(self.moves) :]
        search = Search(self.seat, self._plain, book.tries, book.key, positions)
        for retreat in [(), *book.retreats(self.game, self.seat)]:
            if (rest := search.find(search.after(self.game, retreat))) is not None:
                return retreat + rest
        return None

    def _plain(self, game: Game) -> Verdict:
        return self.theme.verdict(game, self.puzzle.seat, self.puzzle.target)


@lru_cache(maxsize=64)
def _start(game: str, name: str) -> Game:
    return registry.load(puzzles.find(game, name).record)
