"""Players read the reference, so it calls things by the names that the table shows."""

import re
from pathlib import Path

import pytest

PAGES = sorted(Path(__file__).parent.parent.glob("src/spaceport/games/*/reference/*.md"))
NOTATION = re.compile(r"```.*?```|`.*?`|\[\w+\]|https?://\S+", re.DOTALL)
"""Set apart from the prose, and explained on its page: diagrams, labels and source tags."""


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.parts[-3]}-{page.stem}")
def test_the_prose_has_no_bare_identifier(page):
    prose = NOTATION.sub("", page.read_text(encoding="utf-8"))

    assert re.findall(r"(?<![\w-])[A-Z]\d+\b", prose) == []
