"""Rolling for meteors and shots, and defending against them (GT-11)."""

from collections.abc import Sequence
from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.trucker import moves
from spaceport.trucker.cards import Threat
from spaceport.trucker.damage import destroy, forecast
from spaceport.trucker.events.space import Rolled, Struck
from spaceport.trucker.geometry import OFF
from spaceport.trucker.judgement import after_losing, worth
from spaceport.trucker.power import spend
from spaceport.trucker.ships import ANY_SHIP
from spaceport.trucker.state import Attack, Beat, Decision, Player, Prompt, State, Step
from spaceport.trucker.threats import (
    LARGE_METEOR,
    OUTCOMES,
    PENDING,
    THREAT_RULES,
    Defence,
    Strike,
    defences,
    destroyed,
    resolved,
    trace,
)
from spaceport.trucker.view_types import TruckerOffer
from spaceport.trucker.words import count, listed, sentence_case, threat_text


def barrage(seats: Sequence[int], threats: Sequence[Threat]) -> list[Step]:
    """One threat after another. The first of the seats rolls for them all (GT-17.2)."""
    steps: list[Step] = []
    for index, threat in enumerate(threats):
        steps += [Beat(), RollThreat(tuple(seats), index, threat.kind, threat.side)]
    return steps


def note_outcome(player: Player, strikes: tuple[Strike, ...]) -> None:
    player.strikes = strikes
    worst = max((OUTCOMES.index(strike.outcome) for strike in strikes), default=0)
    player.outcomes += (OUTCOMES[worst],)


@dataclass(slots=True)
class RollThreat(Step):
    seats: tuple[int, ...]
    index: int
    kind: str
    side: int

    def run(self, state: State) -> None:
        geometry, roller = state.board.geometry, self.seats[0]
        aim = geometry.aim(self.side, state.roll)
        turned = aim.side != self.side
        state.attack = Attack(self.index, self.kind, aim, turned, roller)
        rule = "LM-4.3" if turned else geometry.aim_rule
        state.news.append(Rolled(roller, self.kind, aim.side, turned, aim.dice, aim.lines, rule))
        for seat in self.seats:
            player = state.players[seat]
            player.strikes = trace(player.ship.hull, self.kind, aim)
            player.todo.append(Defend(self.kind, aim.side))


@dataclass(slots=True)
class Defend(Decision):
    """One decision for a roll, however many copies it made."""

    kind: str
    side: int

    def options(self, state: State, seat: int) -> list[Move]:
        player = state.players[seat]
        ways = self._ways(player)
        several = sum(bool(way.stopped()) for way in ways) > 1
        return [self._move(state, player, way, several) for way in ways]

    def apply(self, state: State, seat: int, move: Move) -> None:
        player = state.players[seat]
        way = self._way(player, move)
        note_outcome(player, resolved(self.kind, player.strikes, way))
        state.news.append(Struck(seat, self.kind, self.side, player.strikes, state.board))
        player.todo.append(Impact())
        spend(state, seat, list(way.payers))

    def prompt(self, state: State, seat: int) -> Prompt:
        player = state.players[seat]
        hull, strikes = player.ship.hull, player.strikes
        title = sentence_case(threat_text(self.kind, self.side, len(strikes)))
        targets = [
            f"the {hull.describe(each.square)}" for each in strikes if each.outcome == PENDING
        ]
        text = f"Unless stopped, this destroys {listed(targets)}."
        return Prompt("defend", THREAT_RULES[self.kind], title, text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        player = state.players[seat]
        way = self._way(player, move)
        hit, cells = self._hit(player, way), len(way.payers)
        losses, harm = forecast(state, seat, hit)
        left = player.ship.charge(ANY_SHIP) - cells
        cost = f"Spend {count(cells, 'cell')}, leaving {left}. " if cells else ""
        return {
            "move": move.text,
            "label": self._label(player, way),
            "detail": cost + (harm if hit else "Nothing is lost."),
            "squares": state.board.named(sorted(set(way.guards) - {OFF})),
            "losses": losses,
            "cells": cells,
        }

    def suggest(self, state: State, seat: int) -> Move:
        player = state.players[seat]

        def saved(move: Move) -> int:
            way = self._way(player, move)
            rest, _ = after_losing(player.ship, self._hit(player, way))
            return worth(rest, rest.hull.squares) - len(way.payers)

        return max(player.choices, key=saved)

    def _ways(self, player: Player) -> list[Defence]:
        return defences(player.ship, self.kind, self.side, player.strikes)

    def _way(self, player: Player, move: Move) -> Defence:
        return next(way for way in self._ways(player) if way.guards == move.args)

    def _hit(self, player: Player, way: Defence) -> tuple[int, ...]:
        return destroyed(resolved(self.kind, player.strikes, way))

    def _move(self, state: State, player: Player, way: Defence, several: bool) -> Move:
        if not way.stopped():
            return moves.move("brace", "", way.guards)
        uses = [
            f"{player.strikes[copy].line} with {state.board.names[way.guards[copy]]}"
            for copy in sorted(way.stopped())
        ]
        verb = "shoot" if self.kind == LARGE_METEOR else "shield"
        return moves.move(verb, listed(uses) if several else "", way.guards)

    def _label(self, player: Player, way: Defence) -> str:
        stopped = sorted(way.stopped())
        if not stopped:
            return "Take the hit"
        if self.kind != LARGE_METEOR:
            return "Use the shield"
        if len(stopped) > 1:
            return "Shoot both"
        which = f"row {player.strikes[stopped[0]].line}" if len(way.guards) > 1 else "it"
        return f"Shoot {which} with the {player.ship.hull.describe(way.guards[stopped[0]])}"


@dataclass(slots=True)
class Impact(Decision):
    """Comes after the cells are paid, so that a doomed battery can still pay (LM-4.17)."""

    def apply(self, state: State, seat: int, move: Move) -> None:
        destroy(state, seat, destroyed(state.players[seat].strikes))
