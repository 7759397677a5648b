"""Who the opponents can be, at any level."""

from typing import Final

from spaceport.bots.base import Character

CHARACTERS: Final = {
    "dash": Character("Dash Kettle", "Loads up on engines, to pull ahead in Open Space."),
    "brick": Character("Brick Molloy", "Bristles with cannons, and is ready for pirates."),
    "magpie": Character("Magpie Okoro", "Fits more holds than anyone, to leave no crate behind."),
    "gran": Character("Gran Sprocket", "Builds neat ships, with shields and few loose ends."),
}

LIKES: Final[dict[str, dict[str, float]]] = {
    "": {},
    "dash": {"engine": 1.0},
    "brick": {"cannon": 0.55},
    "magpie": {"hold": 0.7},
    "gran": {"shield": 0.8, "exposed": -0.4},
}
"""By character: the credits that it adds for a tile's role, and for an exposed connector."""
