"""A short lesson on each of the two expansions."""

from typing import Final

from spaceport import registry
from spaceport.coach.lessons.script import Lesson, Step, plays, you
from spaceport.core.game import Game
from spaceport.games.cruise.coach.lessons.positions import RIVALS_WAIT


def _set_up(seed: int, options: dict[str, str], choices: tuple[str, str, str]) -> Game:
    """`choices` has each seat's first link and blueprint."""
    game = registry.new_game("cruise", 3, seed, {"first": "0", **options})
    for seat in (2, 1, 0):
        link, blueprint = choices[seat].split()
        game.play(seat, f"develop food {link}")
        game.play(seat, f"take {blueprint}")
    return game


ADVANCEMENTS: Final = Lesson(
    "advancements",
    "cruise",
    "Advancements",
    "Location bonuses, half cabins and technologies that improve.",
    3,
    lambda: _set_up(
        1688,
        {"modules": "advancements", "variants": "active-bonuses"},
        ("E23 burger-bar-m", "E45 game-show-m", "E61 zero-g-circus-m"),
    ),
    (
        Step(
            "Location bonuses",
            "Each location has a token, which pays a worker for each of your own links beside it. "
            "It usually waits for 3 developments there. Here all are active: go to the Crane Quay.",
            "GA-5.5",
            you("place worker L3"),
        ),
        Step(
            "Half cabins",
            "That paid 1 money. Blueprints now have half a cabin at the top and at the bottom, "
            "and neighbours must meet. Take Snacks and Stories, which suits your Burger Bar.",
            "GA-3.4",
            you("act acquire-blueprints; take snacks-and-stories-m; done"),
        ),
        Step(
            "Borrow a technology",
            "Each technology has a track, and its marker adds a premium to the fee as it moves on. "
            "This one makes segments cheaper, and has no premium yet. Pay its fee.",
            "GA-4.16",
            you("rent T3"),
        ),
        Step(
            "Build two segments",
            "Any tile fits an empty ship. Build the Burger Bar, and then Snacks and Stories.",
            "GA-3.5",
            you("act build-segments; build burger-bar-m ship1; build snacks-and-stories-m ship1"),
        ),
        Step(
            "Choose its place",
            "A segment may go above, below or between others, wherever the half cabins meet. "
            "That decides what will fit later. Put this one next to the engine.",
            "GA-3.3",
            you("fit snacks-and-stories-m place1"),
        ),
        Step(
            "The marker moves",
            "Your use advanced the technology, as anyone's does once a turn. It grows dearer to "
            "borrow or to build under, and on the last space it is improved for all who use it.",
            "GA-4.5",
            show="area:T3",
        ),
        Step(
            "The rest of the box",
            "It also has new cards, gray tokens and expert abilities, which say what they do. "
            "Choose the whole box or single modules in a game's options.",
            "GA-1.2",
        ),
    ),
    {"modules": "advancements"},
    "expansions",
)

ACCOMMODATIONS: Final = Lesson(
    "accommodations",
    "cruise",
    "Accommodations",
    "A starting upgrade, and segments that guests trigger.",
    3,
    lambda: _set_up(
        993,
        {"modules": "accommodations"},
        ("E45 cocktail-corner-s", "E12 sun-deck-s", "E23 zero-g-deck-s"),
    ),
    (
        Step(
            "A starting upgrade",
            "You begin with one of two cards. Its token pays its bonus, and then unlocks an "
            "upgrade as if a ship had dropped it. Take 4 money and All experts.",
            "GA-7.6",
            you("start start-14"),
        ),
        Step(
            "Segments with effects",
            "These blueprints cost more, and each has an effect. Their half cabins must meet. At "
            "the Sky Terrace, build your Cocktail Corner and the Massage Lounge from the offer.",
            "GA-6.1",
            you("place worker L5; act build-segments; build cocktail-corner-s ship1")
            + you("build massage-lounge-s ship1"),
        ),
        Step(
            "Schedule a cruise",
            "Effects come on days in space, so schedule the marked cruise, which begins with one. "
            "Flip the gray resources token for supplies, and end your turn.",
            "GA-6.3",
            you("act schedule-cruise; schedule slot5; flip gray-resources; end"),
        ),
        Step(
            "Launch",
            "Both your segments show the adventurous icon. Launch with an adventurous guest, and "
            "end your turn.",
            "GC-20.1",
            plays(1, "start start-3; gain 1 food; meeting; done; end")
            + plays(2, "start start-7; meeting; done; end")
            + you("launch ship1 worker; board adventurous front; pay 2 food 2 oxygen 2 fuel; end"),
        ),
        Step(
            "A day in space",
            "There are no guest bonuses now. Each guest triggers one segment with their icon, "
            "and a segment works once a day. Fly on, and choose the Massage Lounge.",
            "GA-6.3",
            RIVALS_WAIT + you("advance ship1; visit massage-lounge-s adventurous"),
            show="ship:ship1",
        ),
        Step(
            "Build for your guests",
            "That gave 2 oxygen for the next launch. Other segments pay, build or grant whole "
            "actions, so a long ship full of suitable guests does a great deal in one day.",
            "GA-6.11",
            show="ship:ship1",
        ),
    ),
    {"modules": "accommodations"},
    "expansions",
)
