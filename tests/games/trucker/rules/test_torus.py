"""Class IIIC (LM-7, LM-8.5 to LM-8.14, LM-9)."""

import pytest

from support.trucker.rules import (
    add,
    carried,
    decision_kind,
    faults,
    phase,
    result,
    row,
    ship_figure,
    sketch,
    strikes,
    under_attack,
)
from support.trucker.table import (
    built,
    end_flight,
    fire,
    flying,
    play,
    player_view,
    positions,
    reveal,
    tiles,
    under_construction,
)

LINES = "123456"


def torus(empty="", legal=True, **others):
    """A full board but for the empty squares. `at31="cannon"` puts that on 3,1."""
    cells = {"4,4": "pilot"} | dict.fromkeys(empty.split(), ".")
    cells |= {f"{name[2]},{name[3]}": cell for name, cell in others.items()}
    rows = [" ".join([y, *[cells.get(f"{x},{y}", "+") for x in LINES]]) for y in LINES]
    return sketch("IIIC", "\n".join([" ".join(LINES), *rows]), legal=legal)


@pytest.mark.rule("LM-7.1", "LM-7.2", "LM-7.14", "LM-8.10")
def test_a_full_board_has_no_outside_and_pays_no_premium():
    game = built(torus(), balance=5)
    assert {tile["sides"] for tile in tiles(game, 0).values()} == {"3333"}
    assert (len(tiles(game, 0)), ship_figure(game, 0, "exposed")) == (36, 0)
    assert player_view(game, 0)["credits"] == 5


@pytest.mark.rule("LM-7.3", "LM-7.4", "LM-7.5")
@pytest.mark.parametrize(
    ("pair", "broken"), [("11", set()), ("32", set()), ("12", {"GT-4.3"}), ("20", {"GT-4.4"})]
)
def test_connectors_must_fit_across_both_edges(pair, broken):
    first, last = pair
    sideways = torus(legal=not broken, at12=f"+:333{first}", at62=f"+:3{last}33")
    lengthways = torus(legal=not broken, at21=f"+:{first}333", at26=f"+:33{last}3")
    assert faults(sideways) == faults(lengthways) == broken


@pytest.mark.rule("LM-7.13", "LM-X10")
@pytest.mark.parametrize(("turn", "broken"), [(3, set()), (0, {"GT-4.4", "GT-4.6"})])
def test_a_new_tile_joins_the_ship_across_the_edge(turn, broken):
    game = under_construction("class: IIIC\n6,2 cabin 0200")
    add(game, 0, "hold2", "3000", "1,2", turn)
    assert {mistake["rule"] for mistake in player_view(game, 0)["mistakes"]} == broken


@pytest.mark.rule("LM-7.6", "LM-7.14")
def test_a_connector_that_faces_an_empty_square_across_the_edge_is_exposed():
    game = flying(torus("1,1", at61="+:3133", at16="+:3323"))
    assert ship_figure(game, 0, "exposed") == 2


@pytest.mark.rule("LM-7.7", "LM-7.8", "LM-7.9", "LM-7.10", "LM-7.11")
@pytest.mark.parametrize(
    ("tile", "needs", "rule"),
    [
        ({"at31": "cannon"}, "3,6", "GT-4.9"),
        ({"at36": "engine"}, "3,1", "GT-4.8"),
        ({"at36": "cannon:rear"}, "3,1", "GT-4.9"),
        ({"at12": "cannon:left"}, "6,2", "GT-4.9"),
        ({"at62": "cannon:right"}, "1,2", "GT-4.9"),
    ],
)
def test_a_barrel_or_an_exhaust_needs_its_square_across_the_edge(tile, needs, rule):
    assert faults(torus(legal=False, **tile)) == {rule}
    assert faults(torus(needs, **tile)) == set()


@pytest.mark.rule("LM-7.12", "LM-9.15", "LM-X11")
def test_one_empty_square_serves_three_components_which_count_as_usual():
    game = built(torus("3,6", at31="cannon", at35="engine", at26="cannon:right"))
    assert phase(game) == "flight"
    assert (ship_figure(game, 0, "cannons"), ship_figure(game, 0, "engines")) == (
        [1.5, 1.5],
        [1, 1],
    )


