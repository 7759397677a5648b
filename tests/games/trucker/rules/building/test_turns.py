from random import Random

import pytest

from support.trucker.rules import (
    add,
    decision_kind,
    events,
    hourglass_run,
    of_each_player,
    phase,
    refused,
    row,
)
from support.trucker.table import (
    building,
    end_flight,
    flying,
    load_dice,
    move_texts,
    player_view,
    reveal,
    take_tile,
    tiles,
)


def in_turns(flights="I", seats=2, **options):
    return building(flights, seats, building="turns", **options)


def points(game):
    turn = game.view(None)["yard"]["turn"]
    return turn["points"][turn["seat"]]


def idle(game, turns=1):
    for _ in range(turns):
        game.play(game.to_move[0], "end turn")


def burn(game, seat, amount):
    for _ in range(amount):
        game.play(seat, "draw")
        game.play(seat, "return")


@pytest.mark.rule("GT-25.1", "GT-25.3")
def test_seats_build_one_at_a_time_and_earlier_ones_start_with_less():
    game, turns = in_turns("I,I", 3), []
    assert (refused(game, 1, "draw"), move_texts(game, 2)) == ("GT-25.1", [])

    for seat in range(3):
        turns.append((game.to_move, points(game)))
        game.play(seat, f"finish {seat + 1}")
    end_flight(game)
    for seat in range(3):
        game.play(seat, "ready")
    for _ in range(3):
        turns.append((game.to_move, points(game)))
        idle(game)

    assert turns == [((0,), 8), ((1,), 9), ((2,), 10), ((1,), 8), ((2,), 9), ((0,), 10)]


@pytest.mark.rule("GT-25.2")
@pytest.mark.parametrize(("spent", "then"), [(0, 13), (6, 13), (7, 12), (9, 10)])
def test_a_turn_gives_ten_points_and_at_most_three_carry_over(spent, then):
    game = in_turns()
    burn(game, 0, spent)

    idle(game, 2)

    assert points(game) == then


@pytest.mark.rule("GT-25.2")
def test_a_turn_ends_only_with_an_empty_hand_and_only_in_this_variant():
    game = in_turns()
    game.play(0, "draw")

    assert refused(game, 0, "end turn") == "GT-3.3"
    assert refused(building(), 0, "end turn") == "GT-3.1"


@pytest.mark.rule("GT-25.4")
@pytest.mark.parametrize(("flights", "reading"), [("I", 3), ("II", 4), ("III", 5), ("IV", 5)])
def test_each_action_has_its_price(flights, reading):
    game, left = in_turns(flights), []

    for move in ("draw", "aside", "fetch 1", "place 7,6 0", "read 1", "close"):
        price = next(offer["points"] for offer in game.offers(0) if offer["move"] == move)
        expected = points(game) - price
        game.play(0, move)
        left.append(points(game))
        assert left[-1] == expected

    assert left == [8, 7, 7, 5, 5 - reading, 5 - reading]


@pytest.mark.rule("GT-25.4")
def test_what_cannot_be_paid_for_is_refused():
    game = in_turns()
    burn(game, 0, 8)
    game.play(0, "draw")

    assert [refused(game, 0, move) for move in ("place 7,6 0", "aside")] == ["GT-25.4"] * 2
    assert game.view(0)["yard"]["blocked"]["place"] == "That needs 2 points, and you have 0."
    game.play(0, "return")
    assert move_texts(game, 0) == ["end turn", "finish 1", "finish 2"]


@pytest.mark.rule("GT-25.5")
def test_picking_up_is_free_but_cannot_go_on_for_ever():
    game = in_turns()
    tile = take_tile(game, 0, "cabin", "2101")
    game.play(0, "return")
    assert (points(game), refused(game, 0, f"take {tile}")) == (9, "GT-25.5")

    game.play(0, "draw")
    for _ in range(6):
        game.play(0, "aside")
        game.play(0, "fetch 1")
    game.play(0, "aside")
    assert (points(game), refused(game, 0, "fetch 1")) == (1, "GT-25.5")
    idle(game, 2)

    assert f"take {tile}" in move_texts(game, 0)


