"""Galaxy Trucker (first edition) with the ships of Latest Models."""

from spaceport.games.trucker.adventures.registry import gather

gather()