@pytest.mark.rule("LM-7.13")
def test_life_support_and_epidemics_cross_the_edges():
    game = built(torus(at11="cabin", at61="brown-support"), torus(at21="cabin", at26="cabin"))
    play(game, 0, "brown 1,1")
    reveal(game, "epidemic", 2)
    assert carried(game, 1, "humans") == {"2,1": 1, "4,4": 2, "2,6": 1}


@pytest.mark.rule("LM-7.13", "LM-9.15")
def test_a_ring_round_the_board_holds_together_until_it_is_cut_twice():
    game = under_attack(row("pilot + + + + +", "IIIC"), "heavy-fire", "front", 3, 1)
    assert (decision_kind(game, 0), player_view(game, 0)["lost"]) == ("pause", 1)
    reveal(game, "stardust")
    assert positions(game) == [-2, -4]
    fire(game, "heavy-fire", "front", 5, 1)
    assert [offer["squares"] for offer in game.offers(0)] == [["1,1", "2,1", "6,1"], ["4,1"]]


@pytest.mark.rule("LM-8.5", "LM-8.7", "LM-8.8", "LM-8.9", "LM-X12")
@pytest.mark.parametrize(
    ("empty", "premium"),
    [
        ("1,1 3,3 5,5", 0),
        ("1,1 6,6 3,4", 1),
        ("1,1 6,6 2,2 4,4", 3),
        ("1,1 2,1 3,1 3,6 2,4 3,4", 6),
        ("1,1 2,1 3,1 4,1 5,1", 10),
        ("1,1 2,1 3,1 4,1 5,1 6,1", 15),
        ("1,1 2,1 3,1 4,1 5,1 6,1 1,2 2,2", 15),
    ],
)
def test_the_largest_cluster_of_empty_squares_sets_a_compulsory_premium(empty, premium):
    game = built(torus(empty), balance=20)
    assert (phase(game), player_view(game, 0)["credits"]) == ("flight", 20 - premium)


@pytest.mark.rule("LM-8.6")
def test_a_square_emptied_at_the_spot_check_adds_to_the_weak_spot():
    game = built(torus("1,1 2,1", legal=False, at31="cannon"), torus(), balance=20)
    play(game, 0, "remove 3,1")
    assert player_view(game, 0)["credits"] == 20 - 3


@pytest.mark.rule("LM-8.11", "LM-8.12", "LM-8.13", "LM-15.3", "LM-X13")
def test_a_premium_beyond_the_purse_is_owed_until_after_the_losses():
    game = built(torus("1,1 2,1 3,1 4,1 5,1"), torus(), balance=4)
    assert (player_view(game, 0)["credits"], player_view(game, 0)["debt"]) == (0, 6)
    game.state.players[0].credits, game.state.players[0].lost = 12, 18
    end_flight(game)
    assert (result(game, 0)["bonus"], result(game, 0)["looks"]) == (12, 6)
    assert game.scores[0] == 30 - 15 - 6


@pytest.mark.rule("LM-8.12", "LM-8.14")
def test_a_player_who_cannot_launch_still_pays_and_a_debt_ends_with_the_flight():
    game = built("class: IIIC", torus(), balance=10, later="I")
    assert (player_view(game, 0)["out"], player_view(game, 0)["debt"]) == ("no-humans", 5)
    end_flight(game)
    assert (player_view(game, 0)["credits"], player_view(game, 0)["debt"]) == (0, 0)


@pytest.mark.rule("LM-8.14")
def test_neither_damage_nor_giving_up_changes_the_premium():
    game = built(torus("1,1 2,1"), torus(), balance=10)
    fire(game, "heavy-fire", "front", 3, 1)
    play(game, 0, "give up")
    end_flight(game)
    assert game.scores[0] == 10 - 1 - 1


