"""The kinds of component, and the tiles in the box (published, 2007)."""

from dataclasses import dataclass, field
from typing import Final

FRONT: Final = 0
RIGHT: Final = 1
REAR: Final = 2
LEFT: Final = 3
SIDES: Final = ("front", "right", "rear", "left")
OPPOSITE: Final = (REAR, LEFT, FRONT, RIGHT)

SMOOTH: Final = 0
UNIVERSAL: Final = 3
CONNECTORS: Final = ("smooth side", "simple connector", "double connector", "universal connector")

PURPLE: Final = 0
BROWN: Final = 1
ALIENS: Final = ("purple", "brown")

RED: Final = 0
COLOURS: Final = ("red", "yellow", "green", "blue")
"""Blocks, the most valuable first."""
PRICES: Final = (4, 3, 2, 1)

NO_TILE: Final = -1


@dataclass(frozen=True)
class Kind:
    label: str
    rule: str
    help: str
    berths: int = 0
    houses_alien: bool = False
    barrel: bool = False
    exhaust: bool = False
    double: bool = False
    shield: bool = False
    cells: int = 0
    containers: int = 0
    special: bool = False
    supports: int | None = None


_BATTERY: Final = "A cell powers one use of a double cannon, a double engine or a shield."
_HOLD: Final = "Each container takes one yellow, green or blue block."
_SPECIAL: Final = "Each container takes one block of any colour, red included."

KINDS: Final = {
    "pilot": Kind("pilot cabin", "GT-5.1", "Holds 2 humans, and never an alien.", berths=2),
    "cabin": Kind(
        "cabin",
        "GT-5.2",
        "Holds 2 humans, or 1 alien if it is joined to life support.",
        berths=2,
        houses_alien=True,
    ),
    "engine": Kind(
        "engine", "GT-10.1", "Strength 1. Points to the rear, at an empty square.", exhaust=True
    ),
    "double-engine": Kind(
        "double engine",
        "GT-5.4",
        "Strength 2 for a battery cell. Points to the rear, at an empty square.",
        exhaust=True,
        double=True,
    ),
    "cannon": Kind(
        "cannon",
        "GT-10.2",
        "Strength 1 forward, else ½. Shoots large meteors. Points at an empty square.",
        barrel=True,
    ),
    "double-cannon": Kind(
        "double cannon",
        "GT-5.4",
        "For a battery cell: strength 2 forward, else 1, or a shot at a large meteor.",
        barrel=True,
        double=True,
    ),
    "shield": Kind(
        "shield",
        "GT-5.5",
        "For a battery cell, stops a small meteor or light fire from either of two sides.",
        shield=True,
    ),
    "battery2": Kind("battery", "GT-5.3", _BATTERY, cells=2),
    "battery3": Kind("battery", "GT-5.3", _BATTERY, cells=3),
    "hold2": Kind("cargo hold", "GT-5.7", _HOLD, containers=2),
    "hold3": Kind("cargo hold", "GT-5.7", _HOLD, containers=3),
    "special1": Kind("special hold", "GT-5.8", _SPECIAL, containers=1, special=True),
    "special2": Kind("special hold", "GT-5.8", _SPECIAL, containers=2, special=True),
    "brown-support": Kind(
        "brown life support",
        "GT-5.10",
        "A cabin joined to it may house the brown alien, who adds 2 to engine strength.",
        supports=BROWN,
    ),
    "purple-support": Kind(
        "purple life support",
        "GT-5.10",
        "A cabin joined to it may house the purple alien, who adds 2 to cannon strength.",
        supports=PURPLE,
    ),
    "structure": Kind("structural module", "GT-5.9", "Offers connectors, and nothing else."),
}


@dataclass(slots=True)
class Part:
    """A tile as it lies. Parts are shared: never change one."""

    name: str
    sides: tuple[int, ...]
    facing: int
    kind: Kind = field(init=False, compare=False, repr=False)
    nozzles: tuple[int, ...] = field(init=False, compare=False, repr=False)
    """The sides with a barrel or an exhaust."""

    def __post_init__(self) -> None:
        self.kind = KINDS[self.name]
        self.nozzles = (self.facing,) if self.kind.barrel or self.kind.exhaust else ()

    @property
    def digits(self) -> str:
        return "".join(map(str, self.sides))

    @property
    def directed(self) -> bool:
        return bool(self.nozzles) or self.kind.shield

    def shields(self, side: int) -> bool:
        return self.kind.shield and (side - self.facing) % 4 <= 1

    def turned(self, quarters: int) -> "Part":
        sides = tuple(self.sides[(side - quarters) % 4] for side in range(4))
        return Part(self.name, sides, (self.facing + quarters) % 4 if self.directed else FRONT)


def make_part(name: str, digits: str, facing: int | None = None) -> Part:
    """Unless told otherwise, an exhaust points to the rear and anything else to the front."""
    if facing is None:
        facing = REAR if KINDS[name].exhaust else FRONT
    return Part(name, tuple(map(int, digits)), facing).turned(0)


def blocks(letters: str) -> tuple[int, ...]:
    return tuple("rygb".index(letter) for letter in letters)


_BOX: Final = {
    "cabin": "2101 2111 2120 2121 2121 2221 3001 3010 3011 3012 3020 3101 3102 3200 3202 3220",
    "engine": "0003 0003 0203 0300 0300 0301 1000 1000 1003 1100 1202 2000 2000 2002 2101 2300 "
    "3001 3102 3200",
    "double-engine": "0303 1000 1101 1300 2000 2003 2202",
    "cannon": "0003 0003 0010 0010 0012 0020 0020 0021 0023 0031 0103 0111 0120 0132 0201 0210 "
    "0222 0230 0231 0300 0300 0302 0310",
    "double-cannon": "0010 0013 0020 0032 0121 0130 0212 0320",
    "shield": "0013 0032 0131 0222 0223 1011 1212 2121",
    "battery2": "3000 3000 3001 3030 3111 3120 3200 3210 3222",
    "battery3": "1100 2000 2001 2010 2100 2210",
    "hold2": "3000 3000 3010 3012 3020 3021 3121 3212 3300",
    "hold3": "1000 1010 2000 2010 2010 2020",
    "special1": "3021 3030 3111 3210 3222 3300",
    "special2": "1000 2000 2010",
    "brown-support": "1110 2101 3000 3001 3020 3100",
    "purple-support": "2120 2220 3000 3002 3010 3200",
    "structure": "3130 3131 3230 3231 3301 3312 3320 3322",
    "pilot": "3333 3333 3333 3333",
}

TILES: Final = tuple(make_part(name, each) for name, row in _BOX.items() for each in row.split())
TURNED: Final = tuple(tuple(part.turned(turn) for turn in range(4)) for part in TILES)
WAREHOUSE: Final = tuple(tile for tile, part in enumerate(TILES) if part.name != "pilot")
PILOT_CABINS: Final = tuple(tile for tile, part in enumerate(TILES) if part.name == "pilot")
