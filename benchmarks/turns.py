"""CPU time of the Cruise bots' whole turns, on this build: python -m benchmarks.turns [GAMES]"""

import sys
import time
from collections import Counter
from statistics import median

import spaceport
from spaceport import registry
from spaceport.games.cruise.game import CruiseGame

LEVELS = ("easy", "medium", "hard", "expert")


def main(count: int) -> None:
    micros: dict[str, Counter[tuple[int, int, int]]] = {level: Counter() for level in LEVELS}
    for number in range(count):
        game = spaceport.new_game("cruise", len(LEVELS), f"turns {number}")
        assert isinstance(game, CruiseGame)
        bots = [spaceport.bot("cruise", level, number) for level in LEVELS]
        while not game.over:
            (seat,) = game.to_move
            started = time.process_time()
            move = bots[seat].choose(game, seat)
            turn = (number, seat, game.state.players[seat].turns)
            micros[LEVELS[seat]][turn] += round(1e6 * (time.process_time() - started))
            assert move is not None
            game.play(seat, move)
    print(f"CPU milliseconds a turn, over {count} games of four. Build: {registry.build()}")
    print(f"{'':8}{'Turns':>7}{'Median':>8}{'Most':>8}")
    for level, turns in micros.items():
        each = [spent / 1000 for spent in turns.values()]
        print(f"{level:8}{len(each):7}{median(each):8.0f}{max(each):8.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
