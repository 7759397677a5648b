"""The shapes of Galaxy Trucker's catalogue, views, offers and event data.

A square is named "column,row" by the board's printed labels, such as "3,4a". A side or a facing
is 0 front, 1 right, 2 rear or 3 left. A block is "red", "yellow", "green" or "blue".
"""

from typing import Literal, NotRequired, TypedDict

from spaceport.core.view_types import Offer

# Components.


class TileView(TypedDict):
    kind: str
    """A key of the catalogue's `kinds`."""
    sides: str
    """Four digits as the tile lies, from the front clockwise: smooth 0, simple, double, universal.
    A quarter turn clockwise moves the last digit to the start."""
    facing: int
    """Where a barrel, exhaust or thruster points. A shield covers this side and the next one
    clockwise; a second barrel and further plates follow clockwise too. A cannon-engine faces
    with its barrel."""


class PartView(TileView):
    """A tile on a ship. What it does not carry is left out, and it carries nothing until launch."""

    square: str
    humans: NotRequired[int]
    alien: NotRequired[str]
    """One of "purple", "brown" and "cyan"."""
    sleepers: NotRequired[int]
    cells: NotRequired[int]
    goods: NotRequired[list[str]]


class KindView(TypedDict):
    label: str
    help: str
    rule: str
    cells: int
    containers: int
    special: bool
    """Whether any of its containers takes red blocks."""
    reinforced: NotRequired[int]
    """How many do."""
    expansion: NotRequired[str]
    """Either "big" or "another"."""


class TradeView(TypedDict):
    """What a cyan alien may specialise in."""

    label: str
    help: str
    rule: str
    markups: dict[str, int]
    """What it adds to the price of a block, by colour."""


class HandicapView(TypedDict):
    label: str
    help: str


class ThreatView(TypedDict):
    kind: str
    """One of "small-meteor", "large-meteor", "light-fire", "heavy-fire", and the intruders
    "commando" and "predator"."""
    side: int
    """Where it comes from."""
    hands: NotRequired[list[str]]
    """An intruder turns "left" or "right". A double one has both."""
    steps: NotRequired[int]


class PenaltyView(TypedDict):
    measure: str
    """What is compared: "crew", "engines" or "cannons"."""
    kind: str
    """What is suffered: "days", "crew", "goods", or "fire" for the card's `threats`."""
    amount: int


class CardView(TypedDict):
    """Figures that a card does not have are 0 or empty."""

    kind: str
    """A key of `ADVENTURES`, such as "open-space"."""
    stand_in: NotRequired[bool]
    """Its figures are our own."""
    title: str
    help: str
    rule: str
    level: int
    days: int
    """The price of the reward."""
    credits: int
    crew: int
    """Given up for an abandoned ship, or needed for a station."""
    strength: int
    goods: list[list[str]]
    """One list per planet, or the one reward."""
    threats: list[ThreatView]
    penalties: list[PenaltyView]
    """An enemy's one penalty, or the three lines of a Combat Zone."""


class PolicyView(TypedDict):
    premium: int
    limit: int


class LinkView(TypedDict):
    square: str
    mark: str
    """A digit, or "=" for the doubles mark."""
    open: bool


class AreaView(TypedDict):
    name: str
    """A letter, or several for merged areas, such as "BD"."""
    squares: list[str]


class BoardView(TypedDict):
    name: str
    level: int
    geometry: str
    """One of "flat", "splice" and "torus"."""
    blurb: str
    stand_in: str
    """A line to show where the class is chosen, if part of it is not published. Else empty."""
    columns: list[str]
    rows: list[str]
    """Labels from the front. The number to print for "3a" and "3b" is 3."""
    grid: list[str]
    """A string per row, a character per column: "." nothing, "x" a square, "@" the pilot cabin's,
    "o" orange, "1" to "6" and "=" links."""
    splice: int | None
    """The splice runs down the left edge of the column with this index."""
    ships: list[AreaView]
    """The squares that may be built on now, by ship. Most boards have one ship."""
    areas: list[AreaView]
    """The ships as they were before any die, for colours and letters."""
    links: list[LinkView]
    dice: list[int]
    """The building dice rolled so far."""
    loss_limit: int | None
    premiums: list[int]
    """The compulsory premium for a weak spot of 1, 2, ... squares; the last is "or more"."""
    policies: list[PolicyView]
    """Optional insurance."""
    bonuses: list[int]
    """Credits for finishing first, second, ..."""
    looks_bonus: int
    start_gap: int
    """Spaces between the markers at launch."""
    halves: NotRequired[list[str]]
    """Of a Class IV board as it was dealt, such as "F2" and "R5". They meet behind row 7."""


