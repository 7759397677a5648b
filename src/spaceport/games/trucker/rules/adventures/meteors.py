"""The Meteoric Swarm (GT-17), and Predators, who come in the same way (GX-4.27)."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.attacks import attack_steps
from spaceport.games.trucker.state import State, Step


def begin(state: State) -> None:
    state.push(*attack_steps(state.facing_card(), state.card.threats))


@dataclass(slots=True)
class BeginSwarm(Step):
    """The second half of a card (GX-2.9). Whoever leads by then rolls."""

    def run(self, state: State) -> None:
        begin(state)


METEORIC_SWARM: Final = Adventure(
    "meteoric-swarm",
    "GT-17.1",
    "One roll serves every ship. Small meteors need an exposed connector; shoot large ones.",
    begin,
)
PREDATORS: Final = Adventure(
    "predators",
    "GX-4.27",
    "One roll serves every ship. They get in by exposed connectors, and kill unarmed crew.",
    begin,
)
