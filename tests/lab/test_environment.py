import random
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import spaceport
from spaceport.core.spelling import spelling
from support import manual

TABLES = [
    ("cruise", 1, {}),
    ("cruise", 4, {}),
    ("trucker", 2, {"flights": "I,IIC"}),
    ("trucker", 5, {"flights": "IIIC,IVC,IV", "expansions": "big,another"}),
]
# PettingZoo's advice against the masked observations of its own board games.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not|space for each agent probably)")


def allowed(env):
    return list(np.flatnonzero(env.last()[0]["action_mask"]))


def say(env, move):
    """Spells the move, whichever of its words the environment asks for."""
    before = len(env.game.record()["moves"])
    while len(env.game.record()["moves"]) == before:
        env.step(env.words.index(spelling(move)[len(env._draft.said)]))


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_pettingzoos_own_tests_pass(game):
    api_test(spaceport.env(game, seats=3), num_cycles=30)
    seed_test(lambda: spaceport.env(game, seats=3), num_cycles=30)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats", "options"), TABLES)
def test_they_pass_over_whole_games(game, seats, options):
    env = spaceport.env(game, seats, options)

    api_test(env, num_cycles=3000)
    seed_test(lambda: spaceport.env(game, seats, options), num_cycles=500)


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
@pytest.mark.parametrize(("name", "seats", "options"), TABLES)
def test_every_legal_move_has_a_spelling_of_its_own(name, seats, options, seed):
    env = spaceport.env(name, seats, options)
    env.reset(seed)
    game, words, dice = env.game, set(env.words), random.Random(seed)
    builder = spaceport.bot(name, "easy", seed)

    while not game.over:
        seat = game.to_move[0]
        moves = game.legal_moves(seat)
        spellings = set(map(spelling, moves))
        assert len(spellings) == len(moves)
        assert {word for each in spellings for word in each} <= words
        building = name == "trucker" and game.state.building
        game.play(seat, builder.choose(game, seat) if building else dice.choice(moves))


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_spelling_a_move_plays_it_and_observations_keep_their_layout(name):
    env, dice = spaceport.env(name), random.Random(1)
    env.reset(5)
    for _ in range(60):
        seat = env.game.to_move[0]
        move = dice.choice(env.game.legal_moves(seat))

        say(env, move)

        assert env.game.record()["moves"][-1] == {"seat": seat, "move": str(move)}
        assert env.observation_space("player_0").contains(env.observe(env.agents[seat]))
        if env.game.over:
            break


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_an_observation_holds_only_what_the_seat_may_see(name):
    env, dice = spaceport.env(name), random.Random(2)
    env.reset(3)
    seen = set()
    for seed in range(25):
        env.step(dice.choice(allowed(env)))
        real = env.game
        for seat, agent in enumerate(env.possible_agents):
            truth = env.observe(agent)
            env.game = real.imagine(seat, seed)
            assert np.array_equal(env.observe(agent)["observation"], truth["observation"])
            assert truth["action_mask"].any() == (agent == env.agent_selection)
            env.game = real
            seen.add(truth["observation"].tobytes())
        if real.over:
            break

    assert len(seen) > 25


def test_the_documented_loop_rewards_the_winners(capsys):
    names = {}

    exec(manual.block("docs/lab.md", "python", "spaceport.env("), names)

    winners = names["env"].game.winners
    expected = [f"player_{seat} {1.0 if seat in winners else -1.0}" for seat in range(2)]
    assert sorted(capsys.readouterr().out.splitlines()) == expected


def test_a_masked_action_is_refused_and_changes_nothing():
    env = spaceport.env("cruise")
    env.reset(1)
    before = allowed(env)

    for action in (env.words.index("jump"), -1, len(env.words), None):
        with pytest.raises(spaceport.IllegalMove):
            env.step(action)

    assert allowed(env) == before


