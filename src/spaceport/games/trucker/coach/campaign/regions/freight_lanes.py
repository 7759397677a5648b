"""Class II, with aliens, special cargo and the first Rough Road."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals, licences
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, magpie, pell

_JOBS: Final = (
    Job(
        "room-to-spare",
        "Room to Spare",
        Place(20, 19, "planet"),
        opened_by=("driving-test",),
        licence=licences.CLASS_II,
        flights=("II",),
        rivals=("easy-gran", "easy-magpie"),
        new=("Class II is a roomier hull, on a longer flight with harder cards."),
        goals=(goals.arrive_with(10), goals.deliver_goods(5), goals.win()),
        before=(
            pell("A bigger ship. Think of it as more places for things to go wrong."),
            magpie("All those empty squares. I could cry."),
        ),
        after=(
            gran("That parcel of yours, dear. I'm sure I've seen that string before."),
            pell("Nonsense. Next job."),
        ),
    ),
    Job(
        "rock-spotting",
        "Rock Spotting",
        Place(53, 30, "rocks"),
        opened_by=("room-to-spare",),
        licence=licences.CLASS_II,
        flights=("II",),
        options={"missions": "rock-spotting"},
        rivals=("easy-brick", "steady-gran"),
        new=(
            "Join a life support to a cabin, and an alien can live there. This mission pays for a "
            "brown one."
        ),
        goals=(goals.arrive_with(10), goals.deliver_aliens(1), goals.win_by(5)),
        before=(
            pell(
                "Professor Umber wishes to see meteors from close up. I have promised very close."
            ),
            brick("I collect rocks too. Gravel, by the time I'm done."),
        ),
        after=(
            pell(
                "The professor is thrilled. One specimen came in through the wall and sat beside "
                "him."
            ),
        ),
    ),
    Job(
        "dead-weight",
        "Dead Weight",
        Place(16, 52, "moon"),
        opened_by=("room-to-spare",),
        licence=licences.CARGO,
        flights=("II",),
        options={"missions": "dead-weight"},
        rivals=("easy-brick", "steady-dash"),
        new=(
            "Special cargo is built into the ship as tiles. Heavy cargo pays well, but takes from "
            "your engine strength."
        ),
        goals=(goals.arrive_with(12), goals.deliver_special_cargo(1), goals.win_by(5)),
        before=(
            pell("Dumbbells, for a gym on a moon with no gravity. Lift with your knees."),
            dash("You want me to carry something that makes me slower? On purpose?"),
        ),
        after=(
            pell(
                "The members have all set personal records, and the weights have drifted off. They "
                "want more."
            ),
        ),
    ),
    Job(
        "best-china",
        "The Best China",
        Place(48, 60, "planet"),
        opened_by=("dead-weight",),
        licence=licences.CARGO,
        flights=("II",),
        options={"missions": "best-china"},
        rivals=("steady-gran",),
        new=(
            "Fragile cargo breaks if any component around it is destroyed. Pack it deep inside the "
            "ship."
        ),
        goals=(goals.deliver_special_cargo(1), goals.win(), goals.deliver_special_cargo(4)),
        before=(
            pell("The governor's aunt is moving house. She has named the saucers."),
            gran("Wrap them in something soft, dear. I use crew."),
        ),
        after=(
            pell(
                "The aunt has counted everything twice, and is furious to have so little to "
                "complain of."
            ),
        ),
    ),
    Job(
        "fireworks",
        "Fireworks",
        Place(22, 84, "ringed"),
        opened_by=("best-china",),
        licence=licences.CARGO,
        flights=("II",),
        options={"missions": "fireworks"},
        rivals=("steady-brick",),
        new=("Explosive cargo that is destroyed takes the eight squares around it too."),
        goals=(goals.deliver_special_cargo(1), goals.win(), goals.deliver_special_cargo(5)),
        before=(
            pell("Rockets, for Founders' Day. The display is on Saturday, and not before."),
            brick("A ship made of things that go bang. I've dreamt of this."),
        ),
        after=(
            brick("I watched the whole show from inside it. Best seat I ever had."),
            pell("He is quite well. The eyebrows were never his best feature."),
        ),
    ),
    Job(
        "short-cut",
        "The Short Cut",
        Place(83, 78, "rocks"),
        opened_by=("rock-spotting", "best-china"),
        licence=licences.CLASS_II,
        flights=("II",),
        options={"rough-roads": "1"},
        rivals=("steady-dash",),
        new=("A Rough Roads card sets one harsh rule for the flight. Read it before you build."),
        goals=(goals.arrive_with(12), goals.arrive_first(), goals.win_by(5)),
        before=(
            dash("I know a short cut to the Scrapyard. The warning signs are mostly decorative."),
            pell("His last short cut took three years."),
        ),
        after=(
            dash("See? Saved nearly a minute."),
            pell("You have reached the Scrapyard. Keep moving, or they will price you."),
        ),
    ),
)
REGION: Final = Region("freight-lanes", "Freight Lanes", fee=30, jobs=_JOBS)
