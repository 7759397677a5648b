"""Flight decisions in credits: each move is played to the end of the card, and then forecast."""

from dataclasses import replace
from typing import Final

import numpy as np

from spaceport.core.moves import Move
from spaceport.games.trucker import course
from spaceport.games.trucker.bots.field import flying_field, flying_figures
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.bots.forecast import forecast
from spaceport.games.trucker.bots.route import knowledge, route_of
from spaceport.games.trucker.moves import GIVE_UP
from spaceport.games.trucker.ships.threats import Threat
from spaceport.games.trucker.state import Beat, State
from spaceport.games.trucker.voyage.attacks import RollThreat
from spaceport.games.trucker.voyage.cargo import sales
from spaceport.games.trucker.voyage.flight import FLY_ON, Pause, TurnCard

_ROUTINE: Final = ("cell", "drop", "load best", "ready", "trade", "wake", "remove", "thrust")
"""Decisions with one of these moves are left to the autopilot: the forecast cannot tell more."""
_PRIDE: Final = 2.0
"""What it adds for finishing, as a share of the first bonus: leaving helps the rivals too."""
_MARGIN: Final = 0.05
_DEFENCE_MARGIN: Final = 0.6
"""A tile is a sure loss, and a cell saved by taking the hit may never be needed."""
_GIVING_UP_MARGIN: Final = 2
_BATTERED: Final = 5


def weighed_choice(state: State, seat: int) -> Move:
    """`state` must be imagined for the seat."""
    player = state.players[seat]
    choices, usual = player.choices, quick_choice(state, seat)
    if usual == FLY_ON and player.lost < _BATTERED:
        return usual
    if len(choices) == 1 or any(move.verb in _ROUTINE for move in choices):
        return usual
    pride = _PRIDE * state.level.bonus(1)
    values = {
        move: round(flight_value(rested_after(state, seat, move), seat, pride), 3)
        for move in choices
    }
    values[usual] += _DEFENCE_MARGIN if usual.verb in ("shield", "shoot") else _MARGIN
    if GIVE_UP in values:
        values[GIVE_UP] -= _GIVING_UP_MARGIN
    return max(values, key=values.__getitem__)


def value_after(state: State, seat: int, move: Move) -> float:
    """What the seat can expect to make from this whole flight, if it makes this move."""
    return flight_value(rested_after(state, seat, move), seat)


def flight_value(state: State, seat: int, pride: float = 0) -> float:
    """`pride` is added for finishing."""
    parts = flight_parts(state, seat, seat)
    return pride * parts.pop("finishing") + sum(parts.values())


def rested_after(state: State, seat: int, move: Move) -> State:
    trial = _with_beats(state)
    if isinstance(trial.players[seat].todo[-1], Pause):
        trial.then(Beat())
    course.play(trial, seat, move)
    return _played_on(trial)


def rested(state: State) -> State:
    """A copy that the autopilot has played on, as far as the next dice or card."""
    return _played_on(_with_beats(state))


def _with_beats(state: State) -> State:
    trial = state.copy()
    trial.settings = replace(state.settings, beat_ms=1)  # So that it stops before any dice.
    return trial


def _played_on(trial: State) -> State:
    while not _at_rest(trial):
        asked = [at for at, player in enumerate(trial.players) if player.choices]
        if asked:
            course.play(trial, asked[0], quick_choice(trial, asked[0]))
        else:
            course.elapse(trial, trial.clock)
    return trial


def flight_parts(state: State, seat: int, viewer: int | None) -> dict[str, float]:
    """The rewards so far, the premium and the fields of a `Forecast`, as far as `viewer` knows."""
    player = state.players[seat]
    if len(state.results) > state.round:
        result = state.results[state.round][seat]
        return {"earned": result.net, "finishing": result.place is not None}
    parts = {"earned": float(player.rewards), "premium": -float(player.premium + 2 * player.loans)}
    if player.out:
        cargo = sales(player.ship, finished=False)
        return parts | {"cargo": cargo, "damage": -player.loss_cost(), "finishing": 0}
    route = route_of(knowledge(state, viewer), _coming(state, seat))
    fleet = flying_figures(state, seat, route)
    expected = forecast(fleet[np.newaxis], route, flying_field(state, seat))._asdict()
    return parts | {name: float(each[0]) for name, each in expected.items()}


def _coming(state: State, seat: int) -> tuple[Threat, ...]:
    rolls = [step for step in state.agenda if isinstance(step, RollThreat)]
    return tuple(roll.threat for roll in rolls if seat in roll.seats)


def _at_rest(state: State) -> bool:
    """Whether what comes next is up to chance."""
    if len(state.results) > state.round:
        return True
    decisions = [player.todo[-1] for player in state.players if player.choices]
    if decisions:
        return any(isinstance(decision, Pause) for decision in decisions)
    return isinstance(state.agenda[-1], RollThreat | TurnCard)
