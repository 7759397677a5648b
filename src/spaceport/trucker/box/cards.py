"""The adventure cards: the base game's (published, 2007), and stand-ins for the expansion's."""

from dataclasses import dataclass
from typing import Final

from spaceport.trucker.box.tiles import LEFT, RIGHT, blocks
from spaceport.trucker.ships.strength import CANNONS, CREW, ENGINES
from spaceport.trucker.ships.threats import (
    COMMANDO,
    HEAVY_FIRE,
    LARGE_METEOR,
    LIGHT_FIRE,
    PREDATOR,
    SMALL_METEOR,
    Threat,
)

DAYS: Final = "days"
GOODS: Final = "goods"
FIRE: Final = "fire"


@dataclass(frozen=True)
class Penalty:
    """The weakest in `measure` loses DAYS, CREW or GOODS, or comes under the card's FIRE."""

    measure: str
    kind: str
    amount: int = 0


@dataclass(frozen=True)
class Card:
    kind: str
    level: int
    days: int = 0
    credits: int = 0
    crew: int = 0
    strength: int = 0
    goods: tuple[tuple[int, ...], ...] = ()
    threats: tuple[Threat, ...] = ()
    penalties: tuple[Penalty, ...] = ()

    @property
    def title(self) -> str:
        return self.kind.replace("-", " ").title().replace(" With ", " with ")


def _threats(letters: str, small: str, large: str) -> tuple[Threat, ...]:
    """Front, right, behind or left; a capital is the larger kind."""
    return tuple(Threat(large if x.isupper() else small, "frbl".index(x.lower())) for x in letters)


def _fire(letters: str) -> tuple[Threat, ...]:
    return _threats(letters, LIGHT_FIRE, HEAVY_FIRE)


def _intruders(kind: str, text: str) -> tuple[Threat, ...]:
    """Such as "f<3": the side, the hands and the steps."""
    hands = {"<": (LEFT,), ">": (RIGHT,), "<>": (LEFT, RIGHT)}
    return tuple(Threat(kind, "frbl".index(x[0]), hands[x[1:-1]], int(x[-1])) for x in text.split())


def _goods(letters: str) -> tuple[tuple[int, ...], ...]:
    return tuple(blocks(each) for each in letters.split())


def _smugglers(level: int, strength: int, loss: int, goods: str, days: int) -> Card:
    loses = (Penalty(CANNONS, GOODS, loss),)
    return Card("smugglers", level, days, strength=strength, goods=_goods(goods), penalties=loses)


def _slavers(level: int, strength: int, loss: int, pay: int, days: int) -> Card:
    loses = (Penalty(CANNONS, CREW, loss),)
    return Card("slavers", level, days, pay, strength=strength, penalties=loses)


def _pirates(level: int, strength: int, fire: str, pay: int, days: int) -> Card:
    shots, loses = _fire(fire), (Penalty(CANNONS, FIRE),)
    return Card("pirates", level, days, pay, strength=strength, threats=shots, penalties=loses)


def _commandos(level: int, strength: int, party: str, pay: int, days: int) -> Card:
    raid, loses = _intruders(COMMANDO, party), (Penalty(CANNONS, FIRE),)
    return Card("commandos", level, days, pay, strength=strength, threats=raid, penalties=loses)


def _predators(level: int, pack: str) -> Card:
    return Card("predators", level, threats=_intruders(PREDATOR, pack))


def _planets(level: int, goods: str, days: int) -> Card:
    return Card("planets", level, days, goods=_goods(goods))


def _ship(level: int, crew: int, pay: int, days: int) -> Card:
    return Card("abandoned-ship", level, days, pay, crew)


def _station(level: int, crew: int, goods: str, days: int) -> Card:
    return Card("abandoned-station", level, days, crew=crew, goods=_goods(goods))


def _swarm(level: int, meteors: str, kind: str = "meteoric-swarm") -> Card:
    return Card(kind, level, threats=_threats(meteors, SMALL_METEOR, LARGE_METEOR))


def _rough_space(level: int, meteors: str) -> Card:
    return _swarm(level, meteors, "open-space-with-meteors")


def _zone(level: int, first: Penalty, second: Penalty, measure: str, fire: str) -> Card:
    lines = (first, second, Penalty(measure, FIRE))
    return Card("combat-zone", level, threats=_fire(fire), penalties=lines)


