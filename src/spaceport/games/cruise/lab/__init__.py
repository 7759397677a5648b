"""Galactic Cruise in the lab: its rows, its part of a report, and its observations."""

from typing import Final

from spaceport.games.cruise.lab.learning import encoder, words
from spaceport.games.cruise.lab.report import columns, seats_differ, sections
from spaceport.lab.adapter import LabAdapter

ADAPTER: Final = LabAdapter(columns, sections, words, encoder, seats_differ=seats_differ)
