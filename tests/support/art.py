"""The page draws a component without art as a blank or as another, so only a test would tell."""

import re
from pathlib import Path

GAMES = Path(__file__).parents[2] / "web" / "src" / "games"


def drawn_ids(game, file, table):
    """The keys of a table of pictures in a game's page."""
    text = (GAMES / game / file).read_text(encoding="utf-8")
    body = re.search(rf"const {table}\b.*?\n(.*?)^}};", text, re.DOTALL | re.MULTILINE)[1]
    return set(re.findall(r'^  "?([\w-]+)"?:', body, re.MULTILINE))
