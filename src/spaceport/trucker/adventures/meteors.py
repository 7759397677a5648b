"""The Meteoric Swarm (GT-17), and Predators, who come in the same way (GX-4.27)."""

from dataclasses import dataclass

from spaceport.trucker.state import State, Step
from spaceport.trucker.voyage.attacks import barrage


def begin(state: State) -> None:
    state.then(*barrage(state.present(), state.card.threats))


@dataclass(slots=True)
class Swarm(Step):
    """The second half of a card (GX-2.9). Whoever leads by then rolls."""

    def run(self, state: State) -> None:
        begin(state)
