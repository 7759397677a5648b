"""The first year of one introductory game, in two lessons."""

from typing import Final

from spaceport.coach.lessons.script import Lesson, Step, plays, you
from spaceport.coach.lessons.session import ending
from spaceport.games.cruise.coach.lessons.positions import INTRO, first_turn

LAUNCH: Final = Lesson(
    "first-launch",
    "cruise",
    "Your first launch",
    "Place workers, build a ship, sell a ticket and lift off.",
    5,
    first_turn,
    (
        Step(
            "Welcome aboard",
            "You run a space cruise line, and the most victory points (VP) win. Most of them come "
            "from flying guests. This is your ship: so far only a cockpit and an engine.",
            "GC-1.1",
            show="ship:ship1",
        ),
        Step(
            "Place a worker",
            "On most turns you send one of your two workers to a location, where it takes two "
            "actions. Send one to the Pavilion.",
            "GC-6.1",
            you("place worker L2"),
        ),
        Step(
            "Take blueprints",
            "A ship is made of segments, and each segment starts as a blueprint. Choose Acquire "
            "blueprints and take two. They are free until you build them.",
            "GC-8.1",
            you("act acquire-blueprints; take fun-fair; take wave-pool"),
        ),
        Step(
            "Cross a link",
            "Your blue development on this link lets your worker use the next location's actions "
            "too. As your second action, choose Build segments.",
            "GC-6.8",
            you("act build-segments"),
            show="area:E23",
        ),
        Step(
            "Build a cabin",
            "Build the Burger Bar and the Fun Fair into your ship, paying the money that they "
            "show. The joint between two segments is a cabin, and a cabin holds one guest.",
            "GC-9.6",
            you("build burger-bar ship1; build fun-fair ship1"),
        ),
        Step(
            "End your turn",
            "Both actions are spent. In a real game you could still undo the building, but not "
            "the first action, which turned up new blueprints. End your turn.",
            "GC-5.2",
            you("end"),
            show="ship:ship1",
        ),
        Step(
            "Bumped!",
            "A worker blocks a location only for its owner: {1} just took yours. Your worker comes "
            "home, and every worker that comes home brings a funding bonus. Take an ad.",
            "GC-7.2",
            plays(1, "place worker L2") + you("fund ads"),
        ),
        Step(
            "Your second turn",
            "Your rivals are building ships too. Yours needs somewhere to go, so send a worker "
            "to the Sky Terrace.",
            "GC-6.1",
            plays(1, "act acquire-blueprints; take piano-lounge; take space-karts; done; end")
            + plays(2, "place worker L3; act build-segments; build sun-deck ship1")
            + plays(2, "build shopping-centre ship1; done; end")
            + you("place worker L5"),
        ),
        Step(
            "Schedule a cruise",
            "A cruise is a row of stops. Schedule the marked one: a day in space, a family "
            "destination and home, for 2 fuel. Your next launch must fly it.",
            "GC-16.1",
            you("act schedule-cruise; schedule slot3"),
        ),
        Step(
            "Flip a token",
            "Scheduling also flips one token of your tower for its bonus. Flip the gray resources "
            "token. It gives 4 resources: here 2 food, 1 oxygen and 1 fuel.",
            "GC-16.2",
            you("flip gray-resources"),
        ),
        Step(
            "Sell a ticket",
            "Guests are won with ads: just 1 at the front of the queue. Sell your cruise to a "
            "family. It pays money, and reputation because it goes where families like to go.",
            "GC-16.14",
            you("act advertise; sell slot3 family front"),
        ),
        Step(
            "One cabin, one guest",
            "A ticket holder who is left behind costs 2 reputation, and you have only one cabin. "
            "Sell no more, and end your turn.",
            "GC-20.11",
            you("done; end"),
        ),
        Step(
            "Ready to launch",
            "This list always shows what a launch still lacks. You have it all: a cruise, a "
            "cabin, a guest, supplies and a worker at home to be the pilot. Launch!",
            "GC-20.1",
            plays(1, "place worker L3")
            + plays(2, "fund ads")
            + plays(1, "act build-segments; build zero-g-deck ship1; build piano-lounge ship1")
            + plays(1, "done; end")
            + plays(2, "place worker L4; act gain-resources; draw 1 food 1 oxygen 1 fuel")
            + plays(2, "done; end")
            + you("launch ship1 worker"),
            show="checklist",
        ),
        Step(
            "The countdown",
            "Your ticket holder boards for free. Then load the ship: 1 food for each guest and "
            "the pilot, 1 oxygen for each segment, and the cruise's fuel.",
            "GC-20.15",
            you("board family ticket; pay 2 food 2 oxygen 2 fuel"),
        ),
        Step(
            "Liftoff!",
            "Your cockpit scored 2 VP, and the launch put a cube of yours on the progress track. "
            "That track is the game's clock. The next lesson follows your ship.",
            "GC-20.14",
            show="progress ship:ship1",
        ),
    ),
    INTRO,
)

