"""More foresight: the cards come in the order of their piles (GT-24.3, GT-24.4)."""

from typing import Final

from spaceport.core.options import Choice, Option, Options
from spaceport.games.trucker.rules.modules.module import Module
from spaceport.games.trucker.state import FlightRules, ModuleUse

OPTION: Final[Option] = Option(
    "foresight",
    "More foresight",
    (
        Choice("off", "Off"),
        Choice("on", "On", "The cards come in the order of the piles that you read."),
    ),
    "off",
)


def uses(chosen: Options) -> list[ModuleUse]:
    """Raises ValueError if no flight would have piles to read."""
    if chosen[OPTION.name] == "off":
        return []
    if chosen["learning"] == "on" and len(chosen["flights"]) == 1:
        cause = "Nobody reads cards on the learning flight, so more foresight needs"
        raise ValueError(f"{cause} a second flight (GT-24.7).")
    return [ModuleUse(MODULE.id)]


def _apply(rules: FlightRules, use: ModuleUse) -> None:
    """It comes after any module that fixes the cards, since there are then no piles to order."""
    if not rules.fixed_cards:
        rules.variants.append(use.module)
        rules.ordered_deck = True


MODULE: Final[Module] = Module("foresight", _apply)
