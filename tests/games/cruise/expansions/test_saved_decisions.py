"""A save at each kind of decision that the modules add, whole and damaged."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

import spaceport
from spaceport.games.cruise import saves
from spaceport.games.cruise.components.basics import NO_MODIFIERS
from spaceport.games.cruise.game import create
from spaceport.games.cruise.rules.steps.base import Hooked
from spaceport.games.cruise.rules.steps.half_cabins import ChoosePlace
from spaceport.games.cruise.rules.steps.launch import LoadResources
from spaceport.games.cruise.rules.steps.segment_effects import TakeBlueprint
from support.cruise.expansions import (
    ADVANCED,
    BONUSES,
    CARDS,
    SPECIAL,
    flipping,
    flying,
    roomy,
    s,
    visit,
    with_expert_pilot,
)
from support.cruise.solo import RACHEL, SoloTable
from support.cruise.table import NEUTRAL, Table

FIRST_NEW_STEP = "AdvanceMarkers"
NEW_FIELDS = """
    steps markers auction benched upgrade_cards bid used_technologies gray_tokens location_bonuses
    fifth_technology
"""
NEW_EVENTS = """
    SegmentFitted SegmentTriggered ActionGranted WorkerPromoted ShipRefitted SiloPaid CardDiscarded
    StartingUpgradeChosen BidMade BidPaid StartingUpgradeWon
"""


def auction(*bids):
    options = {"modules": ["starting-upgrades"], "variants": ["auction"], "first": 0}
    game = spaceport.new_game("cruise", 2, 1, options)
    while (move := game.legal_moves(game.to_move[0])[0]).verb != "bid":
        game.play(game.to_move[0], move)
    for seat, bid in enumerate(bids):
        game.play(seat, f"bid {bid}")
    return game


def holding(*cards, **layout):
    return Table(modules=(*CARDS, ADVANCED, BONUSES, SPECIAL), **layout).hand(*cards)


def tables():
    for number in (8, 12, 18, 19, 25, 26, 36, 45):
        table = roomy(flying(number, 21, modules=[ADVANCED])).blueprints(s(1), s(2))
        yield table.give(built=[1, 1, 1]).play("advance ship1", visit(number))
    yield holding().ship(s(21)).blueprints(s(8)).begin("build-segments").play(f"build {s(8)} ship1")
    yield holding().worker(1, "L1").develop(0, "E12").play("place worker L1")
    yield holding().give(upgrade_cards=(5, 9))
    yield holding().give(upgrade_cards=(5, 9), stock=[0, 0, 0]).play("start start-5")
    yield holding("confidence-boost").give(reputation=3).play("play confidence-boost")
    yield holding("retrofit").ship(launches=1).play("play retrofit")
    yield holding("pal-9001").ready_to_launch().play("play pal-9001")
    for moves in ([], ["draw 1 fuel"]):
        table = holding("storage-surplus").ready_to_launch().play("launch ship1 worker")
        yield table.play("board family front", "play storage-surplus", *moves)
    for moves in (
        [],
        ["play synergy-meeting"],
        ["play synergy-meeting", "extra acquire-blueprints"],
    ):
        yield holding("synergy-meeting").develop(1, "E12").play("meeting", "done", *moves)
    yield flipping(holding().gray("gray-promotion"), "gray-promotion")
    yield flipping(holding().gray("gray-promotion"), "gray-promotion").play("promote home tower")
    yield holding("ship-tours").ship(s(21)).begin("build-segments").play("play ship-tours")
    for moves in ([], ["done"], ["done", f"trigger {s(12)}"]):
        table = holding(technologies=(10, 1, 2, 3)).develop(0, "T1").ship(s(12)).begin("advertise")
        yield table.play("sell slot1 relaxing front", *moves)
    table = holding(technologies=(1, 2, 3, 4)).fifth(9).expert().give(reputation=4)
    yield table.worker(0, "L1").play("meeting", "fund vp")
    table = Table(modules=["accommodations-experts"], expert_tile=10).ship("spacewalk", "vr-deck")
    yield with_expert_pilot(table.in_space(5, "RR")).play("advance ship1", "count family")
    table = SoloTable(modules=[BONUSES]).develop(RACHEL, "E45").develop(NEUTRAL, "E45", "E56")
    yield table.worker(0, "L5").cards(8, 5).turn()


@pytest.fixture(scope="module")
def games():
    return [auction(3), auction(3, 1), *(table.game for table in tables())]


def resumed(game, snapshot):
    return create(replace(game.origin, start=saves.FORMAT.decode(snapshot)))


def test_the_positions_hold_every_new_step(games):
    declared = [each.kind.__name__ for each in saves.FORMAT.classes]
    new = declared[declared.index(FIRST_NEW_STEP) :]

    assert set(new) - {type(step).__name__ for game in games for step in game.state.steps} == set()


def test_each_resumes_as_it_was(games):
    for game in games:
        twin, seat = resumed(game, json.loads(json.dumps(game.snapshot()))), game.to_move[0]
        assert (twin.view(seat), twin.offers(seat)) == (game.view(seat), game.offers(seat))
        first = game.legal_moves(seat)[0]
        after = game.copy()
        for each in (twin, after):
            each.play(seat, first)
        assert twin.snapshot() == after.snapshot()


def test_every_move_on_offer_leads_to_a_sound_position(games):
    for game in games:
        seat = game.to_move[0]
        last_of_each_kind = {move.verb: move for move in game.legal_moves(seat)}
        for move in last_of_each_kind.values():
            after = game.copy()
            after.play(seat, move)
            assert resumed(after, after.snapshot()).to_move == after.to_move


def test_the_log_tells_all_that_the_modules_add(games):
    told = set()
    for game in [*games, roomy(flying(40)).play("advance ship1").game]:
        after = game.copy()
        after.play(game.to_move[0], game.legal_moves(game.to_move[0])[0])
        told |= {line["type"] for line in after.log()}

    assert set(NEW_EVENTS.split()) - told == set()


def numbers(data, path=(), field=()):
    """Each integer's path, and the class and field that hold it."""
    if type(data) is int and set(path) & set(NEW_FIELDS.split()):
        yield path, field
    elif isinstance(data, dict):
        for key, part in data.items():
            yield from numbers(part, (*path, key), (data["is"], key) if "is" in data else field)
    elif isinstance(data, list):
        for index, part in enumerate(data):
            yield from numbers(part, (*path, index), field)


