"""Blueprints, cockpits, engines and cruises, each by its number in the component list."""

from dataclasses import dataclass
from typing import Final

from spaceport.games.cruise.components.basics import Goods

# A stop is one of these two, or the guest type of a destination.
SPACE: Final = 3
EARTH: Final = 4
STOPS: Final = ("adventurous", "relaxing", "family", "space", "earth")


@dataclass(frozen=True)
class Blueprint:
    name: str
    icons: tuple[int, ...]
    cost: int
    vp: int


@dataclass(frozen=True)
class Cockpit:
    """Scores `vp` for every `per` of a tally (see `tallies.py`)."""

    vp: int
    tally: str
    unit: str
    per: int = 1


@dataclass(frozen=True)
class Cruise:
    stops: tuple[int, ...]
    destinations: tuple[int, ...]
    fuel: int
    starred: bool


def _icons(letters: str) -> tuple[int, ...]:
    return tuple("ARFS".index(letter) for letter in letters)


def _cruise(letters: str, *, fuel: int, starred: bool = False) -> Cruise:
    return Cruise((*_icons(letters), EARTH), _icons(letters.replace("S", "")), fuel, starred)


_BLUEPRINTS: Final = (
    Blueprint("Burger Bar", _icons("F"), cost=2, vp=2),
    Blueprint("Fun Fair", _icons("F"), cost=1, vp=1),
    Blueprint("Family Festival", _icons("F"), cost=3, vp=3),
    Blueprint("Pizza World", _icons("F"), cost=2, vp=2),
    Blueprint("Shopping Centre", _icons("F"), cost=3, vp=3),
    Blueprint("Snacks and Stories", _icons("F"), cost=3, vp=3),
    Blueprint("Bounce Park", _icons("F"), cost=1, vp=1),
    Blueprint("Ice Cream Shop", _icons("F"), cost=2, vp=2),
    Blueprint("Kids' Cafe", _icons("F"), cost=1, vp=1),
    Blueprint("Wave Pool", _icons("F"), cost=1, vp=1),
    Blueprint("Starry Spa", _icons("R"), cost=3, vp=3),
    Blueprint("Tea Room", _icons("R"), cost=2, vp=2),
    Blueprint("Piano Lounge", _icons("R"), cost=2, vp=2),
    Blueprint("Dining Deck", _icons("R"), cost=1, vp=1),
    Blueprint("Distillery", _icons("R"), cost=1, vp=1),
    Blueprint("Sun Deck", _icons("R"), cost=2, vp=2),
    Blueprint("Opera House", _icons("R"), cost=3, vp=3),
    Blueprint("Botanical Garden", _icons("R"), cost=3, vp=3),
    Blueprint("Yoga Studio", _icons("R"), cost=1, vp=1),
    Blueprint("Observation Deck", _icons("R"), cost=1, vp=1),
    Blueprint("Spacewalk", _icons("A"), cost=3, vp=3),
    Blueprint("Roller Coaster Park", _icons("A"), cost=1, vp=1),
    Blueprint("Casino", _icons("A"), cost=3, vp=3),
    Blueprint("Escape Maze", _icons("A"), cost=2, vp=2),
    Blueprint("Climbing Zone", _icons("A"), cost=2, vp=2),
    Blueprint("Zero-G Deck", _icons("A"), cost=2, vp=2),
    Blueprint("Laser Tag", _icons("A"), cost=1, vp=1),
    Blueprint("Sports Arena", _icons("A"), cost=1, vp=1),
    Blueprint("Aerial Acrobatics Deck", _icons("A"), cost=3, vp=3),
    Blueprint("Paintball Arena", _icons("A"), cost=1, vp=1),
    Blueprint("Swimming Deck", _icons("RF"), cost=3, vp=1),
    Blueprint("Arcade", _icons("RF"), cost=4, vp=2),
    Blueprint("Board Game Hall", _icons("RF"), cost=4, vp=2),
    Blueprint("Beanbag Lounge", _icons("RF"), cost=5, vp=3),
    Blueprint("5D Cinema", _icons("RF"), cost=5, vp=3),
    Blueprint("Hologram Dome", _icons("RF"), cost=3, vp=1),
    Blueprint("Jet Bumper Cars", _icons("AF"), cost=5, vp=3),
    Blueprint("VR Deck", _icons("AF"), cost=4, vp=2),
    Blueprint("Robot Arena", _icons("AF"), cost=5, vp=3),
    Blueprint("Area 51 Petting Zoo", _icons("AF"), cost=3, vp=1),
    Blueprint("Zero-G Circus", _icons("AF"), cost=4, vp=2),
    Blueprint("Space Karts", _icons("AF"), cost=3, vp=1),
    Blueprint("Cocktail Corner", _icons("AR"), cost=5, vp=3),
    Blueprint("Game Show", _icons("AR"), cost=3, vp=1),
    Blueprint("Karaoke", _icons("AR"), cost=3, vp=1),
    Blueprint("Wine Tasting", _icons("AR"), cost=5, vp=3),
    Blueprint("Diving Deck", _icons("AR"), cost=4, vp=2),
    Blueprint("Massage Lounge", _icons("AR"), cost=4, vp=2),
)
BLUEPRINTS: Final = dict(enumerate(_BLUEPRINTS, 1))

