"""What a release says of a game or a table, in a form that later releases can be held to."""

import hashlib
import json
import re

PROSE = "..."
_PROSE_KEYS = {"text", "title", "label", "blurb", "note", "detail", "doing", "summary", "why"}
_WORDS = re.compile(r" |^[A-Z][a-z]")  # Ids have no spaces, and no capital before a small letter.


def facts(value):
    """Without the prose, since wording may change."""
    if isinstance(value, dict):
        parts = {str(key): facts(part) for key, part in value.items() if key not in _PROSE_KEYS}
        return {key: part for key, part in parts.items() if part != PROSE}
    if isinstance(value, list | tuple):
        return [facts(part) for part in value]
    return PROSE if isinstance(value, str) and _WORDS.search(value) else value


def differences(kept, now, path=""):
    """Where something that was kept is no longer so. Keys may have been added."""
    if kept in (now, PROSE):
        return []
    if isinstance(kept, dict) and isinstance(now, dict):
        pairs = [(key, part, now.get(key, "(missing)")) for key, part in kept.items()]
    elif isinstance(kept, list) and isinstance(now, list) and len(kept) == len(now):
        pairs = zip(range(len(kept)), kept, now, strict=True)
    else:
        return [f"{path}: was {kept!r:.200}, is {now!r:.200}"]
    return [each for key, old, new in pairs for each in differences(old, new, f"{path}/{key}")]


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def lines(log):
    return [[line["type"], line["seat"], line["rule"], facts(line["data"])] for line in log]


def position(game):
    return {
        "to_move": list(game.to_move),
        "scores": list(game.scores),
        "over": game.over,
        "winners": list(game.winners),
        "deadline": game.deadline,
        "legal": [sorted(x.text for x in game.legal_moves(seat)) for seat in range(game.seats)],
        "views": [facts(game.view(seat)) for seat in (None, *range(game.seats))],
    }


def past(game):
    record = game.record()
    return {
        "moves": digest(record["moves"]),
        "earlier": [digest(each["moves"]) for each in record.get("earlier", [])],
        "log": lines(game.log()),
    }


def play(game, entry):
    """One of a record's `moves`."""
    if "ms" in entry:
        game.advance(entry["ms"])
    else:
        game.play(entry["seat"], entry["move"])


def after(game, entries):
    """Plays them, and tells what came of it."""
    since = game.event_count
    for entry in entries:
        play(game, entry)
    return {
        "to_move": list(game.to_move),
        "scores": list(game.scores),
        "over": game.over,
        "view": facts(game.view(None)),
        "log": lines(game.log(since)),
    }


def held_in(snapshot):
    return set(re.findall(r'"is": "(\w+)"', json.dumps(snapshot)))


def stops_at(snapshot):
    """The decisions that are put to a seat."""
    if "steps" in snapshot:
        return {step["is"] for step in snapshot["steps"]["list"][-1:]}
    return {me["todo"]["list"][-1]["is"] for me in snapshot["players"]["list"] if me["choices"]}


def table_state(table):
    seats = [seat for seat, token in enumerate(table.tokens) if token]
    states = [table.state(seat) for seat in (None, *seats)]
    summary = states[0]["table"]
    return {
        "table": {key: part for key, part in summary.items() if key not in {"updated", "seq"}},
        "views": [facts(state["view"]) for state in states],
        "legal": [sorted(offer["move"] for offer in state["moves"]) for state in states],
        "undo": [state["undo"] for state in states[1:]],
        "log": lines(table.get("/log").raise_for_status().json()),
        "chat": table.get("/chat").raise_for_status().json(),
    }


def people_at(table):
    """The seats that have not resigned."""
    seats = table.summary()["seats"]
    return [at for at, token in enumerate(table.tokens) if token and not seats[at]["resigned"]]


def set_paused(table, paused):
    with table.socket(*(seat for seat, token in enumerate(table.tokens) if token)) as socket:
        answer = socket.ask("settings", paused=paused, speed="instant")
    assert answer["type"] == "done", answer


def table_past(table):
    """Ends the game by resigning, since only then are its replay and its record shown."""
    for seat in people_at(table):
        if not table.summary()["over"]:
            table.post("/seat", seat, action="resign").raise_for_status()
    timeline = table.get("/replay").raise_for_status().json()
    record = table.get("/record").raise_for_status().json()
    moments = sorted({0, timeline["last"] // 2, timeline["last"]})
    scenes = [table.post("/replay", first=at).raise_for_status().json() for at in moments]
    return {
        "last": timeline["last"],
        "whole": timeline["whole"],
        "chapters": [chapter["at"] for chapter in timeline["chapters"]],
        "lines": len(timeline["log"]),
        "scenes": facts(scenes),
        "moves": record["moves"],
        "earlier": [digest(each["moves"]) for each in record.get("earlier", [])],
    }


def table_undone(table):
    """Takes back all that can be."""
    set_paused(table, False)
    for seat in people_at(table):
        if count := table.state(seat)["undo"]:
            table.post("/undo", seat, count=count).raise_for_status()
    return table_state(table)
