"""The course of a game, and the cards of each round (GT-1, GT-2, GT-23, LM-1, LM-14)."""

from collections import Counter

import pytest

import spaceport
from support.trucker.rules import (
    CATALOGUE,
    add,
    autopilot,
    events,
    finish,
    of_each_player,
    phase,
    refused,
    result,
    row,
    ship_figure,
    sketch,
)
from support.trucker.table import (
    CLASSES,
    building,
    built,
    end_flight,
    flying,
    play,
    player_view,
    positions,
    set_contents,
    tiles,
    under_construction,
)


def levels(cards):
    counts = Counter(CATALOGUE["cards"][card]["level"] for card in cards)
    return [counts[level] for level in (1, 2, 3)]


def launch(game):
    """Everyone finishes at once. Returns the deck, top card first."""
    finish(game)
    while phase(game) == "launch":
        game.play(game.to_move[0], "insure 0")
    return game.state.decks.deck


def fly_to_the_next_round(game):
    autopilot(game, until="ready")
    for seat in game.to_move:
        game.play(seat, "ready")


def decks_of(flights, seed=0):
    game, decks = building(flights, seed=seed), []
    while not game.over:
        decks.append(launch(game))
        fly_to_the_next_round(game)
    return decks


@pytest.mark.rule("GT-1.1")
def test_the_base_game_seats_two_to_four():
    assert [len(building(seats=seats).view(None)["players"]) for seats in (2, 3, 4)] == [2, 3, 4]
    with pytest.raises(ValueError, match="2"):
        building(seats=1)


@pytest.mark.rule("GT-1.2", "GT-2.1", "GT-23.1")
def test_a_game_is_three_rounds_of_rising_level_and_ends_after_the_last_settlement():
    game, boards = spaceport.new_game("trucker", 2, 0), []
    while not game.over:
        boards.append((game.view(0)["board"]["name"], game.view(0)["board"]["level"]))
        finish(game)
        fly_to_the_next_round(game)
    assert boards == [("I", 1), ("II", 2), ("III", 3)]
    assert len(game.view(0)["results"]) == 3


@pytest.mark.rule("GT-1.3")
def test_a_round_runs_from_building_through_launch_and_flight_to_the_settlement():
    ship = sketch(
        "I",
        """
        5              6      7      8
    7   brown-support  cabin  pilot  engine:front
    """,
        legal=False,
    )
    game = under_construction(ship, row("pilot", "I"), later="II")
    stages = [phase(game)]
    for moves in (("finish 1", "finish 2"), ("remove 8,7",), ("done",), ("give up",) * 2):
        for seat, move in enumerate(moves):
            game.play(seat, move)
        stages.append(phase(game))
    assert stages == ["building", "check", "launch", "flight", "settlement"]


@pytest.mark.rule("GT-1.4", "GT-22.11")
def test_only_credits_carry_over_and_crew_and_tokens_are_worth_nothing():
    game = flying(row("pilot cabin battery3 hold2", "I"), balance=5, later="I")
    set_contents(game, 0, "8,7", goods="b")
    end_flight(game)
    play(game, 0, "ready")
    play(game, 1, "ready")
    assert of_each_player(game, "credits") == [5 + 4 + 2 + 1, 5 + 3 + 2]
    assert [tile["kind"] for tile in tiles(game, 0).values()] == ["pilot"]
    assert (ship_figure(game, 0, "cargo"), ship_figure(game, 0, "cells")) == (0, 0)
    assert game.view(0)["yard"]["face_down"] == 140


@pytest.mark.rule("GT-1.5", "LM-1.13")
@pytest.mark.parametrize("ship_class", CLASSES)
def test_everyone_starts_with_no_credits_at_any_level(ship_class):
    assert of_each_player(building(ship_class, 4), "credits") == [0, 0, 0, 0]


@pytest.mark.rule("GT-1.6")
def test_a_player_sees_only_their_own_credits():
    game = flying(row("pilot"), balance=7)
    assert [player["credits"] for player in game.view(0)["players"]] == [7, None]
    assert [player["credits"] for player in game.view(None)["players"]] == [None, None]


@pytest.mark.rule("GT-1.13")
def test_a_die_has_six_faces():
    game = building()
    assert {game.state.roll() for _ in range(200)} == {1, 2, 3, 4, 5, 6}


@pytest.mark.rule("GT-2.1", "GT-2.2", "GT-2.3", "GT-5.1")
@pytest.mark.parametrize("ship_class", ["I", "II", "III", "IIIA"])
def test_a_board_starts_with_the_pilot_cabin_and_the_rest_lies_face_down(ship_class):
    game = building(ship_class, 3)
    for seat in range(3):
        assert [(x["square"], x["kind"], x["sides"]) for x in player_view(game, seat)["parts"]] == [
            ("7,7", "pilot", "3333")
        ]
    yard = game.view(0)["yard"]
    assert (yard["face_down"], yard["face_up"]) == (140, [])


@pytest.mark.rule("GT-2.4")
def test_there_are_as_many_order_tiles_as_players():
    game = building(seats=3)
    assert game.view(0)["yard"]["orders"] == [None, None, None]
    assert refused(game, 0, "finish 4") == "GT-2.4"


