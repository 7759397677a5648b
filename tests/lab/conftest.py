import sys

import pytest

from spaceport.cli import main


@pytest.fixture
def simulate(capsys, tmp_path, monkeypatch):
    """Runs the command in an empty folder, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setattr(sys, "path", list(sys.path))

    def run(words, status=0):
        assert main(["simulate", "--jobs", "1", *words.split()]) == status
        return capsys.readouterr()

    yield run
    sys.modules.pop("mine", None)
