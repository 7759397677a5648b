"""docs/rules.md misses nothing that a reference page marks, and lists no ruling in error."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
REFERENCES = sorted(ROOT.glob("src/spaceport/games/*/reference/*.md"))
ID = r"[A-Z]+-(?:\d+\.\d+|X\d+)"


def read(path):
    return path.read_text(encoding="utf-8")


PAGE = read(ROOT / "docs/rules.md")
DOUBTS, _, RULINGS = PAGE.partition("\n## House rulings\n")
RULES = {
    rule: text
    for page in REFERENCES
    for rule, text in re.findall(rf"^- \*\*({ID})\*\*(.*(?:\n+  .*)*)", read(page), re.MULTILINE)
}


def marked(mark):
    found = [rule for rule, text in RULES.items() if re.search(mark, text, re.IGNORECASE)]
    assert found
    return found


def listed(text):
    """The ids in the text. "A to B" stands for every rule between them in the reference."""
    order = list(RULES)
    return [
        rule
        for first, last in re.findall(rf"({ID})(?: to ({ID}))?", text)
        for rule in order[order.index(first) : order.index(last or first) + 1]
    ]


@pytest.mark.parametrize("mark", ["unconfirmed", "stand-in", r"\(unknown\)"])
def test_every_rule_in_doubt_is_listed(mark):
    assert set(marked(mark)) - set(listed(DOUBTS)) == set()


def test_the_house_rulings_are_those_of_the_references():
    assert set(listed(RULINGS)) == set(marked("house ruling"))


@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_each_section_of_a_component_list_with_a_stand_in_is_linked(game):
    path = f"src/spaceport/games/{game}/reference/components.md"
    sections = re.findall(r"^##+ ([1-9].*)\n((?:(?!##).*\n)*)", read(ROOT / path), re.MULTILINE)
    anchors = {
        re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
        for title, text in sections
        if "stand-in" in text.lower()
    }

    assert anchors
    assert set(re.findall(rf"{path}#(\S+)", PAGE)) == anchors
