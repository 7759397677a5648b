"""Prints digests of the recorded games, after adding components or rewording them.

It needs a process of its own, since the rules build their tables when they are imported.
"""

import hashlib
import json
import sys
from dataclasses import replace

import spaceport
from spaceport.games.cruise.components import cards, ships, solo, tiles
from support.recorded import FOLDER

NEW = 99


def _put_first(table, key, **changes):
    """So that anything which counts on an entry's place in the table goes wrong."""
    old = dict(table)
    model = next(iter(old.values()))
    table.clear()
    table |= {key: replace(model, **changes) if changes else model} | old


def add():
    for table in (cards.CARDS, ships.BLUEPRINTS, tiles.TECHNOLOGIES, tiles.EXPERT_TILES):
        _put_first(table, NEW, id="novelty", name="Novelty")
    for table in (ships.COCKPITS, ships.ENGINES, tiles.GOAL_TILES, solo.SOLO_CARDS):
        _put_first(table, NEW)
    _put_first(ships.CRUISES, NEW, fuel=1, starred=True)
    _put_first(tiles.GOALS, "experts", name="Experts")


def reword():
    named = (cards.CARDS, ships.BLUEPRINTS, tiles.TECHNOLOGIES, tiles.EXPERT_TILES, tiles.GOALS)
    for table in named:
        table |= {key: replace(each, name=f"New {each.name}") for key, each in table.items()}


def digests():
    found = {"positions": [], "bots": [], "log": [], "views": []}
    for path in sorted(FOLDER.glob("cruise-*.json")):
        record = json.loads(path.read_text(encoding="utf-8"))
        game = spaceport.new_game("cruise", record["seats"], record["seed"], record["options"])
        for number, entry in enumerate(record["moves"]):
            seat = entry["seat"]
            if number % 100 == 20:
                found["positions"].append(game.snapshot())
                found["views"].append([game.view(seat), game.offers(seat)])
                found["bots"].append(str(spaceport.bot("cruise", "medium", 1).choose(game, seat)))
            game.play(seat, entry["move"])
        found["positions"].append(game.snapshot())
        found["log"].append(game.log())
    texts = {name: json.dumps(part).encode() for name, part in found.items()}
    return {name: hashlib.sha256(text).hexdigest() for name, text in texts.items()}


if __name__ == "__main__":
    {"add": add, "reword": reword}[sys.argv[1]]()
    catalogue = spaceport.registry.spec("cruise").catalogue()
    print(json.dumps({"cards": len(catalogue["cards"]), **digests()}))