_BASE: Final = (
    *[Card("open-space", 1)] * 4,
    Card("stardust", 1),
    _smugglers(1, 4, 2, "ygb", 1),
    _slavers(1, 6, 3, 5, 1),
    _pirates(1, 5, "fFf", 4, 1),
    _planets(1, "rr rbb y", 2),
    _planets(1, "gg y bbb", 2),
    _planets(1, "ygbb yy", 3),
    _planets(1, "rgbbb ryb rbbb rg", 3),
    _ship(1, 2, 3, 1),
    _ship(1, 3, 4, 1),
    _station(1, 5, "yg", 1),
    _station(1, 6, "rr", 1),
    _swarm(1, "Flr"),
    _swarm(1, "fblr"),
    _swarm(1, "FfF"),
    _zone(1, Penalty(CREW, DAYS, 3), Penalty(ENGINES, CREW, 2), CANNONS, "bB"),
    *[Card("open-space", 2)] * 3,
    Card("stardust", 2),
    Card("epidemic", 2),
    _smugglers(2, 8, 3, "ryy", 1),
    _slavers(2, 7, 4, 8, 2),
    _pirates(2, 6, "FfF", 7, 2),
    _planets(2, "ry ygb gg y", 2),
    _planets(2, "rr gggg", 3),
    _planets(2, "gggg yy bbb", 3),
    _planets(2, "rrry rrgg rbbbb", 4),
    _ship(2, 4, 6, 1),
    _ship(2, 5, 8, 2),
    _station(2, 7, "ry", 1),
    _station(2, 8, "yyg", 2),
    _swarm(2, "fFlLl"),
    _swarm(2, "fFrRr"),
    _swarm(2, "ffbblr"),
    _zone(2, Penalty(CANNONS, DAYS, 4), Penalty(ENGINES, GOODS, 3), CREW, "rlfB"),
    *[Card("open-space", 3)] * 3,
    Card("epidemic", 3),
    Card("sabotage", 3),
    _smugglers(3, 9, 4, "rryyg", 2),
    _slavers(3, 8, 5, 10, 2),
    _pirates(3, 10, "lFfFr", 12, 2),
    _planets(3, "gbbbb yb", 1),
    _planets(3, "ryb rgbb rbbbb", 2),
    _planets(3, "rrr yyy ggg bbb", 3),
    _planets(3, "yyyyy ryy rr", 5),
    _ship(3, 6, 10, 2),
    _ship(3, 7, 11, 2),
    _station(3, 9, "rygb", 2),
    _station(3, 10, "yygg", 2),
    _swarm(3, "LlLfb"),
    _swarm(3, "RrRfb"),
    _swarm(3, "Fbbllrr"),
    _zone(3, Penalty(CREW, GOODS, 4), Penalty(CANNONS, CREW, 4), ENGINES, "rlffBB"),
)

_STAND_INS: Final = (
    _commandos(1, 5, "f<2", 4, 1),
    _predators(1, "b>3"),
    _rough_space(1, "f"),
    _swarm(1, "llrr"),
    _commandos(2, 7, "f<3 r>2", 7, 1),
    _predators(2, "l<4 r>4"),
    _rough_space(2, "ff"),
    _swarm(2, "FlrFb"),
    _commandos(3, 9, "f>3 l<3 b<>2", 11, 2),
    _predators(3, "f<4 r>4 b<4"),
    _rough_space(3, "fF"),
    _swarm(3, "LRffbb"),
    *[Card("open-space", 4)] * 2,
    _rough_space(4, "fFf"),
    Card("stardust", 4),
    Card("epidemic", 4),
    _smugglers(4, 12, 5, "rrryyg", 2),
    _slavers(4, 11, 6, 14, 2),
    _pirates(4, 13, "lFRfLFr", 16, 3),
    _commandos(4, 12, "f<4 l>3 r<3 b<>4", 15, 2),
    _predators(4, "f>5 l<5 r>5 b<>5"),
    _planets(4, "rrrr yyyyg gggbbb", 4),
    _planets(4, "rryy ryyg ygggb ggbb", 3),
    _planets(4, "rrrryy rryyy yyyyg", 6),
    _ship(4, 8, 14, 2),
    _ship(4, 9, 16, 3),
    _station(4, 11, "rryyg", 2),
    _station(4, 12, "rrryy", 3),
    _swarm(4, "FfLlLbbrr"),
    _swarm(4, "FfRrRbbll"),
    _zone(4, Penalty(ENGINES, DAYS, 5), Penalty(CREW, GOODS, 5), CANNONS, "rlfFLRBB"),
)

CARDS: Final[tuple[Card, ...]] = _BASE + _STAND_INS
"""Saved games name a card by its index, so a new one goes last."""
CARD_LEVELS: Final = tuple(card.level for card in CARDS)
BASE_CARDS: Final = tuple(range(len(_BASE)))
ALL_CARDS: Final = tuple(range(len(CARDS)))
LEARNING_CARDS: Final = (0, 4, 5, 8, 13, 14, 16, 19)
"""Those marked with an asterisk."""
