"""The routes that only Galactic Cruise has, one module a topic."""

from typing import Final

from spaceport.games.cruise.routes import score_sheet

ROUTERS: Final = (score_sheet.router,)
