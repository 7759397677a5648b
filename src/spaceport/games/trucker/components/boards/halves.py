"""The halves of Class IV boards (GX-2.11). The outlines are published, by one source."""

from dataclasses import replace
from functools import lru_cache
from typing import Final

from spaceport.games.trucker.components.boards.ship_class import Drawing, ShipClass


def _side_by_side(letter: str, picture: str) -> dict[str, tuple[str, ...]]:
    rows = [line.split() for line in picture.strip().splitlines()]
    return {f"{letter}{place + 1}": tuple(row[place] for row in rows) for place in range(5)}


FRONTS: Final = _side_by_side(
    "F",
    """
    .........   .........   .........   ....x....   ...x.x...
    ..x...x..   ...xxx...   .x..x..x.   ...xxx...   ...xxx...
    ..xx.xx..   ...xxx...   .xxxxxxx.   ...xxx...   ...xxx...
    .xxxxxxx.   x..xxx..x   ..xxxxx..   ..xx.xx..   .x.xxx.x.
    .x.xxx.x.   xx.xxx.xx   .xx.x.xx.   x.xxxxx.x   .xxxxxxx.
    xxxx@xxxx   xxxx@xxxx   .xxx@xxx.   xxxx@xxxx   .xxx@xxx.
    """,
)
REARS: Final = _side_by_side(
    "R",
    """
    .xxxxxxx.   xxxxxxxxx   xx.xxx.xx   .xxxxxxx.   .xxxxxxx.
    ..xx.xx..   x.xx.xx.x   .xxxxxxx.   ..xxxxx..   xxx.x.xxx
    ..xxxxx..   ...xxx...   ..xx.xx..   .xx...xx.   xx.....xx
    ..x...x..   .........   .........   .x.....x.   .........
    """,
)


def _drawing(grid: tuple[str, ...]) -> Drawing:
    return Drawing(tuple(map(str, range(3, 12))), tuple(map(str, range(2, 12))), grid)


def _overlaid(halves: dict[str, tuple[str, ...]]) -> tuple[str, ...]:
    rows = zip(*halves.values(), strict=True)
    return tuple("".join(map(max, zip(*row, strict=True))) for row in rows)


ANY_HALVES: Final = _drawing(_overlaid(FRONTS) + _overlaid(REARS))
"""Every square that some half has."""


@lru_cache(maxsize=64)
def with_halves(ship_class: ShipClass, front: str, rear: str) -> ShipClass:
    return replace(ship_class, drawing=_drawing(FRONTS[front] + REARS[rear]), halves=(front, rear))
