"""Who speaks in the campaign: its dispatcher, and the bots' characters."""

from functools import partial
from typing import Final, Literal, NamedTuple

from spaceport.games.trucker.bots.characters import CHARACTERS

Speaker = Literal["pell", "dash", "brick", "magpie", "gran"]
NAMES: Final = {"pell": "Mrs Pell, dispatcher"} | {key: it.name for key, it in CHARACTERS.items()}


class Line(NamedTuple):
    speaker: Speaker
    text: str


Story = tuple[Line, ...]

pell: Final = partial(Line, "pell")
dash: Final = partial(Line, "dash")
brick: Final = partial(Line, "brick")
magpie: Final = partial(Line, "magpie")
gran: Final = partial(Line, "gran")
