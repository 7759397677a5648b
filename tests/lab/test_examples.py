"""The examples, by the manual's commands with fewer games."""

import json
import runpy
import sys

import pytest

import spaceport
from support import manual

pytestmark = pytest.mark.slow


def standings(simulate, example, games):
    words = manual.command("docs/lab.md", f"--bots examples.{example}")[2:]
    return json.loads(simulate(f"{' '.join(words)} --games {games} --json").out)["standings"]


def test_the_search_bot_plays_a_strong_game(simulate):
    """One game cannot show that it wins most. It averages 160, and a narrow search about 70."""
    table = standings(simulate, "search_bot", 1)

    assert table["examples.search_bot:Searcher"]["mean_score"] > 110


def test_the_learner_improves_and_then_plays_in_a_simulation(simulate, monkeypatch, capsys):
    _, _, module, _ = manual.command("docs/lab.md", "-m examples.learner")
    monkeypatch.setattr(sys, "argv", [module, "100"])
    runpy.run_module(module, run_name="__main__")
    assert capsys.readouterr().out.startswith("After 100 episodes:")

    learned = standings(simulate, "learner", 10)["examples.learner:Learner"]["mean_score"]

    untrained = [
        row["score"] for row in spaceport.simulate("cruise", ["random"]) if not row["seat"]
    ]
    assert learned > sum(untrained) / len(untrained) + 10
