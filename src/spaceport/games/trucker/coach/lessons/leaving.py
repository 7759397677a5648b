"""The three ways to be put out of a flight, and giving up."""

from typing import Final

from spaceport.coach.lessons.script import WAIT, Cue, Lesson, Play, Step, plays, you
from spaceport.core.game import Game
from spaceport.games.trucker.coach.lessons.positions import (
    PLAIN_SHIP,
    behind,
    card,
    flight,
)

_NO_ENGINE: Final = "7,6 cannon 0010; 6,7 cabin 2121; 7,7 pilot 3333; 8,7 special2 0001"
_ONE_CABIN: Final = "7,6 cannon 0020; 6,7 hold3 0100; 7,7 pilot 3333; 7,8 engine 2101"


def _four_ships() -> Game:
    ships = (PLAIN_SHIP, _NO_ENGINE, _ONE_CABIN, _ONE_CABIN)
    cards = (card("open-space"), card("abandoned-ship"), card("stardust"), card("pirates"))
    return behind(flight(ships, cards), 3, days=37)


def _next_card(*flying: int) -> tuple[Cue, ...]:
    return tuple(Play(seat, "fly on") for seat in flying)


LESSON: Final = Lesson(
    "leaving",
    "trucker",
    "Out of the flight",
    "Three ways to be put out, and giving up.",
    2,
    _four_ships,
    (
        Step(
            "Three poor ships",
            "Not every ship arrives. Each of your rivals here is about to find a way out of the "
            "flight. Turn the first card.",
            "GT-21.8",
            _next_card(0, 1, 2, 3),
            show="track",
        ),
        Step(
            "No engines",
            "Open Space puts out any ship with an engine strength of 0, and {1} built no "
            "engine. Turn the next card, and pass on its offer.",
            "GT-21.3",
            _next_card(0, 2, 3) + you("pass") + plays(2, "accept"),
            show="track",
        ),
        Step(
            "No humans",
            "{2} took the credits, and sent the last two humans away. A ship without a human is "
            "out, even with aliens aboard. Turn the next card.",
            "GT-21.2",
            _next_card(0, 3),
            show="track",
        ),
        Step(
            "Lapped",
            "Stardust left {3} more than a full lap of 40 days behind the leader. That puts a "
            "ship out too.",
            "GT-21.4",
            show="track",
        ),
        Step(
            "Giving up",
            "You may also leave by choice, before any card is turned. That can save a weak ship "
            "from what you saw in the piles. Give up now.",
            "GT-21.1",
            you("give up"),
        ),
        Step(
            "What it costs",
            "However you leave, you get no bonus and no prize for looks, and your goods fetch "
            "half their price. You still pay for lost tiles, and you join the next flight as "
            "usual.",
            "GT-21.10",
            WAIT,
            show="receipt",
        ),
    ),
    {"flights": "I"},
    "further",
)
