"""Flight decisions in credits: each move is played to the end of the card, and then forecast."""

from dataclasses import replace
from typing import Final

import numpy as np

from spaceport.core.moves import Move
from spaceport.games.trucker.bots.competition import flying_competition, flying_figures
from spaceport.games.trucker.bots.flying import quick_choice
from spaceport.games.trucker.bots.forecast import forecast
from spaceport.games.trucker.bots.missions import stakes
from spaceport.games.trucker.bots.upcoming import knowledge, upcoming_cards
from spaceport.games.trucker.components.threats import Threat
from spaceport.games.trucker.moves import GIVE_UP
from spaceport.games.trucker.rules import loop
from spaceport.games.trucker.rules.attacks import RollThreat
from spaceport.games.trucker.rules.effects.cargo import sales
from spaceport.games.trucker.rules.flight.card_cycle import FLY_ON, Pause, TurnCard
from spaceport.games.trucker.rules.modules.missions.module import mission_of, mission_pay
from spaceport.games.trucker.state import Delay, State

_ROUTINE: Final = ("cell", "drop", "load best", "ready", "trade", "wake", "remove", "thrust")
"""Decisions with one of these moves are left to the autopilot: the forecast cannot tell more."""
_FINISH_WEIGHT: Final = 2.0
"""What it adds for finishing, as a share of the first bonus: leaving helps the rivals too."""
_MARGIN: Final = 0.05
_DEFENCE_MARGIN: Final = 0.6
"""A tile is a sure loss, and a cell saved by taking the hit may never be needed."""
_GIVING_UP_MARGIN: Final = 2
_HEAVY_LOSSES: Final = 5
_USUAL_MARGIN: Final = 0.5


def lookahead_choice(state: State, seat: int, denial: float = 0) -> Move:
    """`state` must be imagined for the seat.

    `denial` is what it would pay for each credit kept from its rivals, if it had only one.
    """
    player = state.players[seat]
    choices, usual = player.choices, quick_choice(state, seat)
    if usual == FLY_ON and player.lost < _HEAVY_LOSSES:
        return usual
    if len(choices) == 1 or any(move.verb in _ROUTINE for move in choices):
        return usual
    finish_weight = _FINISH_WEIGHT * state.level.bonus(1)
    rivals = [other for other in state.flying() if other not in state.team(seat)]
    richest = max(rivals, key=lambda other: state.players[other].credits, default=None)

    def value(trial: State) -> float:
        worth = flight_value(trial, seat, finish_weight)
        if denial and richest is not None:
            theirs = flight_parts(trial, richest, seat) | {"finishing": 0}
            worth -= denial / (len(state.players) - 1) * sum(theirs.values())
        return round(worth, 3)

    values = {move: value(played_on_after(state, seat, move)) for move in choices}
    values[usual] += _DEFENCE_MARGIN if usual.verb in ("shield", "shoot") else _MARGIN
    if GIVE_UP in values:
        values[GIVE_UP] -= _GIVING_UP_MARGIN
    return max(values, key=values.__getitem__)


def for_the_mission(state: State, seat: int, usual: Move) -> Move:
    """For a bot without a forecast: another move, if the mission makes it pay better at once.

    `state` must be imagined for the seat.
    """
    choices = state.players[seat].choices
    if not mission_of(state) or usual == FLY_ON or any(move.verb in _ROUTINE for move in choices):
        return usual
    trials = {move: played_on_after(state, seat, move) for move in choices}
    paid = {move: mission_pay(trial, seat) for move, trial in trials.items()}

    def worth(move: Move) -> float:
        player = trials[move].players[seat]
        held = player.rewards + sales(player.ship, not player.out) - trials[move].loss_cost(seat)
        return paid[move] + held + _USUAL_MARGIN * (move == usual)

    better = [x for x in choices if paid[x] > paid[usual] and not trials[x].players[seat].out]
    return max([usual, *better], key=worth)


def value_after(state: State, seat: int, move: Move) -> float:
    """What the seat can expect to make from this whole flight, if it makes this move.

    It plays on, so `state` must be imagined for the seat.
    """
    return flight_value(played_on_after(state, seat, move), seat)


def flight_value(state: State, seat: int, finish_weight: float = 0) -> float:
    """`finish_weight` is added for finishing."""
    parts = flight_parts(state, seat, seat)
    return finish_weight * parts.pop("finishing") + sum(parts.values())


def played_on_after(state: State, seat: int, move: Move) -> State:
    trial = _with_delays(state)
    if isinstance(trial.players[seat].steps[-1], Pause):
        trial.push(Delay())
    loop.play(trial, seat, move)
    return _play_to_next_chance(trial)


def played_on(state: State) -> State:
    """A copy that the autopilot has played on, as far as the next dice or card."""
    return _play_to_next_chance(_with_delays(state))


def _with_delays(state: State) -> State:
    trial = state.copy()
    trial.settings = replace(state.settings, delay_ms=1)  # So that it stops before any dice.
    return trial


def _play_to_next_chance(trial: State) -> State:
    while not _awaits_chance(trial):
        asked = [at for at, player in enumerate(trial.players) if player.choices]
        if asked:
            loop.play(trial, asked[0], quick_choice(trial, asked[0]))
        else:
            loop.elapse(trial, trial.clock)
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
        parts["extras"] = mission_pay(state, seat)
        return parts | {"cargo": cargo, "damage": -state.loss_cost(seat), "finishing": 0}
    upcoming = upcoming_cards(knowledge(state, viewer, seat), _coming(state, seat))
    fleet = flying_figures(state, seat, upcoming)
    competition, at_stake = flying_competition(state, seat), stakes(state, seat)
    expected = forecast(fleet[np.newaxis], upcoming, competition, stakes=at_stake)._asdict()
    return parts | {name: float(each[0]) for name, each in expected.items()}


def _coming(state: State, seat: int) -> tuple[Threat, ...]:
    rolls = [step for step in state.steps if isinstance(step, RollThreat)]
    return tuple(roll.threat for roll in rolls if seat in roll.seats)


def _awaits_chance(state: State) -> bool:
    """Whether the next thing to happen is a roll, a card or the next round."""
    if len(state.results) > state.round:
        return True
    decisions = [player.steps[-1] for player in state.players if player.choices]
    if decisions:
        return any(isinstance(decision, Pause) for decision in decisions)
    return isinstance(state.steps[-1], RollThreat | TurnCard)
