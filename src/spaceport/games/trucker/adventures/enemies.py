"""Smugglers, Slavers, Pirates (GT-16) and Commandos (GX-4.26)."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.moves import Move
from spaceport.games.trucker.adventures.penalties import Suffer, penalty_text, plead
from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.adventures.rewards import PayDays, Reward, collect, prize, takers
from spaceport.games.trucker.box.cards import FIRE, GOODS, Card, Penalty, intruders, volley
from spaceport.games.trucker.box.tiles import blocks
from spaceport.games.trucker.display.words import count, goods_text
from spaceport.games.trucker.events.space import Fought, Passed
from spaceport.games.trucker.moves import ACCEPT
from spaceport.games.trucker.ships.strength import CANNONS, CREW, Effort
from spaceport.games.trucker.ships.threats import COMMANDO
from spaceport.games.trucker.state import Ask, Prompt, State, Step
from spaceport.games.trucker.voyage.attacks import barrage
from spaceport.games.trucker.voyage.power import Declare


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


def _smugglers(level: int, strength: int, loss: int, goods: str, days: int) -> Card:
    loses = (Penalty(CANNONS, GOODS, loss),)
    return Card(level, days, strength=strength, goods=(blocks(goods),), penalties=loses)


def _slavers(level: int, strength: int, loss: int, pay: int, days: int) -> Card:
    return Card(level, days, pay, strength=strength, penalties=(Penalty(CANNONS, CREW, loss),))


def _pirates(level: int, strength: int, fire: str, pay: int, days: int) -> Card:
    shots, loses = volley(fire), (Penalty(CANNONS, FIRE),)
    return Card(level, days, pay, strength=strength, threats=shots, penalties=loses)


def _commandos(level: int, strength: int, party: str, pay: int, days: int) -> Card:
    raid, loses = intruders(COMMANDO, party), (Penalty(CANNONS, FIRE),)
    return Card(level, days, pay, strength=strength, threats=raid, penalties=loses)


_FIGHT: Final = "They attack in flight order until someone's cannons beat them. The weaker "

SMUGGLERS: Final = Adventure(
    "smugglers",
    "GT-16.7",
    _FIGHT + "lose their best goods.",
    begin,
    {
        5: _smugglers(1, 4, 2, "ygb", 1),
        25: _smugglers(2, 8, 3, "ryy", 1),
        45: _smugglers(3, 9, 4, "rryyg", 2),
        77: _smugglers(4, 12, 5, "rrryyg", 2),
    },
)
SLAVERS: Final = Adventure(
    "slavers",
    "GT-16.8",
    _FIGHT + "lose crew.",
    begin,
    {
        6: _slavers(1, 6, 3, 5, 1),
        26: _slavers(2, 7, 4, 8, 2),
        46: _slavers(3, 8, 5, 10, 2),
        78: _slavers(4, 11, 6, 14, 2),
    },
)
PIRATES: Final = Adventure(
    "pirates",
    "GT-16.9",
    _FIGHT + "come under fire.",
    begin,
    {
        7: _pirates(1, 5, "fFf", 4, 1),
        27: _pirates(2, 6, "FfF", 7, 2),
        47: _pirates(3, 10, "lFfFr", 12, 2),
        79: _pirates(4, 13, "lFRfLFr", 16, 3),
    },
)
COMMANDOS: Final = Adventure(
    "commandos",
    "GX-4.26",
    _FIGHT + "are boarded, and lose components.",
    begin,
    {
        60: _commandos(1, 5, "f<2", 4, 1),
        64: _commandos(2, 7, "f<3 r>2", 7, 1),
        68: _commandos(3, 9, "f>3 l<3 b<>2", 11, 2),
        80: _commandos(4, 12, "f<4 l>3 r<3 b<>4", 15, 2),
    },
)
