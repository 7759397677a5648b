"""The steady and expert truckers, and the characters."""

import pytest

import spaceport
from bots.test_every_bot import check_legal_and_fair
from games.trucker.bots.test_planners import FREIGHTER, check_sound_ship
from spaceport.games.trucker.bots.building import threshold
from spaceport.games.trucker.bots.gear import gear_gains
from spaceport.games.trucker.bots.needs import role
from spaceport.games.trucker.bots.parameters import Weights
from spaceport.games.trucker.bots.planners import ExpertBot, HardBot
from spaceport.games.trucker.bots.projection import project, projection_inputs
from spaceport.games.trucker.bots.rivals import rivals_of
from spaceport.games.trucker.bots.tastes import Tastes
from spaceport.games.trucker.components.tiles import make_part
from support.trucker.table import building, drawn, flying, reveal, set_contents, under_construction

LIKED = {"dash": "engine", "brick": "cannon", "magpie": "hold", "gran": "shield"}


@pytest.mark.parametrize(("level", "ship_class"), [("steady", "II"), ("expert", "IIC")])
def test_it_builds_a_sound_ship_even_when_hurried(level, ship_class):
    check_sound_ship(level, ship_class)


@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("expert", 2, {"flights": "IVC", "building": "turns", "expansions": "big,another"}),
        ("expert-gran", 4, {"flights": "I", "teams": "switching"}),
        ("steady-dash", 3, {"flights": "IC,II"}),
    ],
)
def test_its_move_is_legal_and_owes_nothing_to_secrets(name, seats, options):
    check_legal_and_fair("trucker", seats, options, seed=1, share=0.2, level=name)


def test_expert_takes_as_long_as_hard_over_every_move():
    bots = ExpertBot(), HardBot()
    game = building()
    moves = [None, *game.legal_moves(0)]
    game.play(0, "draw")

    for move in (*moves, *game.legal_moves(0)):
        assert bots[0].pace(move) == bots[1].pace(move)


def test_expert_is_less_choosy_in_a_race_than_when_it_is_lost():
    state = building("I").state
    racing = threshold(state, state.building, 0, ExpertBot.duel)
    calm = threshold(state, state.building, 0, ExpertBot.duel._replace(hurry=0))
    state.players[1].order = 1
    lost = [threshold(state, state.building, 0, ExpertBot.duel._replace(hurry=x)) for x in (0, 0.5)]

    assert racing < calm
    assert lost[0] == pytest.approx(lost[1], abs=1e-6)


def test_a_finished_rival_is_read_as_its_ship_is():
    state = under_construction(FREIGHTER).state
    state.players[0].order = 1

    (rival,) = rivals_of(state, 1)

    assert (rival.position, rival.cannons, rival.engines, rival.crew) == (4, 1, 1, 6)


def test_expert_lands_on_the_planet_that_its_rival_wants():
    """Its own hold is full of better goods, so it lands only to keep them from the rival."""
    game = flying(FREIGHTER, positions=[20, 0])
    set_contents(game, 0, "6,7", goods="yyy")
    reveal(game, "planets", level=1, which=1, last=True)

    hard, expert = (spaceport.bot("trucker", x).choose(game, 0).text for x in ("hard", "expert"))

    assert (hard, expert.split()[0]) == ("pass", "land")


def test_a_thruster_is_worth_something_anywhere_and_a_booster_only_beside_its_shield():
    ship = drawn("III", "6 7 8\n7 shield:3303:front pilot:3333 hold2:3303")
    state = under_construction(ship, expansions="big,another").state
    unbuilt = project(projection_inputs(state, 0, Weights())).unbuilt
    gains, names = gear_gains(unbuilt), [part.name for part in unbuilt.orientations.parts]

    def worth(square, kind):
        row = gains[unbuilt.open.index(state.board.index[square])]
        return max(gain for gain, name in zip(row, names, strict=True) if name == kind)

    assert worth("5,7", "shield-booster") > worth("9,7", "shield-booster") == 0
    assert worth("5,7", "thruster") == worth("9,7", "thruster") > 0


@pytest.mark.parametrize(("character", "liked"), LIKED.items())
def test_a_character_adds_worth_to_one_role_in_both_ways_of_building(character, liked):
    state = building("I").state
    inputs = projection_inputs(state, 0, Weights())
    plain, own = project(inputs), project(inputs._replace(character=character))
    parts = [make_part(kind, "0000") for kind in ("engine", "cannon", "hold2", "shield", "cabin")]
    tastes, hull = Tastes(state, 0, character), state.players[0].ship.hull
    square = state.board.index["7,6"]

    assert set(own.orientations.roles[(own.gains > plain.gains).any(0)]) == {liked}
    assert [role(x.kind) for x in parts if tastes.worth(hull, square, x, 0, ()) > 0] == [liked]
