"""What a caller may get wrong is refused with its cause."""

import spaceport
from spaceport.cli import main


def test_play_out_keeps_the_pace_of_any_bot():
    class Slow:
        drawn = False

        def choose(self, game, seat):
            finishes = [move for move in game.legal_moves(seat) if move.verb == "finish"]
            if not self.drawn:
                self.drawn = True
                return "draw"
            return (finishes or game.legal_moves(seat))[-1]

        def pace(self, move):
            return 7777

    game = spaceport.new_game("trucker", seed=1, options={"flights": "I"})

    spaceport.play_out(game, [Slow(), Slow()])

    assert game.record()["moves"][2] == {"ms": 7777}


def test_simulate_takes_board_files_by_name(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    command = "simulate trucker --bots random,random --games 1 --jobs 1 --json --set flights=RAFT"
    words = [*command.split(), "--set", "boards=raft.board"]
    assert main(words) == 2
    assert "Cannot use raft.board" in capsys.readouterr().err
    (tmp_path / "raft.board").write_text("class: RAFT\nlike: I\n6 7 8\n7 x @ x\n", "utf-16")

    assert main(words) == 0

    assert '"class": "RAFT"' in capsys.readouterr().out
