"""The Meteoric Swarm (GT-17)."""

from spaceport.trucker.attacks import barrage
from spaceport.trucker.state import State


def begin(state: State) -> None:
    state.then(*barrage(state.flying(), state.card.threats))
