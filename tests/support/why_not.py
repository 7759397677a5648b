"""The ids of all the rules, which any reason must name one of."""

import re
from pathlib import Path

import spaceport

RULES = set(
    re.findall(
        r"^- \*\*([A-Z]+-[\d.]+)\*\*",
        "".join(
            page.read_text(encoding="utf-8")
            for page in Path(spaceport.__file__).parent.glob("games/*/reference/*.md")
        ),
        re.MULTILINE,
    )
)
