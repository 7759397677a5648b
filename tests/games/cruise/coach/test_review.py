import pytest

from spaceport.coach.review import review
from support.finished import recorded
from support.recorded import TABLES


@pytest.mark.parametrize(
    "name",
    [x if x == "cruise-solo" else pytest.param(x, marks=pytest.mark.slow) for x in TABLES],
)
def test_the_plots_end_with_the_result_and_the_sources_add_up_to_it(name):
    game = recorded(name).end

    found = review(game.record())

    totals = [sum(each) for each in zip(*(x.points for x in found.sources), strict=True)]
    assert totals == found.points[-1].scores == list(game.scores)
    assert found.points[-1].chances.index(1) == totals.index(max(totals))
    assert all(sum(point.chances) == pytest.approx(1, abs=0.01) for point in found.points)
    assert (found.judged, found.decisions, found.swings) == (0, [], [])
