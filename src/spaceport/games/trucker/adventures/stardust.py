"""Stardust (GT-19.1)."""

from typing import Final

from spaceport.games.trucker.adventures.registry import Adventure
from spaceport.games.trucker.box.cards import Card
from spaceport.games.trucker.state import State
from spaceport.games.trucker.voyage.track import travel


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
