"""What a kind of card declares, and the gathering of all kinds from this folder."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from importlib import import_module
from pkgutil import iter_modules
from typing import Final

from spaceport.games.trucker.box.cards import CARD_LEVELS, CARDS, Card
from spaceport.games.trucker.state import State


@dataclass(frozen=True)
class Adventure:
    kind: str
    rule: str
    help: str
    begin: Callable[[State], None]
    """Starts the card that was just revealed."""
    cards: dict[int, Card]
    """By number. Saved games name a card by it, so a new card takes the next."""


ADVENTURES: Final[dict[str, Adventure]] = {}


def gather() -> None:
    package = import_module("spaceport.games.trucker.adventures")
    for module in iter_modules(package.__path__, f"{package.__name__}."):
        for value in vars(import_module(module.name)).values():
            if isinstance(value, Adventure):
                ADVENTURES[value.kind] = value
    CARDS[:] = in_order(ADVENTURES.values())
    CARD_LEVELS[:] = [card.level for card in CARDS]


def in_order(adventures: Iterable[Adventure]) -> list[Card]:
    listed = [
        (number, replace(card, kind=adventure.kind))
        for adventure in adventures
        for number, card in adventure.cards.items()
    ]
    listed.sort(key=lambda pair: pair[0])
    for place, (number, card) in enumerate(listed):
        if number != place:
            fault = f"has number {number} twice" if number < place else f"skips number {place}"
            raise ValueError(
                f"The box {fault}, at {card.title}. Number the cards from 0 to {len(listed) - 1}."
            )
    return [card for _, card in listed]
