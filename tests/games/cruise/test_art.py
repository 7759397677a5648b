import pytest

from spaceport import registry
from spaceport.games.cruise.components.solo import SOLO_GOALS
from support.art import drawn_ids


@pytest.mark.parametrize(
    ("components", "file", "table"),
    [
        ("cards", "art/cardArt.tsx", "CARD_ART"),
        ("technologies", "art/abilityArt.tsx", "TECHNOLOGY_ART"),
        ("upgrades", "art/abilityArt.tsx", "UPGRADE_ART"),
        ("locations", "art/Building.tsx", "BUILDINGS"),
        ("actions", "board/Location.tsx", "TILES"),
        ("solo_actions", "solo/SoloCards.tsx", "ACTIONS"),
    ],
)
def test_every_component_has_a_drawing(components, file, table):
    ids = set(registry.spec("cruise").catalogue()[components])

    assert drawn_ids("cruise", file, table) == ids


def test_each_of_rachels_goals_has_a_drawing():
    assert drawn_ids("cruise", "solo/Rachel.tsx", "GOAL_DRAWINGS") == set(SOLO_GOALS)
