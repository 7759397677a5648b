"""Searching one seat's lines for a goal."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from spaceport.coach.puzzles.shapes import Line, Tries, Verdict
from spaceport.coach.solitaire import wait_for_seat
from spaceport.core.game import Game


class TooLarge(Exception):
    """The search has met more positions than it was allowed."""


class Survey(NamedTuple):
    shortest: Line | None
    chance: float
    """That of success, if every choice is made at random."""


class Search:
    def __init__(
        self,
        seat: int,
        verdict: Callable[[Game], Verdict],
        tries: Tries,
        key: Callable[[Game, int], Hashable],
        positions: int,
    ) -> None:
        self.seat, self.verdict, self.tries, self.key = seat, verdict, tries, key
        self.positions = positions
        """How many more it may make."""
        self._known: dict[Hashable, Survey] = {}

    def survey(self, game: Game) -> Survey:
        """Of every line."""
        return self._visit(game, whole=True)

    def find(self, game: Game) -> Line | None:
        """The first line that succeeds. None proves that none does."""
        return self._visit(game, whole=False).shortest

    def after(self, game: Game, line: Line) -> Game:
        self.positions -= 1
        if self.positions < 0:
            raise TooLarge
        game = game.copy()
        for move in line:
            game.play(self.seat, move)
            for _ in wait_for_seat(game, self.seat, lambda now: self.verdict(now) != "open"):
                pass
        return game

    def _visit(self, game: Game, whole: bool) -> Survey:
        verdict = self.verdict(game)
        if verdict != "open":
            return Survey((), 1) if verdict == "solved" else Survey(None, 0)
        key = self.key(game, self.seat)
        if key not in self._known:
            tries, answers, chances = self.tries(game, self.seat), [], 0.0
            for line in tries:
                rest, chance = self._visit(self.after(game, line), whole)
                chances += chance
                if rest is not None:
                    answers.append(line + rest)
                    if not whole:
                        break
            shortest = min(answers, key=len, default=None)
            self._known[key] = Survey(shortest, chances / len(tries) if tries else 0)
        return self._known[key]
