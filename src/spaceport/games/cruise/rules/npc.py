"""The non-player character of the two-player game (GC-29)."""

from spaceport.games.cruise.components.basics import NONE, NPC, Perk
from spaceport.games.cruise.components.board import AREAS, RING_SIZE, TOP_MIDDLE
from spaceport.games.cruise.components.tiles import NEUTRAL_MAPS
from spaceport.games.cruise.rules import events
from spaceport.games.cruise.state import State, Worker


def destination(state: State, seat: int, origin: int, npc: Worker) -> int:
    """Where an NPC worker goes when the seat bumps it (GC-29.4 to GC-29.11)."""
    skipped = (NPC,) if state.has_perk(seat, Perk.SELF_BUMP) else (NPC, seat)
    clockwise = [(origin + distance) % RING_SIZE for distance in range(1, RING_SIZE)]
    stops = [
        location
        for location in clockwise
        if (worker := state.workers[location]) is None or worker.owner not in skipped
    ]
    occupied = [location for location in stops if state.workers[location]]
    return occupied[0] if npc.expert and occupied else stops[0]


def after_meeting(state: State) -> None:
    """After an annual meeting (GC-29.12 to GC-29.16)."""
    for distance in range(RING_SIZE):
        location = (TOP_MIDDLE + distance) % RING_SIZE
        if state.workers[location] == Worker(NPC):
            state.workers[location] = Worker(NPC, expert=True)
            events.NPC_PROMOTED.emit(state, NONE, location)
            break
    tile, state.spare_technologies = state.draw(state.spare_technologies)
    for area in sorted(map(AREAS.index, NEUTRAL_MAPS.get(tile, ()))):
        if NPC not in state.areas[area]:
            state.areas[area] += (NPC,)
            events.NPC_BUILT.emit(state, NONE, area)