VOYAGE: Final = Lesson(
    "first-voyage",
    "cruise",
    "A voyage and a meeting",
    "A day in space, a destination, technologies and the annual meeting.",
    5,
    lambda: ending(LAUNCH),
    (
        Step(
            "Under way",
            "Your ship has just lifted off with one family aboard. From now on it flies one stop "
            "at the start of each of your turns, which costs no action. End this turn.",
            "GC-22.1",
            you("end"),
            show="voyage",
        ),
        Step(
            "A day in space",
            "Here each guest pays for every icon of their own type on your ship. In this game "
            "families pay 1 money an icon, and both your segments show one. Fly on.",
            "GC-22.3",
            plays(1, "meeting; fund money; fund ads; act schedule-cruise; schedule slot1")
            + plays(1, "flip gray-resources; end")
            + plays(2, "place worker L6; act schedule-cruise; schedule slot2")
            + plays(2, "flip gray-money; done; end")
            + you("advance ship1"),
            show="ship:ship1 guest-bonuses",
        ),
        Step(
            "Call a meeting",
            "That paid 2 money. But one worker is a pilot and the other is still out, so you "
            "must call a meeting. It brings your workers home, each with a funding bonus. "
            "Take money.",
            "GC-18.1",
            you("meeting; fund money"),
        ),
        Step(
            "One action",
            "A meeting gives one action, beside any link of yours. Take a second ship: its engine "
            "pays a bonus now, but it costs 5 VP if it never flies. Then end your turn.",
            "GC-18.3",
            you("act acquire-ship; acquire bay1; fund money; end"),
        ),
        Step(
            "A destination",
            "Fly on to the family destination. The token that you flipped rode here on the "
            "engine. Drop it on an upgrade, which is yours for the rest of the game.",
            "GC-22.7",
            plays(
                1, "launch ship1 worker; board adventurous front; pay 2 food 2 oxygen 2 fuel; end"
            )
            + plays(2, "meeting; fund money; fund ads; done; end")
            + you("advance ship1; upgrade F3"),
            show="voyage",
        ),
        Step(
            "Sell an excursion",
            "This is where the points are. Each guest's excursion scores 3 VP, and 1 more for "
            "each token of yours on this type. It costs 1 ad if the guest likes the place, else 2.",
            "GC-22.12",
            you("tour family"),
        ),
        Step(
            "Invent a technology",
            "Send your worker to the Sunset Tower and build a development. It gives you a link or "
            "a technology for good, and frees storage. Build from the fuel row, on the marked "
            "technology.",
            "GC-14.9",
            you("place worker L1; act build-development; develop fuel T1; pay 5 money"),
        ),
        Step(
            "Pay a fee",
            "You may cross a rival's link too, for a fee: 2 money to {2} now, and less as your "
            "reputation grows. Cross this one to draw agenda cards.",
            "GC-6.13",
            you("act draw-agendas"),
            show="area:E61",
        ),
        Step(
            "Agenda cards",
            "Take two. Playing a card is never an action: use its ability, or spend it as the "
            "resource in its corner.",
            "GC-19.1",
            you("pick bulk-transaction; pick titanium-framing"),
        ),
        Step(
            "Cubes and wings",
            "Each launch adds a cube to this year's row, and so does each company goal, which "
            "also earns a wing. One space is left, and {2} is about to launch. End your turn.",
            "GC-26.1",
            you("end"),
            show="progress",
        ),
        Step(
            "The annual meeting",
            "A full row ends the year. Everyone scored their wings times their cubes of that "
            "year, and the most reputation counted as one more cube. The third year ends the game.",
            "GC-26.5",
            plays(1, "advance ship1; place worker L2; done; end")
            + plays(
                2, "launch ship1 worker; board relaxing middle; pay 2 food 2 oxygen 2 fuel; end"
            ),
            show="progress reputation",
        ),
        Step(
            "Home again",
            "Fly home. The pilot brings a funding bonus, and the ship is ready to be lengthened "
            "and launched again. Take money for that.",
            "GC-22.14",
            you("advance ship1; fund money"),
            show="voyage",
        ),
        Step(
            "You are ready",
            "Build, schedule, launch, and repeat with more cabins. At the end, segments, cockpits, "
            "developments and reputation score too. Touch anything that cannot be used to learn "
            "why. In a real game, the light bulb gives hints.",
            "GC-28",
        ),
    ),
    INTRO,
)
