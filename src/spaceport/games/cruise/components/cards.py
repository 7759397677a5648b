"""The agenda cards, each by its number in the component list."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.cruise.components.basics import (
    FOOD,
    FUEL,
    NO_GOODS,
    NO_MODIFIERS,
    NONE,
    OXYGEN,
    Goods,
    Modifiers,
    Moment,
    Perk,
)
from spaceport.games.cruise.components.board import (
    ACQUIRE_BLUEPRINTS,
    ACQUIRE_SHIP,
    ADVERTISE,
    BUILD_DEVELOPMENT,
    BUILD_SEGMENTS,
    GAIN_RESOURCES,
    HIRE_EXPERT,
    PURCHASE_SUPPLIES,
    REFILL_AGENDAS,
    REFILL_SILO,
    SCHEDULE_CRUISE,
)


@dataclass(frozen=True)
class Card:
    id: str
    """The word that moves and views use. Saved moves hold it, so it never changes."""
    name: str
    resource: int
    moments: int
    short: str
    text: str
    gain: Goods = NO_GOODS
    modifiers: Modifiers = NO_MODIFIERS
    """How it changes the decision on which it is played."""
    hook: str = ""
    """Names its effect in `card_effects.py`, where a gain and modifiers cannot say it."""
    price: int = 0
    excludes: int = NONE
    """A card that it cannot be combined with (GC-30.8)."""
    funds_launch: bool = False
    """Whether its ability helps to pay for a launch, whatever else is on the table (GC-20.5)."""
    raises_goods: bool = False
    """Whether older games, too, allow it in the middle of any payment."""
    takes_ship: bool = False
    sells_segment: bool = False
    lends_technology: bool = False
    pays_per_guest: bool = False


def _start_of(action: int) -> int:
    return 1 << action


CARDS: Final = {
    1: Card(
        "bulk-transaction",
        "Bulk Transaction",
        FOOD,
        _start_of(PURCHASE_SUPPLIES),
        "Fill your storage",
        "Instead of the usual purchases, fill one resource to its limit for free, or two for 1 "
        "money.",
        modifiers=Modifiers(Perk.FILL_STORAGE),
        excludes=8,
    ),
    2: Card(
        "social-media-adverts",
        "Social Media Adverts",
        FUEL,
        _start_of(ADVERTISE),
        "2 ads, two cruises",
        "Gain 2 ads first. The two tickets may be for different cruises.",
        gain=Goods(ads=2),
        modifiers=Modifiers(Perk.TWO_CRUISES),
    ),
    3: Card(
        "cargo-hold",
        "Cargo Hold",
        OXYGEN,
        _start_of(GAIN_RESOURCES),
        "Fill a tank, take 7",
        "First fill one silo tank, with no reward. Then take up to 7 resources.",
        modifiers=Modifiers(extra=4),
        hook="fill-tank",
    ),
    4: Card(
        "immaculate-schematics",
        "Immaculate Schematics",
        FOOD,
        _start_of(BUILD_SEGMENTS),
        "A new icon is free",
        "One segment is free if it gives its ship an icon type that it lacks. A surcharge is "
        "still due.",
        modifiers=Modifiers(Perk.FREE_NEW_ICON),
    ),
    5: Card(
        "last-minute-purchase",
        "Last Minute Purchase",
        OXYGEN,
        Moment.FUELLING,
        "Launch on money",
        "Pay money in place of up to 5 launch resources, 1 for 1.",
        modifiers=Modifiers(extra=5),
        funds_launch=True,
    ),
    6: Card(
        "fresh-ideas",
        "Fresh Ideas",
        FUEL,
        _start_of(REFILL_AGENDAS),
        "A card and all bonuses",
        "Take an agenda card first. Then refill the display and collect all four slot bonuses.",
        gain=Goods(cards=1),
        modifiers=Modifiers(Perk.ALL_SLOTS_PAY),
    ),
    7: Card(
        "commissions-fees",
        "Commissions & Fees",
        FOOD,
        _start_of(REFILL_SILO),
        "The silo pays double",
        "Gain 1 more money per step and 1 more reputation. Another card must still be discarded.",
        modifiers=Modifiers(Perk.DOUBLE_SILO_REWARD),
    ),
    8: Card(
        "loyalty-program",
        "Loyalty Program",
        OXYGEN,
        _start_of(PURCHASE_SUPPLIES),
        "3 resources and 3 ads",
        "Instead of the usual purchases, 1 money buys 3 resources and 3 ads.",
        modifiers=Modifiers(Perk.BUNDLE),
        excludes=1,
    ),
    9: Card(
        "collaboration",
        "Collaboration",
        FUEL,
        Moment.ANY_TIME,
        "Use any technology once",
        "Use one technology once this turn for free, invented or not. Gain 1 money per "
        "development under it.",
        hook="lend-technology",
        funds_launch=True,
        lends_technology=True,
    ),
    10: Card(
        "helping-hand",
        "Helping Hand",
        FOOD,
        Moment.BUMPED,
        "3 more funding bonuses",
        "Take 3 more funding bonuses.",
        gain=Goods(funding=3),
    ),
    11: Card(
        "early-bird",
        "Early Bird",
        OXYGEN,
        Moment.PLACED,
        "4 money if alone",
        "Gain 4 money if this is your only worker in the network.",
        gain=Goods(money=4),
        hook="lone-worker",
    ),
    12: Card(
        "benefactor",
        "Benefactor",
        FUEL,
        _start_of(BUILD_DEVELOPMENT),
        "Develop for 2 less",
        "It costs 2 less. Gain 1 reputation per development already in the chosen area.",
        modifiers=Modifiers(Perk.REPUTATION_PER_NEIGHBOUR, discount=2),
    ),
    13: Card(
        "overtime",
        "Overtime",
        FOOD,
        Moment.FIRST_ACTION_DONE,
        "Act, then launch",
        "Give up the second action and launch a ship with this worker.",
        hook="launch-now",
    ),
    14: Card(
        "double-duty",
        "Double Duty",
        OXYGEN,
        _start_of(BUILD_SEGMENTS),
        "Build up to 4 segments",
        "Build up to 4 segments. Building from the offer costs no reputation.",
        modifiers=Modifiers(Perk.NO_REPUTATION_SURCHARGE, extra=2),
    ),
    15: Card(
        "financial-loophole",
        "Financial Loophole",
        FUEL,
        _start_of(BUILD_SEGMENTS),
        "Segments cost 2 less",
        "Each segment built in this action costs 2 less.",
        modifiers=Modifiers(discount=2),
    ),
    16: Card(
        "immediate-installation",
        "Immediate Installation",
        FOOD,
        _start_of(ACQUIRE_SHIP),
        "Mix a ship, then build",
        "The cockpit and engine may come from different pairs. You may then build up to 2 "
        "segments into that ship.",
        modifiers=Modifiers(Perk.MIX_AND_BUILD),
    ),
    17: Card(
        "generous-gratuities",
        "Generous Gratuities",
        OXYGEN,
        Moment.FUELLING,
        "2 money per guest",
        "Gain 2 money per guest aboard.",
        hook="tips",
        funds_launch=True,
        pays_per_guest=True,
    ),
    18: Card(
        "trade-union",
        "Trade Union",
        FUEL,
        Moment.PLACED,
        "One extra action",
        "Take one extra action, without a fee, across a link that holds at least 2 developments.",
        hook="extra-action",
    ),
    19: Card(
        "critical-thinker",
        "Critical Thinker",
        FOOD,
        Moment.ANY_TIME,
        "See 4 cards, keep 1",
        "Turn up 4 cards from the deck. Keep one and gain its resource. Discard the rest in any"
        " order.",
        hook="search-deck",
    ),
    20: Card(
        "angel-investor",
        "Angel Investor",
        OXYGEN,
        Moment.MEETING,
        "Gain 4 money",
        "Gain 4 money.",
        gain=Goods(money=4),
    ),
    21: Card(
        "strategic-relationship",
        "Strategic Relationship",
        FUEL,
        Moment.ANY_TIME,
        "Reputation for money",
        "Trade 1 reputation for 3 money, up to 3 times this turn.",
        hook="trades",
        raises_goods=True,
        funds_launch=True,
    ),
    22: Card(
        "titanium-framing",
        "Titanium Framing",
        FOOD,
        _start_of(BUILD_SEGMENTS),
        "One longer ship",
        "One of your ships may hold one segment more than your limit, for good.",
        hook="frame-ship",
    ),
    23: Card(
        "rapid-assembly",
        "Rapid Assembly",
        OXYGEN,
        Moment.ANY_TIME,
        "Take a ship now",
        "Take a ship from the display. You may gain the bonus of another engine on display in "
        "place of its own.",
        hook="assemble-ship",
        takes_ship=True,
    ),
    24: Card(
        "pivot",
        "Pivot",
        FUEL,
        Moment.FIRST_ACTION_DONE,
        "Move your worker",
        "Move this worker to another location and take the second action from there.",
        hook="move-worker",
    ),
    25: Card(
        "connections",
        "Connections",
        FOOD,
        _start_of(BUILD_DEVELOPMENT),
        "Develop for just 2",
        "The development costs 2, in any mix of money and its row's resource.",
        modifiers=Modifiers(price=2),
    ),
    26: Card(
        "hiring-bonus",
        "Hiring Bonus",
        OXYGEN,
        _start_of(HIRE_EXPERT),
        "Hire for 4 less",
        "The expert costs 4 less.",
        modifiers=Modifiers(discount=4),
    ),
    27: Card(
        "extra-blueprints",
        "Extra Blueprints",
        FUEL,
        _start_of(ACQUIRE_BLUEPRINTS),
        "3 more blueprints",
        "Take up to 3 more blueprints. You may refill the offer after the first 2.",
        modifiers=Modifiers(Perk.EARLY_REFILL, extra=3),
    ),
    28: Card(
        "recycled-segment",
        "Recycled Segment",
        FOOD,
        Moment.ANY_TIME,
        "Move a segment",
        "Move a segment from a ship that has flown to another of your ships, both on Earth. "
        "Gain its VP plus 2 in money.",
        hook="recycle",
        sells_segment=True,
    ),
    29: Card(
        "board-game-cruise",
        "Board Game Cruise",
        OXYGEN,
        Moment.BOARDING,
        "2 more guests",
        "Pay 3 money: one cabin holds 3 guests on this cruise.",
        modifiers=Modifiers(extra=2),
        price=3,
        funds_launch=True,
    ),
    30: Card(
        "marketing-blitz",
        "Marketing Blitz",
        FUEL,
        Moment.ANY_TIME,
        "Gain 3 ads",
        "Gain 3 ads.",
        gain=Goods(ads=3),
        raises_goods=True,
        funds_launch=True,
    ),
    31: Card(
        "windfall",
        "Windfall",
        FOOD,
        _start_of(REFILL_AGENDAS),
        "Double slot bonuses",
        "Every slot bonus that you collect is doubled.",
        modifiers=Modifiers(Perk.DOUBLE_SLOTS),
    ),
    32: Card(
        "productive-meeting",
        "Productive Meeting",
        OXYGEN,
        Moment.MEETING | Moment.RECALL,
        "3 more funding bonuses",
        "Take 3 more funding bonuses.",
        gain=Goods(funding=3),
        excludes=33,
    ),
    33: Card(
        "earnings-boost",
        "Earnings Boost",
        FUEL,
        Moment.MEETING_OPENS,
        "6 money, no funding",
        "Give up all of this meeting's funding bonuses and gain 6 money.",
        gain=Goods(money=6),
        hook="waive-funding",
        excludes=32,
    ),
    34: Card(
        "performance-bonus",
        "Performance Bonus",
        FOOD,
        Moment.CUBE_ADDED,
        "Gain 5 money",
        "Gain 5 money.",
        gain=Goods(money=5),
        funds_launch=True,
    ),
    35: Card(
        "instant-gratification",
        "Instant Gratification",
        OXYGEN,
        _start_of(SCHEDULE_CRUISE),
        "The token leaves now",
        "The token that you flip leaves your tower at once. It still goes on the engine at the "
        "launch.",
        modifiers=Modifiers(Perk.TOKEN_LEAVES),
    ),
    36: Card(
        "family-vacation",
        "Family Vacation",
        FUEL,
        Moment.DESTINATION,
        "3 free excursions",
        "Up to 3 guests of any type score at this destination without ads.",
        modifiers=Modifiers(extra=3),
    ),
}
