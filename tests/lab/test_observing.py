import hashlib
import random

import numpy as np
import pytest

import spaceport
from support import kept, manual

MODULES = {"modules": "advancements,accommodations"}
EXTRAS = {"flights": "I,IIC,I", "titles": "on", "rough-roads": "2", "missions": "random"}


def positions(name, seats, options, moves):
    """Of one game, mostly at random. Ships are built with care, so that they fly for a while."""
    game, dice = spaceport.new_game(name, seats, 1, options), random.Random(1)
    builder = spaceport.bot(name, "easy")
    for _ in range(moves):
        while not (game.to_move or game.over):
            game.advance(game.deadline)
        if game.over:
            return
        yield game
        seat = dice.choice(game.to_move)
        careful = name == "trucker" and game.state.building and builder.choose(game, seat)
        game.play(seat, careful or dice.choice(game.legal_moves(seat)))


@pytest.mark.parametrize(
    ("name", "options", "moves"),
    [
        ("cruise", {}, 120),
        ("cruise", MODULES, 60),
        ("cruise", {**MODULES, "variants": "auction"}, 30),
        ("trucker", {"flights": "I", "foresight": "on"}, 250),
        ("trucker", {**EXTRAS, "building": "turns"}, 350),
    ],
)
def test_nothing_hidden_changes_an_observation_a_mask_or_a_seats_key(name, options, moves):
    seen = set()
    for number, game in enumerate(positions(name, 3, options, moves)):
        seat = number % 3
        other = game.imagine(seat, number)
        if name == "trucker":
            other.state.players[seat - 1].credits += 7  # GT-1.6
        real, imagined = spaceport.observe(game, seat), spaceport.observe(other, seat)

        assert all(map(np.array_equal, real, imagined))
        assert real[1].any() == (seat in game.to_move)
        assert number % 10 or game.key(seat) == game.imagine(seat, number).key(seat)
        seen.add(real[0].tobytes())

    assert len(seen) > moves / 2


@pytest.mark.parametrize(
    ("name", "digest"), [("cruise", "8a6b537dd0ae"), ("trucker", "e37e272701af")]
)
def test_every_feature_keeps_the_place_that_trained_policies_know(name, digest):
    """The digests are of the observations that the release made from these games' views."""
    record = kept.read_record(name, kept.KEPT / "2a7c1ad")
    game, seen = spaceport.load(record | {"moves": [], "snapshot": None}), hashlib.sha256()
    for number, entry in enumerate(record["moves"]):
        if "ms" in entry:
            game.advance(entry["ms"])
            continue
        if number % 3 == 0:
            seen.update(spaceport.observe(game, entry["seat"])[0].astype("<f4").tobytes())
        game.play(entry["seat"], entry["move"])

    assert seen.hexdigest()[:12] == digest


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_a_policy_sees_and_does_in_any_game_just_what_it_would_in_the_environment(name):
    env, dice = spaceport.env(name), random.Random(1)
    env.reset(4)
    actions = []

    def policy(observation, mask):
        shown = env.last()[0]
        for seen in (shown.values(), spaceport.observe(game, seat, actions)):
            assert all(map(np.array_equal, (observation, mask), seen))
        actions.append(dice.choice(np.flatnonzero(mask)))
        env.step(actions[-1])
        return actions[-1]

    for _ in range(40):
        if not env.game.over:
            game, seat = env.game.copy(), env.game.to_move[0]
            actions.clear()
            move = spaceport.policy_move(game, seat, policy)
            assert env.game.moves() == [*game.moves(), {"seat": seat, "move": str(move)}]
    assert spaceport.words(game) == env.words


def test_a_policy_from_the_environment_plays_in_real_time_too():
    game, env = spaceport.new_game("trucker", 2, 1), spaceport.env("trucker")
    game.play(0, "finish 1")
    game.advance(game.deadline)

    observation, _ = spaceport.observe(game, 1)

    assert env.observation_space("player_0")["observation"].contains(observation)
    assert [str(move) for move in game.legal_moves(0)] == ["flip"]
    assert spaceport.policy_move(game, 0, None) is None
    assert str(spaceport.policy_move(game, 1, lambda *_: env.words.index("draw"))) == "draw"


def test_the_documented_policy_is_a_bot():
    names = {}

    exec(manual.block("docs/lab.md", "python", "policy_move"), names)

    assert names["game"].over


def test_bad_input_names_its_cause():
    game = spaceport.new_game("cruise", 2, 1)

    with pytest.raises(ValueError, match="is not a game"):
        spaceport.observe("cruise", 0)
    with pytest.raises(ValueError, match="There is no seat 2"):
        spaceport.observe(game, 2)
    with pytest.raises(spaceport.IllegalMove, match="mask does not allow"):
        spaceport.policy_move(game, game.to_move[0], lambda *_: 10**30)
