"""How each of Trucker's characters builds, against its own level without a character.

The two build Class II in real time, and the ships fly through many decks by rules of thumb. Each
figure is the character's less its rival's.

Run with `python -m benchmarks.trucker_characters [GAMES]`, for so many at each level.
"""

import sys
from statistics import fmean

import spaceport
from benchmarks.blind_rival import state_of
from benchmarks.missions import FLIGHTS, fly_quickly, with_error
from spaceport import bots
from spaceport.bots.base import Bot
from spaceport.core.game import Game
from spaceport.core.moves import Move
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.bots.needs import role

ROLES = ("engine", "cannon", "hold", "shield")


class Builder(Bot):
    """Builds as that bot does, and keeps the game as it stood when building ended."""

    def __init__(self, name: str, seed: int, built: list[Game]) -> None:
        self.bot, self.built = spaceport.bot("trucker", name, seed), built

    def choose(self, game: Game, seat: int) -> Move | None:
        if game.real_time:
            return self.bot.choose(game, seat)
        if not self.built:
            self.built.append(game.copy())
        return quick_choice(state_of(game), seat)

    def pace(self, move: Move | None) -> int:
        return self.bot.pace(move)


def differences(level: str, character: str, seed: int) -> list[float]:
    own, built = seed % 2, list[Game]()
    game = spaceport.new_game("trucker", 2, f"characters {level} final {seed}", {"flights": "II"})
    names = [f"{level}-{character}" if seat == own else level for seat in range(2)]
    spaceport.play_out(game, [Builder(name, seed, built) for name in names])
    flights = [built[0].imagine(number % 2, number) for number in range(FLIGHTS["quick"])]
    for flight in flights:
        fly_quickly(flight)

    def figures(seat: int) -> list[float]:
        hull = state_of(built[0]).players[seat].ship.hull
        roles = [role(hull.part(square).kind) for square in hull.squares]
        net = fmean(state_of(flight).results[0][seat].net for flight in flights)
        return [*map(roles.count, ROLES), hull.exposed(), net]

    return [mine - theirs for mine, theirs in zip(figures(own), figures(1 - own), strict=True)]


def report(name: str, rows: list[list[float]]) -> None:
    print(
        f"{name:14}", *(f"{with_error(list(x)):>12}" for x in zip(*rows, strict=True)), flush=True
    )


def main(games: str = "10") -> None:
    print(" " * 14, *(f"{name:>12}" for name in (*ROLES, "exposed", "credits")))
    for character in bots.characters("trucker"):
        every = []
        for level in list(bots.levels("trucker"))[1:]:
            rows = [differences(level, character, seed) for seed in range(int(games))]
            report(f"{level}-{character}", rows)
            every += rows
        report(character, every)


if __name__ == "__main__":
    main(*sys.argv[1:])
