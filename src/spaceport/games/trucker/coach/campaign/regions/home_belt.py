"""The first jobs, all in Class I. Until the last of them, building mistakes are refused."""

from typing import Final

from spaceport.games.trucker.coach.campaign import goals
from spaceport.games.trucker.coach.campaign.job import Job, Place, Region
from spaceport.games.trucker.coach.campaign.story import brick, dash, gran, magpie, pell

_JOBS: Final = (
    Job(
        "first-delivery",
        "First Delivery",
        Place(20, 17, "station"),
        opened_by=(),
        flights=("I",),
        options={"assisted": "on", "learning": "on"},
        rivals=("easy-gran",),
        new=(
            "There is no timer, and a tile goes only where it fits. Fit some engines, some holds "
            "and a cannon."
        ),
        goals=(goals.arrive(), goals.earn(8), goals.win()),
        before=(
            pell(
                "Welcome to Last Resort Haulage. We have no ships, so you will be building your "
                "own."
            ),
            pell("Keep this parcel under your seat. It is for Far End, and only forty years late."),
            gran("I'll fly alongside, dear. Engines go at the back."),
        ),
        after=(
            gran("There. Most of that was a spaceship."),
            pell("The client is astonished. We shall put that in the brochure."),
        ),
    ),
    Job(
        "on-the-clock",
        "On the Clock",
        Place(50, 25, "moon"),
        opened_by=("first-delivery",),
        flights=("I",),
        options={"assisted": "on", "hourglass": "120"},
        rivals=("easy-dash",),
        new=(
            "Building now has a limit, and whoever finishes first starts in front. A ship with no "
            "engine or no human can now be put out."
        ),
        goals=(goals.arrive(), goals.earn(10), goals.arrive_first()),
        before=(
            pell("Ice cream, for a moon that is rather near its sun. Do not dawdle."),
            dash("Take a good look at my face. From now on you'll get the other side."),
        ),
        after=(
            dash("I'd have been quicker, but I stopped to admire my time."),
            pell("They have signed for four tons of milkshake. Well done."),
        ),
    ),
    Job(
        "market-day",
        "Market Day",
        Place(19, 52, "planet"),
        opened_by=("on-the-clock",),
        flights=("I",),
        options={"assisted": "on", "hourglass": "120"},
        meets=("planets",),
        rivals=("easy-magpie",),
        new=(
            "Planets offer goods, which sell when you arrive. Fit holds: red goods pay best, and "
            "need a special hold."
        ),
        goals=(goals.arrive(), goals.deliver_goods(3), goals.win()),
        before=(
            pell("The stalls at Little Haggling are bare. Bring whatever you find on the way."),
            magpie("Anything not bolted down is cargo. And I have a spanner."),
        ),
        after=(
            magpie("Nice haul. Is that parcel for sale? It rattles like money."),
            pell("It is not. It is late, which is quite different."),
        ),
    ),
    Job(
        "toll-road",
        "Toll Road",
        Place(62, 55, "raider"),
        opened_by=("on-the-clock",),
        flights=("I",),
        options={"assisted": "on", "hourglass": "120"},
        meets=("pirates", "smugglers", "slavers"),
        rivals=("easy-brick",),
        new=(
            "An enemy lies in wait. Read the card piles to learn its strength, and fit cannons to "
            "beat it."
        ),
        goals=(goals.arrive(), goals.lose_at_most(2), goals.defeat_an_enemy()),
        before=(
            pell("Some gentlemen have set up a toll on this route. They do not give receipts."),
            brick("I always carry exact change. It comes out of the front, very fast."),
        ),
        after=(
            brick("Lovely people. We exchanged a few words, and one of their wings."),
            pell("I shall enter the scorch marks under travel expenses."),
        ),
    ),
    Job(
        "school-trip",
        "School Trip",
        Place(32, 83, "ringed"),
        opened_by=("market-day",),
        flights=("I",),
        options={"assisted": "on", "hourglass": "120", "missions": "school-trip"},
        rivals=("easy-gran", "easy-magpie"),
        new=(
            "A mission adds its own terms of pay. This one pays for each of the crew who arrives, "
            "so fit cabins."
        ),
        goals=(goals.arrive(), goals.deliver_crew(4), goals.win()),
        before=(
            pell(
                "Class 4B is going to see the rings. Bring back the same number, and ideally the "
                "same ones."
            ),
            gran("I've packed sandwiches. They double as armour."),
        ),
        after=(pell("The children have written to thank you. Several drew the fire."),),
    ),
    Job(
        "driving-test",
        "Driving Test",
        Place(83, 82, "station"),
        opened_by=("school-trip", "toll-road"),
        flights=("I",),
        options={"hourglass": "120"},
        rivals=("easy-dash", "easy-brick"),
        new=(
            "From now on you can place a tile where it does not fit. The spot check takes it off, "
            "at your cost."
        ),
        goals=(goals.arrive_with(5), goals.lose_at_most(2), goals.win()),
        before=(
            pell(
                "The examiner will check every joint. Until today I have been doing that, with a "
                "stick."
            ),
            dash("I've taken this test eleven times. Nobody knows it better."),
        ),
        after=(
            pell("You have passed. The examiner will say so himself when he stops shaking."),
            pell("Buy a Class II licence, and the Freight Lanes are yours."),
        ),
    ),
)
REGION: Final = Region("home-belt", "Home Belt", fee=20, jobs=_JOBS)
