from statistics import mean

import pytest

from bots.survey import SEAT_COUNTS, SETUPS, cruise_figures, played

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
