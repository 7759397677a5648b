"""A longer look at the best turns: how good are the next turns that each one allows?"""

from statistics import mean
from typing import Final

from spaceport.games.cruise.bots.lines import Line, best_first
from spaceport.games.cruise.bots.search import Search
from spaceport.games.cruise.referee import playing
from spaceport.games.cruise.state import JUMPS, State
from spaceport.games.cruise.steps.turns import PassTurn

IN_THE_RUNNING: Final = 6.0
"""VP behind the best line, beyond which a longer look is not worth its time."""
TRUST: Final = 0.7
"""A look's share in the verdict. It leaves out what the rivals do in between."""


def reconsidered(lines: list[Line], search: Search, heats: tuple[int, ...]) -> list[Line]:
    """The lines in a new order. In each heat, up to that many are played on for one more turn."""
    sequels = {line: line for line in lines}
    for most in heats:
        finalists = _finalists([line for line in lines if line in sequels], most)
        found = [_sequel(sequels[line], search) for line in finalists] if finalists[1:] else []
        sequels = {line: later for line, later in zip(finalists, found, strict=False) if later}
        if len(sequels) < len(finalists) or not sequels:
            break
        shift = mean(line.worth - sequels[line].worth for line in finalists)
        for line in finalists:
            line.worth += TRUST * (sequels[line].worth + shift - line.worth)
        best = max(line.worth for line in finalists)
        others = [line for line in lines if line not in sequels]
        for line in others:
            line.worth = min(line.worth, best)
        lines = best_first(finalists + others)
    return lines


def _finalists(lines: list[Line], most: int) -> list[Line]:
    """The best, with no more than two that take the same actions."""
    found: list[Line] = []
    for line in lines:
        if len(found) == most or line.worth < lines[0].worth - IN_THE_RUNNING:
            break
        if sum(_gist(line) == _gist(other) for other in found) < 2:
            found.append(line)
    return found


def _sequel(line: Line, search: Search) -> Line | None:
    later = next_turn(line.state, search.seat)
    return next(iter(search.turns(later)), None) if later else None


def _gist(line: Line) -> list[str]:
    return sorted(move.text for move in line.moves if move.verb in ("act", "launch"))


def next_turn(state: State, seat: int) -> State | None:
    """The start of the seat's next turn, if the rivals passed theirs."""
    later = state.blindfolded()  # So Rachel draws no card.
    while later.steps and later.phase != JUMPS:
        if later.players[seat].turns > state.players[seat].turns:
            later.blind = False
            return later
        passing = [place for place, step in enumerate(later.steps) if isinstance(step, PassTurn)]
        if later.turn.seat != seat and passing:
            del later.steps[passing[-1] + 1 :]
            playing.settle(later)
        else:
            playing.play(later, playing.current(later).options(later)[0])
    return None
