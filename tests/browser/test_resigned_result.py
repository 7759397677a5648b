"""A seat that resigned never wins, and every screen and command gives the same result."""

import json

import pytest
from playwright.sync_api import expect

import spaceport
from spaceport.cli import main
from support.finished import recorded
from support.server import Seated, eventually

pytestmark = pytest.mark.browser
NAMES = ["Ada", "Bo", "Cy", "Di"]


def teams():
    game = spaceport.new_game("trucker", 4, 1, {"flights": "I", "teams": "on"})
    return spaceport.play_out(game, [spaceport.bot("trucker", "easy", seat) for seat in range(4)])


@pytest.mark.parametrize("kind", ["cruise-four", "trucker-four", "teams"])
def test_the_best_of_the_rest_wins_everywhere(server, page, sit, shot, tmp_path, capsys, kind):
    game = teams() if kind == "teams" else recorded(kind).end
    gone = game.winners[0]
    winner = max((seat for seat in range(4) if seat != gone), key=game.scores.__getitem__)
    seats = [{"name": name, "resigned": seat == gone} for seat, name in enumerate(NAMES)]
    record = game.record() | {"table": {"seats": seats}}
    table = Seated(server, **server.http.post("/api/records", json=record).json())

    sheet = sit(table).get_by_role("dialog", name=f"{NAMES[winner]} wins")

    expect(sheet).to_contain_text(f"{NAMES[gone]} resigned, and could not win.")
    expect(sheet.locator(".won")).to_have_count(1)
    expect(page.locator("body")).not_to_contain_text(f"{NAMES[gone]} won")
    shot(f"resigned-{kind}")
    told = f"{{{winner}}} won, since {{{gone}}} had resigned."
    assert table.summary()["winners"] == [winner]
    assert table.log()[-1] == table.get("/replay").json()["log"][-1]["text"] == told
    plots = eventually(lambda: table.post("/review").json()["review"])
    assert plots["points"][-1]["chances"] == [float(seat == winner) for seat in range(4)]
    (tmp_path / "game.json").write_bytes(table.get("/record").content)
    assert main(["replay", str(tmp_path / "game.json"), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert (printed["winners"], printed["log"][-1]["text"]) == ([winner], told)


def test_names_from_an_old_record_never_pass_for_the_reader_or_for_each_other(server, sit):
    game = recorded("cruise-four").end
    (winner,), others = game.winners, iter(["Ada", "Ada", "\u200b"])
    names = ["You" if seat == winner else next(others) for seat in range(4)]
    record = game.record() | {"table": {"seats": [{"name": name} for name in names]}}
    table = Seated(server, **server.http.post("/api/records", json=record).json())

    sheet = sit(table).get_by_role("dialog", name=f"You ({winner + 1}) wins")

    expect(sheet.locator("thead bdi")).to_have_count(4)
    shown = {name.strip("\u200b") for name in sheet.locator("thead bdi").all_inner_texts()}
    assert len(shown - {""}) == 4
