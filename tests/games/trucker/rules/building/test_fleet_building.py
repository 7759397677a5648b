"""Building and insuring Class IVC (LM-10 to LM-12)."""

import pytest

from support.trucker.rules import (
    RUN,
    add,
    faults,
    hourglass_run,
    of_each_player,
    phase,
    refused,
    result,
    roll_link,
    row,
    ship_figure,
    sketch,
)
from support.trucker.table import (
    building,
    built,
    drawn,
    end_flight,
    move_texts,
    play,
    player_view,
    tiles,
    under_construction,
)

LINKS = {
    1: {"4,5", "5,5"},
    2: {"9,5", "10,5"},
    3: {"6,7", "5,8"},
    4: {"8,7", "9,8"},
    5: {"5,9", "5,10"},
    6: {"9,9", "9,10"},
    "doubles": {"6,6", "8,6"},
}
LONE = row("pilot", "IVC")


def ships(game, seat=0):
    return {ship["name"]: ship["pieces"] for ship in player_view(game, seat)["ships"]}


def open_links(game):
    return {link["square"] for link in game.view(None)["board"]["links"] if link["open"]}


def places(game, seat=0):
    """The squares on which a drawn tile could go."""
    trial = game.copy()
    trial.play(seat, "draw")
    return {move.split()[1] for move in move_texts(trial, seat) if move.startswith("place")}


def begun(*squares):
    return under_construction("\n".join(["class: IVC", *[f"{at} cabin 3333" for at in squares]]))


def roll_both(game, first, second):
    roll_link(game, 0, first)
    game.play(0, "flip")
    roll_link(game, 1, second)


@pytest.mark.rule("LM-10.4", "LM-10.5", "LM-10.6")
def test_the_link_squares_start_closed_and_leave_four_ships():
    game = building("IVC")
    assert ships(game) == {"A": 0, "B": 0, "C": 0, "D": 0}
    game.play(0, "draw")
    rules = [refused(game, 0, f"place {at} 0") for squares in LINKS.values() for at in squares]
    assert rules == ["LM-10.5"] * 14


@pytest.mark.rule("LM-10.7", "LM-10.8", "LM-10.9", "LM-10.10", "LM-10.11")
def test_each_ship_begins_anywhere_and_grows_from_there_with_one_pilot_cabin_for_all():
    game = building("IVC")
    play(game, 0, "fetch 1", "place 7,10 0")
    add(game, 0, "cabin", "2121", "3,11")
    add(game, 0, "cabin", "2121", "7,9")
    assert (ships(game), player_view(game, 0)["mistakes"]) == ({"A": 0, "B": 1, "C": 0, "D": 1}, [])
    assert player_view(game, 0)["builder"]["aside"] == [None, None]
    game.play(0, "draw")
    assert refused(game, 0, "place 4,6 0") == "GT-4.6"
    game.play(0, "place 6,3 0")
    assert ships(game)["A"] == 1


@pytest.mark.rule("LM-10.10")
def test_each_ship_must_hold_together():
    assert faults("class: IVC\n5,4 cabin 3333\n9,4 cabin 3333") == {"GT-4.6"}


@pytest.mark.rule("LM-10.12")
def test_a_closed_link_square_counts_as_empty():
    game = under_construction(drawn("IVC", "4 5 \n 6 cannon:0300 cabin:1003"))
    assert (player_view(game, 0)["mistakes"], ship_figure(game, 0, "exposed")) == ([], 1)


@pytest.mark.rule("LM-11.1", "LM-11.2")
@pytest.mark.parametrize(
    ("die", "merged"), [(1, "AB"), (2, "AC"), (3, "BD"), (4, "CD"), (5, "BD"), (6, "CD")]
)
def test_the_first_die_merges_two_ships_on_every_board(die, merged):
    game = building("IVC")
    game.advance(RUN - 1)
    assert refused(game, 1, "roll") == "LM-11.1"
    roll_link(game, 1, die)
    assert (open_links(game), game.view(0)["board"]["dice"]) == (LINKS[die], [die])
    for seat in (0, 1):
        assert set(ships(game, seat)) == {merged, *set("ABCD") - set(merged)}
    assert refused(game, 0, "roll") == "LM-11.1"


