"""Makes tables of every kind at a real server, and notes what this release says of them."""

import random
import shutil

import spaceport
from spaceport import registry
from support import kept_facts, kept_records
from support.server import Seated, Server, eventually

MOVES_LEFT = 30
"""Bots play every kept table to its end, which takes long from early in a game of Cruise."""


def fill(server):
    """The tables by name. All are paused or over, so that none moves on by itself."""
    tables = {}
    for name in registry.names():
        record = kept_records.finished(name, 2, 4, **_short(name)).record()
        imported = tables[f"{name}-imported"] = _import(server, record)
        tables[f"{name}-rules-0"] = _import(server, record | {"rules": 0})
        tables[f"{name}-branched"] = _branch(imported, _late_moment(imported, name))
        tables[f"{name}-conceded"] = _resigned(_undoable(server, name, 2, early=True), 0)
        tables[f"{name}-resigned"] = _resigned(_undoable(server, name, 3), None)
        tables[f"{name}-undo"] = _undoable(server, name, 2)
    tables["cruise-solo"] = _undoable(server, "cruise", 1)
    tables["trucker-branched-building"] = _branch(tables["trucker-imported"], 20)
    racing = server.create("trucker", ["human", "human"], options={"flights": "IIIC"})
    tables["trucker-real-time"] = _building(racing)
    daily = server.http.post("/api/daily", json={}).raise_for_status().json()
    tables["trucker-daily"] = _building(Seated(server, **daily["table"]))
    return tables


def accounts(tables, database, scratch):
    """Undoing and resigning change a table, so each is tried on a copy of the database."""
    told = {name: {"id": table.id, "tokens": table.tokens} for name, table in tables.items()}
    for undoing in (False, True):
        folder = scratch / f"undoing-{undoing}"
        folder.mkdir()
        shutil.copy(database, folder / "tables.db")
        server = Server(folder)
        try:
            for name, account in told.items():
                table = tables[name].through(server)
                if not undoing:
                    account["state"] = kept_facts.table_state(table)
                    account["past"] = kept_facts.table_past(table)
                elif any(account["state"]["undo"]):
                    account["undone"] = kept_facts.table_undone(table)
        finally:
            server.stop()
    return told


def _short(name):
    """In turns no clock runs, so a table does just what a game here does."""
    return {"flights": "II", "building": "turns", "expansions": "big"} if name == "trucker" else {}


def _import(server, record):
    made = server.http.post("/api/records", json=record).raise_for_status().json()
    return Seated(server, made["id"], [], None)


def _late_moment(table, name):
    """One at which only seat 0 is to move: near the end, or in Trucker in mid-flight."""
    last = table.get("/replay").json()["last"]
    for at in range(last - (MOVES_LEFT if name == "cruise" else 15), 0, -1):
        (scene,) = table.post("/replay", first=at).json()
        if scene["to_move"] == [0]:
            assert not scene["view"].get("yard")
            return at
    raise ValueError("Seat 0 never moves alone.")


def _branch(table, at):
    wanted = {"at": at, "seat": 0, "rivals": "easy", "speed": "instant"}
    made = table.server.http.post(f"/api/tables/{table.id}/branch", json=wanted)
    branched = Seated(table.server, **made.raise_for_status().json())
    for _ in range(2):
        branched.play(0, eventually(lambda: branched.state(0)["moves"])[0]["move"])
    eventually(lambda: branched.summary()["to_move"] == [0])
    kept_facts.set_paused(branched, True)
    return branched


def _undoable(server, name, seats, early=False):
    """It has undone moves in its past, and stops where more can be undone."""
    for seed in range(20):
        moves = kept_records.finished(name, seats, seed, **_short(name)).record()["moves"]
        game = spaceport.new_game(name, seats, seed, _short(name))
        if stop := _last_undoable(game.copy(), moves[: 60 if early else -MOVES_LEFT // 2]):
            break
    table = server.seat(game, ["human"] * seats, names=["Red"], speed="instant")
    table.post("/chat", seats - 1, text="Good luck!").raise_for_status()
    for number, entry in enumerate(moves[:stop]):
        table.play(entry["seat"], entry["move"])
        if number % 7 == 0 and table.post("/undo", entry["seat"]).is_success:
            table.play(entry["seat"], entry["move"])
    kept_facts.set_paused(table, True)
    return table


def _last_undoable(game, moves):
    """How many of the moves to play, if any of the last 40 reveals nothing."""
    stop = None
    for number, entry in enumerate(moves, 1):
        reveals = game.reveals
        kept_facts.play(game, entry)
        if game.reveals == reveals and entry["seat"] in game.to_move and number > len(moves) - 40:
            stop = number
    return stop


def _resigned(table, seat):
    """Without a seat it is one that is not to move, so that the undo is still there."""
    if seat is None:
        seat = next(at for at in range(len(table.tokens)) if not table.state(at)["undo"])
    table.post("/seat", seat, action="resign").raise_for_status()
    return table


def _building(table):
    """A few tiles, with the hourglass running."""
    rng = random.Random(0)
    for _ in range(12):
        for seat in kept_facts.people_at(table):
            moves = [offer["move"] for offer in table.state(seat)["moves"]]
            wanted = [move for move in moves if move.startswith(("place", "draw"))]
            table.play(seat, rng.choice(wanted or moves))
    kept_facts.set_paused(table, True)
    return table
