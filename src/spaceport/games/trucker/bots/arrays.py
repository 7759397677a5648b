"""The array types, and smooth stand-ins for steps and limits, so that every figure has a slope."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

TINY: Final = 1e-9


def odds_on(lead: Floats) -> Floats:
    """The logistic curve: ½ at 0."""
    return 0.5 + 0.5 * np.tanh(0.5 * lead)


def within(amount: Floats, room: Floats, sharpness: float = 2) -> Floats:
    """The lesser of the two, and less still where they are close, since both are only means."""
    amount, room = np.maximum(amount, TINY), np.maximum(room, TINY)
    return amount / (1 + (amount / room) ** sharpness) ** (1 / sharpness)
