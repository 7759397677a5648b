"""Thrusters: moving an attack once its line is known (GX-3)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.boards.geometry import OFF
from spaceport.games.trucker.box.kinds import GUARDS
from spaceport.games.trucker.display.pictures import strike_view
from spaceport.games.trucker.display.words import lines_text, listed, sentence_case, threat_text
from spaceport.games.trucker.events.expansions import Steered
from spaceport.games.trucker.ships.intruders import prospect, walks
from spaceport.games.trucker.ships.judgement import left_after
from spaceport.games.trucker.ships.ships import Ship
from spaceport.games.trucker.ships.steering import Swerve, swerves
from spaceport.games.trucker.ships.threats import (
    BOARDED,
    BOUNCED,
    INTRUDER_RULES,
    MISSED,
    PENDING,
    Strike,
    Threat,
    defences,
    destroyed,
    resolved,
)
from spaceport.games.trucker.state import Decision, Prompt, State
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.voyage.damage import forecast
from spaceport.games.trucker.voyage.power import cost_text, power_up

HOLD_COURSE: Final = moves.move("hold course")
_CREW_WORTH: Final = 2
_FATES: Final = {
    MISSED: "misses",
    BOUNCED: "does nothing to the {}",
    PENDING: "threatens the {}",
    BOARDED: "gets in at the {}",
}


@dataclass(slots=True)
class Steer(Decision):
    def options(self, state: State, seat: int) -> list[Move]:
        return list(_courses(state, seat))

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move != HOLD_COURSE:
            player, swerve = state.players[seat], _courses(state, seat)[move]
            fired, side = tuple(state.board.named(swerve.thrusters)), state.incoming.aim.side
            state.news.append(
                Steered(seat, fired, side, player.strikes, swerve.strikes, state.board)
            )
            player.strikes, player.thrusters = swerve.strikes, swerve.thrusters
            power_up(state, seat, swerve.thrusters)

    def prompt(self, state: State, seat: int) -> Prompt:
        strikes, threat = state.players[seat].strikes, state.incoming.threat
        title = sentence_case(threat_text(threat.kind, threat.side, len(strikes), threat.is_pair))
        text = (
            "Each thruster moves the attack one line, for a cell. Other defences come afterwards."
        )
        harmless = all(strike.outcome in (MISSED, BOUNCED) for strike in strikes)
        return Prompt("steer", "GX-3.2", title, text, routine=harmless)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        ship, threat = state.players[seat].ship, state.incoming.threat
        swerve = _courses(state, seat)[move]
        fates = [
            _FATES[each.outcome].format(*map(ship.hull.describe, _struck((each,))))
            for each in swerve.strikes
        ]
        fate = f"One {', and the other '.join(fates)}." if fates[1:] else f"It {fates[0]}."
        lines = lines_text(threat.side, [strike.line for strike in swerve.strikes])
        return {
            "move": move.text,
            "label": f"Move it to {lines}" if swerve.thrusters else "Hold course",
            "detail": cost_text(ship, swerve.thrusters) + fate,
            "squares": state.board.named(swerve.thrusters),
            "cells": len(ship.bill(swerve.thrusters)),
            "strikes": [strike_view(state.board, strike) for strike in swerve.strikes],
            "losses": forecast(state, seat, _outlook(ship, threat, swerve)[1])[0],
        }

    def suggest(self, state: State, seat: int) -> Move:
        ship, threat, courses = (
            state.players[seat].ship,
            state.incoming.threat,
            _courses(state, seat),
        )
        return max(courses, key=lambda move: _outlook(ship, threat, courses[move])[0])


def _courses(state: State, seat: int) -> dict[Move, Swerve]:
    player, board = state.players[seat], state.board
    found = {HOLD_COURSE: Swerve((), player.strikes, False)}
    for swerve in swerves(player.ship, state.incoming.kind, state.incoming.aim):
        words = " ".join(board.named(swerve.thrusters))
        if swerve.tied:
            words += f" onto {listed(board.named(_struck(swerve.strikes)))}"
        found[moves.move("thrust", words, swerve.thrusters)] = swerve
    return found


def _struck(strikes: tuple[Strike, ...]) -> list[int]:
    return [strike.square for strike in strikes if strike.square != OFF]


def _outlook(before: Ship, threat: Threat, swerve: Swerve) -> tuple[int, tuple[int, ...]]:
    """The worth of what is left after the best defence that is still affordable, and the loss."""
    ship, strikes, cells = before.copy(), swerve.strikes, len(swerve.thrusters)
    for area in before.bill(swerve.thrusters):
        ship.cells[ship.batteries(area)[0]] -= 1
    ship.powered = ship.powered or cells > 0
    if threat.kind in INTRUDER_RULES:
        guards = [square for square in ship.hull.fitted(GUARDS) if ship.affords([square])]
        harm = [prospect(ship, threat.kind, x, guards) for x in walks(ship.hull, threat, strikes)]
        blown = tuple(sorted({square for _, squares in harm for square in squares}))
        return left_after(ship, blown) - cells - _CREW_WORTH * sum(x for x, _ in harm), blown
    outlooks: list[tuple[int, tuple[int, ...]]] = []
    for way in defences(ship, threat.kind, threat.side, strikes):
        hit = destroyed(resolved(strikes, way))
        outlooks.append((left_after(ship, hit) - cells - len(way.uses), hit))
    return max(outlooks)
