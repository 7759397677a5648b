"""The random-play checker passes a sound game, and finds each way of breaking one."""

import re
from dataclasses import replace
from itertools import count

import pytest

from spaceport.core import records
from spaceport.core.errors import IllegalMove
from spaceport.core.moves import Move
from support import toy
from support.checker import Fault, Profile, check_game

ticks = count()


class ToyProfile(Profile):
    step_limit = 300

    def pieces(self, game):
        state = game.state
        return len(state.free) + sum(state.points) * (game.origin.options["mode"] == "race")

    def change_secrets(self, game, seat, random):
        known = enumerate(game.state.secrets)
        game.state.secrets = tuple(old if n == seat else random.randrange(99) for n, old in known)


def check(mode, seed=1, sampling=3):
    game = records.start(toy.SPEC, 3, seed, {"mode": mode, "sand": "500"})
    return game, check_game(game, ToyProfile(), seed, sampling)


@pytest.mark.parametrize("mode", ["turns", "race"])
def test_a_sound_game_is_played_to_its_end_whatever_the_sampling(mode):
    game, played = check(mode)
    moves = game.record()["moves"]
    assert game.over
    assert played.total() == sum("move" in entry for entry in moves)
    assert any("ms" in entry for entry in moves) == (mode == "race")
    assert {entry["seat"] for entry in moves if "move" in entry} == {0, 1, 2}
    assert check(mode, sampling=0)[0].record() == game.record()
    assert check(mode, seed=2)[0].record()["moves"] != moves


def refusing(error, change=0):
    def accept(sound, game, seat, move):
        try:
            return sound(game, seat, move)
        except IllegalMove:
            game.state.points[seat] += change
            raise error from None

    return accept


def refusing_offered_text(sound, game, seat, move):
    return sound(game, seat, "" if move == "roll" else move)


def losing_a_pebble(sound, game, seat, move):
    sound(game, seat, move)
    game.state.free = game.state.free[:-1]


def drawing_from_outside(sound, game, seat, move):
    sound(game, seat, move)
    game.state.points[seat] += next(ticks)


def logging_a_set(sound, game, seat, move):
    sound(game, seat, move)
    game.state.new_events.append(toy.Did(seat, {move.text}))


def logging_from_outside(sound, game, seat, move):
    sound(game, seat, move)
    game.state.new_events.append(toy.Did(seat, str(next(ticks))))


def drawing_to_show(sound, game, seat):
    game.state.chance.die()
    return sound(game, seat)


def shuffled(sound, game, seat):
    moves, turn = sound(game, seat), next(ticks) % 3
    return moves[turn:] + moves[:turn]


def peeking_moves(sound, game, seat):
    return sound(game, seat)[game.state.secrets[seat - 1] > 99 :]


def peeking_labels(sound, game, seat):
    return [offer | {"label": str(game.state.secrets)} for offer in sound(game, seat)]


def showing(extra):
    return lambda sound, game, seat: sound(game, seat) | {"extra": extra(game.state)}


def redealing(**changes):
    def redealt(sound, game, seat, chance):
        kept = {name: value(game.state) for name, value in changes.items()}
        return replace(sound(game, seat, chance), **kept)

    return redealt


def forgetting(field, value):
    return lambda sound, game: sound(game) | {field: value}


# The promise that is broken, the method that breaks it, and what takes the method's place.
BY_TURNS = [
    ("no seat can move", "legal_moves", lambda sound, game, seat: []),
    ("has no move", "to_move", lambda sound, game: (1,)),
    ("needs winners", "winners", lambda sound, game: ()),
    ("not unique", "legal_moves", lambda sound, game, seat: sound(game, seat) * 2),
    ("not stable|Offers and moves", "legal_moves", shuffled),
    ("Offers and moves", "offers", lambda sound, game, seat: sound(game, seat)[1:]),
    ("no label", "offers", lambda sound, *args: [o | {"label": ""} for o in sound(*args)]),
    ("not accepted: 'roll'", "_accept", refusing_offered_text),
    ("not offered is accepted", "_accept", lambda sound, game, seat, move: Move("add", "add")),
    ("refused move changed", "_accept", refusing(IllegalMove("No."), change=1)),
    ("no cause", "_accept", refusing(IllegalMove(""))),
    ("not an IllegalMove", "_accept", refusing(KeyError())),
    ("not conserved", "_apply", losing_a_pebble),
    ("go on alike", "_apply", drawing_from_outside),
    ("another log", "_apply", logging_from_outside),
    ("not JSON", "_apply", logging_a_set),
    ("not JSON", "view", showing(lambda state: (1, 2))),
    ("look changed the game", "view", drawing_to_show),
    ("secret shows", "view", showing(lambda state: list(state.secrets))),
    ("secret shows", "view", showing(lambda state: state.chance.copy().below(10**9))),
    ("secret shows", "offers", peeking_labels),
    ("secret shows", "legal_moves", peeking_moves),
    ("imagines another view", "_redealt", redealing(points=lambda state: [7, 7, 7])),
    ("imagines from a secret", "_redealt", redealing(secrets=lambda state: state.secrets)),
    ("imagines from a secret", "_redealt", redealing(chance=lambda state: state.chance)),
    ("does not load", "record", forgetting("format", 0)),
    ("replays to another game", "record", forgetting("seed", "other")),
    ("resumes as another game", "snapshot", forgetting("points", {"list": [0, 0, 0]})),
    ("go on alike", "snapshot", forgetting("chance", {"is": "Chance", "seed": "other"})),
]
IN_A_RACE = [
    ("no clock runs", "deadline", lambda sound, game: None if game.state.phase == "show" else 500),
    ("does not end", "_elapse", lambda sound, game, ms: False),
    ("`to_move` and the legal moves", "to_move", lambda sound, game: sound(game)[:2]),
    ("another game|another log", "_elapse", lambda sound, game, ms: sound(game, ms) and False),
]


@pytest.mark.parametrize(
    ("mode", "promise", "name", "broken"),
    [*(("turns", *case) for case in BY_TURNS), *(("race", *case) for case in IN_A_RACE)],
)
def test_a_broken_promise_is_found(monkeypatch, mode, promise, name, broken):
    sound = getattr(toy.Toy, name)
    if isinstance(sound, property):
        monkeypatch.setattr(toy.Toy, name, property(lambda game: broken(sound.fget, game)))
    else:
        monkeypatch.setattr(toy.Toy, name, lambda *args: broken(sound, *args))
    with pytest.raises(Fault) as caught:
        check(mode, sampling=3)
    assert re.search(promise, str(caught.value))


@pytest.mark.parametrize(
    ("sampling", "promise"), [(100, "changed the game|another game|imagines"), (0, "earlier copy")]
)
def test_copies_that_share_a_list_are_found(monkeypatch, sampling, promise):
    monkeypatch.setattr(toy.State, "copy", lambda state: replace(state, chance=state.chance.copy()))
    with pytest.raises(Fault, match=promise):
        check("turns", sampling=sampling)


def test_a_fault_comes_with_its_seed_and_its_record(monkeypatch):
    monkeypatch.setattr(toy.Toy, "winners", ())
    with pytest.raises(Fault, match="seed 1") as caught:
        check("turns", sampling=0)
    assert records.load(caught.value.record, lambda name: toy.SPEC).over
