import json
from dataclasses import dataclass

import pytest
from hypothesis import given
from hypothesis import strategies as st

from spaceport.core import snapshot
from spaceport.core.moves import Move


@dataclass
class Box:
    content: object
    added_later: int = 7


VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text() | st.builds(Move, st.text(), st.text()),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.builds(Box, inner),
    max_leaves=12,
)


@given(VALUES)
def test_a_position_survives_json_with_lists_and_tuples_kept_apart(value):
    text = json.dumps(snapshot.encode(value))

    assert snapshot.decode(json.loads(text), [Box]) == value


def test_an_older_snapshot_opens_with_a_new_fields_default():
    assert snapshot.decode({"is": "Box", "content": 1}, [Box]) == Box(1, 7)


def test_only_listed_classes_are_built():
    with pytest.raises(KeyError):
        snapshot.decode(snapshot.encode(Box(1)), [])


def test_what_cannot_be_saved_is_refused_rather_than_dropped():
    with pytest.raises(TypeError, match="cannot hold"):
        snapshot.encode(Box({1, 2}))


def test_a_truth_value_is_not_saved_as_a_number():
    # Compiled code turns one into the other wherever it takes a value for an int.
    assert json.dumps(snapshot.encode((True, [False], 1))) == '[true, {"list": [false]}, 1]'
