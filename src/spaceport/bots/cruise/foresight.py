"""A second look at the best turns: how good a next turn does each one allow?"""

from statistics import mean
from typing import Final

from spaceport.bots.cruise.lines import Line, best_first
from spaceport.bots.cruise.search import Search
from spaceport.cruise import referee
from spaceport.cruise.state import JUMPS, State
from spaceport.cruise.steps.turns import PassTurn

IN_THE_RUNNING: Final = 6.0
"""VP behind the best line, beyond which a second look is not worth its time."""
TRUST: Final = 0.7
"""The second look's share in the verdict. It leaves out what the rivals do in between."""


def reconsidered(lines: list[Line], search: Search, most: int) -> list[Line]:
    """The lines in a new order. Up to `most` of them are played on through the seat's next turn."""
    finalists: list[Line] = []
    for line in lines:
        close = line.worth > lines[0].worth - IN_THE_RUNNING
        alike = sum(_gist(line) == _gist(other) for other in finalists)
        if close and alike < 2 and len(finalists) < most:
            finalists.append(line)
    if len(finalists) < 2:
        return lines
    gains = []
    for line in finalists:
        later = next_turn(line.state, search.seat)
        sequels = search.turns(later) if later else []
        if not sequels:
            return lines
        gains.append(sequels[0].worth - line.worth)
    usual = mean(gains)
    for line, gain in zip(finalists, gains, strict=True):
        line.worth += TRUST * (gain - usual)
    others = [line for line in lines if line not in finalists]
    for line in others:
        line.worth = min(line.worth, max(each.worth for each in finalists))
    return best_first(finalists + others)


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
            referee.settle(later)
        else:
            referee.play(later, referee.current(later).options(later)[0])
    return None
