"""Galaxy Trucker (first edition) with the ships of Latest Models."""

from spaceport.trucker.adventures.registry import gather

gather()