@pytest.mark.parametrize("wrong", [9999, -5])
def test_a_wrong_number_in_any_new_field_is_refused(games, wrong):
    places = {field: (game, path) for game in games for path, field in numbers(game.snapshot())}
    accepted = []
    for field, (game, path) in places.items():
        part = snapshot = deepcopy(game.snapshot())
        for key in path[:-1]:
            part = part[key]
        part[path[-1]] = wrong
        try:
            saves.FORMAT.decode(snapshot)
        except ValueError:
            continue
        accepted.append(field)

    assert (accepted, len(places) > 60) == ([], True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda state: setattr(state.layout, "modules", ("achievements",)), "no module"),
        (lambda state: setattr(state, "markers", (1, 1)), "must be 4 markers"),
        (lambda state: setattr(state, "scrapped", (7,)), "not of this game's set"),
        (lambda state: setattr(state, "scrapped", (107,)), "not of this game's set"),
        (lambda state: setattr(state.layout, "gray_tokens", (8, 8, 9, 10)), "4 gray tokens"),
        (lambda state: setattr(state.layout, "location_bonuses", (1,)), "6 location bonuses"),
        (lambda state: setattr(state.players[0], "benched", (1,)), "no hired expert"),
        (lambda state: setattr(state.players[0], "bid", 11), "no bid 11"),
        (lambda state: setattr(state.players[0], "blueprints", (7,)), "not of this game's set"),
        (lambda state: setattr(state.players[0].ships[0], "segments", (7,)), "this game's set"),
        (lambda state: setattr(state.layout, "gray_tokens", (0, 8, 9, 10)), "no gray token 0"),
        (lambda state: state.steps.insert(0, Hooked(0, "nothing")), "no hook 'nothing'"),
        (lambda state: state.steps.insert(0, TakeBlueprint(0, (3,))), "no type of guest 3"),
        (lambda state: state.steps.insert(0, ChoosePlace(0, 0, 207)), "no segment of that ship"),
        (lambda state: state.steps.insert(0, LoadResources(0, NO_MODIFIERS, 0, (1,))), "3 kinds"),
    ],
)
def test_a_damaged_position_is_refused_with_its_cause(damage, cause):
    game = holding().game
    damage(game.state)

    with pytest.raises(ValueError, match=cause):
        saves.FORMAT.decode(game.snapshot())
