"""The routes of the coach, one module a topic. Each has its own page types."""

from typing import Final

from spaceport.server.coach import daily, lessons, score_sheet, ship_lab, why_not

ROUTERS: Final = (daily.router, lessons.router, score_sheet.router, ship_lab.router, why_not.router)
