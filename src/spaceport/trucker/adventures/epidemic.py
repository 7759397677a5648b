"""The Epidemic (GT-19.2 to GT-19.4)."""

from spaceport.trucker.events.space import CrewLost
from spaceport.trucker.state import State


def begin(state: State) -> None:
    for seat in state.present():
        ship = state.players[seat].ship
        cabins = ship.cabins()
        sick = [cabin for cabin in cabins if any(at in cabins for at in ship.hull.joined(cabin))]
        for cabin in sick:
            ship.dismiss(cabin)
        state.news.append(CrewLost(seat, len(sick), "GT-19.2"))