class PresetView(TypedDict):
    label: str
    note: str
    flights: list[str]


class TruckerCatalogue(TypedDict):
    kinds: dict[str, KindView]
    tiles: list[TileView]
    """Every tile unturned. Views name a tile that is not on a ship by its index here."""
    cards: list[CardView]
    boards: dict[str, BoardView]
    """The printed classes, for the lobby. A table draws `TruckerView.board` instead."""
    presets: list[PresetView]
    trades: NotRequired[dict[str, TradeView]]
    handicaps: NotRequired[dict[str, HandicapView]]
    prices: dict[str, int]
    track: int
    """Spaces in a lap."""


# A player.


class FiguresView(TypedDict):
    """While building, these count full batteries and two humans a cabin."""

    cannons: list[float]
    """Unpowered, and with all that the cells aboard can power. Aliens count."""
    engines: list[float]
    """Likewise. A fleet has the figure of its slowest ship."""
    crew: int
    cells: int
    cargo: int
    capacity: int
    shielded: list[int]
    exposed: int


class MistakeView(TypedDict):
    rule: str
    squares: list[str]
    message: str


class ShipView(TypedDict):
    name: str
    """As in `BoardView.ships`."""
    tiles: int
    pieces: int
    """0 if not begun; above 1 if not yet joined."""


class WeakSpotView(TypedDict):
    squares: list[str]
    premium: int


class AsideView(TypedDict):
    tile: int
    out: bool
    """It is in hand or loose on the ship, and this place is kept for it."""


class BuilderView(TypedDict):
    held: int | None
    loose: str | None
    """The square of the tile that `lift` would pick up again."""
    turn: int
    """The quarter turns that the loose tile has, or had when it was lifted."""
    aside: list[AsideView | None]
    """Always two places."""
    reading: int | None
    """A pile's number, from 1."""


class StrikeView(TypedDict):
    """One copy of a threat on one player's board."""

    line: str
    """The label of its column or row, which may be a number that the board does not print."""
    path: list[str]
    """The squares that it crosses, in order, up to the one struck. On a torus it starts on the
    rolled square and may wrap. Empty if the line is off the board."""
    square: str | None
    outcome: str
    """One of "missed", "bounced", "pending", "shielded", "shot" and "destroyed". An intruder that
    finds no way in has "bounced", and one that gets in has "boarded"."""
    by: str | None
    """The square of the shield or cannon that stopped it."""


class WalkView(TypedDict):
    """One intruder's way through a ship."""

    hand: str
    path: list[str]
    """The squares entered so far, in order."""
    end: str
    """One of "pending" (at an auto-defence system), "defeated", "exploded" and "left"."""
    killed: int


class PlayerView(TypedDict):
    board: NotRequired[BoardView]
    """In Class IV, where every player has an outline of their own."""
    partner: NotRequired[int]
    handicap: NotRequired[str]
    trade: NotRequired[str]
    """A key of the catalogue's `trades`, while the cyan alien is aboard."""
    loans: NotRequired[int]
    """What they cost to repay is `debt`."""
    jumped: NotRequired[bool]
    """The ship has jumped clear of this card."""
    thrusters: NotRequired[list[str]]
    """Those fired at `FlightView.attack`. `strikes` are then the moved ones."""
    walks: NotRequired[list[WalkView]]
    """Of the intruders of `FlightView.attack`."""
    parts: list[PartView]
    figures: FiguresView
    ships: list[ShipView]
    mistakes: list[MistakeView]
    weak_spot: WeakSpotView | None
    """On a board with a compulsory premium, until launch."""
    builder: BuilderView | None
    order: int | None
    """The order tile, from 1."""
    credits: int | None
    """Null for a rival until the game is over."""
    debt: int
    lost: int
    loss_limit: int | None
    loss_cost: int
    position: int | None
    """Days from the start space, unbounded. Null when not on the track."""
    place: int | None
    """In flight order, from 1."""
    out: str | None
    """Why the player left this flight: "gave-up", "no-humans", "no-engines" or "lapped"."""
    deciding: str | None
    """The `kind` of the decision that the player is making."""
    declared: float | None
    """The figure declared for this enemy, Open Space or Combat Zone line."""
    planet: int | None
    """Where the player landed on this card, from 1."""
    strikes: list[StrikeView]
    """Of `FlightView.attack`. Empty if it is not aimed at this player."""
    outcomes: list[str]
    """For each of the card's threats so far, the worst outcome for this player."""


