import pytest

from spaceport import registry
from support.art import drawn_ids


@pytest.fixture(scope="module")
def catalogue():
    return registry.spec("trucker").catalogue()


def test_every_adventure_has_a_scene(catalogue):
    kinds = {card["kind"] for card in catalogue["cards"]}

    assert drawn_ids("trucker", "art/scenes.tsx", "SCENES") == kinds


def test_every_kind_of_tile_has_a_drawing(catalogue):
    assert drawn_ids("trucker", "art/Tile.tsx", "TILE_ART") == set(catalogue["kinds"])


def test_every_colour_of_goods_has_a_drawing(catalogue):
    assert drawn_ids("trucker", "art/tokens.tsx", "BLOCKS") == set(catalogue["prices"])
