import pytest

import spaceport
from support.trucker.rules import (
    row,
)
from support.trucker.table import (
    building,
)

SMALL = row("+ + pilot", "I")


def played(flights):
    game = building(flights)
    spaceport.play_out(game, [spaceport.bot("trucker", "random", seat) for seat in (0, 1)])
    return [flight["class"] for flight in game.statistics()["flights"]]


@pytest.mark.rule("GT-24.1", "GT-24.2")
@pytest.mark.parametrize("flights", ["II", "I,III", "I,II,IIIA", "III,IIIA"])
def test_a_game_may_be_shorter_or_have_a_round_3a(flights):
    assert played(flights) == flights.split(",")
    assert building("IIIA").view(0)["board"]["bonuses"] == [12, 9, 6, 3]


@pytest.mark.parametrize(
    ("seats", "options", "reason"),
    [
        (3, {"teams": "on"}, "Teams need 4 seats, not 3"),
        (5, {"teams": "switching"}, "Teams need 4 seats, not 5"),
        (2, {"learning": "on", "flights": "II,I"}, "begin with Class I, not II"),
        (2, {"learning": "on", "flights": "IC"}, "begin with Class I, not IC"),
        (2, {"learning": "on", "foresight": "on", "flights": "I"}, "needs a second flight"),
        (2, {"handicap": "none,guided,none"}, "3 handicaps for 2 seats"),
        (2, {"handicap": "lots"}, "Choose from: none, guided, insured, sponsored"),
        (2, {"expansions": "third"}, "Choose from: big, another"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_reason(seats, options, reason):
    with pytest.raises(ValueError, match=reason):
        spaceport.new_game("trucker", seats, 0, options)
