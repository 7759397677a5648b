"""Class III, and both big expansions."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals, licences
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, magpie, pell

_JOBS: Final = (
    Job(
        "wide-load",
        "Wide Load",
        Place(18, 19, "ringed"),
        opened_by=("spitting-image",),
        licence=licences.CLASS_III,
        flights=("III",),
        rivals=("steady-magpie", "steady-brick"),
        new=("Class III is a broad freighter, on a long flight with the hardest cards so far."),
        goals=(goals.arrive_with(28), goals.deliver_goods(10), goals.win_by(5)),
        before=(
            pell("This one has its own postcode. Allow ten minutes to walk to the engines."),
            magpie("I once lost a whole planet in the back of one of these."),
        ),
        after=(
            gran("Far End, is it? They used to hold a race out there. I won it, you know."),
            gran("Never did get the cup."),
        ),
    ),
    Job(
        "optional-extras",
        "Optional Extras",
        Place(52, 36, "station"),
        opened_by=("wide-load",),
        licence=licences.CLASS_III,
        flights=("III",),
        options={"expansions": "big"},
        rivals=("steady-dash", "medium-magpie"),
        new=(
            "The Big Expansion adds new components, cyan aliens and loans. Pick a new tile up to "
            "read what it does."
        ),
        goals=(goals.arrive_with(30), goals.deliver_aliens(1), goals.win_by(15)),
        before=(
            pell("A salesman called while I was out. We now own a great many gadgets."),
            dash("I don't know what this one does, so I've fitted three."),
        ),
        after=(
            pell(
                "The salesman asks whether you would recommend it to a friend. I said that you had "
                "rivals."
            ),
        ),
    ),
    Job(
        "small-print",
        "The Small Print",
        Place(18, 60, "rocks"),
        opened_by=("wide-load",),
        licence=licences.CLASS_III,
        flights=("IIIA",),
        rivals=("medium-gran", "medium-magpie"),
        new=(
            "Class IIIA is thin in the waist, and uninsured: you pay for every component that you "
            "lose."
        ),
        goals=(goals.arrive_with(28), goals.lose_at_most(2), goals.win_by(5)),
        before=(
            pell("I showed the insurers a picture of this ship. They are still laughing."),
            gran("Mind the middle, dear. Mine once arrived in instalments."),
        ),
        after=(pell("The insurers have seen you land, and now offer to cover the ashtray."),),
    ),
    Job(
        "uninvited",
        "Uninvited Guests",
        Place(50, 72, "raider"),
        opened_by=("optional-extras",),
        licence=licences.CLASS_II,
        flights=("II",),
        options={"expansions": "another"},
        meets=("commandos", "predators"),
        rivals=("steady-gran", "medium-brick"),
        new=(
            "Intruders come aboard and walk along your corridors. Another Big Expansion also adds "
            "its own components."
        ),
        goals=(goals.arrive_with(20), goals.deliver_crew(6), goals.win_by(5)),
        before=(
            pell("Something on this route lets itself in. Do not offer it tea."),
            brick("They're on the inside? But all my guns point out!"),
        ),
        after=(brick("One of them's still in my airing cupboard. I've named him Keith."),),
    ),
    Job(
        "blockade-run",
        "Blockade Run",
        Place(84, 80, "raider"),
        opened_by=("uninvited",),
        licence=licences.CLASS_III,
        flights=("III",),
        options={"missions": "blockade-run"},
        rivals=("medium-brick", "steady-magpie"),
        new=("Goods sell for triple, but the last card is a hard Combat Zone."),
        goals=(goals.arrive_with(80), goals.deliver_goods(11), goals.win_by(30)),
        before=(
            pell(
                "The colony at Fort Stubborn will pay anything for anything. There is a small "
                "siege."
            ),
            magpie("Triple? Say it again, slowly."),
        ),
        after=(pell("The siege is over. Both sides were queuing at your hatch, and got talking."),),
    ),
)
REGION: Final = Region("deep-haul", "Deep Haul", fee=50, jobs=_JOBS)
