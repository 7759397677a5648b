"""Giving a player results in the campaign, without the hours of flying."""

import secrets
from contextlib import closing

from spaceport.games.trucker.coach.campaign.regions import JOBS
from spaceport.server.state.results import Finish, Result
from spaceport.server.storage import results
from spaceport.server.storage.database import open_database


def flown(server, player_id, *jobs, score=0, stars=(True, False, False)):
    engine = open_database(str(server.database))
    with closing(engine.connect()) as connection, connection.begin():
        for job in jobs:
            finishes, name = [Finish(1, score, player_id)], JOBS[job].name
            table = secrets.token_hex(8)
            result = Result(table, "trucker", 0, finishes, challenge=name, stars=list(stars))
            results.add(connection, result)
    engine.dispose()
