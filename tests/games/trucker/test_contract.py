"""What the server and the bots rely on: options, time, undo and secrets."""

import pickle
from random import Random

import pytest

import spaceport
from spaceport.games.trucker.components.card_list import CARDS
from support.trucker.table import (
    building,
    drawn,
    end_flight,
    fire,
    flying,
    load_dice,
    move_texts,
    play_eagerly,
    player_view,
    reveal,
    take_tile,
    under_construction,
)

SHIP = drawn(
    "I",
    """
        6             7            8
    7   shield:0300   pilot:3333   battery2:0003
    8   .             hold2:3000   .
    """,
)


def test_the_default_game_is_the_three_base_flights():
    assert spaceport.new_game("trucker").view(None)["flights"] == ["I", "II", "III"]


@pytest.mark.parametrize("flights", ["iic, IIIC,ivc", ["IIC", "iiic", "IVC"]])
def test_flights_are_a_list_or_comma_separated_text(flights):
    assert building(flights).record()["options"]["flights"] == ["IIC", "IIIC", "IVC"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"flights": "V"}, "Choose from: I, II, III, IIIA, IV, IC, IIC, IIIC, IVC"),
        ({"flights": "open"}, "Unknown value 'open'"),
        ({"flights": []}, "1 to 100 flights"),
        ({"flights": ["I"] * 101}, "1 to 100 flights"),
        ({"hourglass": 0}, "Unknown value 0 for hourglass"),
        ({"boards": [3]}, "texts of board files"),
        ({"colour": "red"}, "Choose from: flights, expansions, building, .*boards"),
    ],
)
def test_a_bad_option_is_refused_with_the_valid_ones(options, cause):
    with pytest.raises(ValueError, match=cause):
        spaceport.new_game("trucker", options=options)


def test_every_preset_can_be_played():
    presets = building().spec.catalogue()["presets"]

    started = [building(preset["flights"]).view(None)["flights"] for preset in presets]

    assert started == [preset["flights"] for preset in presets]
    assert ["IIC", "IIIC", "IVC"] in started


def test_time_passes_alike_in_one_lump_or_in_drops():
    whole = flying(SHIP)
    drops = whole.copy()

    whole.advance(30_000)
    for _ in range(300):
        drops.advance(100)

    assert whole.snapshot() == drops.snapshot()
    assert whole.over


def test_time_that_changes_nothing_is_left_out_of_the_record():
    game = building(hourglass=30)

    for _ in range(3):
        game.advance(30_000)

    assert game.record()["moves"] == [{"ms": 30_000}]
    assert game.deadline is None and game.real_time


def test_a_card_turns_at_the_deadline_or_when_everyone_flies_on():
    waited, eager = flying(SHIP), flying(SHIP)

    waited.advance(waited.deadline - 1)
    eager.play(0, "fly on")
    assert waited.view(0)["flight"]["turned"] == eager.view(0)["flight"]["turned"] == []
    waited.advance(1)
    eager.play(1, "fly on")

    assert waited.snapshot() == eager.snapshot()
    assert len(waited.view(0)["flight"]["turned"]) == 1


def test_a_real_decision_never_runs_against_the_clock():
    game = flying(SHIP)
    reveal(game, "planets")

    game.advance(10**9)

    assert (game.deadline, game.to_move, game.real_time) == (None, (0,), False)


def test_no_building_move_can_be_undone():
    game, random = building("IVC", 3), Random(2)

    while game.real_time:
        seat, before = random.choice(game.to_move), game.reveals
        assert all(offer["final"] for offer in game.offers(seat))
        game.play(seat, random.choice(game.legal_moves(seat)))
        assert game.reveals > before


def test_a_flight_decision_can_be_undone_until_a_card_is_turned():
    game = flying(SHIP)
    reveal(game, "planets")
    before = game.reveals

    game.play(0, "pass")
    game.play(1, "pass")
    game.play(0, "fly on")
    assert game.reveals == before
    assert [offer.get("final") for offer in game.offers(1)] == [True, True]
    game.play(1, "fly on")

    assert game.reveals > before


