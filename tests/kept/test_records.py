"""If one of these fails, mend the code or add a migration: players have saves like these."""

import json

import pytest

import spaceport
from spaceport.cli import main
from support import kept
from support.kept_facts import after, differences, past, position

RECORDS = kept.accounts("records")
REVIEWED = ("cruise-finished-1", "trucker-finished-3")
each_record = pytest.mark.parametrize("saved", RECORDS.values(), ids=RECORDS)


def from_snapshot(record):
    """The same position with no moves to replay, so that only decoding can give it."""
    bare = {key: record[key] for key in ("format", "game", "seats", "seed", "options")}
    return bare | {"rules": record["rules"] or 1, "start": record["snapshot"], "moves": []}


@pytest.mark.parametrize("folder", kept.folders(), ids=lambda folder: folder.name)
def test_old_records_load_with_their_scores(folder):
    for name, scores in kept.read_record("expected", folder)["scores"].items():
        game = spaceport.load(kept.read_record(name, folder))

        assert (game.over, list(game.scores)) == (True, scores)


def whole_past(saved):
    """2a7c1ad replayed no record of older rules, so what it said of those is not all there is."""
    record = saved["record"]
    if not saved["past"]["earlier"]:
        return saved["past"]
    game = spaceport.new_game(record["game"], record["seats"], record["seed"], record["options"])
    after(game, [move for run in (*record.get("earlier", ()), record) for move in run["moves"]])
    return past(game)


@each_record
def test_a_record_opens_whole_by_its_moves(saved):
    game = spaceport.load(saved["record"])

    assert game.missing is None
    assert differences(whole_past(saved), past(game)) == []
    assert differences(saved["position"], position(game)) == []
    assert differences(saved["after"], after(game, saved["sequel"])) == []


@each_record
def test_a_record_opens_by_its_snapshot_alone(saved):
    game = spaceport.load(from_snapshot(saved["record"]))

    assert differences(saved["position"], position(game)) == []
    assert differences(saved["after"], after(game, saved["sequel"])) == []


@pytest.mark.slow
@each_record
def test_a_record_plays_on_to_the_same_end_and_is_saved_again(saved):
    for record in (saved["record"], from_snapshot(saved["record"])):
        game = spaceport.load(record)
        for seat in game.to_move:
            move = spaceport.bot(record["game"], "easy").choose(game, seat)
            assert move is None or move.text in saved["position"]["legal"][seat]
        after(game, saved["sequel"] + saved["ending"])

        again = spaceport.load(json.loads(json.dumps(game.record())))
        assert again.over
        assert (list(again.scores), list(again.winners)) == (saved["scores"], saved["winners"])


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in RECORDS if name.endswith(REVIEWED)])
def test_a_finished_record_is_reviewed(name, tmp_path, capsys):
    file = tmp_path / "record.json"
    file.write_text(json.dumps(RECORDS[name]["record"]))

    assert not main(["review", str(file), "--json"])

    review = json.loads(capsys.readouterr().out)
    assert review["points"][-1]["scores"] == RECORDS[name]["scores"]
    assert review["judged"] > 0