STARTING_COCKPIT: Final = 1
COCKPITS: Final = {
    1: Cockpit(1, "segments", "segment"),
    2: Cockpit(3, "icon-sets", "icon set"),
    3: Cockpit(4, "different-ships-launched", "ship flown"),
    4: Cockpit(5, "technologies", "2 technologies", per=2),
    5: Cockpit(3, "gray-tokens-used", "gray token used"),
    6: Cockpit(3, "brown-tokens-used", "brown token used"),
    7: Cockpit(2, "cubes", "progress cube"),
    8: Cockpit(4, "ships-worth-6", "ship of 6+ VP"),
    9: Cockpit(5, "ships-worth-8", "ship of 8+ VP"),
    10: Cockpit(2, "reputation", "3 reputation", per=3),
    11: Cockpit(4, "upgrades-alike", "upgrade of one type"),
    12: Cockpit(3, "developments", "2 developments", per=2),
    13: Cockpit(3, "wings", "wing"),
    14: Cockpit(5, "experts", "hired expert"),
    15: Cockpit(3, "ships-of-2", "ship of 2+ segments"),
    16: Cockpit(4, "ships-of-3", "ship of 3+ segments"),
}

# The starting engine also gives the top card of the deck, and reputation by turn order.
STARTING_ENGINE: Final = 0
ENGINES: Final = (
    Goods(money=10, ads=2),
    Goods(resources=1, ads=2),
    Goods(vp=3, ads=1),
    Goods(money=1, resources=2),
    Goods(funding=1, cards=1),
    Goods(vp=2, cards=1),
    Goods(vp=2, funding=1),
    Goods(ads=1, cards=1),
    Goods(funding=1, money=2),
    Goods(resources=1, money=2),
    Goods(funding=2),
    Goods(money=3),
    Goods(ads=3),
    Goods(money=1, cards=1),
    Goods(resources=1, cards=1),
    Goods(vp=2, resources=1, ads=1),
)

_CRUISES: Final = (
    _cruise("FSS", fuel=3),
    _cruise("RS", fuel=2),
    _cruise("SAS", fuel=3),
    _cruise("SFSA", fuel=4),
    _cruise("SSR", fuel=3),
    _cruise("SARS", fuel=4),
    _cruise("AFS", fuel=4),
    _cruise("FSSR", fuel=4),
    _cruise("SF", fuel=2, starred=True),
    _cruise("AS", fuel=2),
    _cruise("FSRA", fuel=5),
    _cruise("AFRS", fuel=5),
    _cruise("SA", fuel=2, starred=True),
    _cruise("FS", fuel=2),
    _cruise("RASF", fuel=5),
    _cruise("SR", fuel=2, starred=True),
    _cruise("SRF", fuel=4),
    _cruise("RSA", fuel=4),
)
CRUISES: Final = dict(enumerate(_CRUISES, 1))
