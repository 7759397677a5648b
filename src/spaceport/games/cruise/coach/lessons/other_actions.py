"""The opening decisions, and the five actions that the first lessons do without."""

from typing import Final

from spaceport.coach.lessons.script import Lesson, Step, plays, you
from spaceport.games.cruise.coach.lessons.positions import INTRO, opening

LESSON: Final = Lesson(
    "other-actions",
    "cruise",
    "Supplies and experts",
    "The opening, and the five actions that you have not met.",
    4,
    opening,
    (
        Step(
            "Your first development",
            "A game opens with two choices, made in reverse turn order. First, a free development "
            "goes on an empty link, for 1 reputation. Build from the food row, on the marked link.",
            "GC-3.28",
            you("develop food E12"),
        ),
        Step(
            "Your first blueprint",
            "Then take one blueprint from the offer. You pay for it only when you build it. "
            "Take the Burger Bar.",
            "GC-3.29",
            you("take burger-bar"),
        ),
        Step(
            "Gain resources",
            "The silo gives up to 3 resources for free. You can store 2 of each, and 1 more for "
            "each development gone from its row. At the Three Domes, take 2 food and 1 oxygen.",
            "GC-12.1",
            you("place worker L4; act gain-resources; draw 2 food 1 oxygen"),
        ),
        Step(
            "Refill the silo",
            "Discard an agenda card to fill one tank. That pays 1 reputation, and 1 money for "
            "each space that it rises. Refill the empty food tank for 5, and end your turn.",
            "GC-13.3",
            you("act refill-silo; restock food financial-loophole; end"),
        ),
        Step(
            "Purchase supplies",
            "At the Pavilion, 1 money buys 2 resources and 1 money buys 2 ads, each once an "
            "action. Your storage is nearly full, so buy only the ads.",
            "GC-11.5",
            plays(1, "place worker L6; act draw-agendas; pick family-vacation")
            + plays(1, "pick board-game-cruise; done; end")
            + plays(2, "meeting; done; end")
            + you("place worker L2; act purchase-supplies; buy ads; done"),
        ),
        Step(
            "Hire an expert",
            "An expert is one more worker. One gets cheaper as you build food and oxygen "
            "developments, the other as you launch gray tokens. Hire the first for 10, take its "
            "funding bonus, and end your turn.",
            "GC-15.1",
            you("act hire-expert; hire development; fund money; end"),
        ),
        Step(
            "An expert's ability",
            "Each game gives experts one ability. Here, an expert who bumps a worker earns you a "
            "funding bonus too. Bump {1} from the Glass Hall, and take money.",
            "GC-15.9",
            plays(1, "place worker L5; done; end")
            + plays(2, "meeting; done; end")
            + you("place expert L6")
            + plays(1, "fund money")
            + you("fund money"),
        ),
        Step(
            "Refill the agendas",
            "Cards that are taken leave their slots empty. Refilling pays you the bonus of each "
            "empty slot, discards the other cards in the order you choose, and deals four. Do it.",
            "GC-17.8",
            you("act refill-agendas; refill; discard bulk-transaction"),
        ),
        Step(
            "All twelve actions",
            "That paid 1 money and 1 ad, and you have now met every action. When you cannot "
            "choose among them in a real game, the light bulb beside the menu gives a hint.",
            "GC-2.10",
            show="agendas",
        ),
    ),
    INTRO,
    "further",
)
