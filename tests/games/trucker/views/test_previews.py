"""A consequence is shown before the choice, and the autopilot chooses sensibly."""

import pytest

from support.trucker.table import (
    built,
    drawn,
    fire,
    flying,
    play,
    player_view,
    positions,
    reveal,
    set_contents,
    suggestion,
    take_tile,
    tiles,
    under_construction,
)

FREIGHTER = drawn(
    "II",
    """
        5                   6                    7                    8               9
    6   .                   double-cannon:0010   double-cannon:0010   .               .
    7   cannon:0300:left    cabin:3333           pilot:3333           battery3:0333   shield:0003
    8   .                   special1:3000        double-engine:3000   hold2:3000      .
    """,
)


def offers(game, seat=0):
    return {offer["move"]: offer for offer in game.offers(seat)}


def test_the_aids_tell_where_a_tile_fits_and_with_which_turns():
    game = under_construction("class: I\n7,7 pilot 3333\n7,6 cannon 0010")
    take_tile(game, 0, "engine", "1000")

    yard = game.view(0)["yard"]

    aids = {aid["square"]: aid for aid in yard["aids"]}
    assert {square: aid["fits"] for square, aid in aids.items() if aid["fits"]} == {"7,8": [0]}
    assert aids["7,8"]["problems"] == ["", *["Engines point to the rear"] * 3]
    assert aids["7,5"]["problems"][0] == "An exhaust is blocked"
    assert yard["keep_clear"] == ["7,5"]
    assert game.view(1)["yard"]["aids"] == []


@pytest.mark.rule("LM-8.9")
def test_the_aids_give_the_premium_if_placed():
    empty = {"1,1", "6,6", "5,5", "4,4", "2,4"}
    squares = [f"{x},{y}" for x in range(1, 7) for y in range(1, 7)]
    lines = [f"{square} structure 3333" for square in squares if square not in empty]
    game = under_construction("\n".join(["class: IIIC", *lines]))
    take_tile(game, 0, "structure", "3131")

    premiums = {aid["square"]: aid["premium"] for aid in game.view(0)["yard"]["aids"]}

    assert player_view(game, 0)["weak_spot"] == {
        "squares": ["1,1", "4,4", "5,5", "6,6"],
        "premium": 6,
    }
    assert premiums == {"1,1": 3, "6,6": 1, "5,5": 1, "4,4": 3, "2,4": 6}


def test_what_cannot_be_done_comes_with_its_reason():
    game = under_construction("class: IVC\n7,5 cabin 3333\n4,7 cabin 3333\n7,9 cabin 3333")

    blocked = game.view(0)["yard"]["blocked"]

    assert blocked["read"] == "Begin ship C before you read."
    assert set(blocked) == {"read", "return", "aside", "flip", "roll"}


def test_taking_a_hit_shows_what_would_fall_off_and_then_it_does():
    game = flying(FREIGHTER)
    set_contents(game, 0, "8,8", goods="y")
    fire(game, "light-fire", "front", 4, 4)

    brace = offers(game)["brace"]
    assert game.view(0)["decision"]["suggested"] == "shield"
    before = set(tiles(game, 0))
    play(game, 0, "brace")
    assert game.view(0)["decision"]["routine"]
    play(game, 0, suggestion(game, 0))

    falls = {loss["square"]: loss["falls"] for loss in brace["losses"]}
    assert falls == {"8,7": False, "9,7": True, "8,8": True}
    assert (
        brace["detail"] == "Lose 3 components with 3 cells and goods (1 yellow): 3 credits to pay."
    )
    assert before - set(tiles(game, 0)) == set(falls)


def test_a_strike_has_its_path_in_the_view_and_in_the_log():
    game = flying(FREIGHTER)

    fire(game, "heavy-fire", "left", 4, 4)

    path = {"line": "8", "path": ["4,8", "5,8", "6,8"], "square": "6,8", "by": None}
    assert player_view(game, 0)["strikes"] == [{**path, "outcome": "destroyed"}]
    rolled, struck, lost = game.log()[-3:]
    assert (rolled["data"]["dice"], struck["data"]["strikes"]) == (
        [4, 4],
        player_view(game, 0)["strikes"],
    )
    assert [part["kind"] for part in lost["data"]["parts"]] == ["special1"]


