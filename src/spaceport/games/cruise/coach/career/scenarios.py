"""The twelve scenarios, in order. `benchmarks.career` measures how hard their goals are."""

from typing import Final

from spaceport.coach.challenges import Challenge
from spaceport.games.cruise.coach.career.goals import at_least, score, win, win_by
from spaceport.games.cruise.coach.career.scenario import Scenario
from spaceport.games.cruise.coach.career.starts import Company, Start
from spaceport.games.cruise.components.modules import ACCOMMODATIONS, ADVANCEMENTS, modules_in

_IN_ORDER: Final = (
    Scenario(
        "holiday-cover",
        "Holiday Cover",
        "The director has gone on one of her own cruises and likes it too much to come back. "
        "Her note says: the ship is built, the tanks are full, do not touch the fern.",
        "Only a few turns are left. Your ship needs a cruise and some guests.",
        minutes=15,
        rivals=("easy-nova",),
        options={"setup": "intro"},
        start=Start(
            spaces_left=4,
            companies=(
                Company(10, 6, 30, 4, (3, 3, 3), ("FRA", "F"), "R", ("E23", "E45", "T1"), ("R2",)),
                Company(6, 2, 30, 3, (1, 1, 1), ("AR",), "F", ("E12", "E56"), ("A1",)),
            ),
        ),
        goals=(at_least(2, "guests"), win(), score(100)),
    ),
    Scenario(
        "the-inheritance",
        "The Inheritance",
        "Great-uncle Osric has left you his cruise line, and one of two sealed envelopes. "
        "The money, it turns out, went to the envelopes.",
        "You have two ships and a good name, but no money.",
        minutes=30,
        rivals=("easy-tamsin",),
        modules=("starting-upgrades",),
        start=Start(
            spaces_left=7,
            companies=(
                Company(0, 3, 0, 8, (2, 2, 2), ("RRF", "A"), "A", ("E12", "E34")),
                Company(10, 3, 0, 4, (1, 1, 1), ("FA",), "R", ("E23", "E56")),
            ),
        ),
        goals=(win(), at_least(4, "upgrades"), score(135)),
    ),
    Scenario(
        "company-town",
        "Company Town",
        "Vesper Lyle has put her name on the quay, the domes and most of the benches. "
        "The town now pays whoever builds beside it, and you have brought a shovel.",
        "Every location pays its bonus, and Vesper has built on four links.",
        minutes=15,
        rivals=("steady-vesper",),
        modules=("location-bonuses",),
        options={"variants": ["active-bonuses"]},
        start=Start(
            spaces_left=4,
            companies=(
                Company(18, 4, 35, 5, (2, 2, 2), ("AFR", "RF"), "", ("E12", "E23"), ("F1",)),
                Company(
                    4, 2, 30, 4, (1, 1, 1), ("FR",), "A", ("E34", "E45", "E56", "E61"), ("R2",)
                ),
            ),
        ),
        goals=(win(), at_least(5, "developments"), score(125)),
    ),
    Scenario(
        "some-assembly-required",
        "Some Assembly Required",
        "The new segments came flat-packed, with a leaflet and one small key. "
        "Orrin Bask says that his went together first time. Orrin is lying.",
        "You have five blueprints and money to build them, but only an empty hull.",
        minutes=30,
        rivals=("steady-orrin",),
        modules=("cabin-matching", "extra-engine"),
        start=Start(
            spaces_left=7,
            engine=16,
            companies=(
                Company(20, 4, 0, 3, (2, 2, 2), ("",), "AARFF", ("E23", "E45")),
                Company(6, 2, 0, 3, (1, 1, 1), ("RF",), "", ("E12", "E56")),
            ),
        ),
        goals=(win(), at_least(8, "segments"), score(115)),
    ),
    Scenario(
        "employee-of-the-month",
        "Employee of the Month",
        "Your staff have read that they could be promoted, and have stopped sitting down. "
        "One of them is already at two meetings at once.",
        "You start with an expert who roams, and Nova starts ahead.",
        minutes=15,
        rivals=("steady-nova",),
        modules=("advancements-tokens", "advancements-experts"),
        start=Start(
            spaces_left=4,
            expert_tile=7,
            gray_tokens=(4, 6, 8, 9),
            companies=(
                Company(8, 4, 30, 4, (2, 2, 2), ("FFA", "RA"), "R", ("E34", "E61"), ("R1",), 1),
                Company(8, 3, 40, 4, (2, 2, 1), ("ARF", "A"), "F", ("E12", "E45"), ("A1",)),
            ),
        ),
        goals=(win(), at_least(2, "experts"), score(100)),
    ),
    Scenario(
        "patent-pending",
        "Patent Pending",
        "Your laboratory has invented two things, and knows what one of them is for. "
        "Both rivals would like to borrow them, just for a minute.",
        "You own two technologies and no link, at a table of three.",
        minutes=45,
        rivals=("steady-vesper", "steady-tamsin"),
        modules=("advanced-technologies",),
        start=Start(
            spaces_left=11,
            technologies=(1, 2, 3, 7),
            companies=(
                Company(10, 3, 0, 3, (2, 2, 1), ("AF",), "R", ("T1", "T2")),
                Company(10, 3, 0, 3, (2, 2, 1), ("RF",), "A", ("E12", "E34")),
                Company(10, 3, 0, 5, (2, 2, 1), ("AR",), "F", ("E23", "E56")),
            ),
        ),
        goals=(win(), at_least(3, "improved"), score(105)),
    ),
    Scenario(
        "any-other-business",
        "Any Other Business",
        "The board meets in an hour, and the accounts are mostly doodles. "
        "Luckily, you have been saving up items for the agenda.",
        "You hold four of the new cards, and very little else.",
        minutes=15,
        rivals=("medium-tamsin",),
        modules=("advanced-technologies", "advancements-cards"),
        start=Start(
            spaces_left=4,
            companies=(
                Company(
                    4,
                    2,
                    25,
                    4,
                    (1, 1, 1),
                    ("RAF", "FA"),
                    "",
                    ("E12", "E45", "T3"),
                    ("F2",),
                    cards=(37, 39, 41, 42),
                ),
                Company(6, 3, 30, 6, (1, 1, 1), ("RRA", "F"), "F", ("E23", "E56"), ("R2",)),
            ),
        ),
        goals=(win(), at_least(4, "cards"), win_by(25)),
    ),
    Scenario(
        "the-audit",
        "The Audit",
        "Head office has sent Rachel to run a line beside yours, for comparison. "
        "She does not eat lunch. Your only ally is a tour guide with a very large umbrella.",
        "A whole game against Rachel, with a tour guide on your staff from the first day.",
        minutes=45,
        rivals=(),
        modules=("accommodations-experts",),
        options={"rachel": "hard"},
        start=Start(expert_tile=9, companies=(Company(money=4, experts=1),)),
        goals=(win(), at_least(40, "excursions"), win_by(25)),
    ),
    Scenario(
        "all-inclusive",
        "All Inclusive",
        "Guests used to look out of the window. Now they want a spa, a casino and a wave pool, "
        "and somebody has promised them all three in your brochure.",
        "You start with one grand ship, and no ads to fill it.",
        minutes=30,
        rivals=("medium-orrin",),
        modules=("specialised-blueprints",),
        start=Start(
            spaces_left=7,
            companies=(
                Company(8, 0, 0, 3, (2, 2, 2), ("ARF",), "R", ("E23", "E61")),
                Company(10, 3, 0, 3, (2, 2, 2), ("FA",), "RF", ("E12", "E45")),
            ),
        ),
        goals=(win(), at_least(4, "triggers"), win_by(25)),
    ),
    Scenario(
        "one-star-review",
        "The One-Star Review",
        "A famous critic found a sock in the soup, and has told four planets. "
        "Tamsin Roe sends her sympathy, on a billboard.",
        "Your reputation is gone, and Tamsin's is high.",
        minutes=15,
        rivals=("hard-tamsin",),
        modules=("specialised-blueprints", "accommodations-tokens"),
        start=Start(
            spaces_left=4,
            gray_tokens=(4, 5, 10, 11),
            companies=(
                Company(12, 6, 23, 0, (2, 2, 2), ("RFA", "AR"), "", ("E34", "E56", "T2"), ("R2",)),
                Company(4, 2, 30, 10, (1, 1, 1), ("FFR", "A"), "A", ("E12", "E45"), ("F3",)),
            ),
        ),
        goals=(win(), at_least(7, "reputation"), win_by(10)),
    ),
    Scenario(
        "the-trade-fair",
        "The Trade Fair",
        "Everybody who is anybody has a stand, and Vesper's has a waterfall. "
        "You have a showroom, a bowl of mints and two years to make an impression.",
        "You own the Ship Showroom, and Vesper owns the Index Reservatory.",
        minutes=30,
        rivals=("hard-vesper",),
        modules=("specialised-blueprints", "new-technologies"),
        start=Start(
            spaces_left=7,
            technologies=(10, 9, 3, 1),
            companies=(
                Company(8, 6, 0, 3, (1, 1, 1), ("FRA",), "", ("E23", "T1")),
                Company(13, 3, 0, 3, (2, 2, 2), ("AR",), "F", ("E56", "T2")),
            ),
        ),
        goals=(win(), at_least(5, "triggers"), win_by(15)),
    ),
    Scenario(
        "the-corner-office",
        "The Corner Office",
        "The director has written at last: she is staying out there, and her chair is free. "
        "Three others have measured it already. Whoever wins also gets the fern.",
        "A whole game for four, with both expansions. You move last, and are short of money.",
        minutes=90,
        rivals=("medium-nova", "medium-orrin", "medium-vesper"),
        modules=(ADVANCEMENTS, ACCOMMODATIONS),
        options={"first": "1"},
        start=Start(companies=(Company(money=7, reputation=3, cards=(44,)),)),
        goals=(win(), score(215), win_by(20)),
    ),
)
SCENARIOS: Final = {scenario.id: scenario for scenario in _IN_ORDER}


def challenge_named(name: str) -> Challenge | None:
    return SCENARIOS[name].challenge if name in SCENARIOS else None


def new_modules(scenario: Scenario) -> list[str]:
    """Those that no earlier scenario uses."""
    earlier = _IN_ORDER[: _IN_ORDER.index(scenario)]
    met = {name for each in earlier for name in modules_in(each.modules)}
    return [name for name in modules_in(scenario.modules) if name not in met]
