"""Ranks the best turns again, by how good the later turns are that each one allows."""

from statistics import mean
from typing import Final

from spaceport.games.cruise.bots.beam import SearchPath, best_first
from spaceport.games.cruise.bots.search import Search
from spaceport.games.cruise.rules import loop
from spaceport.games.cruise.rules.turns import PassTurn
from spaceport.games.cruise.state import JUMPS, State

MAX_DEFICIT: Final = 6.0
"""A path that is more VP behind the best one is not searched further."""
LATER_TURN_WEIGHT: Final = 0.7
"""A later turn's share of a path's value. It is below 1 because the rivals' turns are skipped."""


def rerank(
    paths: list[SearchPath], search: Search, beam_widths: tuple[int, ...]
) -> list[SearchPath]:
    """The paths in a new order. Each width says how many are played on for one more turn."""
    next_turns = {path: path for path in paths}
    for most in beam_widths:
        kept = best_varied([path for path in paths if path in next_turns], most)
        found = [_best_next_turn(next_turns[path], search) for path in kept] if kept[1:] else []
        next_turns = {path: later for path, later in zip(kept, found, strict=False) if later}
        if len(next_turns) < len(kept) or not next_turns:
            break
        shift = mean(path.value - next_turns[path].value for path in kept)
        for path in kept:
            path.value += LATER_TURN_WEIGHT * (next_turns[path].value + shift - path.value)
        best = max(path.value for path in kept)
        others = [path for path in paths if path not in next_turns]
        for path in others:
            path.value = min(path.value, best)
        paths = best_first(kept + others)
    return paths


def best_varied(
    paths: list[SearchPath], most: int, deficit: float = MAX_DEFICIT, alike: int = 2
) -> list[SearchPath]:
    """The best, with no more than `alike` that take the same actions."""
    found: list[SearchPath] = []
    for path in paths:
        if len(found) == most or path.value < paths[0].value - deficit:
            break
        if sum(_actions_taken(path) == _actions_taken(other) for other in found) < alike:
            found.append(path)
    return found


def _best_next_turn(path: SearchPath, search: Search) -> SearchPath | None:
    later = next_turn(path.state, search.seat)
    return next(iter(search.turns(later)), None) if later else None


def _actions_taken(path: SearchPath) -> list[str]:
    return sorted(move.text for move in path.moves if move.verb in ("act", "launch"))


def next_turn(state: State, seat: int) -> State | None:
    """The start of the seat's next turn, if the rivals passed theirs."""
    later = state.without_draws()  # So Rachel draws no card.
    while later.steps and later.phase != JUMPS:
        if later.players[seat].turns > state.players[seat].turns:
            later.draws_disabled = False
            return later
        passing = [place for place, step in enumerate(later.steps) if isinstance(step, PassTurn)]
        if later.turn.seat != seat and passing:
            del later.steps[passing[-1] + 1 :]
            loop.run_until_choice(later)
        else:
            loop.play(later, loop.current_decision(later).options(later)[0])
    return None
