"""The torus, IIIC."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals, licences
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, pell

_JOBS: Final = (
    Job(
        "no-outside",
        "No Outside",
        Place(20, 22, "ring"),
        opened_by=("blockade-run",),
        licence=licences.TORUS,
        flights=("IIIC",),
        rivals=("medium-gran", "steady-dash"),
        new=(
            "Class IIIC wraps round: each edge joins the opposite one. Its largest gap sets the "
            "premium that you pay."
        ),
        goals=(goals.arrive_with(32), goals.exposed_at_most(4), goals.win_by(15)),
        before=(
            pell(
                "Space is bent here, so the ship is too. If you see someone ahead, do not wave. It "
                "is you."
            ),
            dash("At last, a worthy opponent."),
        ),
        after=(dash("I overtook myself twice. I'm gutted, and also delighted."),),
    ),
    Job(
        "ring-road",
        "Ring Road",
        Place(56, 44, "ring"),
        opened_by=("no-outside",),
        licence=licences.TORUS,
        flights=("IIIC",),
        options={"missions": "ring-road"},
        rivals=("medium-dash", "medium-brick"),
        new=("This mission pays for each full row or column at launch."),
        goals=(goals.arrive_with(60), goals.earn_by_mission(40), goals.win_by(10)),
        before=(
            pell("The crew has started a running club. They want laps, with no holes to jump."),
            brick("I fired a warning shot here last week. Do duck if you hear it."),
        ),
        after=(pell("The club has run two hundred miles without leaving the canteen."),),
    ),
    Job(
        "museum-pieces",
        "Museum Pieces",
        Place(22, 72, "moon"),
        opened_by=("no-outside",),
        licence=licences.CARGO,
        flights=("II",),
        options={"missions": "museum-pieces"},
        rivals=("medium-magpie", "medium-gran"),
        new=("Artifacts pay a fortune, but every component in line with their arrows is dead."),
        goals=(goals.deliver_special_cargo(3), goals.earn(65), goals.win()),
        before=(
            pell(
                "Relics of a lost people. Whatever they point at stops working, like head office."
            ),
            gran("That one's a whisk. I had the same model."),
        ),
        after=(
            pell("The museum has put them on show, facing the fuse box. It reopens in the spring."),
        ),
    ),
    Job(
        "road-works",
        "Road Works",
        Place(78, 79, "rocks"),
        opened_by=("ring-road", "museum-pieces"),
        licence=licences.TORUS,
        flights=("IIIC",),
        options={"rough-roads": "2"},
        rivals=("medium-brick", "medium-dash"),
        new=("Two Rough Roads cards apply at once."),
        goals=(goals.arrive_with(28), goals.lose_at_most(4), goals.win_by(15)),
        before=(
            pell("The only road to Far End is being improved. It was passable before."),
            brick("Nine light years of cones, and I've not missed one."),
        ),
        after=(
            pell(
                "News from Far End: they are holding the old race again. All four of your friends "
                "have entered."
            ),
            pell("So have you. I signed for you."),
        ),
    ),
)
REGION: Final = Region("doughnut", "The Doughnut", fee=80, jobs=_JOBS)