@pytest.mark.rule("GT-3.16")
def test_moves_that_do_not_conflict_are_accepted_in_any_order():
    game = building("IIIC")
    tiles = [
        take_tile(game, seat, "cabin", connectors)
        for seat, connectors in enumerate(["2101", "2111"])
    ]
    game.play(0, "return")
    game.play(1, "return")

    game.play(1, f"take {tiles[0]}")
    with pytest.raises(spaceport.IllegalMove, match="someone else") as refusal:
        game.play(0, f"take {tiles[0]}")
    assert game.view(0)["yard"]["face_up"] == [None, tiles[1]]
    game.play(0, f"take {tiles[1]}")

    assert refusal.value.rule == "GT-3.16"


@pytest.mark.rule("GT-1.6")
def test_a_rivals_total_is_shown_only_at_the_end():
    game = flying(SHIP, balance=7)
    assert [player["credits"] for player in game.view(0)["players"]] == [7, None]
    assert [player["credits"] for player in game.view(None)["players"]] == [None, None]

    end_flight(game)

    assert [player["credits"] for player in game.view(None)["players"]] == [13, 12]


def test_an_imagined_game_keeps_the_pile_that_was_read_and_deals_the_others_again():
    game = under_construction(SHIP)
    game.play(0, "read 2")
    piles = [pile.cards for pile in game.state.decks.piles]

    imagined = [game.imagine(0, seed).state.decks.piles for seed in range(8)]

    assert {each[1].cards for each in imagined} == {piles[1]}
    assert len({each[0].cards for each in imagined}) > 1
    assert {CARDS[card].level for each in imagined for card in each[0].cards} == {1}


def test_an_imagined_game_does_not_know_the_dice():
    game = building("IVC")
    game.advance(game.deadline)
    load_dice(game, 6)
    rolls = set()

    for seed in range(8):
        imagined = game.imagine(0, seed)
        imagined.play(0, "roll")
        rolls.update(imagined.view(0)["board"]["dice"])

    assert len(rolls) > 1


def test_a_game_crosses_a_process_boundary_at_any_stage():
    stages = {}
    for game in play_eagerly(building("IC,I"), Random(3)):
        stages.setdefault(game.state.phase, game.copy())

    assert {"building", "flight", "settlement", "over"} <= set(stages)
    for game in stages.values():
        assert pickle.loads(pickle.dumps(game)).view(0) == game.view(0)


@pytest.mark.parametrize(
    ("move", "cause", "rule"),
    [
        ("draw", "Building is over", "GT-6.12"),
        ("give up", "only in the pause before a card", "GT-21.1"),
        ("shoot", "Play 'brace' or 'shield'", "GT-11.13"),
    ],
)
def test_a_refusal_in_flight_says_what_can_be_done(move, cause, rule):
    game = flying(SHIP)
    fire(game, "light-fire", "right", 3, 4)
    assert (
        move_texts(game, 0) == ["brace", "shield"] and player_view(game, 0)["deciding"] == "defend"
    )

    with pytest.raises(spaceport.IllegalMove, match=cause) as refusal:
        game.play(0, move)

    assert refusal.value.rule == rule


def test_a_game_may_be_just_as_large_as_the_limits():
    boards = [f"class: own{number}\nlike: I\n7\n7 @" for number in range(17)]

    assert len(building(["I"] * 100, boards=boards[:16]).view(None)["flights"]) == 100
    with pytest.raises(ValueError, match="at most 16 board files"):
        building(boards=boards)


@pytest.mark.rule("GT-6.6")
@pytest.mark.parametrize("seconds", [10, 30, 45, 60, 90, 120, 180])
def test_the_hourglass_runs_for_the_seconds_chosen(seconds):
    assert building(hourglass=seconds).deadline == 1000 * seconds


def test_a_position_must_be_of_this_game():
    game = building()
    with pytest.raises(ValueError, match="not a position of this game"):
        game.spec.saves.decode(game.spec.saves.encode(game.state.settings))