@pytest.mark.rule("LM-11.3")
def test_a_merged_ship_in_two_pieces_grows_from_either_until_they_meet():
    game = begun("5,4", "5,6")
    roll_link(game, 0, 1)
    assert ships(game)["AB"] == 2
    assert {"6,4", "4,6", "5,5"} <= places(game)
    add(game, 0, "cabin", "2121", "5,5")
    assert (ships(game)["AB"], player_view(game, 0)["mistakes"]) == (1, [])


@pytest.mark.rule("LM-11.4", "LM-11.11", "LM-11.12", "LM-X17")
def test_a_ship_merged_with_a_begun_one_counts_as_begun():
    game = begun("7,4", "4,7", "10,8")
    assert refused(game, 0, "read 1") == "LM-11.11"
    roll_link(game, 0, 4)
    play(game, 0, "read 1", "close", "draw")
    assert refused(game, 0, "place 7,10 0") == "GT-4.6"
    game.play(0, "place 9,8 0")


@pytest.mark.rule("LM-11.11")
def test_with_all_four_ships_begun_the_piles_may_be_read_before_any_die():
    game = begun("7,4", "4,7", "10,8", "7,10")
    game.play(0, "read 2")
    assert player_view(game, 0)["builder"]["reading"] == 2


@pytest.mark.rule("LM-11.5")
def test_a_merged_ship_not_yet_begun_may_begin_on_a_link_square():
    game = building("IVC")
    roll_link(game, 0, 1)
    assert len(places(game)) == 41 + 2
    play(game, 0, "fetch 1", "place 4,5 0", "draw")
    assert [refused(game, 0, f"place {at} 0") for at in ("7,4", "4,9")] == ["GT-4.6"] * 2


@pytest.mark.rule("LM-10.3", "LM-11.6", "LM-11.7", "LM-11.13", "LM-14.6")
def test_the_hourglass_waits_for_each_die_and_then_runs_down_as_usual():
    game = building("IVC")
    for name, rule in [("Dice", "LM-11.6"), ("III", "LM-11.7")]:
        assert hourglass_run(game) == name
        assert refused(game, 0, "roll")
        game.advance(RUN)
        assert refused(game, 0, "flip") == rule
        game.play(0, "roll")
        game.play(1, "flip")
    assert hourglass_run(game) == "II"
    game.advance(RUN)
    assert refused(game, 0, "roll")
    game.play(1, "flip")
    game.advance(RUN)
    assert (hourglass_run(game), refused(game, 1, "flip")) == ("I", "GT-6.4")
    play(game, 0, "finish 1", "flip")
    game.advance(RUN)
    assert phase(game) != "building"


@pytest.mark.rule("LM-11.8", "LM-11.9", "LM-11.14", "LM-X16")
@pytest.mark.parametrize(
    ("first", "second", "opened", "left"),
    [(4, 4, "doubles", "ABCD"), (4, 1, 1, "AB CD"), (1, 2, 2, "ABC D"), (3, 5, 5, "A BD C")],
)
def test_the_second_die_opens_its_own_squares_or_the_doubles(first, second, opened, left):
    game = building("IVC")
    roll_both(game, first, second)
    assert open_links(game) == LINKS[first] | LINKS[opened]
    assert set(ships(game)) == set(left.split())


