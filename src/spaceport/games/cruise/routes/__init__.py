"""The routes that only Galactic Cruise has, one module a topic."""

from typing import Final

from spaceport.games.cruise.routes import career, daily, score_sheet

ROUTERS: Final = (career.router, daily.router, score_sheet.router)
