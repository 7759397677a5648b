"""A hull remembers what it has worked out, and hands some of it on when it is changed."""

import json
from random import Random

import pytest

from spaceport.games.trucker.components.boards.board import board_of
from spaceport.games.trucker.components.boards.classes import CLASSES as PLANS
from spaceport.games.trucker.components.tiles import TURNED
from spaceport.games.trucker.ships.hulls import Hull, empty_hull
from spaceport.games.trucker.ships.mistakes import fits, is_legal, mistakes
from support.trucker.table import CLASSES, flying


def facts(hull):
    return (
        [hull.joined(square) for square in hull.squares],
        [hull.pieces(area) for area in hull.begun_areas()],
        hull.frontier(),
        hull.exposed(),
        is_legal(hull),
    )


def changes(ship_class):
    """Mostly tiles that fit, with now and then a mistake or a loss."""
    rng, hull = Random(ship_class), empty_hull(board_of(PLANS[ship_class]))
    for _ in range(300):
        if hull.squares and (not hull.frontier() or rng.random() < 0.05):
            hull = hull.without(rng.sample(hull.squares, min(2, len(hull.squares))))
        else:
            square, part = rng.choice(hull.frontier()), rng.choice(rng.choice(TURNED))
            if not fits(hull, square, part) and rng.random() > 0.02:
                continue
            hull = hull.with_part(square, part)
        yield hull


@pytest.mark.parametrize("ship_class", CLASSES)
def test_a_changed_hull_agrees_with_one_made_afresh(ship_class):
    seen = [(hull, facts(hull)) for hull in changes(ship_class)]

    assert len(seen) > 20
    for hull, known in seen:
        assert known == facts(hull) == facts(Hull(hull.board, hull.parts))


def test_a_hull_is_legal_exactly_when_it_has_no_mistakes():
    verdicts = {(is_legal(hull), not mistakes(hull)) for name in CLASSES for hull in changes(name)}

    assert verdicts == {(True, True), (False, False)}


def test_a_whole_strength_has_no_decimal_point_on_either_build():
    game = flying("class: I\n7,7 pilot 3333\n8,7 cannon 0003 right\n7,8 engine 3000")

    figures = game.view(0)["players"][0]["figures"]

    assert json.dumps([figures["cannons"], figures["engines"]]) == "[[0.5, 0.5], [1, 1]]"
