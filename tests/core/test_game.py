import pytest

import spaceport
from spaceport.core.events import with_names
from support.toy import BOT_PACE_MS, ROUNDS

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize("seats", [0, 4, "2", 2.0, True, None])
def test_a_bad_seat_count_names_the_valid_ones(seats):
    with pytest.raises(ValueError, match="Choose from: 1, 2, 3"):
        spaceport.new_game("toy", seats)


@pytest.mark.parametrize("seed", [1.5, [1], "x" * 201, "a\nb"])
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="A seed is"):
        spaceport.new_game("toy", seed=seed)


def test_a_game_without_a_seed_gets_128_fresh_bits():
    first, second = (spaceport.new_game("toy").record()["seed"] for _ in range(2))

    assert first != second
    assert len(bytes.fromhex(first)) == 16


@pytest.mark.parametrize("seat", [-1, 2, "0", None, False])
def test_a_seat_that_does_not_exist_cannot_play(seat):
    with pytest.raises(spaceport.IllegalMove, match="the seats are 0 to 1"):
        spaceport.new_game("toy").play(seat, "add")


@pytest.mark.parametrize("ms", [-1, 0.5, "3"])
def test_time_passes_only_forwards_in_whole_milliseconds(ms):
    with pytest.raises(ValueError, match="whole milliseconds"):
        spaceport.new_game("toy").advance(ms)


def test_copies_share_their_past_and_not_their_future():
    game = spaceport.new_game("toy", seed=1)
    game.play(0, "add")
    twin = game.copy()

    game.play(0, "add")
    twin.play(0, "end")

    assert [line["text"] for line in game.log(1)] == ["{0} chose add.", "{0} chose add."]
    assert [entry["move"] for entry in twin.record()["moves"]] == ["add", "end"]
    assert twin.scores == (1, 0)


def test_an_imagined_games_record_holds_neither_the_seed_nor_others_secrets():
    game = spaceport.new_game("toy", seed="the-real-seed")

    record = game.imagine(0, 5).record()

    assert "the-real-seed" not in str(record)
    assert str(game.view(1)["secret"]) not in str(record)
    assert spaceport.load(record).view(0) == game.view(0)


def test_names_in_a_sentence_stay_text():
    assert with_names("{0} paid {1}.", ["{1}", r"\1"]) == r"{1} paid \1."


def test_play_out_plays_to_the_end_and_a_finished_game_takes_no_move():
    game = spaceport.play_out(spaceport.new_game("toy"), [spaceport.bot("toy", "easy")] * 2)

    assert (game.scores, game.winners) == ((ROUNDS, ROUNDS), (0, 1))
    with pytest.raises(spaceport.IllegalMove, match="over"):
        game.play(0, "add")


def test_play_out_keeps_racing_bots_to_their_pace_on_a_simulated_clock():
    game = spaceport.new_game("toy", options={"mode": "race", "sand": 500})

    spaceport.play_out(game, [spaceport.bot("toy", level) for level in ("easy", "random")])

    assert game.scores == (1 + 500 // BOT_PACE_MS, 1)
