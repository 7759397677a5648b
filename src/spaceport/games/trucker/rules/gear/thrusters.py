"""Thrusters: moving an attack once its line is known (GX-3)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.boards.geometry import OFF
from spaceport.games.trucker.components.kinds import GUARDS
from spaceport.games.trucker.components.threats import INTRUDER_RULES, Threat
from spaceport.games.trucker.rules.effects.damage import preview_loss
from spaceport.games.trucker.rules.effects.power import cost_text, power_up
from spaceport.games.trucker.rules.events.expansions import Steered
from spaceport.games.trucker.ships.heuristics import worth_without
from spaceport.games.trucker.ships.intruders import expected_harm, walks
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.ships.steering import ThrusterShift, thruster_shifts
from spaceport.games.trucker.ships.threats import (
    BOARDED,
    BOUNCED,
    MISSED,
    PENDING,
    Strike,
    defences,
    destroyed,
    resolved,
)
from spaceport.games.trucker.ships.views import strike_view
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import lines_text, listed, sentence_case, threat_text

HOLD_COURSE: Final = moves.move("hold course")
_CREW_WORTH: Final = 2
_OUTCOME_TEXTS: Final = {
    MISSED: "misses",
    BOUNCED: "does nothing to the {}",
    PENDING: "threatens the {}",
    BOARDED: "gets in at the {}",
}


@dataclass(slots=True)
class FireThrusters(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        return list(_shifts_by_move(state, seat))

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move != HOLD_COURSE:
            player, shift = state.players[seat], _shifts_by_move(state, seat)[move]
            fired, side = tuple(state.board.named(shift.thrusters)), state.current_attack.aim.side
            state.new_events.append(
                Steered(seat, fired, side, player.strikes, shift.strikes, state.board)
            )
            player.strikes, player.thrusters = shift.strikes, shift.thrusters
            power_up(state, seat, shift.thrusters)

    def prompt(self, state: State, seat: int) -> Prompt:
        strikes, threat = state.players[seat].strikes, state.current_attack.threat
        title = sentence_case(threat_text(threat.kind, threat.side, len(strikes), threat.is_pair))
        text = (
            "Each thruster moves the attack one line, for a cell. Other defences come afterwards."
        )
        harmless = all(strike.outcome in (MISSED, BOUNCED) for strike in strikes)
        shifts = list(_shifts_by_move(state, seat).values())
        futile = all(_is_wasteful(state, seat, shift, shifts) for shift in shifts[1:])
        return Prompt("steer", "GX-3.2", title, text, routine=harmless or futile)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship, threat = state.players[seat].ship, state.current_attack.threat
        shifts = _shifts_by_move(state, seat)
        shift = shifts[move]
        fates = [
            _OUTCOME_TEXTS[each.outcome].format(*map(ship.hull.describe, _struck((each,))))
            for each in shift.strikes
        ]
        fate = f"One {', and the other '.join(fates)}." if fates[1:] else f"It {fates[0]}."
        return {
            "move": move.text,
            "label": f"Move it to {_destination(state, shift)}"
            if shift.thrusters
            else "Hold course",
            "detail": cost_text(ship, shift.thrusters) + fate,
            "squares": state.board.named(shift.thrusters),
            "cells": len(ship.paying_areas(shift.thrusters)),
            "strikes": [strike_view(state.board, strike) for strike in shift.strikes],
            "losses": preview_loss(state, seat, _expected_result(ship, threat, shift)[1])[0],
            "wasteful": _is_wasteful(state, seat, shift, list(shifts.values())),
        }

    def suggest(self, state: State, seat: int) -> Move:
        ship, threat, shifts = (
            state.players[seat].ship,
            state.current_attack.threat,
            _shifts_by_move(state, seat),
        )
        return max(shifts, key=lambda move: _expected_result(ship, threat, shifts[move])[0])


def _shifts_by_move(state: State, seat: int) -> dict[Move, ThrusterShift]:
    player, board = state.players[seat], state.board
    found = {HOLD_COURSE: ThrusterShift((), player.strikes, False)}
    for shift in thruster_shifts(player.ship, state.current_attack.kind, state.current_attack.aim):
        words = " ".join(board.named(shift.thrusters))
        if shift.tied:
            words += f" onto {listed(board.named(_struck(shift.strikes)))}"
        found[moves.move("thrust", words, shift.thrusters)] = shift
    return found


def _destination(state: State, shift: ThrusterShift) -> str:
    """In a fleet the line moves only for the ships that fire (LM-13.12)."""
    board, aim = state.board, state.current_attack.aim
    places: list[str] = []
    for area, by in enumerate(shift.strikes[0].shifts):
        if by:
            lines = lines_text(aim.side, board.geometry.shifted(aim, by).lines)
            name = board.area_names[area]
            places.append(f"{lines} for ship {name}" if len(board.areas) > 1 else lines)
    return listed(places)


def _is_wasteful(state: State, seat: int, shift: ThrusterShift, every: list[ThrusterShift]) -> bool:
    """Whether some of its thrusters, or none, would leave the same hits and the same defences."""
    ship, threat = state.players[seat].ship, state.current_attack.threat
    result = _hits_and_defences(ship, threat, shift)
    return any(
        set(other.thrusters) < set(shift.thrusters)
        and _hits_and_defences(ship, threat, other) == result
        for other in every
    )


def _hits_and_defences(
    ship: Ship, threat: Threat, shift: ThrusterShift
) -> tuple[list[int], list[tuple[int, ...]]]:
    hits = [strike.square for strike in shift.strikes]
    if threat.kind in INTRUDER_RULES:
        return hits, []
    return hits, [way.guards for way in defences(ship, threat.kind, threat.side, shift.strikes)]


def _struck(strikes: tuple[Strike, ...]) -> list[int]:
    return [strike.square for strike in strikes if strike.square != OFF]


def _expected_result(
    before: Ship, threat: Threat, shift: ThrusterShift
) -> tuple[int, tuple[int, ...]]:
    """The worth of what is left after the best defence that is still affordable, and the loss."""
    ship, strikes, cells = before.copy(), shift.strikes, len(shift.thrusters)
    for area in before.paying_areas(shift.thrusters):
        ship.cells[ship.batteries(area)[0]] -= 1
    ship.powered = ship.powered or cells > 0
    if threat.kind in INTRUDER_RULES:
        guards = [square for square in ship.hull.with_gear(GUARDS) if ship.affords([square])]
        harm = [
            expected_harm(ship, threat.kind, x, guards) for x in walks(ship.hull, threat, strikes)
        ]
        blown = tuple(sorted({square for _, squares in harm for square in squares}))
        return worth_without(ship, blown) - cells - _CREW_WORTH * sum(x for x, _ in harm), blown
    outlooks: list[tuple[int, tuple[int, ...]]] = []
    for way in defences(ship, threat.kind, threat.side, strikes):
        hit = destroyed(resolved(strikes, way))
        outlooks.append((worth_without(ship, hit) - cells - len(way.uses), hit))
    return max(outlooks)
