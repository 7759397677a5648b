"""The examples in the README and docs, read from their text so that a stale one fails its test."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[2]
PAGES = ["README.md", *sorted(f"docs/{page.name}" for page in ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```", re.DOTALL | re.MULTILINE)


def text_of(page):
    return (ROOT / page).read_text(encoding="utf-8")


def blocks(page, *languages):
    return [code for language, code in FENCED.findall(text_of(page)) if language in languages]


def block(page, language, holding):
    (found,) = (code for code in blocks(page, language) if holding in code)
    return found


def commands(page):
    """The words of each line of shell."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [shlex.split(line.removesuffix("&"), comments=True) for line in lines if line]


def command(page, holding):
    (found,) = (words for words in commands(page) if holding in " ".join(words))
    return found


def quoted_commands(page):
    """The words of each piece of code within a sentence or a table."""
    return [code.split() for code in re.findall(r"`([^`]+)`", FENCED.sub("", text_of(page)))]
