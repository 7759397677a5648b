from collections import Counter

import pytest

from spaceport.games.trucker.components.card_list import CARDS
from spaceport.games.trucker.files.inspection import check
from spaceport.games.trucker.files.ship_files import read_ship, write_ship
from support.trucker.rules import (
    CATALOGUE,
    RUN,
    autopilot,
    dice_for,
    events,
    finish,
    hourglass_run,
    of_each_player,
    phase,
    refused,
    result,
    row,
    sketch,
    strikes,
    under_attack,
)
from support.trucker.table import (
    building,
    built,
    end_flight,
    flying,
    move_texts,
    play,
    player_view,
    positions,
    reveal,
)


def launched(flights, seats=3, seed=0, **options):
    game = building(flights, seats, seed, **options)
    finish(game)
    autopilot(game)
    return game


def deck(game):
    return [CARDS[card].level for card in game.state.decks.deck]


def outline(board):
    return set(board["ships"][0]["squares"])


@pytest.mark.rule("GX-2.1", "GX-2.2", "GX-6.13")
def test_the_second_expansion_brings_its_stand_in_cards():
    def cards(expansions):
        return building("I", expansions=expansions).state.decks.box

    extra = [CATALOGUE["cards"][card] for card in cards("another") if card not in cards("")]

    assert cards("big") == cards("")
    assert Counter(card["level"] for card in extra) == {1: 4, 2: 4, 3: 4, 4: 20}
    assert all(card["stand_in"] for card in extra)


@pytest.mark.rule("GX-2.3", "GX-2.4", "GX-2.5")
@pytest.mark.parametrize("seed", range(4))
def test_level_four_has_its_own_piles_and_starting_spaces(seed):
    game = launched("IV", seed=seed, expansions="another")

    assert (Counter(deck(game)), deck(game)[0]) == ({1: 4, 2: 4, 3: 4, 4: 8}, 4)
    assert positions(game) == [0, -5, -10]


@pytest.mark.rule("GX-2.14", "GX-6.13")
def test_without_the_second_expansion_class_four_flies_with_level_three_cards():
    game = launched("IV", expansions="big")

    assert (Counter(deck(game)), deck(game)[0]) == ({1: 4, 2: 4, 3: 12}, 3)
    assert positions(game) == [0, -4, -8]


@pytest.mark.rule("GX-2.6")
def test_level_four_pays_more():
    game = flying(*[row("pilot", "IVC")] * 4, expansions="another")

    end_flight(game)

    assert [result(game, seat)["bonus"] for seat in range(4)] == [16, 12, 8, 4]
    assert result(game, 0)["looks"] == game.view(0)["board"]["looks_bonus"] == 8


@pytest.mark.rule("GX-2.7", "GX-2.15")
@pytest.mark.parametrize("expansions", ["", "another"])
def test_class_four_is_built_in_five_runs(expansions):
    game, circles = building("IV", expansions=expansions), []

    for _ in range(4):
        circles.append(hourglass_run(game))
        game.advance(RUN)
        if circles[-1] == "I":
            game.play(0, "finish 1")
        game.play(0, "flip")
    assert [*circles, hourglass_run(game)] == ["IV", "III", "II", "I", "Start"]
    game.advance(RUN)

    assert phase(game) != "building"


@pytest.mark.rule("GX-2.8", "GX-2.9")
def test_open_space_with_meteors_is_resolved_from_the_top():
    game = flying(row("+:3300 pilot engine"), row("pilot engine engine engine"), positions=[0, -1])

    reveal(game, "open-space-with-meteors", 1, dice=dice_for(3))  # One small meteor from the front.

    assert (positions(game), strikes(game)) == ([1, 3], [("3,7", "destroyed")])
    assert [event.seat for event in events(game, "Rolled")] == [1]


@pytest.mark.rule("GX-2.10")
def test_a_large_meteor_from_the_rear_is_shot_from_an_adjacent_column():
    ship = row("+ pilot cannon:rear")

    assert strikes(under_attack(ship, "large-meteor", "rear", *dice_for(4))) == [("4,7", "shot")]
    assert strikes(under_attack(ship, "large-meteor", "rear", *dice_for(3))) == [
        ("3,7", "destroyed")
    ]


@pytest.mark.rule("GX-2.11", "GX-2.12")
def test_every_player_is_dealt_two_halves_of_their_own():
    game = building("IV", 5)
    boards = of_each_player(game, "board")

    fronts, rears = zip(*(board["halves"] for board in boards), strict=True)
    assert sorted(fronts + rears) == [f"{end}{n}" for end in "FR" for n in range(1, 6)]
    assert [len(outline(board)) for board in boards] == [27 + 18] * 5
    assert [game.view(seat)["board"] for seat in range(5)] == boards
    assert [part["square"] for part in player_view(game, 4)["parts"]] == ["7,7"]
    assert of_each_player(building("IV", 5, seed=1), "board") != boards


@pytest.mark.rule("GX-2.11")
def test_a_player_builds_only_inside_their_own_outline():
    game = building("IV", 2)
    mine, theirs = (outline(board) for board in of_each_player(game, "board"))
    game.play(1, "draw")

    assert refused(game, 1, f"place {min(mine - theirs)} 0") == "GT-4.1"
    assert refused(game, 1, f"place {min(theirs - mine - {'7,6', '7,8'})} 0") == "GT-4.6"


@pytest.mark.rule("GX-2.13")
def test_class_four_may_buy_the_insurance_of_the_fleet():
    game = built(sketch("IV", "7\n7 pilot") + "\nhalves: F1,R1", balance=9)
    assert move_texts(game, 0) == ["insure 0", "insure 2", "insure 5", "insure 8"]

    play(game, 0, "insure 5")

    assert (player_view(game, 0)["loss_limit"], player_view(game, 0)["credits"]) == (19, 4)


def test_a_ship_file_names_its_halves_or_may_use_a_square_of_any():
    def mistakes(halves):
        hull = read_ship(f"class: IV\n{halves}\n7,2 pilot 3333")
        assert read_ship(write_ship(hull)) == hull
        return [mistake["rule"] for mistake in check(hull)["mistakes"]]

    assert [mistakes(x) for x in ("", "halves: f4, r1", "halves: F5,R1")] == [[], [], ["GT-4.1"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("IV\nhalves: R1,F1", "give a front half"), ("III\nhalves: F1,R1", "not made of halves")],
)
def test_bad_halves_are_refused_with_their_line(text, cause):
    with pytest.raises(ValueError, match=f"Line 2: .*{cause}"):
        read_ship(f"class: {text}")
