"""The routes that only Galaxy Trucker has, one module a topic."""

from typing import Final

from spaceport.games.trucker.routes import box, campaign, daily, ship_lab

ROUTERS: Final = (box.router, campaign.router, daily.router, ship_lab.router)
