import json
import pickle
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import spaceport
from spaceport.core import records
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


def test_a_record_from_older_rules_resumes_its_snapshot_and_keeps_its_moves():
    game, old_moves = played(), [{"seat": 0, "move": "no longer a move"}]

    resumed = spaceport.load(game.record() | {"rules": 0, "moves": old_moves})
    resumed.play(1, "roll")
    game.play(1, "roll")

    again = spaceport.load(resumed.record())
    assert again.snapshot() == game.snapshot()
    assert again.record()["earlier"][0]["moves"] == old_moves


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        ({"format": 99}, "format 99"),
        ({"rules": 99}, "needs a newer Spaceport"),
        ({"game": "chess"}, "Unknown game 'chess'"),
        ({"seats": 9}, "cannot seat 9"),
        ({"seed": 7}, r"\$.seed"),
        ({"options": {"mode": "x"}}, "Unknown value 'x'"),
        ({"moves": [{"seat": 0, "move": "add"}, {"seat": 1, "move": "add"}]}, "move 2.*TOY-2"),
        ({"moves": [{"ms": -1}]}, "at move 1"),
        ({"moves": [{}]}, "at move 1"),
        ({"rules": 0, "snapshot": None}, "saved position"),
        ({"start": {"is": "Popen"}}, "saved position"),
    ],
)
def test_a_damaged_record_is_refused_with_the_cause(damage, cause):
    with pytest.raises(spaceport.BadRecord, match=cause):
        spaceport.load(played().record() | damage)


@given(st.sampled_from([*played().record(), "start", "earlier"]), JSON, st.integers(0, 1))
def test_any_damage_gives_a_playable_game_or_a_bad_record(field, value, rules):
    with suppress(spaceport.BadRecord):
        game = records.load(played().record() | {"rules": rules, field: value}, lambda _: SPEC)
        assert game.to_move
