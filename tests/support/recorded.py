"""The games in tests/recorded, which guard the rules while the engines are tuned.

After a deliberate change of the rules: PYTHONPATH=tests .venv/bin/python -m support.recorded
"""

import hashlib
import json
from pathlib import Path

import spaceport

FOLDER = Path(__file__).parent.parent / "recorded"
TABLES = {
    "cruise-four": ("easy easy easy easy", {}),
    "cruise-intro": ("easy random", {"setup": "intro"}),
    "cruise-solo": ("easy", {"rachel": "hard+"}),
    "trucker-four": ("easy easy easy easy", {}),
    "trucker-latest-models": ("easy easy random", {"flights": "IC,IIC,IIIC,IVC"}),
    "trucker-expansions": (
        "easy easy easy easy easy",
        {"flights": "II,IV", "expansions": "big,another", "building": "turns"},
    ),
}


def replayed(record):
    """The result, and a digest of every choice that was open on the way, in any order."""
    start = {key: record[key] for key in ("format", "game", "rules", "seats", "seed", "options")}
    game = spaceport.load(start | {"moves": []})
    digest = hashlib.sha256()
    for entry in record["moves"]:
        if "ms" in entry:
            game.advance(entry["ms"])
            continue
        choices = sorted(map(str, game.legal_moves(entry["seat"])))
        digest.update(repr((game.to_move, game.scores, choices)).encode())
        game.play(entry["seat"], entry["move"])
    outcome = {"over": game.over, "scores": list(game.scores), "winners": list(game.winners)}
    return outcome | {"choices": digest.hexdigest()}


def remake(name):
    levels, options = TABLES[name]
    title = name.partition("-")[0]
    bots = [spaceport.bot(title, level, seat) for seat, level in enumerate(levels.split())]
    record = spaceport.play_out(spaceport.new_game(title, len(bots), name, options), bots).record()
    del record["snapshot"]
    text = json.dumps({"result": replayed(record), **record}, separators=(",", ":"))
    (FOLDER / f"{name}.json").write_text(f"{text}\n", encoding="utf-8")


def random_game(title, seed):
    """All that a caller can learn of a seeded game."""
    bots = [spaceport.bot(title, "random", seat) for seat in range(4)]
    game = spaceport.play_out(spaceport.new_game(title, 4, seed), bots)
    return json.dumps([game.record(), game.log(), game.view(0)])


if __name__ == "__main__":
    for each in TABLES:
        remake(each)