def test_the_autopilot_powers_just_enough_to_win():
    game = flying(FREIGHTER)
    reveal(game, "smugglers")

    by_strength = {offer["strength"]: offer for offer in game.offers(0)}

    assert [by_strength[each]["wasteful"] for each in (0.5, 2.5, 4.5)] == [False, True, False]
    assert by_strength[4.5]["detail"].startswith("You win")
    assert suggestion(game, 0).text == by_strength[4.5]["move"]


def test_a_fight_that_cannot_be_won_is_routine():
    game = flying(FREIGHTER)
    reveal(game, "slavers")

    decision = game.view(0)["decision"]

    assert (decision["routine"], decision["suggested"]) == (True, "power none")


def test_the_autopilot_never_drifts_in_open_space():
    game = flying(FREIGHTER)
    set_contents(game, 0, "8,7", cells=1)
    reveal(game, "open-space")

    assert "out of this flight" in offers(game)["power none"]["detail"]
    assert suggestion(game, 0).text == "power 7,8"


def test_a_landing_shows_where_the_marker_would_be_and_the_autopilot_takes_the_best_cargo():
    game = flying(FREIGHTER, positions=[0, -1])
    reveal(game, "planets")
    promised = offers(game)["land 2"]["position"]

    assert suggestion(game, 0).text == "land 2"
    play(game, 0, "land 2")
    play(game, 1, "pass")
    play(game, 0, suggestion(game, 0))

    assert positions(game) == [promised, -1] == [-3, -1]
    assert [tiles(game, 0)[at]["goods"] for at in ("6,8", "8,8")] == [["red"], ["blue", "blue"]]


def test_the_autopilot_does_not_sell_its_crew_down_to_the_last():
    game = flying(FREIGHTER)
    reveal(game, "abandoned-ship", 2)

    assert "out of this flight" in offers(game)["accept"]["detail"]
    assert suggestion(game, 0).text == "pass"


def test_the_autopilot_mends_a_ship_at_the_least_cost():
    blocked = "7,7 pilot 3333\n7,8 engine 1100\n8,8 cabin 0011\n8,9 cabin 1001\n7,9 cabin 0100"
    game = built(f"class: III\n{blocked}")

    assert "legal" in offers(game)["remove 7,9"]["detail"]
    assert suggestion(game, 0).text == "remove 7,9"


def test_at_the_spot_check_a_removal_is_shown_with_the_crew_and_cells_to_come():
    game = built(drawn("I", "6 7\n7 battery2:0100 cabin:0002"))
    details = {offer["move"]: offer["detail"] for offer in game.offers(0)}

    assert "with 2 crew" in details["keep 6,7"]
    assert "with 2 cells" in details["keep 7,7"]


@pytest.mark.parametrize("kind", ["planets", "abandoned-ship"])
def test_a_choice_that_matters_is_never_routine(kind):
    game = flying(FREIGHTER)
    assert not game.view(0)["decision"]["routine"]

    reveal(game, kind)

    assert not game.view(0)["decision"]["routine"]


@pytest.mark.rule("GT-7.2")
@pytest.mark.parametrize(
    ("tiles", "title"),
    [
        # It points forward, is blocked, meets a connector with a smooth side, and is adrift.
        ("7,8 engine 0010 front", "1 mistake"),
        ("7,8 engine 0010 front; 8,7 cabin 3333; 6,7 cabin 3333", "1 mistake"),
        ("6,7 hold2 0001; 8,7 hold2 0100; 7,6 hold2 1000", "3 mistakes"),
        ("7,8 engine 0010 front; 7,6 hold2 1000", "2 mistakes"),
    ],
)
def test_the_spot_check_counts_a_misplaced_tile_once_whatever_rules_it_breaks(tiles, title):
    game = built("class: I\n7,7 pilot 3333\n" + tiles.replace("; ", "\n"))

    assert game.view(0)["decision"]["title"] == f"Spot check: {title}"