@pytest.mark.rule("LM-11.10", "LM-11.15", "LM-X18")
def test_a_die_rolled_after_a_player_finished_can_leave_their_ship_in_pieces():
    game = under_construction(
        sketch(
            "IVC",
            """
        4  5  6      7  8  9
    3   .  .  +      .  .  .
    4   .  +  +      +  +  .
    5   .  .  pilot  +  +  .
    6   +  +  .      +  .  .
    7   +  +  .      .  .  .
    """,
        ),
        LONE,
    )
    game.play(0, "finish 1")
    roll_link(game, 1, 1)
    game.play(1, "finish 2")
    assert [mistake["rule"] for mistake in player_view(game, 0)["mistakes"]] == ["LM-11.10"]
    play(game, 0, "keep 6,3")
    assert (len(tiles(game, 0)), player_view(game, 0)["lost"]) == (9, 4)


@pytest.mark.rule("LM-11.15", "LM-11.16")
def test_dice_not_rolled_and_ships_not_begun_are_ignored():
    game = built(row("pilot engine", "IVC"))
    play(game, 0, "insure 0")
    play(game, 1, "insure 0")
    game.advance(game.deadline - 1)
    assert (game.view(0)["board"]["dice"], of_each_player(game, "lost")) == ([], [0, 0])
    assert (of_each_player(game, "out"), ship_figure(game, 0, "engines")) == ([None, None], [1, 1])


@pytest.mark.rule("LM-12.2", "LM-12.3", "LM-12.7", "LM-12.8", "LM-15.3", "LM-X19")
@pytest.mark.parametrize(
    ("lost", "costs"), [(22, [22, 24, 24, 20]), (0, [0, 2, 5, 8]), (30, [30, 28, 24, 20])]
)
def test_what_premium_and_losses_cost_together(lost, costs):
    game = built(*[LONE] * 4, balance=40)
    for seat, premium in enumerate([0, 2, 5, 8]):
        play(game, seat, f"insure {premium}")
        game.state.players[seat].lost = lost
    assert of_each_player(game, "credits") == [40, 38, 35, 32]
    for seat in range(4):
        play(game, seat, "give up")
    assert [40 - score for score in game.scores] == costs


@pytest.mark.rule("LM-12.1", "LM-12.4", "LM-12.5", "LM-12.6", "LM-12.11")
def test_aliens_and_then_insurance_are_chosen_once_leader_first_before_any_card():
    game = under_construction(row("pilot cabin brown-support", "IVC"))
    game.play(0, "finish 2")
    game.play(1, "finish 1")
    for seat, move in [(1, "done"), (0, "done"), (1, "insure 2"), (0, "insure 0")]:
        assert (phase(game), game.to_move, game.deadline) == ("launch", (seat,), None)
        if move != "done":
            assert move_texts(game, seat) == ["insure 0", "insure 2", "insure 5", "insure 8"]
        game.play(seat, move)
    assert phase(game) == "flight"
    assert refused(game, 0, "insure 8")


@pytest.mark.rule("LM-12.9")
def test_one_policy_covers_the_losses_of_all_the_ships():
    game = built(
        sketch(
            "IVC",
            """
        4  5  6      7  8  9  10
    4   .  .  pilot  .  .  .  .
    6   +  +  .      .  .  +  +
    7   +  +  .      .  .  +  +
    8   +  .  .      .  .  .  +
    9   +  .  .      .  .  .  +
    10  +  .  .      .  .  .  +
    """,
        ),
        LONE,
        balance=30,
    )
    play(game, 0, "insure 8")
    play(game, 1, "insure 0")
    play(game, 0, "abandon")
    end_flight(game)
    assert (result(game, 0)["lost"], result(game, 0)["losses"]) == (14, 12)


@pytest.mark.rule("LM-12.10")
def test_a_premium_may_be_owed():
    game = built(LONE, balance=3)
    play(game, 0, "insure 8")
    play(game, 1, "insure 0")
    assert (player_view(game, 0)["credits"], player_view(game, 0)["debt"]) == (0, 5)
    end_flight(game)
    assert game.scores[0] == 12 + 6 - 5
