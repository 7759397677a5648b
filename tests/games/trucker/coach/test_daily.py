"""The daily challenge is the same for everyone, whatever they do."""

import json
from datetime import date, timedelta

import pytest

import spaceport
from spaceport.coach import dailies
from spaceport.games.trucker.coach import daily
from spaceport.games.trucker.rules.events.flight import CardTurned, Rolled

DAYS = [date(2030, 1, 1) + timedelta(days) for days in range(4)]


def challenge(day):
    return daily.challenge(day, daily.new_game(day))


def draws(game, times, read=False):
    """Draws tiles and returns them, perhaps with other business in between."""
    seen = []
    for _ in range(times):
        game.play(0, "draw")
        seen.append(game.view(0)["players"][0]["builder"]["held"])
        game.play(0, "return")
        if read:
            game.play(0, f"take {seen[0]}")
            game.play(0, "return")
            game.advance(game.deadline or 0)
            for seat in (1, 0):
                moves = [move for move in game.legal_moves(seat) if move.verb in ("flip", "roll")]
                if moves and game.state.building.run + 2 < len(game.state.board.runs):
                    game.play(seat, moves[0])
    return seen


def flight(game, rivals_seed=1):
    """Plays on with the easy bot. Returns each card, with the dice of its threats."""
    rivals = [spaceport.bot("trucker", daily.RIVAL_BOT, rivals_seed)] * 3
    spaceport.play_out(game, [spaceport.bot("trucker", "easy"), *rivals])
    cards = []
    for event in game.events():
        if isinstance(event, CardTurned):
            cards.append((event.card, []))
        elif isinstance(event, Rolled):
            cards[-1][1].append(event.dice)
    return cards


def test_the_days_take_the_latest_models_in_turn_with_different_tiles():
    assert {challenge(day).board["name"] for day in DAYS} == {"IC", "IIC", "IIIC", "IVC"}
    assert draws(daily.new_game(DAYS[0]), 5) != draws(daily.new_game(DAYS[0] + timedelta(4)), 5)


@pytest.mark.parametrize("day", DAYS)
def test_the_tiles_come_in_the_same_order_whatever_happens_between_draws(day):
    assert draws(daily.new_game(day), 12) == draws(daily.new_game(day), 12, read=True)


@pytest.mark.parametrize("day", DAYS)
def test_the_cards_and_dice_do_not_depend_on_the_building(day):
    built, bare = daily.new_game(day), daily.new_game(day)
    draws(bare, 7)
    bare.play(0, f"finish {challenge(day).start}")

    first, second = flight(built), flight(bare)

    assert built.state.results[0][0].tiles > 10
    assert [card for card, _ in first] == [card for card, _ in second]
    # A shot is rolled only if it threatens someone, so one flight may have fewer.
    pairs = [pair for (_, a), (_, b) in zip(first, second) for pair in zip(a, b)]  # noqa: B905
    assert pairs
    assert all(mine == theirs for mine, theirs in pairs)


@pytest.mark.parametrize("day", DAYS)
def test_the_rivals_have_finished_and_leave_the_days_place_free(day):
    game, shown = daily.new_game(day), challenge(day)
    players = game.view(0)["players"]

    assert [str(move) for move in game.legal_moves(0) if move.verb == "finish"] == [
        f"finish {shown.start}"
    ]
    assert [len(player["parts"]) for player in players[1:]] == list(map(len, shown.rivals))
    assert not any(player["mistakes"] or any(player["builder"]["aside"]) for player in players[1:])


def test_a_saved_challenge_plays_on_alike_whatever_seeds_the_rivals_get():
    game = daily.new_game(DAYS[0])
    draws(game, 3)

    loaded = spaceport.load(json.loads(json.dumps(game.record())))

    assert flight(loaded, rivals_seed=2) == flight(game)
    assert loaded.log() == game.log()


def test_only_that_days_challenge_played_to_its_end_counts_as_flown():
    game = daily.new_game(DAYS[0])
    assert not daily.was_flown(game, DAYS[0])

    flight(game)

    assert [daily.was_flown(game, day) for day in DAYS[:2]] == [True, False]


@pytest.mark.slow
def test_par_is_a_whole_flight_that_comes_out_the_same_each_time():
    day = next(day for day in DAYS if challenge(day).board["name"] == "IC")

    par = daily.par(day, daily.new_game(day).record())

    assert par == daily.par(day, daily.new_game(day).record())
    assert len({part["square"] for part in par.ship}) == len(par.ship) > 12


def test_the_mark_changes_with_the_bots_play_and_with_the_deal(monkeypatch):
    def mark(level, dealt):
        monkeypatch.setattr(dailies, "PAR_BOT", level)
        return daily.par(DAYS[0], daily.new_game(dealt).record()).mark

    first = mark("easy", DAYS[0])

    assert first == mark("easy", DAYS[0])
    assert first not in {mark("random", DAYS[0]), mark("easy", DAYS[0] + timedelta(4))}


def test_no_correction_to_the_rules_changes_a_days_challenge():
    game = daily.new_game(date(2026, 12, 4))

    assert (game.record()["rules"], game.state.settings.corrections) == (1, ())
