"""Two tables that differ only in what a seat cannot know must look alike to it, by every way in."""

import json
import re

import pytest

import spaceport
from spaceport import registry

SEAT, RIVAL = 0, 1


def twin_games(name):
    """At the first moment when only the rival must move, no clock runs, and secrets can differ."""
    game, bot = spaceport.new_game(name, 2, seed=3), spaceport.bot(name, "easy")
    for number in range(5000):
        if game.to_move == (RIVAL,) and game.deadline is None and not game.real_time:
            twins = [game.imagine(SEAT, seed) for seed in ("first-seed", "second-seed")]
            if len({str(twin.snapshot() | {"chance": None}) for twin in twins}) == 2:
                return twins
        seat = game.to_move[number % len(game.to_move)] if game.to_move else SEAT
        if move := bot.choose(game, seat):
            game.play(seat, move)
        else:
            game.advance(game.deadline or 0)
    raise AssertionError("No such moment came.")


def all_that_is_told(table, attempts):
    told = [
        table.get(route, seat).text
        for route in ("", "/log", "/record", "/chat")
        for seat in (SEAT, None)
    ]
    told.append(table.server.http.post("/api/summaries", json={"ids": [table.id]}).text)
    told.append(table.post("/undo", SEAT).text)
    with table.socket(SEAT) as player:
        told.append(json.dumps(player.until()))
        for move in attempts:
            told += [json.dumps(player.ask("move", seat=seat, move=move)) for seat in (SEAT, RIVAL)]
        with table.socket() as spectator:
            told.append(json.dumps(spectator.until()))
    return [re.sub(rf'{table.id}|"updated": ?\d+', "", text) for text in told]


@pytest.mark.parametrize("name", registry.names())
def test_nothing_told_to_a_seat_or_a_spectator_depends_on_what_is_hidden(server, name):
    twins = twin_games(name)
    attempts = sorted({move.text for twin in twins for move in twin.legal_moves(RIVAL)})

    first, second = (all_that_is_told(server.seat(it, ["human"] * 2), attempts) for it in twins)

    assert first == second
