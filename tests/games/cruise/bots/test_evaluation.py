import json
from statistics import fmean

import pytest

import spaceport
from spaceport import registry
from spaceport.games.cruise.bots.evaluation import expected_scores
from support.cruise import calibration
from support.recorded import FOLDER


def test_it_is_the_games_evaluation():
    assert registry.part("cruise", "evaluate") is expected_scores


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_at_the_start_every_player_can_expect_a_whole_games_score(seats):
    game = spaceport.new_game("cruise", seats, seed=1).imagine(0, 1)
    before = game.snapshot()

    scores = expected_scores(game, 0)

    assert len(scores) == len(game.scores)
    assert all(110 < score < 240 for score in scores)
    assert game.snapshot() == before


@pytest.mark.parametrize("name", ["cruise-four", "cruise-intro", "cruise-solo"])
def test_before_the_last_move_it_is_close_to_the_final_scores(name):
    record = json.loads((FOLDER / f"{name}.json").read_text(encoding="utf-8"))
    game = spaceport.load(record | {"moves": record["moves"][:-1]})

    scores = expected_scores(game.imagine(0, 1), 0)

    assert scores[: game.seats] == pytest.approx(record["result"]["scores"][: game.seats], abs=1)


def test_in_the_last_quarter_of_a_solo_game_both_estimates_are_close():
    for quarters in calibration.errors([calibration.played(0)]).values():
        assert fmean(map(abs, quarters[-1])) < 15
