"""The expert opponent."""

from spaceport.games.cruise.bots.planner import HardBot


class ExpertBot(HardBot):
    beam_widths = (14, 8, 4, 2)
