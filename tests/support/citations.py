"""A pytest plugin that writes the rule ids of all collected tests to a JSON file."""

import json
from pathlib import Path


def pytest_addoption(parser):
    parser.addoption("--citations", type=Path, required=True)


def pytest_collection_finish(session):
    cited = {
        rule: item.nodeid
        for item in session.items
        for mark in item.iter_markers("rule")
        for rule in mark.args
    }
    session.config.getoption("citations").write_text(json.dumps(cited), encoding="utf-8")
