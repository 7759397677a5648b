import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spaceport.core.errors import TooNew
from spaceport.core.moves import Move
from spaceport.core.snapshot import SaveFormat, stored


@dataclass
class Box:
    content: object
    added_later: int = 7


BOX = stored("Crate", Box, "added_later", load="content")
FORMAT = SaveFormat(Box, [BOX])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.builds(Move, st.text(), st.text()),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.builds(Box, inner),
    max_leaves=12,
)


@given(VALUES)
def test_a_position_survives_json_with_lists_and_tuples_kept_apart(value):
    text = json.dumps(FORMAT.encode(Box(value)))

    assert FORMAT.decode(json.loads(text)) == Box(value)


def test_what_is_stored_has_the_declared_names_and_not_the_python_ones():
    assert FORMAT.encode(Box(1)) == {"is": "Crate", "load": 1, "added_later": 7}


def test_an_older_snapshot_opens_with_a_new_fields_default():
    assert FORMAT.decode({"is": "Crate", "load": 1}) == Box(1, 7)


@pytest.mark.parametrize(
    "data", [{"is": "Box", "content": 1}, {"is": "Crate", "load": 1, "lid": 2}]
)
def test_only_declared_tags_and_fields_are_read(data):
    with pytest.raises(KeyError):
        FORMAT.decode(data)


def test_what_cannot_be_saved_is_refused_rather_than_dropped():
    with pytest.raises(TypeError, match="does not declare"):
        FORMAT.encode(Box({1, 2}))


def test_a_truth_value_is_not_saved_as_a_number():
    # Compiled code turns one into the other wherever it takes a value for an int.
    saved = FORMAT.encode(Box((True, [False], 1)))

    assert json.dumps(saved["load"]) == '[true, {"list": [false]}, 1]'


def test_a_position_takes_the_upgrades_after_its_own_version_and_is_left_as_it_was():
    upgrades = [lambda data: data.update(load=data["load"] + 1)]
    upgrades += [lambda data: data.update(load=data["load"] * 10)]
    third, first = SaveFormat(Box, [BOX], upgrades), {"is": "Crate", "load": 1}

    assert third.decode(first) == Box(20)
    assert third.decode(first | {"version": 2}) == Box(10)
    assert third.decode(third.encode(Box(1))) == Box(1)
    assert first == {"is": "Crate", "load": 1}
    with pytest.raises(TooNew, match="needs a newer Spaceport"):
        FORMAT.decode(third.encode(Box(1)))
