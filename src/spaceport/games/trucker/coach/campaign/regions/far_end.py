"""Class IV, the fleet IVC, and the race that ends the campaign."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals, licences
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, magpie, pell

_JOBS: Final = (
    Job(
        "two-halves",
        "A Job of Two Halves",
        Place(20, 20, "wreck"),
        opened_by=("road-works",),
        licence=licences.CLASS_IV,
        flights=("IV",),
        options={"expansions": "another"},
        rivals=("medium-magpie", "medium-brick"),
        new=(
            "Class IV is a giant of two halves, dealt at random. Before the launch you choose its "
            "insurance."
        ),
        goals=(goals.arrive_and_win(), goals.lose_at_most(6), goals.earn(75)),
        before=(
            pell("The front came from one catalogue and the back from another. Do introduce them."),
            magpie("It's so big that it has weather."),
        ),
        after=(pell("The harbour master took you for a moon, and has named you after his wife."),),
    ),
    Job(
        "four-at-once",
        "Four at Once",
        Place(54, 36, "ringed"),
        opened_by=("two-halves",),
        licence=licences.CLASS_IV,
        flights=("IVC",),
        options={"expansions": "another"},
        rivals=("medium-dash", "medium-gran"),
        new=(
            "Class IVC is four ships, until two dice open the squares that link them. Each needs a "
            "crew and an engine."
        ),
        goals=(goals.arrive_and_win(), goals.lose_at_most(8), goals.earn(70)),
        before=(
            pell("Head office has found a way to have four accidents for one wage."),
            gran("It's just like having children, dear. Count them now and then."),
        ),
        after=(pell("You are now a fleet. There is no more money, but you may have a hat."),),
    ),
    Job(
        "armed-convoy",
        "Armed Convoy",
        Place(28, 68, "raider"),
        opened_by=("four-at-once",),
        licence=licences.CLASS_IV,
        flights=("IVC",),
        options={"expansions": "another", "missions": "armed-convoy"},
        rivals=("hard-brick", "medium-magpie"),
        new=("This mission pays for shields on each ship that has a cannon and a battery."),
        goals=(goals.arrive_with(55), goals.earn_by_mission(24), goals.win_by(15)),
        before=(
            pell(
                "Every raider in the sector has heard about the parcel. Magpie may have mentioned "
                "it."
            ),
            brick("I'll see you safe to the starting line. After that, nothing personal."),
        ),
        after=(
            brick("Best day of my life. Even Keith joined in."),
            pell("Get some sleep. The race is tomorrow, and the parcel is due forty years ago."),
        ),
    ),
    Job(
        "far-end-run",
        "The Far End Run",
        Place(76, 76, "cup"),
        opened_by=("armed-convoy",),
        licence=licences.CLASS_IV,
        flights=("IIC", "IIIC", "IVC"),
        options={"expansions": "big,another"},
        rivals=("medium-dash", "steady-brick", "medium-magpie", "medium-gran"),
        new=(
            "A race of three flights against all four rivals. Credits add up from flight to flight."
        ),
        goals=(goals.win(), goals.finish_every_flight(), goals.win_by(40)),
        before=(
            dash("Three flights. I'll try to leave you some of the third."),
            magpie("I've already sold the film rights. You come fourth."),
            brick("Good luck, all. I mean that as a warning."),
            gran("I've been going easy on you, dear."),
        ),
        after=(
            pell("You have won the Far End Run. I have had to sit down."),
            pell("Now, I believe that you have a parcel to deliver."),
        ),
    ),
)
REGION: Final = Region("far-end", "Far End", fee=100, jobs=_JOBS)
