import json
import pickle
from contextlib import suppress
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spaceport
from spaceport.core import records
from support import toy
from support.toy import SPEC

pytestmark = pytest.mark.usefixtures("toy")
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["is", "seat", "ms"]), inner),
    max_leaves=6,
)


def played():
    game = records.start(SPEC, 2, 7, {"hats": "red"})
    for move in ("add", "roll", "end"):
        game.play(0, move)
    return game


def test_a_record_loads_to_the_same_game_through_json_or_pickle():
    game = played()

    for twin in (
        spaceport.load(json.loads(json.dumps(game.record()))),
        pickle.loads(pickle.dumps(game)),
    ):
        assert (twin.record(), twin.log()) == (game.record(), game.log())
    assert game.record()["seed"] == "7"


def test_a_record_keeps_only_the_time_that_mattered():
    race, turns = spaceport.new_game("toy", options={"mode": "race"}), played()
    race.advance(250)
    turns.advance(250)

    assert spaceport.load(race.record()).deadline == 600_000 - 250
    assert turns.record() == played().record()


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def test_a_record_from_older_rules_is_replayed():
    game = played()

    again = spaceport.load(without(game.record(), "log") | {"rules": 0})

    assert (again.moves(), again.log(), again.missing) == (game.moves(), game.log(), None)


def test_a_correction_applies_to_new_games_alone():
    later = replace(SPEC, corrections=("double-add",))
    old, new = records.load(played().record(), lambda _: later), records.start(later, 2, 7, {})

    for each in (old, old.copy(), old.imagine(1, 0)):
        game = records.load(each.record(), lambda _: later)
        game.play(1, "add")
        assert (game.scores[1], game.record()["rules"], game.missing) == (1, 1, None)
    new.play(0, "add")
    assert (new.scores[0], new.record()["rules"]) == (2, 2)
    with pytest.raises(spaceport.BadRecord, match="needs a newer Spaceport"):
        spaceport.load(new.record())


@pytest.mark.parametrize("snapshot", [None, {"is": "Popen"}, {"is": "State", "renamed": 1}, 7])
def test_a_game_opens_whole_by_its_moves_alone(snapshot):
    game = played()

    assert spaceport.load(game.record() | {"snapshot": snapshot}).record() == game.record()


@pytest.mark.parametrize(
    ("moves", "why"),
    [
        ([{"seat": 0, "move": "add"}, {"seat": 0, "move": "a secret"}], "stops at move 2"),
        ([{"seat": 0, "move": "add"}], "lead to another position"),
        ("torn", "list of moves cannot be read"),
    ],
)
def test_a_game_opens_by_its_snapshot_with_its_log_and_says_what_is_missing(moves, why):
    game = played()

    resumed = spaceport.load(game.record() | {"moves": moves})
    resumed.play(1, "roll")
    game.play(1, "roll")

    for twin in (resumed, spaceport.load(resumed.record()), pickle.loads(pickle.dumps(resumed))):
        assert (twin.snapshot(), twin.log()) == (game.snapshot(), game.log())
        assert twin.moves() == [{"seat": 1, "move": "roll"}]
        assert twin.record()["earlier"][0]["moves"] == moves
        assert why in twin.missing and "log still tells" in twin.missing
        assert "secret" not in twin.missing


@pytest.mark.parametrize("log", [None, "torn"])
def test_a_game_without_moves_or_a_log_to_read_says_so(log):
    resumed = spaceport.load(played().record() | {"moves": [{}], "log": log})

    assert (resumed.log(), "no log" in resumed.missing) == ([], True)


@pytest.mark.parametrize("damage", [{"text": "{7} won."}, {"seat": 9}, {"data": None}])
def test_a_damaged_line_costs_the_log_only_that_line(damage):
    first, second, *rest = played().log()

    resumed = spaceport.load(
        played().record() | {"moves": [{}], "log": [first, second | damage, *rest]}
    )

    assert resumed.log() == [first, *rest]
    assert "3 of its 4 lines" in resumed.missing


def test_moves_that_one_release_cannot_replay_come_back_with_the_next(monkeypatch):
    game = played()
    with monkeypatch.context() as faulty:
        faulty.setattr(toy, "ADD_POINTS", 10)
        resumed = spaceport.load(game.record())
        resumed.play(1, "roll")
    game.play(1, "roll")

    assert resumed.missing
    assert spaceport.load(resumed.record()).record() == game.record()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": 99}, "needs a newer Spaceport.*format 99"),
        ({"snapshot": {"version": 99}}, "needs a newer Spaceport"),
        ({"rules": 99}, "needs a newer Spaceport"),
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"seats": 9}, "cannot seat 9"),
        ({"seed": 7}, r"\$.seed"),
        ({"options": {"mode": "x"}}, "Unknown value 'x'"),
        ({"moves": [{"seat": 0, "move": "add"}, {"seat": 1, "move": "add"}]}, "move 2.*TOY-2"),
        ({"moves": [{"ms": -1}]}, "at move 1"),
        ({"moves": [{}]}, "at move 1"),
        ({"start": {"is": "Popen"}}, "position that it began from"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(damage, cause):
    with pytest.raises(spaceport.BadRecord, match=cause):
        spaceport.load(without(played().record(), "snapshot") | damage)


@given(
    st.sampled_from([*played().record(), "start", "earlier", "log_from"]), JSON, st.integers(0, 1)
)
def test_any_damage_gives_a_playable_game_or_a_bad_record(field, value, rules):
    with suppress(spaceport.BadRecord):
        game = records.load(played().record() | {"rules": rules, field: value}, lambda _: SPEC)
        assert game.to_move