@pytest.mark.rule("GT-25.6")
def test_an_attached_tile_is_fixed_but_the_move_shows_nothing_so_it_can_be_undone():
    game = in_turns()
    game.play(0, "draw")
    before = game.reveals

    game.play(0, "place 7,6 0")

    assert (refused(game, 0, "lift"), "7,6" in tiles(game, 0)) == ("GT-3.9", True)
    assert game.reveals == before
    final = {offer["move"].split()[0] for offer in game.offers(0) if offer.get("final")}
    assert final == {"draw", "read", "end", "finish"}


@pytest.mark.rule("GT-25.7", "GT-25.10")
def test_a_finished_player_has_no_more_turns_and_building_ends_with_the_last():
    game = in_turns(seats=3)
    game.play(0, "finish 2")
    idle(game, 2)
    assert game.to_move == (1,)

    game.play(1, "finish 3")
    game.play(2, "finish 1")

    assert (phase(game), of_each_player(game, "order")) == ("flight", [2, 3, 1])


def circles(game):
    """The run in which each round of turns is played, if nobody does anything more."""
    found = []
    while phase(game) == "building":
        found.append(hourglass_run(game))
        idle(game, of_each_player(game, "order").count(None))
    return found


@pytest.mark.rule("GT-25.8", "GT-25.9", "GT-25.10")
@pytest.mark.parametrize(
    ("flights", "rounds"),
    [
        ("I", {"I": 6, "Start": 3}),
        ("II", {"II": 3, "I": 6, "Start": 3}),
        ("IIIC", {"III": 3, "II": 3, "I": 6, "Start": 6, "Extra time": 3}),
        ("IVC", {"Dice": 3, "III": 3, "II": 3, "I": 6, "Start": 3}),
    ],
)
def test_building_ends_even_if_nobody_ever_finishes(flights, rounds):
    game = in_turns(flights, 3)

    assert circles(game) == [name for name, count in rounds.items() for _ in range(count)]
    assert of_each_player(game, "order") == [1, 2, 3]


@pytest.mark.rule("GT-25.9")
def test_with_a_finisher_the_last_runs_do_not_wait():
    early, late = in_turns("IIIC"), in_turns("I")
    early.play(0, "finish 1")
    idle(late, 2 * 4)
    late.play(0, "finish 1")

    assert circles(early) == [x for x in ("III", "II", "I", "Start", "Extra time") for _ in "123"]
    assert circles(late) == ["I", "Start", "Start", "Start"]


@pytest.mark.rule("GT-25.8")
def test_the_dice_of_the_fleet_roll_by_themselves():
    game, dice = in_turns("IVC"), []
    load_dice(game, 4, 2)
    assert [refused(game, 0, move) for move in ("roll", "flip")] == ["GT-25.8"] * 2

    for _ in range(9):
        idle(game, 2)
        dice.append(game.view(0)["board"]["dice"])

    assert dice == [[]] * 2 + [[4]] * 3 + [[4, 2]] * 4


@pytest.mark.rule("GT-25.11")
def test_no_clock_runs_in_flight_or_between_flights():
    game = flying(row("pilot engine"), building="turns", later="I")
    reveal(game, "meteoric-swarm", 1, dice=[1] * 6)
    assert (len(events(game, "Rolled")), game.deadline) == (3, None)

    game.play(0, "fly on")
    game.advance(10**9)
    assert (game.to_move, decision_kind(game, 1)) == ((1,), "pause")
    end_flight(game)
    game.advance(10**9)

    assert (game.deadline, of_each_player(game, "deciding")) == (None, ["ready", "ready"])


@pytest.mark.rule("GT-25.11")
@pytest.mark.parametrize("seed", range(3))
def test_a_game_ends_without_time_or_anyone_choosing_to_finish(seed):
    game, random = in_turns("IC,IIIC,IVC", 2 + seed), Random(seed)

    while not game.over:
        assert (game.deadline, game.real_time) == (None, False)
        seat = game.to_move[0]
        game.play(seat, random.choice([x for x in game.legal_moves(seat) if x.verb != "finish"]))

    assert len(events(game, "TimeUp")) == 3


@pytest.mark.rule("GT-25.12")
def test_on_the_learning_flight_a_turn_must_do_something():
    game = in_turns(learning="on")
    assert refused(game, 0, "end turn") == "GT-25.12"

    add(game, 0, "cabin", "3010", "7,6")
    idle(game)
    for turn in range(1, 30):
        burn(game, turn % 2, 1)
        idle(game)

    assert (phase(game), player_view(game, 0)["order"]) == ("building", None)
