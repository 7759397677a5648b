"""The page draws a component without art as a blank or as another, so nothing else would tell."""

import re
from pathlib import Path

from spaceport import registry

PAGE = Path(__file__).parent.parent / "web" / "src"


def keys(file, table):
    text = (PAGE / file).read_text(encoding="utf-8")
    body = re.search(rf"const {table}\b.*?\n(.*?)^}};", text, re.DOTALL | re.MULTILINE)[1]
    return re.findall(r'^  "?([\w-]+)"?:', body, re.MULTILINE)


def test_every_agenda_card_has_a_drawing():
    cards = registry.spec("cruise").catalogue()["cards"]

    assert len(keys("cruise/art/cardArt.tsx", "CARD_ART")) == len(cards)


def test_every_adventure_has_a_scene():
    kinds = {card["kind"] for card in registry.spec("trucker").catalogue()["cards"]}

    assert set(keys("trucker/art/scenes.tsx", "SCENES")) == kinds
