"""Small pieces of sentences."""

from collections.abc import Sequence

from spaceport.games.trucker.components.boards.geometry import runs_along_column
from spaceport.games.trucker.components.threats import HEAVY_FIRE, LIGHT_FIRE
from spaceport.games.trucker.components.tiles import COLOURS, SIDES


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str], last: str = "and") -> str:
    return "".join(items) if len(items) < 2 else f"{', '.join(items[:-1])} {last} {items[-1]}"


def ordinal(number: int) -> str:
    return ("first", "second", "third", "fourth", "fifth")[number - 1]


def sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]


def halves_text(halves: int) -> str:
    whole, half = divmod(halves, 2)
    return f"{whole or ''}½" if half else str(whole)


def colours(goods: Sequence[int]) -> list[str]:
    return [COLOURS[block] for block in goods]


def tally(names: Sequence[str]) -> str:
    """Such as "2 red and 1 blue"."""
    return listed([f"{names.count(name)} {name}" for name in dict.fromkeys(names)]) or "nothing"


def goods_text(goods: Sequence[int]) -> str:
    return tally(colours(sorted(goods)))


def threat_text(kind: str, side: int, copies: int = 1, pair: bool = False) -> str:
    """Such as "two small meteors from the left"."""
    name = kind.replace("-", " ")
    if pair:
        name = f"{'a pair' if copies == 1 else 'two pairs'} of {name}s"
    elif kind not in (LIGHT_FIRE, HEAVY_FIRE):
        name = f"a {name}" if copies == 1 else f"two {name}s"
    elif copies > 1:
        name = f"doubled {name}"
    return f"{name} from the {SIDES[side]}"


def lines_text(side: int, lines: Sequence[str]) -> str:
    noun = "column" if runs_along_column(side) else "row"
    return f"{noun}{'s' if len(lines) > 1 else ''} {listed(lines)}"
