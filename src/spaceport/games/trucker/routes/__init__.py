"""The routes that only Galaxy Trucker has, one module a topic."""

from typing import Final

from spaceport.games.trucker.routes import daily, ship_lab

ROUTERS: Final = (daily.router, ship_lab.router)
