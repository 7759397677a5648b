"""Whatever a ship file holds, it gets a report or a short refusal."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spaceport.core.text import text_of
from spaceport.games.trucker.components.boards.classes import CLASSES
from spaceport.games.trucker.components.threats import THREAT_RULES
from spaceport.games.trucker.files import inspection
from spaceport.games.trucker.files.ship_files import read_ship

KINDS = "pilot cabin engine double-engine cannon double-cannon shield battery2 hold3 structure"
NUMBER = st.sampled_from([*"123456789", "10", "12", "3a", "4b", "0", "-1", "²", "9" * 5000])
TILE = st.builds(
    "{},{} {} {} {}".format,
    NUMBER,
    NUMBER,
    st.sampled_from(KINDS.split()),
    st.text("0123", min_size=4, max_size=4),
    st.sampled_from(["", "", "front", "right", "rear", "left"]),
)
DICE = st.lists(NUMBER, max_size=3).map(lambda dice: f"dice: {','.join(dice)}")


def study(data):
    """True if the file was read."""
    try:
        hull = read_ship(text_of(data))
    except ValueError as error:
        assert len(str(error)) < 600 and "\n" not in str(error) and "int()" not in str(error)
        return False
    if inspection.check(hull)["legal"]:
        for threat in THREAT_RULES:
            for side in range(4):
                try:
                    inspection.hit(hull, threat, side, [3, 4])
                except ValueError as error:
                    assert "di" in str(error)  # This class rolls one die here, not two dice.
    return True


@pytest.mark.parametrize("examples", [100, pytest.param(3000, marks=pytest.mark.slow)])
def test_a_file_grown_line_by_line_and_then_spoilt_is_read_or_refused(examples):
    @settings(max_examples=examples)
    @given(
        st.sampled_from(sorted(CLASSES)),
        st.lists(TILE | DICE | st.text(max_size=12), max_size=30),
        st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
        st.integers(0, 200),
        st.binary(max_size=4),
    )
    def attempt(plan, lines, encoding, place, noise):
        text = f"class: {plan}"
        for line in lines:  # Only lines that are accepted stay, so that whole ships get checked.
            if study(f"{text}\n{line}".encode(encoding)):
                text += f"\n{line}"
        data = text.encode(encoding)
        study(data[:place] + noise + data[place + 1 :])

    attempt()
