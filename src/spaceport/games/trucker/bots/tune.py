"""Fits the forecast's constants to simulated flights.

Run it as `python -m spaceport.games.trucker.bots.tune`.
"""

import argparse
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Final

import numpy as np

from spaceport.games.trucker.bots.arrays import Floats
from spaceport.games.trucker.bots.forecast import TUNING, TUNING_FILE, Field, Tuning, forecast
from spaceport.games.trucker.bots.route import Route
from spaceport.games.trucker.bots.trials import Trial, trials

FINISHING_WORTH: Final = 15
"""Credits: how an error in the chance of finishing counts beside the others."""
CAUTION: Final = 300
"""Squared credits for each squared logarithm by which a constant leaves its first guess."""
HELD_OUT: Final = 5
"""One flight in so many judges the fit, and takes no part in it."""
_BATCH: Final = 1000
_NUDGE: Final = 1e-3


class Evidence:
    """Trials stacked into arrays, by the number of ships in the fleet."""

    def __init__(self, found: Sequence[Trial]) -> None:
        self.batches: list[tuple[Floats, Route, Field]] = []
        outcomes: list[tuple[float, ...]] = []
        for ships in sorted({len(trial.fleet) for trial in found}):
            alike = [trial for trial in found if len(trial.fleet) == ships]
            for first in range(0, len(alike), _BATCH):
                _, fleets, routes, fields, ends = zip(*alike[first : first + _BATCH], strict=True)
                route = Route(*map(np.concatenate, zip(*routes, strict=True)))
                field = Field(*map(np.concatenate, zip(*fields, strict=True)))
                self.batches.append((np.array(fleets), route, field))
                outcomes += ends
        self.outcomes: Floats = np.array(outcomes, dtype=np.float64)

    def errors(self, tuning: Tuning) -> Floats:
        """By trial: in each field of the forecast, and last in its total."""
        expected = [np.stack(forecast(*batch, tuning), 1) for batch in self.batches]
        errors = np.concatenate(expected) - self.outcomes
        errors[:, 0] *= FINISHING_WORTH
        return np.column_stack([errors, errors[:, 1:].sum(1)])

    def typical_error(self, tuning: Tuning) -> float:
        return float(np.sqrt(np.mean(self.errors(tuning)[:, -1] ** 2)))


def fit(evidence: Evidence, start: Tuning, steps: int) -> Tuning:
    """Gauss-Newton on the logarithms of the constants, which keeps them positive."""
    guess, logs = np.log(Tuning()), np.log(start)

    def errors(at: Floats) -> Floats:
        return evidence.errors(Tuning(*np.exp(at))).ravel()

    def misfit(at: Floats) -> float:
        return float((errors(at) ** 2).sum() + CAUTION * ((at - guess) ** 2).sum())

    for _ in range(steps):
        now, each = errors(logs), np.eye(len(logs))
        slopes = np.array([errors(logs + _NUDGE * one) - now for one in each]) / _NUDGE
        pull = slopes @ now + CAUTION * (logs - guess)
        step = np.linalg.solve(slopes @ slopes.T + CAUTION * each, -pull).clip(-1, 1)
        logs = min((logs + share * step for share in (1, 0.5, 0.2, 0)), key=misfit)
    return Tuning(*(float(f"{each:.3g}") for each in np.exp(logs)))


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--yards", type=int, default=54, help="sets of four ships to build")
    parser.add_argument("--flights", type=int, default=80, help="flights of each set")
    parser.add_argument("--steps", type=int, default=4, help="steps of the fit")
    parser.add_argument("--seed", default="tuning")
    parser.add_argument("--out", type=Path, default=TUNING_FILE)
    given = parser.parse_args(arguments)
    if min(given.yards, given.flights) < 1 or given.yards * given.flights < HELD_OUT:
        parser.error(f"A fit needs at least {HELD_OUT} flights in all.")
    found = list(trials(given.yards, given.flights, given.seed))
    taught = Evidence([trial for trial in found if trial.flight % HELD_OUT])
    judge = Evidence([trial for trial in found if not trial.flight % HELD_OUT])
    fitted = fit(taught, TUNING, given.steps)
    print(f"Root mean square error in credits, over {len(judge.outcomes):,} held-out moments:")
    print(f"{judge.outcomes[:, 1:].sum(1).std():6.2f}  always the mean")
    for name, tuning in (("first guesses", Tuning()), ("in use", TUNING), ("fitted", fitted)):
        print(f"{judge.typical_error(tuning):6.2f}  {name}")
    if judge.typical_error(fitted) < judge.typical_error(TUNING):
        given.out.write_text(json.dumps(fitted._asdict(), indent=2) + "\n", encoding="utf-8")
        print(f"Wrote {given.out}.")
    else:
        print("The constants in use are no worse, so nothing was written.")


if __name__ == "__main__":
    main()
