"""A company goal, the end of the game and its scoring."""

from functools import partial
from typing import Final

from spaceport.coach.lessons.script import LEARNER, Lesson, Step, plays, you
from spaceport.games.cruise.coach.lessons.positions import (
    INTRO,
    RIVALS_WAIT,
    arranged,
    from_tray,
    give_developments,
)
from spaceport.games.cruise.components.basics import NEUTRAL
from spaceport.games.cruise.rules.names import FIELDS, SLOT
from spaceport.games.cruise.state import State

_COMPANIES: Final = (
    ("pizza-world tea-room", "E12 T1 T4"),
    ("opera-house bounce-park", "E34 T2"),
    ("starry-spa ice-cream-shop", "E56 T2"),
)
"""Each seat's segments and further developments."""


def _one_cube_from_the_end(state: State) -> None:
    state.cubes = [(NEUTRAL, 0, 1, 2), (NEUTRAL, 1, 0, 2, 1, 2), (NEUTRAL, 0, 1, 2)]
    state.meetings_held, state.round = 2, 16
    for seat, (segments, areas) in enumerate(_COMPANIES):
        give_developments(state, seat, areas)
        player = state.players[seat]
        ship = player.mutable_ship(0)
        ship.segments = from_tray(state, segments)
        cubes = [year.count(seat) for year in state.cubes]
        ship.launches = sum(cubes)
        for source, vp in enumerate((2 * ship.launches, 4 * ship.launches, *cubes[:2])):
            player.score(vp, source)
    me = state.players[LEARNER]
    me.ads, me.reputation, me.stock = 3, 8, [2, 2, 2]
    me.scheduled, me.flipped = SLOT.numbers["slot3"], FIELDS["token"].numbers["gray-ads"]


LESSON: Final = Lesson(
    "last-year",
    "cruise",
    "Goals and the ending",
    "A company goal, the last turns and the final score.",
    3,
    partial(arranged, _one_cube_from_the_end),
    (
        Step(
            "Company goals",
            "It is late in year 3. Each game has three goals, and everyone can claim each of "
            "them once. The first asks for 5 developments, and you have 4.",
            "GC-24.1",
            show="progress",
        ),
        Step(
            "Reach a goal",
            "At the Sunset Tower, build a fifth development from the oxygen row. Then skip your "
            "second action: goals are checked after your actions.",
            "GC-24.2",
            you("place worker L1; act build-development; develop oxygen E34; pay 6 money; done"),
        ),
        Step(
            "A wing and a cube",
            "The goal gave you a second wing, and now asks more of your rivals. Its cube filled "
            "the track, which brings on the end of the game. End your turn.",
            "GC-24.3",
            you("end"),
            show="progress",
        ),
        Step(
            "Everyone comes home",
            "The round is played out. Then all workers in the network come home, each with a "
            "funding bonus. Take a victory point.",
            "GC-27.3",
            RIVALS_WAIT + you("fund vp") + plays(1, "done") + plays(2, "done"),
        ),
        Step(
            "One last turn",
            "Everyone has one more turn, and a launch is still worth it: its cube counts for "
            "year 3. Launch with a family, and end your turn.",
            "GC-27.4",
            you("launch ship1 worker; board family front; pay 1 food 2 oxygen 1 fuel; end"),
        ),
        Step(
            "The final jump",
            "Last, each ship in space may jump to any one later stop. Jump to the family "
            "destination, drop your token, sell the excursion, and finish.",
            "GC-27.5",
            RIVALS_WAIT + you("jump ship1 stop2; upgrade F3; tour family; end"),
        ),
        Step(
            "The final score",
            "Every 3 leftover goods score 1 VP. Then come the third annual meeting, reputation, "
            "segments, emptied columns of developments, and every cockpit once more. The most VP "
            "win.",
            "GC-28.1",
        ),
    ),
    INTRO,
    "further",
)
