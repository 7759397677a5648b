"""What costs no action, the limits, the tokens and last-minute boarding."""

from functools import partial
from typing import Final

from spaceport.coach.lessons.script import LEARNER, Lesson, Step, you
from spaceport.games.cruise.coach.lessons.positions import (
    INTRO,
    RIVALS_WAIT,
    arranged,
    from_tray,
    give_cards,
)
from spaceport.games.cruise.state import State


def _short_of_everything(state: State) -> None:
    me = state.players[LEARNER]
    me.money, me.ads, me.reputation, me.stock = 0, 0, 6, [2, 2, 1]
    me.mutable_ship(0).segments = from_tray(state, "pizza-world tea-room")
    me.blueprints += from_tray(state, "distillery starry-spa opera-house")
    give_cards(state, "marketing-blitz pivot")


LESSON: Final = Lesson(
    "free-moves",
    "cruise",
    "Cards and short cuts",
    "Free moves, limits, tokens and a last-minute launch.",
    4,
    partial(arranged, _short_of_everything),
    (
        Step(
            "Play a card",
            "Some moves are free: they use no action, and fit anywhere in your turn. Playing an "
            "agenda card is one. You have no ads, so play Marketing Blitz for its ability.",
            "GC-19.1",
            you("play marketing-blitz"),
        ),
        Step(
            "Reset the offer",
            "For 1 reputation you may discard any blueprints from the offer, and new ones take "
            "their places. Reset it, and discard only the Space Karts.",
            "GC-8.6",
            you("reset; scrap space-karts; done"),
        ),
        Step(
            "Six blueprints",
            "You hold four blueprints. Call a meeting, use its one action to take two more, and "
            "end your turn.",
            "GC-8.1",
            you("meeting; act acquire-blueprints; take fun-fair; take wave-pool; end"),
        ),
        Step(
            "The limits",
            "You may keep 5 blueprints and 5 cards at the end of a turn. You may also own only 3 "
            "ships, with 3 segments each. Discard the Distillery.",
            "GC-8.4",
            you("scrap distillery"),
        ),
        Step(
            "Brown and gray tokens",
            "A gray token gives a large bonus. A brown one gives 1, and closes that funding bonus "
            "until your launch doubles it. Schedule the marked cruise, flip the brown money "
            "token, and end your turn.",
            "GC-7.6",
            RIVALS_WAIT
            + you("place worker L5; act schedule-cruise; schedule slot3; flip brown-money")
            + you("done; end"),
        ),
        Step(
            "A card as a resource",
            "Your cruise needs 2 fuel, and you have 1. Any card can be played for the resource "
            "in its corner instead of its ability. Play Pivot for its fuel.",
            "GC-19.3",
            RIVALS_WAIT + you("spend pivot"),
        ),
        Step(
            "Cash in reputation",
            "Once a turn you may move your reputation back, and gain the icons of one kind that "
            "you cross. You are about to need a second coin, so go back to 4 for 1 money.",
            "GC-25.6",
            you("cash-in 4 money"),
        ),
        Step(
            "Borrow a technology",
            "You can use an invented technology for one turn, by paying a fee for each "
            "development below it. This one makes every guest 1 ad cheaper. Pay its fee.",
            "GC-14.10",
            you("rent T3"),
        ),
        Step(
            "Last-minute boarding",
            "Guests need no ticket: they can board at the launch for ads, but then pay no money "
            "or reputation. Launch with the marked guest, who now costs 1 ad instead of 2.",
            "GC-20.9",
            you("launch ship1 worker; board family middle; pay 2 food 2 oxygen 2 fuel"),
        ),
        Step(
            "Better funding",
            "Your brown token left with the ship, so money as a funding bonus now pays 2. Had a "
            "gray one left, one of your experts would be cheaper.",
            "GC-20.20",
            show="tower",
        ),
    ),
    INTRO,
    "further",
)
