"""A review names what really lost the flight."""

import pytest

from spaceport.coach.review import review
from support.trucker.finished import outbuilt
from support.trucker.table import FREIGHTER, flying, play, recordable


@pytest.fixture(scope="module")
def found():
    return review(outbuilt().record(), 0)


def test_a_ship_that_ran_out_of_time_hears_of_its_gaps_its_lacks_and_its_leaving(found):
    causes = {cause.title: cause for cause in found.causes}
    costs = [cause.cost for cause in found.causes]

    assert costs == sorted(costs, reverse=True)
    assert found.causes[0].title == "13 empty squares"
    assert found.causes[0].text.startswith("Time ran out with 5 of 18 squares built, while a rival")
    assert "no engine strength" in causes["What the ship lacked"].text
    assert causes["Leaving the flight"].text.startswith("Open Space came")
    assert found.judgement >= costs[0]


def test_a_ship_with_room_to_spare_is_not_told_to_return_tiles(found):
    assert [x for x in found.decisions if x.better in (["Return"], ["Set aside"])] == []


def test_a_lack_of_engines_is_no_luck_and_each_swing_says_what_it_is_compared_with(found):
    rivals = review(outbuilt().record(), 1).swings

    assert [swing for swing in found.swings if "Open Space" in swing.text] == []
    assert rivals
    for swing in found.swings + rivals:
        assert ("better than" if swing.amount > 0 else "worse than") in swing.text
        assert "average" in swing.text


def test_the_rival_who_built_a_whole_ship_first_has_no_such_causes():
    assert review(outbuilt().record(), 1).causes == []


@pytest.mark.rule("GT-21.1")
def test_giving_up_is_named_with_the_bonus_that_it_lost():
    game = recordable(flying(FREIGHTER))
    play(game, 0, "give up")

    (cause,) = review(game.record(), 0).causes

    assert (cause.title, cause.cost) == ("Leaving the flight", 3)
    assert cause.text.startswith("Gave up.")
