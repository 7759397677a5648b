"""Whole random games under the checker. `support/cruise/play.py` runs any number of them."""

from collections import Counter

import pytest

import spaceport
from spaceport.games.cruise.rules.moves import VERBS
from spaceport.games.cruise.views import table as table_view
from support.checker import Fault, check_game
from support.cruise.component_list import rows, slug
from support.cruise.play import UNIFORM_EVERY, LaunchingCruise, check_modules, check_seed

QUICK = 12


@pytest.mark.parametrize("seed", range(QUICK))
def test_a_random_game_keeps_every_promise(seed):
    assert check_seed(seed)["end"]


@pytest.mark.rule("GA-2.13")
@pytest.mark.parametrize("seed", range(1, 9))
def test_so_does_one_with_a_random_mix_of_modules(seed):
    assert check_modules(seed)["end"]


@pytest.mark.slow
def test_many_random_games_use_the_verbs_and_every_card():
    played = sum((check_seed(seed) for seed in range(QUICK, UNIFORM_EVERY)), Counter())
    # `add` needs a guest type to run out, which has a rule test of its own.
    base = {word for word, verb in VERBS.items() if not verb.rule.startswith("GA-")}
    assert {move.split()[0] for move in played} >= base - {"add"}
    assert set(played) >= {f"play {slug(row['Name'])}" for row in rows("8", 36)}


@pytest.mark.patches_engine
def test_the_checker_sees_a_hand_in_a_view(monkeypatch):
    sound = table_view.player_view

    def leaky(state, seat):
        return sound(state, seat) | {"hand": list(state.players[seat].hand)}

    monkeypatch.setattr(table_view, "player_view", leaky)
    with pytest.raises(Fault, match="secret shows"):
        check_game(spaceport.new_game("cruise", 3, 1), LaunchingCruise(), 1, sampling=1)


@pytest.mark.patches_engine
def test_the_checker_sees_a_lost_blueprint(monkeypatch):
    monkeypatch.setattr("spaceport.games.cruise.rules.turns.scrap", lambda *args: None)
    monkeypatch.setattr("spaceport.games.cruise.rules.steps.shipyard.scrap", lambda *args: None)
    with pytest.raises(Fault, match="not conserved"):
        check_game(spaceport.new_game("cruise", 3, 1), LaunchingCruise(), 1, sampling=0)
