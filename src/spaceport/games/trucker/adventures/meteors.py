"""The Meteoric Swarm (GT-17), and Predators, who come in the same way (GX-4.27)."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.box.cards import Card, intruders, volley
from spaceport.games.trucker.ships.threats import LARGE_METEOR, PREDATOR, SMALL_METEOR
from spaceport.games.trucker.state import State, Step
from spaceport.games.trucker.voyage.attacks import barrage


def begin(state: State) -> None:
    state.then(*barrage(state.present(), state.card.threats))


@dataclass(slots=True)
class Swarm(Step):
    """The second half of a card (GX-2.9). Whoever leads by then rolls."""

    def run(self, state: State) -> None:
        begin(state)


def swarm(level: int, meteors: str) -> Card:
    return Card(level, threats=volley(meteors, SMALL_METEOR, LARGE_METEOR))


def _predators(level: int, pack: str) -> Card:
    return Card(level, threats=intruders(PREDATOR, pack))


METEORIC_SWARM: Final = Adventure(
    "meteoric-swarm",
    "GT-17.1",
    "One roll serves every ship. Small meteors need an exposed connector; shoot large ones.",
    begin,
    {
        16: swarm(1, "Flr"),
        17: swarm(1, "fblr"),
        18: swarm(1, "FfF"),
        36: swarm(2, "fFlLl"),
        37: swarm(2, "fFrRr"),
        38: swarm(2, "ffbblr"),
        56: swarm(3, "LlLfb"),
        57: swarm(3, "RrRfb"),
        58: swarm(3, "Fbbllrr"),
        63: swarm(1, "llrr"),
        67: swarm(2, "FlrFb"),
        71: swarm(3, "LRffbb"),
        89: swarm(4, "FfLlLbbrr"),
        90: swarm(4, "FfRrRbbll"),
    },
)
PREDATORS: Final = Adventure(
    "predators",
    "GX-4.27",
    "One roll serves every ship. They get in by exposed connectors, and kill unarmed crew.",
    begin,
    {
        61: _predators(1, "b>3"),
        65: _predators(2, "l<4 r>4"),
        69: _predators(3, "f<4 r>4 b<4"),
        81: _predators(4, "f>5 l<5 r>5 b<>5"),
    },
)
