import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import spaceport
from support import manual


def episode(env, seed):
    _, info = env.reset(seed=seed)
    dice, rewards = random.Random(seed), []
    while "score" not in info:
        assert env.game.to_move[0] == env.seat
        assert np.array_equal(env.action_masks(), info["action_mask"])
        _, reward, *ends, info = env.step(dice.choice(np.flatnonzero(info["action_mask"])))
        rewards.append(reward)
    return rewards, ends, info


@pytest.mark.filterwarnings("ignore:An action that the mask")
@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_gymnasiums_own_checks_pass(name):
    check_env(spaceport.gym_env(name, ["random", "easy"]), skip_render_check=True)


def test_the_documented_loop_plays_a_game_against_a_bot(capsys):
    names = {}

    exec(manual.block("docs/lab.md", "python", "spaceport.gym_env("), names)

    env = names["env"]
    assert env.game.over and capsys.readouterr().out == f"{env.game.scores[env.seat]}\n"
    assert env.game.statistics()["flights"][0]["tiles"][1 - env.seat] > 10


def test_the_learner_is_paid_for_its_own_result():
    won = spaceport.gym_env("cruise", [])
    scored = spaceport.gym_env("cruise", [], reward="score")

    (*before, last), ends, _ = episode(won, 1)
    gains, _, info = episode(scored, 1)

    assert ends == [True, False] and not any(before) and last == -1  # Rachel beats random play.
    assert 5 + sum(gains) == info["score"] == scored.game.scores[0]  # GC-3.25


def test_an_episode_is_truncated_and_then_needs_a_reset():
    env = spaceport.gym_env("cruise", ["random"], max_steps=30)

    rewards, ends, _ = episode(env, 1)

    assert (len(rewards), ends) == (30, [False, True])
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


def test_the_seat_is_drawn_unless_it_is_given():
    def seats(**given):
        env = spaceport.gym_env("trucker", ["random", "random"], **given)
        return {env.reset(seed=seed) and env.seat for seed in range(12)}

    assert (seats(), seats(seat=2)) == ({0, 1, 2}, {2})
    with pytest.raises(ValueError, match="There is no seat 3"):
        seats(seat=3)


def test_a_masked_action_warns_and_changes_nothing_and_any_other_is_refused():
    env = spaceport.gym_env("cruise", [], max_steps=1)
    before, _ = env.reset(seed=1)

    with pytest.raises(spaceport.IllegalMove):
        env.step(len(env.words))
    with pytest.warns(UserWarning, match="mask does not allow"):
        after, reward, _, truncated, _ = env.step(env.words.index("jump"))

    assert np.array_equal(before, after) and reward == 0 and truncated
