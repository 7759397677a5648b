"""Who the opponents can be, at any level."""

from typing import Final

from spaceport.bots.base import Character

CHARACTERS: Final = {
    "dash": Character("Dash Kettle", "Loads up on engines and wants to be in front."),
    "brick": Character("Brick Molloy", "Bristles with cannons and goes looking for pirates."),
    "magpie": Character(
        "Magpie Okoro", "Fits a hold wherever one will go, and stops for every crate."
    ),
    "gran": Character("Gran Sprocket", "Builds neat, shielded ships, and brings them home whole."),
}

LIKES: Final[dict[str, dict[str, float]]] = {
    "": {},
    "dash": {"engine": 1.0},
    "brick": {"cannon": 0.8},
    "magpie": {"hold": 0.9},
    "gran": {"shield": 1.0, "exposed": -0.5},
}
"""By character: the credits that it adds for a tile's role, and for an exposed connector."""