# Building.


class RunView(TypedDict):
    name: str
    """One of "Dice", "IV", "III", "II", "I", "Start", "Extra time" and "No timer"."""
    finished_only: bool
    """Whether only a finished player may flip the hourglass onto it."""


class HourglassView(TypedDict):
    runs: list[RunView]
    run: int
    length: int
    """Milliseconds in a full run. What is left of it is `TruckerView.deadline`."""
    action: Literal["flip", "roll"] | None
    """What comes after this run. Null if building ends with it."""
    note: str


class PileView(TypedDict):
    size: int
    reader: int | None
    read: bool
    """Whether you have read it."""
    cards: list[int] | None
    """Only while you are reading it: indexes of the catalogue's `cards`."""


class AidView(TypedDict):
    """A square on which your held tile may be put."""

    square: str
    fits: list[int]
    """The turns with which it makes no mistake there."""
    problems: list[str]
    """For each turn from 0 to 3, the mistake in a few words, or "" if it fits."""
    weak_spot: NotRequired[int]
    """Its size with the tile placed here."""
    premium: NotRequired[int]


class TurnView(TypedDict):
    """Building in turns."""

    seat: int
    points: list[int]
    """By seat: what is left of this turn, or carried over to the next."""
    costs: dict[str, int]
    """Of "draw", "place", "aside" and "read"."""
    allowance: int
    carry: int
    """The most that carries over."""
    rounds: int
    """Rounds of turns in a run of the hourglass."""
    rounds_left: int | None
    """In this run, the present one included. Null on the learning flight."""
    waiting: bool
    """The run is over, and the hourglass waits that many rounds for someone to finish."""


class YardView(TypedDict):
    turn: NotRequired[TurnView]
    face_down: int
    face_up: list[int | None]
    """Tiles keep their places, so there are gaps."""
    hourglass: HourglassView
    piles: list[PileView]
    orders: list[int | None]
    """Who holds order tile 1, 2, ..."""
    closed: bool
    """Time is up, and only the remaining order tiles may be grabbed, until the deadline."""
    aids: list[AidView]
    keep_clear: list[str]
    """Your squares in front of a barrel or behind an exhaust."""
    blocked: dict[str, str]
    """For each of "draw", "return", "aside", "read", "finish", "flip" and "roll" that you cannot
    do now, the reason. In turns also for "place", "take", "fetch" and "end"."""


# The flight.


class AttackView(TypedDict):
    """The latest roll. It stays until the next roll or card."""

    index: int
    """Which of the card's threats, or which attempt at sabotage, from 0."""
    kind: str
    """A threat's kind, or "sabotage"."""
    side: int | None
    """The final side, after any turn by the splice. Null for sabotage."""
    turned: bool
    dice: list[int]
    roller: int


class FlightView(TypedDict):
    cards: int
    turned: list[int]
    """The cards revealed so far. The last is the current one, and stays during the pause."""
    next_level: int | None
    line: int | None
    """The current line of a Combat Zone, from 0."""
    attack: AttackView | None
    known: list[int]
    """Cards that you read while building and that are still to come."""
    upcoming: NotRequired[list[int | None]]
    """With more foresight: the deck from the top, with null for a card that you did not read."""


