"""The Epidemic (GT-19.2 to GT-19.4)."""

from typing import Final

from spaceport.games.trucker.rules.adventures.adventure import Adventure
from spaceport.games.trucker.rules.events.flight import CrewLost
from spaceport.games.trucker.state import State


def begin(state: State) -> None:
    for seat in state.facing_card():
        ship = state.players[seat].ship
        cabins = ship.cabins()
        sick = [cabin for cabin in cabins if any(at in cabins for at in ship.hull.joined(cabin))]
        for cabin in sick:
            ship.dismiss(cabin)
        state.new_events.append(CrewLost(seat, len(sick), "GT-19.2"))


EPIDEMIC: Final = Adventure(
    "epidemic",
    "GT-19.2",
    "Each occupied cabin that is joined to another loses one crew.",
    begin,
)
