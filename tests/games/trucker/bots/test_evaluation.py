import pytest

from spaceport import registry
from support import manual
from support.trucker.table import FREIGHTER, flying, set_contents


def test_goods_aboard_raise_only_their_owners_expected_score():
    evaluate = registry.part("trucker", "evaluate")
    empty, laden = flying(FREIGHTER), flying(FREIGHTER)
    set_contents(laden, 1, "5,7", goods="r")

    before, after = (evaluate(game.imagine(0, 0), 0) for game in (empty, laden))

    assert after[0] == pytest.approx(before[0])
    assert before[1] + 1 < after[1] < before[1] + 4  # The block sells for 4, unless it is lost.


def test_the_manuals_example_ranks_moves(capsys):
    exec(manual.block("docs/trucker-bots.md", "python", "evaluate"), {})

    scores = [float(line.split()[-1]) for line in capsys.readouterr().out.splitlines()]
    assert len(scores) == 3 and scores == sorted(scores, reverse=True)
