"""The adventures, one module each. A module's `begin` starts the card that was just revealed."""
