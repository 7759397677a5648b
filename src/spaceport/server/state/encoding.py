"""Views as pieces of JSON, which can be compared and sent without being encoded again."""

from typing import Any, Final

from msgspec import Raw, json

from spaceport.server.messages import SeatState

PLAYERS: Final = "players"
"""The largest part of a view. A move changes few of its entries, so each is a piece."""


def in_pieces(sides: list[SeatState]) -> list[SeatState]:
    """What the views share is encoded once."""
    made: dict[int, Raw] = {}

    def piece(part: object) -> Any:
        found = made[id(part)] = Raw(json.encode(part))
        return found

    def pieces(view: dict[str, Any]) -> dict[str, Any]:
        return {
            key: [made.get(id(each)) or piece(each) for each in part]
            if key == PLAYERS
            else made.get(id(part)) or piece(part)
            for key, part in view.items()
        }

    return [SeatState(side.seat, pieces(side.view), piece(side.moves), side.undo) for side in sides]
