"""The spliced ships, IC and IIC."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals, licences
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, magpie, pell

_JOBS: Final = (
    Job(
        "cut-and-shut",
        "Cut and Shut",
        Place(18, 20, "wreck"),
        opened_by=("short-cut",),
        licence=licences.SPLICE,
        flights=("IC",),
        rivals=("steady-magpie",),
        new=(
            "Class IC has a splice down the middle. It joins only like connectors, and turns and "
            "doubles attacks."
        ),
        goals=(goals.arrive_with(12), goals.win(), goals.lose_at_most(0)),
        before=(
            pell("Head office has bought the latest model. It is two earlier models."),
            magpie("I sold them both halves. Separately."),
        ),
        after=(pell("Both sides arrived on the same day. The makers say that is a first."),),
    ),
    Job(
        "stitch-up",
        "Stitch-Up",
        Place(52, 30, "station"),
        opened_by=("cut-and-shut",),
        licence=licences.SPLICE,
        flights=("IC",),
        options={"missions": "stitch-up"},
        rivals=("steady-gran", "steady-dash"),
        new=("This mission pays for each joint across the splice."),
        goals=(goals.arrive_with(16), goals.earn_by_mission(11), goals.win_by(10)),
        before=(
            pell("A reporter claims that our ship is two wrecks welded together. Hide the join."),
            gran("Small, even stitches, dear. I did Brick's ear the same way."),
        ),
        after=(pell("The paper has printed an apology. It now says one wreck."),),
    ),
    Job(
        "extension",
        "The Extension",
        Place(26, 58, "wreck"),
        opened_by=("cut-and-shut",),
        licence=licences.SPLICE,
        flights=("IIC",),
        rivals=("steady-brick", "steady-magpie"),
        new=("Class IIC is the spliced ship with its orange squares added, on a longer flight."),
        goals=(goals.arrive_with(15), goals.lose_at_most(2), goals.win_by(5)),
        before=(
            pell("We have built on at both ends. Do not mention it to the planning office."),
            brick("More corners. You can get a cannon in a corner."),
        ),
        after=(
            magpie("I had your parcel X-rayed while you were parking. It's got two handles."),
            pell("So has a chamber pot. Put it back under the seat."),
        ),
    ),
    Job(
        "night-lights",
        "Night Lights",
        Place(82, 46, "moon"),
        opened_by=("stitch-up",),
        licence=licences.CARGO,
        flights=("II",),
        options={"missions": "night-lights"},
        rivals=("steady-gran", "medium-dash"),
        new=(
            "The squares around radioactive cargo get no crew or cells, and two such tiles may not "
            "be joined."
        ),
        goals=(goals.arrive_with(20), goals.win(), goals.deliver_special_cargo(1)),
        before=(
            pell(
                "A planet with no sun would like something that glows. The Scrapyard has a heap of "
                "it."
            ),
            dash("Is it meant to make my teeth hum?"),
        ),
        after=(
            pell(
                "They can see one another at last. Two weddings are off, but on the whole they are "
                "pleased."
            ),
        ),
    ),
    Job(
        "spitting-image",
        "Spitting Image",
        Place(68, 81, "ringed"),
        opened_by=("extension", "stitch-up"),
        licence=licences.SPLICE,
        flights=("IIC",),
        options={"missions": "spitting-image"},
        rivals=("steady-dash", "steady-gran"),
        new=(
            "This mission pays for components of one sort that mirror each other from left to "
            "right."
        ),
        goals=(goals.arrive_with(15), goals.earn_by_mission(6), goals.win_by(10)),
        before=(
            pell(
                "Twins have inherited this ship, and mean to saw it in half. Neither must feel "
                "cheated."
            ),
            dash("I'm perfectly symmetrical myself. I check most mornings."),
        ),
        after=(
            pell(
                "Each twin is sure that the other got the better half. The family has never been "
                "closer."
            ),
        ),
    ),
)
REGION: Final = Region("scrapyard", "Scrapyard", fee=40, jobs=_JOBS)
