import re
import shlex
from pathlib import Path

import pytest

from spaceport import games
from spaceport.cli import main

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def examples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
    assert found
    return "\n".join(found)


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, capsys):
    exec(examples(page, "python"), {})

    assert capsys.readouterr().out


def test_the_http_example_plays_a_move(server):
    names = {}

    exec(examples("docs/http.md", "python").replace("http://127.0.0.1:8000", server.url), names)

    assert server.http.get(f"/api{names['table']}").json()["seq"] > 0


def test_the_command_line_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for line in filter(None, examples("docs/cli.md", "sh").splitlines()):
        program, *words = shlex.split(line)
        assert (program, main(words)) == ("spaceport", 0)


@pytest.mark.parametrize("game", games.NAMES)
def test_every_option_and_value_is_listed(game):
    listed = set(re.findall(r"`([\w+-]+)`", (ROOT / "docs/api.md").read_text(encoding="utf-8")))

    for option in games.spec(game).options:
        assert {option.name, *(choice.value for choice in option.choices)} <= listed


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not (anchor and target.exists()):
        return target.exists()
    titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\](?:\(|: )(?!https?:)([^)\s]+)", page.read_text(encoding="utf-8"))

    assert [link for link in links if not leads_somewhere(page, link)] == []
