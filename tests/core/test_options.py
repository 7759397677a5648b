import pytest

from spaceport.core.options import read_options
from support.toy import OPTIONS


def test_defaults_are_filled_in():
    assert read_options(OPTIONS, {}) == {"mode": "turns", "sand": "600000", "hats": []}


@pytest.mark.parametrize("hats", [["blue", "red"], ("blue", "red"), "blue,red", " BLUE , Red,"])
def test_a_list_may_be_a_list_or_text_in_any_case(hats):
    assert read_options(OPTIONS, {"hats": hats})["hats"] == ["blue", "red"]


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"colour": "red"}, "Unknown option 'colour'. Choose from: mode, sand, hats."),
        ({"mode": "fast"}, "Unknown value 'fast' for mode. Choose from: turns, race."),
        ({"hats": "red,green"}, "Unknown value 'green' for hats. Choose from: red, blue."),
        ({"hats": None}, "Unknown value None for hats. Choose from: red, blue."),
        ("mode=race", "Options must map names to values, not 'mode=race'."),
    ],
)
def test_a_bad_option_is_named_with_the_valid_ones(given, message):
    with pytest.raises(ValueError, match=message):
        read_options(OPTIONS, given)


def test_a_huge_value_still_gives_one_short_line():
    with pytest.raises(ValueError, match=r"^.{,130}$"):
        read_options(OPTIONS, {"mode": "line\n" * 1000})
