"""The array types, and smooth versions of a step and a minimum, so that figures have slopes."""

from typing import Final, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Ints: TypeAlias = NDArray[np.intp]
Flags: TypeAlias = NDArray[np.bool_]

TINY: Final = 1e-9


def logistic(lead: Floats) -> Floats:
    """The logistic curve: ½ at 0."""
    return 0.5 + 0.5 * np.tanh(0.5 * lead)


def soft_min(amount: Floats, room: Floats, sharpness: float = 2) -> Floats:
    """The lesser of the two, and less still where they are close, since both are only means."""
    amount, room = np.maximum(amount, TINY), np.maximum(room, TINY)
    return amount / (1 + (amount / room) ** sharpness) ** (1 / sharpness)
