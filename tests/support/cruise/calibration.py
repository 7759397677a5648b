"""Fits `CALIBRATION` to games of the medium bot, and measures the one in the source on others.

PYTHONPATH=tests .venv/bin/python -m support.cruise.calibration [GAMES [modules]]

With `modules` it is `MODULE_CALIBRATION`, and the games have either box or both.
"""

import sys
from collections import defaultdict
from statistics import fmean

import numpy as np

import spaceport
from spaceport.games.cruise.bots import network
from spaceport.games.cruise.bots.evaluation import expected_scores, role, stage
from spaceport.games.cruise.bots.evaluators import NetworkEvaluator

SEATS = (1, 2, 3, 4, 1)
RACHEL_LEVELS = ("easy", "medium", "hard", "hard+")
BOXES = (["advancements"], ["accommodations"], ["advancements", "accommodations"])
EVERY = 6


def played(number, modules=False):
    """A game's record, with its final scores."""
    seats, level = SEATS[number % 5], RACHEL_LEVELS[(number // 5 + 2 * (number % 5 == 4)) % 4]
    options = {"rachel": level} if seats == 1 else {}
    options |= {"modules": BOXES[number % 3]} if modules else {}
    game = spaceport.new_game("cruise", seats, f"calibration {number}", options)
    spaceport.play_out(game, [spaceport.bot("cruise", "medium", seat) for seat in range(seats)])
    return game.record(), game.scores


def positions(record):
    """Some of a game's positions as the seat to move imagines them, each with its quarter."""
    game = spaceport.new_game("cruise", record["seats"], record["seed"], record["options"])
    for number, entry in enumerate(record["moves"]):
        if number % EVERY == 0:
            yield game.imagine(entry["seat"], 0), 4 * number // len(record["moves"])
        game.play(entry["seat"], entry["move"])


def fit(games):
    evaluator, rows = NetworkEvaluator(network.shipped()), defaultdict(list)
    for record, scores in games:
        for game, _ in positions(record):
            for player, figure in enumerate(evaluator.relative_scores(game.state)):
                row = [*stage(game.state, player), scores[player] - figure]
                rows[role(game.state, player)].append(row)
    tables = {name: np.array(each) for name, each in rows.items()}
    return {
        name: tuple(round(vp) for vp in np.linalg.lstsq(table[:, :-1], table[:, -1])[0])
        for name, table in tables.items()
    }


def errors(games):
    """Expected less final scores, by whose they are and then by the quarter of the game."""
    found = defaultdict(lambda: [[], [], [], []])
    for record, scores in games:
        for game, quarter in positions(record):
            for player, expected in enumerate(expected_scores(game, game.to_move[0])):
                name = "Rachel" if player == game.seats else f"{game.seats} seats"
                found[name][quarter].append(expected - scores[player])
    return found


def report(games):
    half = len(games) // 2
    print("CALIBRATION:", fit(games[:half]))
    for name, quarters in sorted(errors(games[half:]).items()):
        sizes = [f"{fmean(map(abs, each)):.0f} ({fmean(each):+.0f})" for each in quarters]
        print(f"{name}, mean error (bias) by quarter:", *sizes)


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 80
    report([played(number, "modules" in sys.argv) for number in range(count)])
