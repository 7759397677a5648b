"""From the spot check to the settlement. The cards themselves are in `adventures`."""
