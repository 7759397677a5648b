import pytest

from spaceport.core.differences import differences


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ({"a": 1, "b": [1, 2]}, {"a": 1, "b": [1, 2]}, {}),
        ({"a": 1, "b": [1, 2]}, {"a": 1, "b": [1, None]}, {"b": {1: [None]}}),
        ({"a": [1]}, {"a": [1, 2]}, {"a": [[1, 2]]}),
        ({"a": 1, "b": 2}, {"a": 1}, [{"a": 1}]),
        ({"a": 1, "b": 2}, {"b": 1, "a": 2}, [{"b": 1, "a": 2}]),
        ({"a": None}, {"a": {"b": 1}}, {"a": [{"b": 1}]}),
        ({"a": {}}, {"a": []}, {"a": [[]]}),
    ],
)
def test_only_unequal_entries_are_given_unless_the_shape_has_changed(old, new, expected):
    assert differences(old, new) == expected
