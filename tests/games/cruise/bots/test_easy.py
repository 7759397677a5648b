from statistics import mean

import pytest

import spaceport
from bots.survey import SEAT_COUNTS, SETUPS, cruise_figures, played
from support.cruise.table import Table

MOST_TURNS = 35
FEWEST_LAUNCHES = 2


def check_targets(seats, setup, games):
    figures = cruise_figures(seats, setup, games)

    assert mean(figures.turns) <= MOST_TURNS
    assert min(figures.launches) >= FEWEST_LAUNCHES


def test_a_table_of_easy_bots_launches_and_finishes_briskly():
    check_targets(3, "standard", games=1)


@pytest.mark.slow
@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_so_does_every_kind_of_table(seats, setup):
    check_targets(seats, setup, games=5)


@pytest.fixture(scope="module")
def game():
    return played("cruise", ["easy"] * 3, "habits", setup="intro")


@pytest.mark.parametrize(
    "deed",
    [
        "SegmentBuilt",
        "TicketSold",
        "ExcursionSold",
        "CardPlayed",
        "DevelopmentBuilt",
        "ExpertHired",
        "GoalAccomplished",
    ],
)
def test_it_uses_every_part_of_the_game(game, deed):
    assert deed in [line["type"] for line in game.log()]


def test_every_turn_has_an_action_or_a_launch(game):
    kinds = ("TurnStarted", "ActionStarted", "LaunchStarted")
    deeds = " ".join(line["type"] for line in game.log() if line["type"] in kinds)

    assert "TurnStarted TurnStarted" not in deeds


def test_it_cashes_in_reputation_only_for_a_payment(game):
    kinds = [line["type"] for line in game.log()]
    cash_ins = [place for place, kind in enumerate(kinds) if kind == "CashedIn"]

    assert cash_ins
    for place in cash_ins:
        assert {"Paid", "FeePaid"} & set(kinds[place : place + 6])


def rest_of_turn(game):
    bot, moves = spaceport.bot("cruise", "easy"), []
    while "end" not in moves:
        (seat,) = game.to_move
        moves.append(str(bot.choose(game, seat)))
        game.play(seat, moves[-1])
    return moves


def test_it_launches_the_ship_that_has_room_for_every_ticket_holder():
    table = Table().ship("burger-bar", "piano-lounge", "vr-deck", launches=1)
    table.ship("casino", "sun-deck", index=1).schedule(tickets="RF")
    table.give(money=0, food=3, oxygen=3, fuel=3, built=[1, 1, 1])

    moves = rest_of_turn(table.game)

    assert moves[:3] == ["launch ship1 worker", "board relaxing ticket", "board family ticket"]


def test_it_cashes_in_before_a_guest_left_behind_costs_it_the_reputation():
    table = Table().ship("burger-bar", "piano-lounge").schedule(tickets="RF")
    game = table.give(food=1, oxygen=2, fuel=5, built=[0, 0, 3], reputation=2).game
    game.play(0, "launch ship1 worker")

    moves = rest_of_turn(game)

    assert "cash-in 0 resources" in moves
    assert "reset" not in moves