@pytest.mark.rule("GT-2.5", "LM-1.7")
@pytest.mark.parametrize(
    ("ship_class", "pile"),
    [
        ("I", [2, 0, 0]),
        ("II", [1, 2, 0]),
        ("III", [1, 1, 2]),
        ("IC", [2, 0, 0]),
        ("IIC", [1, 2, 0]),
        ("IIIC", [1, 1, 2]),
    ],
)
def test_each_of_three_piles_has_two_cards_of_the_level_and_one_of_each_lower(ship_class, pile):
    game = under_construction(row("cabin", ship_class))
    assert len(game.view(0)["yard"]["piles"]) == 3
    for place in range(3):
        game.play(0, f"read {place + 1}")
        assert levels(game.view(0)["yard"]["piles"][place]["cards"]) == pile
        game.play(0, "close")


@pytest.mark.rule("GT-2.6")
@pytest.mark.parametrize("seed", range(3))
def test_no_card_comes_back_in_a_later_round(seed):
    cards = [card for deck in decks_of("I,II,III", seed) for card in deck]
    assert len(set(cards)) == len(cards) == 8 + 12 + 16


@pytest.mark.rule("GT-2.7")
def test_a_deck_that_runs_short_takes_its_used_cards_back():
    first, second, third = decks_of("I,I,I")
    assert len({*first, *second}) == 16
    assert levels(set(third)) == [8, 0, 0]


@pytest.mark.rule("GT-2.9", "GT-2.10")
def test_a_later_round_starts_when_all_are_ready_or_after_a_minute():
    game = flying(row("pilot"), later="I")
    play(game, 0, "give up")
    play(game, 1, "give up")
    game.play(1, "ready")
    eager = game.copy()
    eager.play(0, "ready")
    assert phase(eager) == "building"
    game.advance(59_999)
    assert phase(game) == "settlement"
    game.advance(1)
    assert phase(game) == "building"


@pytest.mark.rule("GT-8.6", "GT-8.7")
def test_the_deck_is_the_three_piles_and_an_unseen_fourth_shuffled_together():
    places = set()
    for seed in range(12):
        game, read = building("II", seed=seed), []
        add(game, 0, "structure", "3131", "7,6")
        for place in range(3):
            game.play(0, f"read {place + 1}")
            read += game.view(0)["yard"]["piles"][place]["cards"]
            game.play(0, "close")
        deck = launch(game)
        assert levels(deck[:1]) == [0, 1, 0]
        assert levels(set(deck) - set(read)) == [1, 2, 0]
        assert len(deck) == 12
        assert game.view(0)["flight"]["known"] == sorted(read)
        places |= {deck.index(card) for card in deck if card not in read}
    assert places == set(range(12))


@pytest.mark.rule("GT-8.8")
def test_the_level_of_the_next_card_is_public():
    levels_seen = set()
    for seed in range(4):
        game, shown = built(row("pilot cabin cabin cabin engine"), seed=seed), []
        while not game.over:
            shown.append(game.view(None)["flight"]["next_level"])
            game.advance(game.deadline)
            autopilot(game)
        turned = [CATALOGUE["cards"][each.card]["level"] for each in events(game, "CardTurned")]
        assert shown == turned
        levels_seen.update(shown)
    assert levels_seen == {1, 2, 3}


@pytest.mark.rule("LM-1.3", "LM-1.4", "LM-1.5", "LM-1.6", "LM-1.9", "LM-1.10")
def test_any_classes_are_flown_in_the_order_agreed_by_everyone_alike():
    flights = ["IVC", "IC", "III", "IIC", "IIIC"]
    game, boards = building(",".join(flights)), []
    assert game.view(0)["flights"] == flights
    while not game.over:
        boards.append({game.view(seat)["board"]["name"] for seat in (0, 1)})
        finish(game)
        fly_to_the_next_round(game)
    assert boards == [{name} for name in flights]


@pytest.mark.rule("LM-10.1", "LM-14.1", "LM-14.2", "LM-14.4", "LM-X20")
def test_class_ivc_flies_twenty_cards_under_the_level_iii_rules_card():
    game = under_construction(*[row("pilot", "IVC")] * 3)
    assert [pile["size"] for pile in game.view(0)["yard"]["piles"]] == [5, 5, 5]
    assert levels(launch(game)) == [4, 4, 12]
    assert positions(game) == [0, -4, -8]
    end_flight(game)
    assert [(result(game, x)["bonus"], result(game, x)["looks"]) for x in range(3)] == [
        (12, 6),
        (9, 6),
        (6, 6),
    ]


@pytest.mark.rule("LM-14.3")
def test_only_level_iii_cards_come_back_for_class_ivc():
    first, second = decks_of("III,IVC")
    again = levels(set(first) & set(second))
    assert again[:2] == [0, 0]
    assert again[2] > 0


@pytest.mark.rule("LM-14.5")
def test_class_ivc_begins_with_a_level_iii_card():
    assert all(levels(decks_of("IVC", seed)[0][:1]) == [0, 0, 1] for seed in range(12))


@pytest.mark.rule("GT-23.2")
def test_the_richest_player_wins():
    game = flying(row("pilot", "I"), positions=[-2, 0])
    end_flight(game)
    assert (game.scores, game.winners) == ((5, 6), (1,))


@pytest.mark.rule("GT-23.3")
@pytest.mark.parametrize(("balance", "winners"), [(1, (0, 1)), (0, ())])
def test_a_tie_is_shared_but_nobody_wins_with_nothing(balance, winners):
    game = flying(row("pilot"), balance=balance)
    play(game, 0, "give up")
    play(game, 1, "give up")
    assert (game.over, game.winners) == (True, winners)
