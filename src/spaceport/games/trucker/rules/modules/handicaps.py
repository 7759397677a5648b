"""Help for a newcomer's seat (GT-26). Each handicap is a module for one seat."""

from dataclasses import dataclass
from typing import Final

from spaceport.core.options import Choice, Option, Options
from spaceport.games.trucker.rules.modules.module import Module
from spaceport.games.trucker.state import FlightRules, ModuleUse, Result, State


@dataclass(frozen=True)
class Handicap:
    label: str
    note: str
    loss_divisor: int = 1
    subsidy: int = 0
    """Credits at each settlement, times the class's level."""


NO_HANDICAP: Final = "none"
HANDICAPS: Final = {
    NO_HANDICAP: Handicap("None", ""),
    "guided": Handicap("Guided", "Our own variant: building mistakes are refused."),
    "insured": Handicap("Insured", "Guided, and lost components cost half.", 2),
    "sponsored": Handicap("Sponsored", "Insured, and every flight pays 4 credits a level.", 2, 4),
}
OPTION: Final[Option] = Option(
    "handicap",
    "Handicap, by seat",
    tuple(Choice(name, each.label, each.note) for name, each in HANDICAPS.items()),
    (),
    by_seat=True,
)


def uses(chosen: Options, seats: int) -> list[ModuleUse]:
    """Raises ValueError if there are more handicaps than seats."""
    given = list(chosen[OPTION.name])
    if len(given) > seats:
        raise ValueError(f"There are {len(given)} handicaps for {seats} seats. Give one a seat.")
    return [ModuleUse(name, seat=seat) for seat, name in enumerate(given) if name != NO_HANDICAP]


def handicap_of(rules: FlightRules, seat: int) -> str:
    for use in rules.modules:
        if use.seat == seat and use.module in HANDICAPS:
            return use.module
    return NO_HANDICAP


def _apply(rules: FlightRules, use: ModuleUse) -> None:
    if use.seat is None:
        raise ValueError(f"The handicap {use.module} is given to no seat.")
    rules.seats[use.seat].assisted = True  # GT-26.2
    rules.seats[use.seat].loss_divisor = HANDICAPS[use.module].loss_divisor  # GT-26.3

    def pay_subsidy(state: State, seat: int, account: Result) -> None:
        """GT-26.4"""
        if seat == use.seat:
            account.subsidy += HANDICAPS[use.module].subsidy * state.ship_class.level

    rules.on_settlement.append(pay_subsidy)


MODULES: Final[tuple[Module, ...]] = tuple(
    [Module(name, _apply) for name in HANDICAPS if name != NO_HANDICAP]
)
