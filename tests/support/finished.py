"""Finished games to replay and review."""

import json
from functools import cache

import spaceport
from spaceport.coach.replay import Replay
from spaceport.core.moves import Move
from support.recorded import FOLDER
from support.server import Seated


@cache
def recorded(name):
    return Replay(spaceport.load(json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))))


class Idler:
    """Wastes every action in Cruise, and in Trucker launches the pilot cabin alone."""

    def choose(self, game, seat) -> Move | None:
        legal = game.legal_moves(seat)
        idle = (move for verb in ("finish", "done", "end") for move in legal if move.verb == verb)
        return next(idle, None if game.real_time else legal[0])


@cache
def idled(title):
    """A short game in which seat 0 idles: Cruise's last rounds, or one flight of Trucker."""
    if title == "cruise":
        replay = recorded("cruise-four")
        start = [chapter.at for chapter in replay.chapters() if chapter.seat == 0][-2]
        game = replay.at(start).imagine(0, 1)
    else:
        game = spaceport.new_game("trucker", 3, 1, {"flights": "I"})
    rivals = [spaceport.bot(title, "easy", seat) for seat in range(1, game.seats)]
    return spaceport.play_out(game, [Idler(), *rivals])


@cache
def misbuilt():
    """A flight of Trucker for which seat 0 put ten tiles in the first place on offer."""
    game = spaceport.new_game("trucker", 2, 3, {"flights": "I", "assisted": "on"})
    for _ in range(10):
        game.play(0, "draw")
        game.play(0, game.legal_moves(0)[0])
    return spaceport.play_out(game, [Idler()] * 2)


def imported(server, game):
    made = server.http.post("/api/records", json=game.record()).raise_for_status().json()
    return Seated(server, **made)
