"""What a trucker earns under each mission when it plays to the terms, and when blind to them.

Its rival is always blind. Each seed is played three times: with the trucker in either seat, and
with both blind. The ships then fly many times, with the unread cards and the dice dealt afresh.
Everyone knows the mission's board, tiles and cards. The class `own` stands for the one that a
mission was made for, or else Class I.

With the pilot `quick`, both ships fly by the same rules of thumb, so the gain is that of building.
That is cheap enough to average out the dice. With `own` the bots fly for themselves.

Run with `python -m benchmarks.missions [SEEDS] [CLASS] [LEVEL] [PILOT] [MISSION ...]`.
"""

import sys
from contextlib import nullcontext
from statistics import fmean, stdev
from unittest.mock import patch

import spaceport
from benchmarks.blind_rival import state_of
from spaceport.bots.base import Bot
from spaceport.core.game import Game
from spaceport.games.trucker.bots import missions
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.components.decks import OPEN_PILES
from spaceport.games.trucker.rules import loop
from spaceport.games.trucker.rules.modules.missions.choice import MISSIONS

FLIGHTS = {"quick": 24, "own": 3}
FIRST_SEED = 5000
"""Those below it are for tuning."""


def play(game: Game, bots: list[Bot], aware: int | None) -> None:
    seat = game.to_move[0]
    with patch.object(missions, "mission_of", lambda _: None) if seat != aware else nullcontext():
        move = bots[seat].decide(game.imagine(seat, game.event_count), seat)
    assert move is not None
    game.play(seat, move.text)


def fly_quickly(game: Game) -> None:
    state = state_of(game)
    while not state.results:
        seat = next((at for at, player in enumerate(state.players) if player.choices), None)
        if seat is None:
            loop.elapse(state, state.clock)
        else:
            loop.play(state, seat, quick_choice(state, seat))


def nets(
    options: dict[str, str], level: str, pilot: str, seed: int, aware: int | None
) -> list[float]:
    """By seat, the mean earnings of the ships that were built."""
    built = spaceport.new_game("trucker", 2, FIRST_SEED + seed, options)
    bots = [spaceport.bot("trucker", level, seat) for seat in range(2)]
    while state_of(built).building:
        play(built, bots, aware)
    for pile in range(OPEN_PILES if pilot == "quick" else 0):
        state_of(built).decks.show(
            pile, 0
        )  # So that all three games of a seed meet the same cards.
    games = [
        built.imagine(0 if pilot == "quick" else n % 2, f"{seed} {n}")
        for n in range(FLIGHTS[pilot])
    ]
    for game in games:
        if pilot == "quick":
            fly_quickly(game)
        while not state_of(game).results:
            play(game, bots, aware)
    return [fmean(state_of(game).results[0][seat].net for game in games) for seat in range(2)]


def with_error(samples: list[float]) -> str:
    return f"{fmean(samples):+.1f} ± {stdev(samples) / len(samples) ** 0.5:.1f}"


def main(
    seeds: str = "20", flight: str = "own", level: str = "hard", pilot: str = "quick", *names: str
) -> None:
    for name in names or MISSIONS:
        flown = (MISSIONS[name].made_for or "I") if flight == "own" else flight
        options = {"flights": flown, "missions": name, "building": "turns"}
        blind, gains, leads = [], [], []
        for seed in range(int(seeds)):
            first, second, neither = (nets(options, level, pilot, seed, x) for x in (0, 1, None))
            aware = fmean((first[0], second[1]))
            blind.append(fmean(neither))
            gains.append(aware - fmean(neither))
            leads.append(aware - fmean((first[1], second[0])))
        figures = f"blind {fmean(blind):.1f}, gain {with_error(gains)}, lead {with_error(leads)}"
        print(f"{name}, Class {flown}, {pilot}, {seeds} seeds: {figures}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
