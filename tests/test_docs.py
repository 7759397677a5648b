"""The manual against the product. Examples that need a topic's fixtures are among its tests."""

import re
import shutil
import subprocess
import sys
from importlib.util import find_spec

import pytest
import typer

from spaceport import registry
from spaceport.cli import OWN_FLAGS, main, make_app
from spaceport.server import limits
from support import manual
from support.manual import PAGES, ROOT

SPACEPORT = typer.main.get_command(make_app())
LAUNCHERS = ("spaceport", ".venv/bin/spaceport", "./run")


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_python_examples_run(page, capsys):
    exec("\n".join(manual.blocks(page, "python")), {})

    assert capsys.readouterr().out


def test_the_http_example_plays_a_move(server):
    (example,), names = manual.blocks("docs/http.md", "python"), {}

    exec(example.replace("http://127.0.0.1:8000", server.url), names)

    assert server.http.get(f"/api{names['table']}").json()["seq"] > 0


def test_the_command_line_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    statuses = [main(words[1:]) for words in manual.commands("docs/cli.md")]

    assert statuses == [0, 0]


def test_the_server_for_a_proxy_answers_to_its_public_name(start_server):
    _, *flags = manual.command("docs/hosting.md", "./run --no-browser")
    name = re.search(r"server_name (.*);", manual.block("docs/hosting.md", "nginx", ""))[1]
    proxied = {"Host": name, "Origin": f"https://{name}"}

    server = start_server(flags=flags)

    assert server.http.get("/api/server", headers=proxied).json() == {"url": f"https://{name}"}


def test_the_proxy_refuses_a_large_record_as_the_server_does(server):
    settings = manual.block("docs/hosting.md", "nginx", "")

    refusal = server.http.post("/api/records", content=b" " * (limits.RECORD_BYTES + 1))

    assert f"client_max_body_size {limits.RECORD_BYTES >> 20}m;" in settings
    assert f"""return 413 '{{"cause": "{refusal.json()["cause"]}"}}';""" in settings


def parse(words):
    """Raises for an unknown command or flag. Values may be placeholders, so they are not read."""
    command = SPACEPORT
    if not words or (words[0].startswith("-") and words[0] not in OWN_FLAGS):
        words = ["serve", *words]
    while hasattr(command, "commands") and words and not words[0].startswith("-"):
        command, words = command.commands[words[0]], words[1:]
    _, left_over, _ = command.make_parser(typer.Context(command)).parse_args(words)
    assert not left_over


@pytest.mark.parametrize("page", PAGES)
def test_commands_name_only_flags_and_modules_that_exist(page):
    for words in manual.commands(page) + manual.quoted_commands(page):
        if words[0] in LAUNCHERS:
            parse(words[1:])
        for module in re.findall(r"python -m ([\w.]+)", " ".join(words)):
            assert find_spec(module), module


@pytest.mark.parametrize("name", ["serve", "simulate", "train", "review"])
def test_a_commands_table_lists_exactly_its_flags(name):
    section = manual.text_of("docs/cli.md").split(f"\n## {name}\n")[1].partition("\n## ")[0]
    names = (each for parameter in SPACEPORT.commands[name].params for each in parameter.opts)

    listed = re.findall(r"^\| `(--[\w-]+)", section, re.MULTILINE)

    assert set(listed) == {each for each in names if each.startswith("--")}


@pytest.fixture
def run_on_a_copy(tmp_path):
    """Runs a contributor's command where what it writes cannot replace the tests' own files."""
    shutil.copytree(ROOT / "tests/support", tmp_path / "tests/support")
    (tmp_path / "tests/recorded").mkdir()

    def run(words):
        variable, _, *arguments = words
        command = ["env", variable, sys.executable, *arguments]
        return subprocess.check_output(command, cwd=tmp_path, text=True)

    return run


def names_in(folder, pattern):
    return {path.name for path in folder.glob(pattern)}


@pytest.mark.slow
def test_the_command_for_random_play_runs(run_on_a_copy):
    *words, _, first_seed = manual.command("docs/developing.md", "support.cruise.play")

    assert re.match(r"1 games, \d+ moves, 0 faults", run_on_a_copy([*words, "1", first_seed]))


@pytest.mark.slow
def test_the_command_that_remakes_the_recorded_games_makes_them_all(run_on_a_copy, tmp_path):
    run_on_a_copy(manual.command("docs/developing.md", "support.recorded"))

    assert names_in(tmp_path, "tests/recorded/*") == names_in(ROOT, "tests/recorded/*.json")


@pytest.mark.slow
def test_the_command_that_keeps_saves_makes_a_whole_sample(run_on_a_copy, tmp_path):
    quoted = manual.quoted_commands("docs/developing.md")

    run_on_a_copy([*next(words for words in quoted if "support.kept" in words), "1"])

    assert names_in(tmp_path, "tests/kept/VERSION/*") == names_in(ROOT, "tests/kept/*/*.gz")


@pytest.mark.parametrize("game", registry.names())
def test_every_option_and_value_is_listed(game):
    listed = set(re.findall(r"`([\w+-]+)`", manual.text_of("docs/api.md")))

    for option in registry.spec(game).options:
        assert {option.name, *(choice.value for choice in option.choices)} <= listed


def leads_somewhere(page, link):
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    if not (anchor and target.exists()):
        return target.exists()
    titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
    return anchor in [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]


@pytest.mark.parametrize("page", [*PAGES, "CHANGELOG.md"])
def test_links_lead_somewhere(page):
    links = re.findall(r"\](?:\(|: )(?!https?:)([^)\s]+)", manual.text_of(page))

    assert [link for link in links if not leads_somewhere(ROOT / page, link)] == []