def test_each_reset_deals_anew_and_follows_from_the_last_seed():
    def seeds(env):
        env.reset(4)
        return [env.reset() or env.game.origin.seed for _ in range(3)]

    first = seeds(spaceport.env("cruise"))

    assert len(set(first)) == 3 and seeds(spaceport.env("cruise")) == first


def test_real_time_and_a_missing_extra_are_refused(monkeypatch):
    with pytest.raises(ValueError, match="building must be turns"):
        spaceport.env("trucker", options={"building": "realtime"})
    monkeypatch.delitem(sys.modules, "spaceport.lab.environment")
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"spaceport-games\[learn\]"):
        spaceport.env("cruise")


def test_a_box_with_its_own_board_and_more_tiles_has_words_for_them():
    box = f"[boards.POD]\nlike = 'I'\n[tiles]\narmory = {['3333'] * 14}"
    env = spaceport.env("trucker", 2, {"flights": "POD", "expansions": "another", "box": box})
    env.reset(1)

    assert {"7,5", str(max(env.game.state.warehouse.unseen))} <= set(env.words)
    assert allowed(env)


def test_a_board_with_more_ships_than_there_are_words_for_is_refused():
    board = "class: FIVE\nlike: IVC\n 3 4 5 6 7 8 9 10 11\n7 x 1 x 2 x 3 x 4 x"

    with pytest.raises(ValueError, match="up to 4 ships a board, and class FIVE has 5"):
        spaceport.env("trucker", 2, {"flights": "FIVE", "boards": [board]})


def play_at_random(env, seed):
    """Each agent's rewards in all, how the episode ended for it, and the number of steps."""
    env.reset(seed)
    dice, totals, ends, steps = random.Random(seed), dict.fromkeys(env.agents, 0), {}, 0
    for agent in env.agent_iter():
        _, reward, terminated, truncated, info = env.last(observe=False)
        totals[agent] += reward
        if terminated or truncated:
            ends[agent] = (terminated, truncated, info["score"])
        words = np.flatnonzero(env._draft.mask())
        env.step(None if agent in ends else dice.choice(words))
        steps += 1
    return totals, ends, steps


def test_an_episode_that_would_go_on_for_ever_is_truncated_within_10000_steps():
    env = spaceport.env("cruise")
    env.reset(1)
    idle = [env.words.index(word) for word in ("done", "end", "meeting")]

    for _ in env.agent_iter(10_000):
        mask = env._draft.mask()
        _, reward, terminated, truncated, _ = env.last(observe=False)
        assert (reward, terminated) == (0, False)
        env.step(None if truncated else next((x for x in idle if mask[x]), mask.index(1)))

    assert env.agents == [] and not env.game.over


def test_max_steps_counts_every_agents_steps_and_can_be_lifted():
    _, ends, steps = play_at_random(spaceport.env("cruise", 3, max_steps=40), 1)
    _, endless, _ = play_at_random(spaceport.env("trucker", max_steps=None), 1)

    assert steps == 40 + 3 and {end[:2] for end in ends.values()} == {(False, True)}
    assert {end[:2] for end in endless.values()} == {(True, False)}


@pytest.mark.parametrize(
    ("name", "seats", "start"), [("cruise", 1, 5), ("cruise", 3, 5), ("trucker", 2, 0)]
)
def test_rewards_by_score_add_up_to_what_each_agent_gained(name, seats, start):
    env = spaceport.env(name, seats, reward="score", max_steps=600)

    totals, ends, _ = play_at_random(env, 8)

    scores = list(env.game.scores[:seats])
    assert [start + total for total in totals.values()] == scores != [start] * seats  # GC-3.25
    assert [ends[agent][2] for agent in totals] == scores


@pytest.mark.parametrize(
    ("given", "cause"), [({"reward": "vp"}, "win, score"), ({"max_steps": 0}, "from 1 up")]
)
@pytest.mark.parametrize("make", [spaceport.env, spaceport.gym_env])
def test_a_bad_reward_or_limit_is_refused(make, given, cause):
    with pytest.raises(ValueError, match=cause):
        make("cruise", **given)
