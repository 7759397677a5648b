"""Making puzzles of the positions that a game's miner proposes."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import log2
from pkgutil import resolve_name
from typing import Final

from spaceport.coach.puzzles.search import Search, Survey, TooLarge
from spaceport.coach.puzzles.shapes import Candidate, Puzzle, PuzzleBook, Theme

GRADES: Final = (1, 2, 3)
MOST_POSITIONS: Final = 6000
MOST_CHANCE: Final = 0.25
ID_LENGTH: Final = 8


def difficulty(chance: float, moves: int) -> float:
    """One more for each halving of the chance, and for every two moves."""
    return -log2(chance) + moves / 2


def grade_of(theme: Theme, chance: float, moves: int) -> int:
    """From 1, or 0 if it is too easy."""
    return sum(difficulty(chance, moves) >= least for least in theme.grades)


def mine(
    book: PuzzleBook, seeds: Iterable[str], each: int, known: Sequence[Puzzle] = ()
) -> Iterator[Puzzle]:
    """New puzzles, until every grade of every theme has `each` or the seeds run out."""
    counts = Counter((puzzle.theme, puzzle.grade) for puzzle in known)
    sources = {puzzle.record["seed"] for puzzle in known}
    positions = {puzzle.id for puzzle in known}
    ideas = {(puzzle.theme, book.theme(puzzle).idea(puzzle)) for puzzle in known}

    def lacks(theme: Theme) -> bool:
        return any(counts[theme.name, grade] < each for grade in GRADES)

    for seed in seeds:
        wanted = [theme.name for theme in book.themes if lacks(theme)]
        if not wanted:
            return
        for candidate in resolve_name(book.miner)(seed, wanted):
            if candidate.source in sources or not lacks(candidate.theme):
                continue
            puzzle = _proved(book, candidate)
            if not (puzzle and puzzle.grade and counts[puzzle.theme, puzzle.grade] < each):
                continue
            idea = candidate.theme.idea(puzzle)
            if idea and (puzzle.theme, idea) not in ideas and puzzle.id not in positions:
                counts[puzzle.theme, puzzle.grade] += 1
                sources.add(candidate.source)
                positions.add(puzzle.id)
                ideas.add((puzzle.theme, idea))
                yield puzzle


def _proved(book: PuzzleBook, candidate: Candidate) -> Puzzle | None:
    source, theme, game, seat, targets, _ = candidate
    for target in targets:
        try:
            answer, chance = _surveyed(book, candidate, target)
        except TooLarge:
            return None
        if answer is not None:
            # The record's seed tells where it came from. Nothing in a puzzle is left to chance.
            start = game.spec.create(replace(game.origin, seed=source, start=game.position.copy()))
            record = {**start.record(log=False), "snapshot": None}
            name, chance = game.key()[:ID_LENGTH], float(f"{chance:.3g}")
            grade = grade_of(theme, chance, len(answer)) if chance <= MOST_CHANCE else 0
            return Puzzle(name, theme.name, grade, seat, target, chance, answer, record)
    return None


def _surveyed(book: PuzzleBook, candidate: Candidate, target: int) -> Survey:
    _, theme, game, seat, _, tries = candidate
    search = Search(seat, lambda x: theme.verdict(x, seat, target), tries, book.key, MOST_POSITIONS)
    return search.survey(game)