@pytest.mark.rule("LM-7.15", "LM-9.1", "LM-9.2", "LM-9.3", "LM-9.4", "LM-X14")
@pytest.mark.parametrize(
    ("side", "square"), [("front", "3,1"), ("rear", "3,4"), ("left", "4,5"), ("right", "2,5")]
)
def test_an_attack_lands_on_the_rolled_square_and_travels_on_if_that_is_empty(side, square):
    ship = torus("3,5 3,6")
    assert strikes(under_attack(ship, "heavy-fire", side, 3, 5)) == [(square, "destroyed")]
    assert strikes(under_attack(ship, "heavy-fire", side, 3, 2)) == [("3,2", "destroyed")]


@pytest.mark.rule("LM-9.1")
def test_the_log_names_the_square_on_which_an_attack_starts():
    game = under_attack(torus("3,5 3,6"), "heavy-fire", "front", 3, 5)

    assert any("in column 3, starting at 3,5." in line["text"] for line in game.log())


@pytest.mark.rule("LM-9.4", "LM-9.5")
def test_an_attack_misses_only_in_an_empty_line():
    ship = row("+ pilot", "IIIC")
    assert strikes(under_attack(ship, "heavy-fire", "front", 1, 2)) == [("1,1", "destroyed")]
    assert strikes(under_attack(ship, "heavy-fire", "left", 3, 1)) == [("1,1", "destroyed")]
    assert strikes(under_attack(ship, "heavy-fire", "left", 1, 2)) == [(None, "missed")]


@pytest.mark.rule("LM-9.6", "LM-9.7")
@pytest.mark.parametrize(
    ("side", "outcome"), [("front", "destroyed"), ("left", "bounced"), ("rear", "bounced")]
)
def test_a_small_meteor_bounces_off_smooth_and_joined_sides(side, outcome):
    ship = torus("2,1 1,2", at22="+:1330")
    assert strikes(under_attack(ship, "small-meteor", side, 2, 2)) == [("2,2", outcome)]


@pytest.mark.rule("LM-9.8")
@pytest.mark.parametrize(("side", "outcome"), [("right", "pending"), ("left", "destroyed")])
def test_a_shield_goes_by_the_direction_on_the_card(side, outcome):
    ship = torus(at11="shield:front", at21="battery2")
    assert strikes(under_attack(ship, "light-fire", side, 3, 3)) == [("3,3", outcome)]


@pytest.mark.rule("LM-9.9", "LM-9.10")
@pytest.mark.parametrize(
    ("side", "empty", "shot"),
    [
        ("front", "1,6", "1"),
        ("rear", "1,2", "126"),
        ("left", "6,1", "126"),
        ("right", "2,1", "126"),
    ],
)
def test_a_cannon_anywhere_in_the_line_shoots_and_lines_one_and_six_are_adjacent(side, empty, shot):
    ship = torus(empty, at11=f"cannon:{side}")
    for line in LINES:
        dice = (int(line), 3) if side in ("front", "rear") else (3, int(line))
        outcome = strikes(under_attack(ship, "large-meteor", side, *dice))[0][1]
        assert outcome == ("shot" if line in shot else "destroyed")


@pytest.mark.rule("LM-9.13")
@pytest.mark.parametrize(("misses", "lost"), [(0, {"2,5"}), (2, {"2,5"}), (3, set())])
def test_sabotage_does_not_travel(misses, lost):
    game = flying(torus("1,2"))
    before = set(tiles(game, 0))
    reveal(game, "sabotage", 3, dice=(1, 2) * misses + (2, 5))
    assert before - set(tiles(game, 0)) == lost


@pytest.mark.rule("LM-9.14")
def test_each_player_traces_a_shared_roll_on_their_own_ship():
    game = flying(torus(), torus("2,2"))
    fire(game, "heavy-fire", "front", 2, 2, seats=(0, 1))
    assert [strikes(game, seat) for seat in (0, 1)] == [
        [("2,2", "destroyed")],
        [("2,3", "destroyed")],
    ]
