"""The licences. The fees of the jobs before each are enough to pay for it."""

from typing import Final

from spaceport.games.trucker.coach.campaign.job import Licence

CLASS_II: Final = Licence(
    "class-ii", "Class II licence", 120, "The holder may break a larger number of things."
)
CARGO: Final = Licence(
    "special-cargo", "Special cargo permit", 60, "For loads that are heavy, brittle or ticking."
)
SPLICE: Final = Licence(
    "splice", "Splice licence", 120, "It comes in two halves, with a strip of tape."
)
CLASS_III: Final = Licence(
    "class-iii", "Class III licence", 200, "Valid on any route that is wide enough."
)
TORUS: Final = Licence("torus", "Torus licence", 250, "Both sides say to see the other side.")
CLASS_IV: Final = Licence(
    "class-iv", "Class IV licence", 320, "It needs a licence of its own to be carried."
)

LICENCES: Final = {each.id: each for each in (CLASS_II, CARGO, SPLICE, CLASS_III, TORUS, CLASS_IV)}
