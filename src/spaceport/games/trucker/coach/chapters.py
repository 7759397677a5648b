"""A replay's chapters: one for each card."""

from collections.abc import Mapping, Sequence
from typing import Any

from spaceport.coach.replay import ChapterReader
from spaceport.core.view_types import LogLine


class Chapters(ChapterReader):
    def first_part(self, view: Mapping[str, Any]) -> str:
        return f"Flight {view['round'] + 1}, Class {view['flights'][view['round']]}"

    def heading(self, line: LogLine) -> tuple[str, int | None] | None:
        kind, data = line["type"], line["data"]
        if kind == "BuildingBegan":
            self.part = f"Flight {data['round'] + 1}, Class {data['ship_class']}"
        if kind == "CardTurned":
            cards: Sequence[Mapping[str, str]] = self.catalogue["cards"]
            return cards[data["card"]]["title"], None
        titles = {
            "BuildingBegan": "Building",
            "Launched": "Launch",
            "Settled": "Settlement",
            "GameEnded": "Game over",
        }
        return (titles[kind], None) if kind in titles else None
