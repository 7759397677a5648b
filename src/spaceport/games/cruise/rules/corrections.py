"""The names of the corrections to the rules. Saves hold them, and `saves.py` gives their order."""

from typing import Final

ANY_TIME: Final = "free-moves-at-any-time"
"""Before it, free moves waited for the end of an effect, and most of them for a payment."""
FULL_TANK: Final = "full-tank-may-be-refilled"
"""Before it, a full tank could not be chosen."""
EVERY_MEANS: Final = "all-seen-means-count-for-a-launch"
"""Before it, cards 23 and 28, purchases of cards, and abilities within a payment did not count."""
