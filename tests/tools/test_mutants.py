import os
import sys

import pytest

from support import manual
from tools import mutants
from tools.mutations import mutants_of

RULES = """\
LIMIT = 2


def fee(cells: tuple[int, int]) -> int:
    while cells[0] > LIMIT:
        pass
    return min(cells) if cells[1] else 9


def prompt(cells):
    return f"{cells[0] + 1}"
"""


def project(root, rules=RULES):
    package = root / "src" / "tiny"
    package.mkdir(parents=True)
    (package / "rules.py").write_text(rules, encoding="utf-8")
    (package / "words.py").write_text("ONE = 1\n", encoding="utf-8")
    (root / "pytest.ini").write_text("[pytest]\npythonpath = src\n", encoding="utf-8")
    test = "from tiny.rules import fee\n\ndef test_fee():\n    assert fee((2, 3)) == 2\n"
    (root / "test_tiny.py").write_text(test, encoding="utf-8")
    return package


@pytest.mark.parametrize(
    ("line", "mutated"),
    [
        ("x = 'é' < b", ["x = ('é' <= b)", "x = ('é' >= b)"]),
        ("x = a and not b", ["x = (a or not b)", "x = a and (b)"]),
        ("x += True", ["x -= True", "pass", "x += (False)"]),
        ("x: list[1] = a * any", ["x: list[1] = (a // any)", "x: list[1] = a * (all)"]),
        ("if a: b.c()", ["if (True): b.c()", "if (False): b.c()", "if a: pass"]),
        ("x = f'{a + 1}'", []),
    ],
)
def test_the_mutants_of_a_line(tmp_path, line, mutated):
    assert [each.mutated.decode() for each in mutants_of(project(tmp_path, line))] == mutated


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="The tool forks.")
def test_a_failure_or_an_endless_loop_catches_a_mutant_and_the_source_stays(tmp_path, monkeypatch):
    monkeypatch.setattr(mutants, "GRACE_SECONDS", 1)
    package = project(tmp_path)
    wanted = {"2  ->  3": None, "9  ->  10": None, "min  ->  max": "test_tiny.py::test_fee"}
    wanted["cells[0] > LIMIT  ->  cells[0] >= LIMIT"] = "test_tiny.py::test_fee"
    sample = [each for each in mutants_of(package) if each.change in wanted]

    tried = mutants.trials(tmp_path, mutants.survey_of(tmp_path, package, ["."]), sample)

    assert {mutant.change: catcher for mutant, catcher in tried} == wanted
    assert (package / "rules.py").read_text(encoding="utf-8") == RULES


@pytest.mark.slow
@pytest.mark.parametrize("game", ["cruise", "trucker"])
def test_the_documented_commands_draw_as_many_mutants_as_they_ask_for(game, monkeypatch, capsys):
    words = manual.command("docs/developing.md", f"tools.mutants {game}")
    monkeypatch.setattr(sys, "argv", words[2:])
    monkeypatch.setattr(mutants, "survey_of", lambda *_: None)  # Tracing takes a minute.
    monkeypatch.setattr(mutants, "trials", lambda *_: [])

    mutants.main()

    assert f"Trying {words[words.index('--count') + 1]} of" in capsys.readouterr().out


def test_a_rate_comes_with_wilsons_interval():
    assert mutants.rate(81, 263) == "81 of 263, 30.8% (25.5% to 36.6%)"
