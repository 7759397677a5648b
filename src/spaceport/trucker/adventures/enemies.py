"""Smugglers, Slavers, Pirates (GT-16) and Commandos (GX-4.26)."""

from dataclasses import dataclass

from spaceport.core.moves import Move
from spaceport.trucker.adventures.penalties import Suffer, penalty_text, plead
from spaceport.trucker.adventures.rewards import PayDays, Reward, collect, prize, takers
from spaceport.trucker.box.cards import FIRE
from spaceport.trucker.display.words import count, goods_text
from spaceport.trucker.events.space import Fought, Passed
from spaceport.trucker.moves import ACCEPT
from spaceport.trucker.ships.strength import CANNONS, Effort
from spaceport.trucker.state import Ask, Prompt, State, Step
from spaceport.trucker.voyage.attacks import barrage
from spaceport.trucker.voyage.power import Declare


def begin(state: State) -> None:
    state.then(Onslaught(tuple(state.present()), (), takers(state)), PayDays())


@dataclass(slots=True)
class Fight(Declare):
    def merit(self, state: State, seat: int, effort: Effort) -> int:
        return _result(state, effort.halves)

    def escapes(self, merit: int) -> bool:
        return merit >= 0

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
class Onslaught(Step):
    queue: tuple[int, ...]
    """The seats still to be attacked."""
    targets: tuple[int, ...]
    """Beaten seats that will come under fire after all the fights (GT-16.10)."""
    lives: int
    """How many more defeats end it."""

    def run(self, state: State) -> None:
        if self.queue and self.lives:
            state.then(Ask(self.queue[0], Fight(CANNONS)), Verdict(self))
        elif self.targets:
            state.then(*barrage(self.targets, state.card.threats))


@dataclass(slots=True)
class Verdict(Step):
    fight: Onslaught

    def run(self, state: State) -> None:
        queue, targets, lives = self.fight.queue, self.fight.targets, self.fight.lives
        seat, result = queue[0], _result(state, state.players[queue[0]].declared or 0)
        state.news.append(Fought(seat, state.card.title, result))
        onward = Onslaught(queue[1:], targets, lives - (result > 0))
        if result > 0:
            state.then(Ask(seat, Loot()), onward)
        elif result == 0:
            state.then(onward)
        elif state.card.penalties[0].kind == FIRE:
            plead(state, seat, (Onslaught(queue[1:], (*targets, seat), lives),), (onward,))
        else:
            plead(state, seat, (Suffer(seat), onward), (onward,))


@dataclass(slots=True)
class Loot(Reward):
    def apply(self, state: State, seat: int, move: Move) -> None:
        if move == ACCEPT:
            collect(state, seat, "GT-16.6")
        else:
            state.news.append(Passed(seat, "declined the reward", "GT-16.6"))

    def prompt(self, state: State, seat: int) -> Prompt:
        others = "Nobody else can claim this reward."
        if takers(state) > 1:
            others = "With five flying, the first two to win may each take the reward."
        text = f"You defeated the {state.card.title}. {others}"
        return Prompt("reward", "GT-16.6", "Take the reward?", text)


def _result(state: State, halves: int) -> int:
    enemy = 2 * state.card.strength
    return (halves > enemy) - (halves < enemy)
