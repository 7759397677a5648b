"""The bots and the coach with special cargo."""

import pytest

import spaceport
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.bots.cargo_limits import CargoLimits
from spaceport.games.trucker.coach.hints import advise
from spaceport.games.trucker.coach.ship_lab.trials import fly
from spaceport.games.trucker.components.tiles import make_part
from spaceport.games.trucker.files.ship_files import read_design, read_ship
from spaceport.games.trucker.lab import extent, words
from spaceport.games.trucker.ships.mistakes import mistakes
from spaceport.games.trucker.views.warnings import finishing_warning
from support.trucker.roads import rough
from support.trucker.rules import sketch
from support.trucker.table import building, take_tile, under_construction

SHIP = sketch(
    "II",
    """
       5       6       7           8       9
    6  .       .       +:3333      .       .
    7  +:3330  cabin   pilot       cabin   +:3033
    8  engine  engine  engine      engine  engine
    """,
)


@pytest.mark.parametrize(
    ("mission", "ship_class"),
    [
        ("dead-weight", "IIA"),
        ("museum-pieces", "IC"),
        ("chemistry-set", "IG"),
        ("wedding-order", "I"),
    ],
)
def test_every_level_builds_cargo_into_a_legal_ship_that_can_fly(mission, ship_class):
    game = building(ship_class, 3, missions=mission, building="turns")
    bots = [spaceport.bot("trucker", level, 0) for level in ("easy", "medium", "hard")]
    while game.state.building:
        built, seat = game.state.copy(), game.to_move[0]
        game.play(seat, bots[seat].decide(game.imagine(seat, 0), seat))

    hulls = [player.ship.hull for player in built.players]
    assert [mistakes(hull) for hull in hulls] == [[], [], []]
    assert [finishing_warning(built, seat) for seat in range(3)] == ["", "", ""]
    if mission != "dead-weight":
        assert all(hull.by_role().special_cargo for hull in hulls)


@pytest.mark.parametrize(
    ("kind", "square", "facing", "allowed"),
    [
        ("heavy3", "6,6", 0, True),
        ("heavy4", "6,6", 0, False),
        ("radioactive", "5,6", 0, True),
        ("radioactive", "6,6", 0, False),
        ("artifact", "6,6", 0, True),
        ("artifact", "4,8", 1, False),
    ],
)
def test_cargo_must_leave_a_ship_four_humans_and_two_engines(kind, square, facing, allowed):
    hull = read_ship(SHIP)

    assert (
        CargoLimits(hull).allows(hull.board.index[square], make_part(kind, "3333", facing))
        == allowed
    )


def test_the_coach_offers_no_square_that_would_join_radioactive_tiles_or_empty_the_cabins():
    ship = SHIP.replace("5,7 structure", "5,7 radioactive")
    game = under_construction(ship, missions="night-lights", building="turns")
    seat = game.to_move[0]
    take_tile(game, seat, "radioactive", "3311")
    ranked = advice.ranked_placements(game.state, seat)

    assert {game.state.board.names[each.square] for each in ranked} == {"7,5"}


def test_a_hint_says_what_the_cargo_does():
    game = under_construction(SHIP, missions="museum-pieces", building="turns")
    seat = game.to_move[0]
    take_tile(game, seat, "artifact", "3330")
    hint = advise(game.imagine(seat, 0), seat)

    assert hint.steps[0].move.startswith("place")
    assert [x for x in hint.reasons if x.startswith("Makes") and x.endswith("dead.")]


def test_cargo_explodes_in_the_ship_lab():
    picture = "6 7 8\n6 cabin explosive cabin\n7 cabin pilot cabin\n8 engine + engine"
    flights = fly(read_design(sketch("I", picture)), range(40))

    hit = [set(each.lost) for each in flights if "7,6" in each.lost]
    assert hit and all(lost >= {"6,6", "8,6", "6,7", "7,7", "8,7"} for lost in hit)


def test_an_environment_knows_of_cargo_only_if_a_mission_may_bring_it():
    plain, laden = building(), building(missions="fireworks")

    assert "207" in words(plain) and "208" not in words(plain) and "407" in words(laden)
    assert ["heavy3" in extent(game).kinds.places for game in (plain, laden)] == [False, True]


def test_cargo_makes_no_defective_joint_that_would_slow_a_weak_ship():
    ship = sketch("I", "6 7 8\n7 . pilot:3333 .\n8 engine + engine")
    hull = rough(under_construction(ship), "defective-connectors").state.players[0].ship.hull
    parts = [make_part("explosive", digits) for digits in ("0030", "0010")]

    assert [CargoLimits(hull).allows(hull.board.index["7,6"], x) for x in parts] == [True, False]


@pytest.mark.parametrize("seed", [1, 5, 6])
def test_easy_looks_for_engines_among_the_cargo(seed):
    game = building("IVC", 2, seed, missions="best-china", building="turns")
    bot = spaceport.bot("trucker", "easy", seed)
    while game.state.building:
        built, seat = game.state.copy(), game.to_move[0]
        game.play(seat, bot.decide(game.imagine(seat, 0), seat))

    assert [finishing_warning(built, seat) for seat in range(2)] == ["", ""]
