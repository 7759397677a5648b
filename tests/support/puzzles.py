"""What the tests of puzzles share."""

from spaceport.coach import puzzles


def first_of(game, theme, grade=1):
    every = puzzles.shipped(game).values()
    return next(each for each in every if (each.theme, each.grade) == (theme, grade))
