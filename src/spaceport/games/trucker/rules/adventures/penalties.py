"""What the loser of a fight or of a Combat Zone line suffers, unless a diplomat steps in."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker import moves
from spaceport.games.trucker.components.cards import DAYS, FIRE, GOODS, Card, Penalty
from spaceport.games.trucker.components.kinds import CYAN
from spaceport.games.trucker.components.threats import INTRUDER_RULES
from spaceport.games.trucker.rules.attacks import attack_steps
from spaceport.games.trucker.rules.effects.cargo import lose_goods
from spaceport.games.trucker.rules.effects.crew import lose_crew
from spaceport.games.trucker.rules.effects.track import travel
from spaceport.games.trucker.rules.events.expansions import Negotiated
from spaceport.games.trucker.state import Decision, Prompt, State, Step
from spaceport.games.trucker.view_types.decisions import TruckerOffer
from spaceport.games.trucker.words import count

NEGOTIATE: Final = moves.move("negotiate")
SUBMIT: Final = moves.move("submit")


def penalty_of(state: State) -> Penalty:
    return state.card.penalties[state.zone_line or 0]


def penalty_text(card: Card, penalty: Penalty) -> str:
    if penalty.kind != FIRE:
        return f"lose {penalty.amount} {penalty.kind}"
    kind = card.threats[0].kind
    attacks = sum(len(threat.hands) or 1 for threat in card.threats)
    return f"face {count(attacks, kind if kind in INTRUDER_RULES else 'shot')}"


@dataclass(slots=True)
class ApplyPenalty(Step):
    seat: int

    def run(self, state: State) -> None:
        seat, penalty = self.seat, penalty_of(state)
        if penalty.kind == DAYS:
            travel(state, seat, -penalty.amount)
        elif penalty.kind == GOODS:
            lose_goods(state, seat, penalty.amount)
        elif penalty.kind == FIRE:
            state.push(*attack_steps([seat], state.card.threats))
        else:
            lose_crew(state, seat, penalty.amount, "GT-13.7")


def penalise_or_negotiate(
    state: State, seat: int, beaten: tuple[Step, ...], spared: tuple[Step, ...] = ()
) -> None:
    """The card goes on by one of these two ways."""
    if state.players[seat].ship.trade.escapes:
        state.players[seat].push(UseDiplomat(beaten, spared))
    else:
        state.push(*beaten)


@dataclass(slots=True)
class UseDiplomat(Decision):
    """GX-8.5, GX-8.6, GX-8.13"""

    beaten: tuple[Step, ...]
    spared: tuple[Step, ...]

    def options(self, state: State, seat: int) -> list[Move]:
        return [NEGOTIATE, SUBMIT]

    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == NEGOTIATE:
            ship = state.players[seat].ship
            ship.dismiss(ship.aliens[CYAN])
            state.new_events.append(Negotiated(seat))
        state.push(*(self.spared if move == NEGOTIATE else self.beaten))

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"Otherwise you {penalty_text(state.card, penalty_of(state))}."
        return Prompt("diplomat", "GX-8.5", "Send your diplomat?", text)

    def offer(self, state: State, seat: int, move: Move) -> TruckerOffer:
        if move == SUBMIT:
            detail = f"You {penalty_text(state.card, penalty_of(state))}."
            return {"move": move.text, "label": "Take the penalty", "detail": detail}
        return {
            "move": move.text,
            "label": "Negotiate",
            "detail": "You are spared, and the diplomat leaves your ship.",
            "squares": state.board.named([state.players[seat].ship.aliens[CYAN]]),
        }

    def suggest(self, state: State, seat: int) -> Move:
        """Days, or goods that are not aboard, are not worth a diplomat with cards to come."""
        kind, ship = penalty_of(state).kind, state.players[seat].ship
        mild = kind == DAYS or (kind == GOODS and not ship.cargo())
        return SUBMIT if mild and state.decks.deck else NEGOTIATE
