"""The fixed words for each kind of decision."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.cruise.components.board import HAND_LIMIT
from spaceport.games.cruise.setup import FirstBlueprint, FirstDevelopment
from spaceport.games.cruise.steps import (
    cards,
    flight,
    gains,
    investing,
    launch,
    marketing,
    payment,
    shipyard,
    supplies,
    turns,
    workers,
)
from spaceport.games.cruise.steps.base import Decision
from spaceport.games.cruise.steps.card_effects import (
    AssembleShip,
    FillTank,
    FrameShip,
    KeepCard,
    LendTechnology,
    RecycleSegment,
)
from spaceport.games.cruise.view_types import PromptKind


@dataclass(frozen=True)
class Wording:
    kind: PromptKind
    title: str
    detail: str
    doing: str
    """Completes "Mara is …"."""
    done: str = ""
    """The label of the move `done`."""


WORDINGS: Final[dict[type[Decision], Wording]] = {
    FirstDevelopment: Wording(
        "setup-development",
        "Place your first development",
        "Pick a storage row, then an empty link. Your workers will cross that link for free.",
        "placing a first development",
    ),
    FirstBlueprint: Wording(
        "setup-blueprint",
        "Take your first blueprint",
        "Two segments in a ship make its first cabin.",
        "taking a first blueprint",
    ),
    flight.AdvanceShips: Wording(
        "advance",
        "Advance your ships",
        "Each ship in space flies to its next stop.",
        "advancing a ship",
    ),
    flight.DayInSpace: Wording(
        "pilot-guest",
        "Choose a guest type for the pilot",
        "On this day in space the pilot counts as one more guest.",
        "spending a day in space",
    ),
    flight.DropToken: Wording(
        "drop-token",
        "Unlock an upgrade",
        "The engine's token also makes this destination worth 1 more VP.",
        "choosing an upgrade",
        "Keep the token",
    ),
    flight.Excursions: Wording(
        "excursions", "Sell excursions", "", "selling excursions", "No more excursions"
    ),
    flight.Jumps: Wording(
        "jump",
        "Make your final jumps",
        "Each ship in space may jump to one later stop and resolve it.",
        "making final jumps",
        "No more jumps",
    ),
    workers.MainOption: Wording(
        "main",
        "Your turn: place a worker",
        "It takes two actions, at its location or across a link. Or launch, or call a meeting.",
        "choosing what to do",
    ),
    workers.ChooseAction: Wording(
        "action", "Choose an action", "", "choosing an action", "Skip actions"
    ),
    workers.MoveWorker: Wording(
        "move-worker",
        "Move your worker",
        "It takes its second action from there.",
        "moving a worker",
    ),
    launch.ChooseLaunch: Wording(
        "choose-launch",
        "Choose the ship to launch",
        "Your worker becomes its pilot.",
        "choosing a ship",
    ),
    launch.Board: Wording(
        "board",
        "Board your guests",
        "Ticket holders board free, and cost 2 reputation if left behind. Others cost ads.",
        "boarding guests",
        "Close the hatch",
    ),
    launch.Fuel: Wording("fuel", "Load food, oxygen and fuel", "", "loading a ship"),
    investing.BuildDevelopment: Wording(
        "develop",
        "Build a development",
        "Pick a storage row, then a link or a technology.",
        "building a development",
        "Build nothing",
    ),
    investing.HireExpert: Wording(
        "hire",
        "Hire an expert",
        "It joins your break room with a funding bonus.",
        "hiring an expert",
        "Hire nobody",
    ),
    supplies.PurchaseSupplies: Wording(
        "supplies",
        "Purchase supplies",
        "Each purchase can be made once.",
        "purchasing supplies",
        "Buy no more",
    ),
    supplies.TakeFromSilo: Wording(
        "silo-take", "Take resources from the silo", "", "at the silo", "Take nothing"
    ),
    supplies.RefillSilo: Wording(
        "silo-refill",
        "Refill a tank",
        "Discard a card. Gain 1 money per step and 1 reputation.",
        "refilling the silo",
        "Refill nothing",
    ),
    supplies.RefillAgendas: Wording(
        "refill-cards",
        "Refill the agenda display",
        "Every empty slot pays its bonus.",
        "refilling the agendas",
    ),
    shipyard.AcquireBlueprints: Wording(
        "blueprints",
        "Take blueprints",
        "They are free; you pay when you build them.",
        "taking blueprints",
        "Take no more",
    ),
    shipyard.BuildSegments: Wording(
        "segments",
        "Build segments",
        "Pick a blueprint, then a ship. Those in the offer cost extra.",
        "building segments",
        "Build no more",
    ),
    shipyard.AcquireShip: Wording(
        "new-ship",
        "Take a new ship",
        "You gain its engine's bonus now. It is worth −5 VP until it flies.",
        "choosing a new ship",
        "Take no ship",
    ),
    shipyard.ResetOffer: Wording(
        "reset",
        "Discard blueprints from the offer",
        "New ones take their places.",
        "resetting the offer",
        "Deal new blueprints",
    ),
    marketing.ScheduleCruise: Wording(
        "schedule",
        "Schedule a cruise",
        "Your next launch must fly it.",
        "scheduling a cruise",
        "Schedule nothing",
    ),
    marketing.FlipToken: Wording(
        "flip-token", "Flip a tower token", "You gain its bonus now.", "flipping a token"
    ),
    marketing.Advertise: Wording(
        "advertise",
        "Sell tickets",
        "Pick a guest, then a cruise. A ticket costs ads, and pays 1 money per destination.",
        "selling tickets",
        "Sell no more",
    ),
    marketing.AddGuest: Wording(
        "add-guest",
        "Add a guest to the queue",
        "The type that is due has run out.",
        "refilling the queue",
    ),
    cards.DrawAgendas: Wording(
        "draw-cards",
        "Take an agenda card",
        "The top discard costs 1 reputation.",
        "taking agenda cards",
        "Take no more",
    ),
    cards.BuyCard: Wording(
        "buy-card",
        "Buy a card from the display?",
        "It costs twice its slot's bonus.",
        "buying a card",
        "Buy no card",
    ),
    cards.OrderDiscards: Wording(
        "order-discards",
        "Choose the order of the discards",
        "The last one ends on top, where anyone may take it.",
        "discarding cards",
        "Discard as they lie",
    ),
    gains.Funding: Wording(
        "funding", "Take a funding bonus", "", "taking a funding bonus", "Continue"
    ),
    gains.GainResources: Wording("resources", "Choose your resources", "", "choosing resources"),
    payment.Payment: Wording("payment", "Pay", "", "paying"),
    turns.EndTurn: Wording(
        "end-turn", "End your turn", "You may still play a card or cash in.", "ending the turn"
    ),
    turns.CardLimit: Wording(
        "card-limit", "Play or discard a card", f"You may keep {HAND_LIMIT}.", "discarding a card"
    ),
    turns.BlueprintLimit: Wording(
        "blueprint-limit",
        "Discard a blueprint",
        f"You may keep {HAND_LIMIT}.",
        "discarding a blueprint",
    ),
    AssembleShip: Wording(
        "new-ship",
        "Take a new ship",
        "You may gain another engine's bonus in place of its own.",
        "choosing a new ship",
    ),
    FillTank: Wording(
        "raise-silo", "Fill a silo tank", "Then take up to 7 resources.", "filling a tank"
    ),
    FrameShip: Wording(
        "frame-ship",
        "Choose the ship to lengthen",
        "It holds one more segment for good.",
        "lengthening a ship",
    ),
    KeepCard: Wording(
        "keep-card", "Keep one card", "You also gain its resource.", "choosing a card"
    ),
    LendTechnology: Wording(
        "use-technology",
        "Choose a technology to use once",
        "You gain 1 money per development under it.",
        "choosing a technology",
    ),
    RecycleSegment: Wording(
        "recycle",
        "Move a segment to another ship",
        "You gain its VP plus 2 in money.",
        "moving a segment",
    ),
}
