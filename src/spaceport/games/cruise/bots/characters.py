"""Who the opponents can be, at any level."""

from typing import Final

from spaceport.bots.base import Character

CHARACTERS: Final = {
    "nova": Character("Nova Quill", "Launches early and often, with whatever ship is ready."),
    "orrin": Character("Orrin Bask", "Builds a few large ships, and takes time over them."),
    "vesper": Character(
        "Vesper Lyle", "Spreads developments over the company, and lives off the network."
    ),
    "tamsin": Character("Tamsin Roe", "Keeps a good name, and would rather not cash it in."),
}
