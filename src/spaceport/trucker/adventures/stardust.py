"""Stardust (GT-19.1)."""

from spaceport.trucker.state import State
from spaceport.trucker.voyage.track import travel


def begin(state: State) -> None:
    for seat in reversed(state.present()):
        travel(state, seat, -state.players[seat].ship.hull.exposed())
