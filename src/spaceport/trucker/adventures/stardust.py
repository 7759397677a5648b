"""Stardust (GT-19.1)."""

from typing import Final

from spaceport.trucker.adventures.registry import Adventure
from spaceport.trucker.box.cards import Card
from spaceport.trucker.state import State
from spaceport.trucker.voyage.track import travel


def begin(state: State) -> None:
    for seat in reversed(state.present()):
        travel(state, seat, -state.players[seat].ship.hull.exposed())


STARDUST: Final = Adventure(
    "stardust",
    "GT-19.1",
    "Lose a day for each exposed connector.",
    begin,
    {4: Card(1), 23: Card(2), 75: Card(4)},
)
