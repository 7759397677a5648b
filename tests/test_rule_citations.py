"""Every rule with behaviour is cited by a test, and every id that is cited or shown exists.

A game is checked once it has a tests/GAME/uncited.toml, which gives each rule that no test
needs to cite, with the reason: `"GC-1.2" = "It only defines a word."`.
"""

import json
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
GAMES = sorted(path.parent.name for path in ROOT.glob("tests/games/*/uncited.toml"))
SOURCES = ("src/spaceport/**/*.py", "src/spaceport/games/*/reference/*.md", "web/src/**/*.ts*")
NUMBER = r"(?:\d+\.\d+|X\d+)"


def read(path):
    return path.read_text(encoding="utf-8")


def defined_rules(game):
    pages = sorted(ROOT.glob(f"src/spaceport/games/{game}/reference/*.md"))
    definition = re.compile(rf"^- \*\*([A-Z]+-{NUMBER})\*\*", re.MULTILINE)
    return [rule for page in pages for rule in definition.findall(read(page))]


def prefix(rule):
    return rule.partition("-")[0]


@pytest.fixture(scope="module")
def cited(tmp_path_factory):
    """A test for each id. A process of its own collects them, as this run may have only some."""
    file = tmp_path_factory.mktemp("citations") / "cited.json"
    command = [sys.executable, "-m", "pytest", "--collect-only", "-qq", "--assert=plain"]
    command += ["-p", "no:cacheprovider", "-p", "support.citations", f"--citations={file}"]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(read(file))


def test_cruise_is_among_the_games_checked():
    assert "cruise" in GAMES


@pytest.mark.parametrize("game", GAMES)
def test_the_reference_defines_each_id_once(game):
    rules = defined_rules(game)
    assert rules
    assert [rule for rule in rules if rules.count(rule) > 1] == []


@pytest.mark.parametrize("game", GAMES)
def test_each_rule_is_cited_by_a_test_or_excepted_with_a_reason(game, cited):
    rules = defined_rules(game)
    prefixes = set(map(prefix, rules))
    excepted = tomllib.loads(read(ROOT / "tests/games" / game / "uncited.toml"))
    faults = {
        "No test cites": [rule for rule in rules if rule not in cited and rule not in excepted],
        "Cited, but not in the reference": [
            f"{rule} ({test})"
            for rule, test in cited.items()
            if prefix(rule) in prefixes and rule not in rules
        ],
        "Excepted, but cited": [rule for rule in excepted if rule in cited],
        "Excepted, but not in the reference": [rule for rule in excepted if rule not in rules],
        "Excepted without a reason": [rule for rule, why in excepted.items() if not why.strip()],
    }
    report = "\n".join(f"{fault}: {', '.join(ids)}" for fault, ids in faults.items() if ids)
    if report:
        pytest.fail(report, pytrace=False)


@pytest.mark.parametrize("game", GAMES)
def test_each_id_in_the_source_is_in_the_reference(game):
    rules = set(defined_rules(game))
    mention = re.compile(rf"\b(?:{'|'.join(set(map(prefix, rules)))})-{NUMBER}")
    unknown = [
        f"{rule} ({path.relative_to(ROOT)})"
        for pattern in SOURCES
        for path in ROOT.glob(pattern)
        for rule in mention.findall(read(path))
        if rule not in rules
    ]
    assert unknown == []
