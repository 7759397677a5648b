"""How often bots earn each star of Cruise's career.

Each level plays plain and as each character in turn. No bot knows of the goals.

Run with `python -m benchmarks.career [GAMES] [SEED] [LEVEL ...]`.
"""

import sys
from statistics import correlation, fmean

import spaceport
from spaceport.bots.playout import play_out
from spaceport.games.cruise.bots.characters import CHARACTERS
from spaceport.games.cruise.coach.career.scenario import Scenario
from spaceport.games.cruise.coach.career.scenarios import SCENARIOS

LEVELS = ("steady", "medium", "hard")
ENDINGS = ("", *(f"-{character}" for character in CHARACTERS))


def stars(scenario: Scenario, level: str, seed: str, number: int) -> list[bool]:
    seed, player = f"{seed} {number}", level + ENDINGS[number % len(ENDINGS)]
    bots = [spaceport.bot("cruise", bot, seed) for bot in (player, *scenario.rivals)]
    return scenario.challenge.stars(play_out(scenario.deal(seed), bots))


def main(games: str = "15", seed: str = "measure", *chosen: str) -> None:
    levels, means = chosen or LEVELS, []
    print(f"| Scenario | {' | '.join(f'`{level}`' for level in levels)} | Stars a game |")
    print("|---" * (len(levels) + 2) + "|")
    for place, scenario in enumerate(SCENARIOS.values(), 1):
        played = [[stars(scenario, each, seed, n) for n in range(int(games))] for each in levels]
        cells = [", ".join(str(sum(star)) for star in zip(*own, strict=True)) for own in played]
        means.append(fmean(sum(game) for own in played for game in own))
        print(f"| {place}. {scenario.title} | {' | '.join(cells)} | {means[-1]:.2f} |", flush=True)
    print(f"Correlation of stars with order: {correlation(means, range(len(means))):.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
