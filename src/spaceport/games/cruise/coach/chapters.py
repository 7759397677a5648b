"""A replay's chapters: one for each turn."""

from collections.abc import Mapping
from typing import Any

from spaceport.coach.replay import ChapterReader
from spaceport.core.events import mention
from spaceport.core.view_types import LogLine


class Chapters(ChapterReader):
    def first_part(self, view: Mapping[str, Any]) -> str:
        return f"Year {view['year']}"

    def heading(self, line: LogLine) -> tuple[str, int | None] | None:
        kind, seat, data = line["type"], line["seat"], line["data"]
        if kind == "MeetingHeld":
            self.part = f"Year {min(3, data['year'] + 1)}"
        if kind == "TurnStarted" and seat is not None:
            return f"Round {data['round']}, {mention(seat)}'s turn", seat
        if kind == "PhaseChanged" and data["phase"] == "jumps":
            return "Final jumps", None
        return ("Game over", None) if kind == "GameEnded" else None
