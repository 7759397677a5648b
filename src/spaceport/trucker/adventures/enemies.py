"""Smugglers, Slavers and Pirates (GT-16)."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.trucker.adventures.penalties import penalty_text, suffer
from spaceport.trucker.adventures.rewards import Reward, collect, prize
from spaceport.trucker.attacks import barrage
from spaceport.trucker.cards import FIRE
from spaceport.trucker.events.space import Fought, Passed
from spaceport.trucker.moves import ACCEPT
from spaceport.trucker.power import Declare
from spaceport.trucker.state import Ask, Prompt, State, Step
from spaceport.trucker.strength import CANNONS, Effort
from spaceport.trucker.words import count, goods_text


def begin(state: State) -> None:
    _attack(state, tuple(state.flying()), ())


@dataclass(slots=True)
class Fight(Declare):
    def merit(self, state: State, seat: int, effort: Effort) -> int:
        return _result(state, effort.halves)

    def question(self, state: State, seat: int) -> tuple[str, str]:
        card = state.card
        return (
            f"{card.title} attack",
            f"Their strength is {card.strength}. Power any double cannons?",
        )

    def consequence(self, state: State, seat: int, effort: Effort) -> str:
        card, result = state.card, _result(state, effort.halves)
        if result < 0:
            return f"You are beaten, and {penalty_text(card, card.penalties[0])}."
        if result == 0:
            return "A draw: you lose nothing, and they move on."
        reward = goods_text(prize(state)) if card.goods else count(card.credits, "credit")
        return f"You win, and may take {reward} for {count(card.days, 'day')}."


@dataclass(slots=True)
class Verdict(Step):
    queue: tuple[int, ...]
    """The seat that has just declared, and those behind it."""
    targets: tuple[int, ...]
    """Beaten seats that will come under fire after all the fights (GT-16.10)."""

    def run(self, state: State) -> None:
        seat, penalty = self.queue[0], state.card.penalties[0]
        result = _result(state, state.players[seat].declared or 0)
        state.news.append(Fought(seat, state.card.title, result))
        if result > 0:
            _attack(state, (), self.targets)
            state.then(Ask(seat, Loot()))
        elif result < 0 and penalty.kind == FIRE:
            _attack(state, self.queue[1:], (*self.targets, seat))
        else:
            _attack(state, self.queue[1:], self.targets)
            if result < 0:
                suffer(state, seat, penalty)


@dataclass(slots=True)
class Loot(Reward):
    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == ACCEPT:
            collect(state, seat, "GT-16.6")
        else:
            state.news.append(Passed(seat, "declined the reward", "GT-16.6"))

    def prompt(self, state: State, seat: int) -> Prompt:
        text = f"You defeated the {state.card.title}. Nobody else can claim their reward."
        return Prompt("reward", "GT-16.6", "Take the reward?", text)


def _attack(state: State, queue: tuple[int, ...], targets: tuple[int, ...]) -> None:
    if queue:
        state.then(Ask(queue[0], Fight(CANNONS)), Verdict(queue, targets))
    elif targets:
        state.then(*barrage(targets, state.card.threats))


def _result(state: State, halves: int) -> int:
    enemy = 2 * state.card.strength
    return (halves > enemy) - (halves < enemy)
