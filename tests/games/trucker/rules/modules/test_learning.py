import pytest

from spaceport.games.trucker.components.card_list import CARDS
from support.trucker.rules import (
    RUN,
    add,
    carried,
    decision_kind,
    dice_for,
    of_each_player,
    refused,
    row,
    sketch,
)
from support.trucker.table import (
    building,
    built,
    card,
    end_flight,
    fire,
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
)

SMALL = row("+ + pilot", "I")


@pytest.mark.rule("GT-24.7")
def test_the_learning_flight_has_no_timer_setting_aside_or_reading():
    game = building(seats=3, learning="on")
    add(game, 0, "cabin", "3010", "7,6")
    game.advance(10 * RUN)
    game.play(1, "draw")

    tries = [(0, "read 1"), (0, "flip"), (1, "aside"), (0, "finish 2")]
    assert [refused(game, seat, move) for seat, move in tries] == ["GT-24.7"] * 4
    game.play(2, "finish 1")
    assert (game.deadline, game.to_move, game.view(0)["yard"]["piles"]) == (None, (0, 1), [])


@pytest.mark.rule("GT-24.7")
def test_on_the_learning_flight_life_support_is_only_structure():
    game = built(row("purple-support cabin pilot", "I"), learning="on")

    assert (decision_kind(game, 0), carried(game, 0, "humans")) == ("pause", {"6,7": 2, "7,7": 2})


@pytest.mark.rule("GT-24.8")
def test_the_learning_flight_shuffles_the_eight_marked_cards():
    marked = [card(kind) for kind in ("open-space", "stardust", "smugglers", "planets")]
    marked += [card(kind) for kind in ("abandoned-station", "meteoric-swarm", "combat-zone")]
    marked.append(card("abandoned-ship", 1, 1))
    games = [built(SMALL, learning="on", seed=seed, expansions="another") for seed in range(3)]
    decks = {game.state.decks.deck for game in games}

    assert [sorted(deck) for deck in decks] == [sorted(marked)] * 3
    assert (CARDS[marked[-1]].crew, CARDS[marked[4]].crew) == (3, 5)


@pytest.mark.rule("GT-24.8")
def test_nobody_leaves_the_learning_flight():
    game = flying(SMALL, positions=[50, 0], learning="on")
    set_contents(game, 0, "7,7", humans=0)

    reveal(game, "open-space")

    assert (of_each_player(game, "out"), move_texts(game, 1)) == ([None, None], ["fly on"])
    assert refused(game, 1, "give up") == "GT-24.8"


@pytest.mark.rule("GT-24.9", "GT-24.10")
def test_a_learner_mends_for_free_and_starts_behind_the_legal_ships():
    wrong = sketch("I", "6 7\n7 engine:left pilot", legal=False)
    game = built(wrong, SMALL, wrong, SMALL, learning="on")

    for seat in (2, 0):
        play(game, seat, "remove 6,7")
    assert (positions(game), of_each_player(game, "lost")) == ([-4, 0, -6, -2], [0] * 4)
    fire(game, "heavy-fire", "left", *dice_for(7), seats=(1,))

    assert player_view(game, 1)["lost"] == 1


@pytest.mark.rule("GT-24.10")
def test_the_flight_after_the_learning_flight_is_an_ordinary_one():
    game = flying(SMALL, learning="on", later="I")
    end_flight(game)

    for seat in (0, 1):
        game.play(seat, "ready")

    assert (game.deadline, len(game.view(0)["yard"]["piles"])) == (RUN, 3)
