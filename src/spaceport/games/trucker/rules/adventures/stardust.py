"""Stardust (GT-19.1)."""

from typing import Final

from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.effects.track import travel
from spaceport.games.trucker.state import State


def begin(state: State) -> None:
    for seat in reversed(state.facing_card()):
        travel(state, seat, -state.players[seat].ship.hull.exposed())


STARDUST: Final = Adventure(
    "stardust",
    "GT-19.1",
    "Lose a day for each exposed connector.",
    begin,
)