class DecisionView(TypedDict):
    """What you are asked, outside building. The answers are your offers."""

    kind: str
    """One of "mend", "piece", "aliens", "insure", "pause", "abandon", "power", "cell", "defend",
    "land", "reward", "load", "lose-crew", "lose-goods", "ready", and from the expansions "trade",
    "jump", "steer", "intruder", "diplomat", "wake" and "furnace"."""
    title: str
    text: str
    rule: str
    suggested: str
    """The autopilot's move."""
    routine: bool
    """The suggestion is as good as any, so a page may play it without asking."""
    dock: NotRequired[list[str]]
    """For "load": the blocks waiting to be stowed."""


class LossView(TypedDict):
    square: str
    falls: bool
    """It would fall off, rather than be destroyed or removed."""


class TruckerOffer(Offer):
    """Building moves have only `move`, `label`, `final` and, in turns, `points`."""

    points: NotRequired[int]
    strikes: NotRequired[list[StrikeView]]
    """Where thrusters would move the attack."""

    detail: NotRequired[str]
    """The consequence in a sentence."""
    squares: NotRequired[list[str]]
    """What to click or light up: the tile, the piece, the doubles powered, the shield."""
    losses: NotRequired[list[LossView]]
    """Tiles lost, if the best piece is then kept."""
    cells: NotRequired[int]
    """Battery cells spent."""
    strength: NotRequired[float]
    position: NotRequired[int]
    """Where your marker would end up."""
    goods: NotRequired[list[str]]
    """The blocks gained, moved or lost."""
    wasteful: NotRequired[bool]
    """A cheaper offer has the same result."""


class ResultView(TypedDict):
    """One player's account of one flight. Costs are positive."""

    tiles: int
    """Aboard at launch."""
    place: int | None
    """Null if the player did not finish."""
    rewards: int
    """Credits won from cards."""
    premium: int
    bonus: int
    looks: int
    exposed: int
    goods: list[str]
    sales: int
    lost: int
    losses: int
    waived: int
    """What the player could not pay."""
    fares: NotRequired[int]
    """From luxury cabins. This and the next three are left out when they are 0."""
    fees: NotRequired[int]
    """From the manager."""
    subsidy: NotRequired[int]
    """From a handicap."""
    interest: NotRequired[int]
    """The cost of loans."""
    net: int


class TruckerView(TypedDict):
    seat: int | None
    stage: str
    """One of "building", "check", "launch", "flight", "settlement" and "over"."""
    flights: list[str]
    round: int
    """An index of `flights`."""
    assisted: bool
    """Whether your mistakes are refused, by the option or by your handicap."""
    expansions: NotRequired[list[str]]
    variants: NotRequired[list[str]]
    """Those in force now, of "turns", "learning", "foresight", "teams" and "switching"."""
    board: BoardView
    """Your own, if the players' differ."""
    players: list[PlayerView]
    deadline: int | None
    """Milliseconds until the hourglass runs out, the next roll or card comes, and so on."""
    yard: YardView | None
    flight: FlightView | None
    decision: DecisionView | None
    results: list[list[ResultView]]
    """By settled flight, then by seat."""
    winners: list[int]


# The `data` of the events that a page animates, by the event's `type` plus "Data".


class CardTurnedData(TypedDict):
    card: int


class LinksOpenedData(TypedDict):
    die: int
    squares: list[str]


class RolledData(TypedDict):
    threat: str
    """As `AttackView.kind`."""
    side: int | None
    turned: bool
    dice: list[int]
    lines: list[str]
    """The columns or rows attacked; for sabotage, the squares."""


class StruckData(TypedDict):
    """Comes when the outcome is known, and before any `PartsLost`."""

    threat: str
    side: int
    strikes: list[StrikeView]


class PartsLostData(TypedDict):
    cause: str
    """One of "removed", "destroyed", "fell" and "abandoned"."""
    parts: list[PartView]
    """As they were, with what they carried."""


class MovedData(TypedDict):
    days: int
    start: int
    end: int


class PoweredData(TypedDict):
    measure: str
    strength: float
    squares: list[str]


class SteeredData(TypedDict):
    """Comes between `Rolled` and `Struck`."""

    squares: list[str]
    """The thrusters."""
    side: int
    before: list[StrikeView]
    strikes: list[StrikeView]


class IntrudedData(TypedDict):
    """One for each intruder that got in, after `Struck` and before any `PartsLost`."""

    threat: str
    walk: WalkView
