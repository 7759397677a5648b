"""A lost flight to review."""

from functools import cache
from importlib.resources import files

from spaceport.games.trucker.coach import ship_lab
from support.trucker.rules import autopilot
from support.trucker.table import recordable, under_construction

TILES_BUILT = 5
WHOLE_SHIP = (files(ship_lab) / "ships" / "I-1.ship").read_text(encoding="utf-8")


@cache
def outbuilt():
    """Time runs out on seat 0 with five tiles and no engine, against a whole ship."""
    game = recordable(under_construction("class: I\n7,7 pilot 3333", WHOLE_SHIP, seed=2))
    game.play(1, "finish 1")
    while len(game.state.players[0].ship.hull.squares) < TILES_BUILT:
        game.play(0, "draw")
        view = game.view(0)
        tile = game.spec.catalogue()["tiles"][view["players"][0]["builder"]["held"]]
        ways = [f"place {x['square']} {turn}" for x in view["yard"]["aids"] for turn in x["fits"]]
        game.play(0, ways[0] if ways and "engine" not in tile["kind"] else "return")
    game.advance(game.deadline)
    game.play(1, "flip")
    game.advance(game.deadline)
    autopilot(game, until="")
    return game
