"""A player's record, achievements and progress in challenges."""

import pytest

from spaceport.server.club import record
from spaceport.server.club.progress import Progress, from_results
from spaceport.server.state.results import Finish, Result
from support.club import page_of, play_toy, players, resign, start_game
from support.server import eventually
from support.toy import ROUNDS


def games(text):
    """Such as "easy+ steady-": a win against easy, and then a loss to steady."""
    found = []
    for number, word in enumerate(text.split()):
        own, bots = (1, 2) if word.endswith("+") else (2, 1)
        finishes = [Finish(own, 0, "me"), Finish(bots, 0, level=word[:-1])]
        found.append(Result(f"{number}", "cruise", number, finishes))
    return found


@pytest.mark.parametrize(
    ("played", "level", "why"),
    [
        ("", "easy", "first"),
        ("easy+", "easy", "again"),
        ("easy- easy- easy-", "easy", "again"),
        ("easy+ easy- easy+", "steady", "up"),
        ("easy+ easy- easy- easy+", "easy", "again"),
        ("easy+ easy+ steady- steady-", "steady", "again"),
        ("easy+ easy+ steady- steady- steady-", "easy", "down"),
        ("easy+ easy+ steady- steady- steady- easy+", "steady", "again"),
        ("hard+ hard+", "expert", "up"),
        ("expert+ expert+", "expert", "top"),
        ("hard+", "hard", "again"),
        ("medium+ hard- hard-", "medium", "again"),
    ],
)
def test_the_next_opponent(played, level, why):
    suggestion = record.next_opponent("cruise", "me", games(played))

    assert (suggestion.level, suggestion.why) == (level, why)


def test_a_level_is_beaten_only_ahead_of_all_its_bots():
    bots = [Finish(1, 9, level="hard"), Finish(3, 5, level="hard"), Finish(4, 1, level="easy")]
    tie = [Finish(1, 7, "me"), Finish(1, 7, level="Rachel")]
    played = [Result("1", "cruise", 1, [Finish(2, 7, "me"), *bots]), Result("2", "cruise", 2, tie)]

    rows = [(it.level, it.ahead, it.played) for it in record.by_level("cruise", "me", played)]

    assert rows == [
        ("easy", 1, 1),
        ("steady", 0, 0),
        ("medium", 0, 0),
        ("hard", 0, 1),
        ("expert", 0, 0),
        ("Rachel", 0, 1),
    ]


def test_progress_keeps_each_star_and_the_best_score_that_passed():
    attempts = [(30, [True, True, False]), (99, [False] * 3), (20, [True, False, True])]
    ended = [
        Result("1", "toy", 1, [Finish(1, score)], challenge="job", stars=stars)
        for score, stars in attempts
    ]

    assert from_results(ended, "toy") == {"job": Progress(3, [True] * 3, 30)}
    assert from_results(ended, "cruise") == {}


def earned(player, viewer=None):
    every = (viewer or player).ask(f"players/{player.id}/achievements")
    return {it["name"]: (it["count"], it["table"]) for it in every if it["game"] == "toy"}


def test_achievements_add_up_over_games_and_outlive_a_restart(own_server):
    ann, bo = players(own_server, "Ann", "Bo")
    first, second, resigned = (start_game(ann, bo) for _ in range(3))
    play_toy(first, 3, 1)
    resigned[0].play(0, "add")
    resign(resigned, 1)
    assert earned(ann) == {"win": (1, first[0].id), "adds": (3, None)}

    play_toy(second, 3, 4)
    own_server.kill()
    own_server.start()

    assert earned(ann) == {"win": (1, first[0].id), "adds": (5, second[0].id)}
    assert earned(bo, viewer=ann) == {"win": (1, None), "adds": (5, None)}


def test_a_game_against_a_bot_joins_the_record(toy_server):
    (ann,) = players(toy_server, "Ann")
    table = ann.create("toy", ["human", "easy"], speed="instant")
    for _ in range(ROUNDS):
        eventually(lambda: table.summary()["to_move"] == [0])
        table.play(0, "add", "add", "end")

    (figures,) = eventually(lambda: page_of(ann)["figures"])

    assert figures["levels"][0] == {"level": "easy", "played": 1, "ahead": 1}
    assert [each["score"] for each in figures["best"]] == [2 * ROUNDS]
    assert figures["suggestion"] == {"level": "easy", "why": "again"}
