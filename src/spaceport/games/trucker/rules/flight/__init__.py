"""From the spot check to the settlement. What each card does is in `adventures`."""
