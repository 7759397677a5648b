import csv
import json
import re
from pathlib import Path

import pytest

import spaceport
from spaceport.lab import charts
from spaceport.lab.estimates import samples
from spaceport.lab.standings import means_table
from support import manual

OUTPUTS = "--json --report out.html --csv out.csv --records games"


def outputs(printed):
    with Path("out.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    parts = Path("out.html").read_text(encoding="utf-8").split("<h2>")[1:]
    return json.loads(printed.out)["games"], rows, dict(part.split("</h2>") for part in parts)


def test_cruise_rows_agree_with_the_games_and_the_page_with_the_rows(simulate):
    printed = simulate(f"cruise --bots random,random --games 2 --seed <b> --set first=1 {OUTPUTS}")
    games, rows, page = outputs(printed)

    assert [int(row["score"]) for row in rows] == [n for game in games for n in game["scores"]]
    for row in rows:
        assert sum(int(n) for name, n in row.items() if name.startswith("vp_")) == int(row["score"])
    won = sum(game["winners"] == [0] for game in games)
    assert (
        re.search(r"Seat 0.*?<td>(\d+%)</td><td>n=2<", page["Seat advantage"])[1]
        == f"{won / 2:.0%}"
    )
    assert "<td>5.0</td>" in page["Where points come from"]  # GC-3.25
    for title, column in [("Cockpits",) * 2, ("Technologies",) * 2, ("Agenda cards", "cards")]:
        held = {name for row in rows for name in row[column.lower()].split()}
        assert page[title].count("<tr>") == len(held) > 0
    text = Path("out.html").read_text(encoding="utf-8")
    assert "First seed: &lt;b&gt;-0" in text
    assert not re.search(r'(src|href)="(?!data:)|url\((?!data:)|<script', text)


def test_a_solo_report_has_rachel_and_no_seat_advantage(simulate):
    _, rows, page = outputs(simulate(f"cruise --bots random --games 1 {OUTPUTS}"))

    assert [row["bot"] for row in rows] == ["random", "Rachel"]
    assert "Rachel" in page["Score spread"] and "Seat advantage" not in page


def test_trucker_counts_each_destroyed_tile_where_the_log_has_it(simulate):
    printed = simulate(f"trucker --bots easy,easy --games 1 --set flights=IIC,IV {OUTPUTS}")
    (game,), rows, page = outputs(printed)
    log = spaceport.load(json.loads(next(Path("games").iterdir()).read_text())).log()

    for seat, row in enumerate(rows):
        lost = [it["data"] for it in log if it["type"] == "PartsLost" and it["seat"] == seat]
        squares = [
            part["square"] for it in lost if it["cause"] == "destroyed" for part in it["parts"]
        ]
        assert f"{row['flight1_destroyed']} {row['flight2_destroyed']}".split() == squares != []
        assert int(row["flight1_credits"]) + int(row["flight2_credits"]) == game["scores"][seat]
    for number, flight in enumerate(game["flights"], 1):
        heat = re.findall(r'title="[^"]+">(\d+)<', page[f"Where Class {flight['class']} is hit"])
        destroyed = sum(len(row[f"flight{number}_destroyed"].split()) for row in rows)
        assert sum(map(int, heat)) == 100 * destroyed / 2
    rates = re.findall(r"<td>(\d+)%</td>", page["Finishing rate"])
    assert rates == [str(50 * sum(flight["finished"])) for flight in game["flights"]]


@pytest.mark.parametrize("flag", ["--report", "--csv"])
def test_a_file_that_cannot_be_written_is_refused_before_any_game(simulate, flag):
    printed = simulate(f"cruise --bots easy --records games {flag} no/such/file", status=2)

    assert "no/such/file" in printed.err and not Path("games").exists()


def test_the_rows_may_not_overwrite_the_report(simulate):
    printed = simulate("cruise --bots random --report out --csv ./out", status=2)

    assert "same file" in printed.err


@pytest.mark.parametrize(("bots", "warned"), [("easy,random", True), ("easy,easy", False)])
def test_a_report_says_when_it_pools_different_bots(simulate, bots, warned):
    simulate(f"trucker --bots {bots} --games 1 --set flights=I --report out.html")

    assert ("pool different bots" in Path("out.html").read_text(encoding="utf-8")) == warned


def test_a_histogram_puts_every_value_in_one_column():
    drawn = charts.histogram([("a", -7), ("a", 0), ("a", 4), ("a", 90)], "VP")

    assert re.findall(r'title="([^"]+: [1-9])"', drawn) == [
        "-10 to -6 VP: 1",
        "0 to 4 VP: 2",
        "90 to 94 VP: 1",
    ]


def test_a_bar_stands_out_only_when_its_interval_clears_the_mark():
    pairs = [("high", 1)] * 20 + [("few", 1)] + [("low", 0)] * 20

    assert re.findall(r"bar (\w+)", charts.rates(samples(pairs), 0.5)) == [
        "above",
        "level",
        "below",
    ]


def test_means_sum_up_the_rows_and_count_tiles_lost_to_mistakes(simulate):
    printed = simulate(
        "trucker --bots easy,random --games 3 --set flights=I,II --means --csv out.csv"
    )

    with Path("out.csv").open(encoding="utf-8", newline="") as file:
        scores = [int(row["score"]) for row in csv.DictReader(file) if row["bot"] == "easy"]
    means = {line.split()[0]: line.split()[1:] for line in printed.out.splitlines() if "±" in line}
    assert float(means["score"][0]) == pytest.approx(sum(scores) / 3, abs=0.001)
    easy, random = means["lost_to_mistakes"][::3]
    assert float(easy) == 0 < float(random)


def test_means_do_not_go_with_json(capsys, simulate):
    assert "--means" in simulate("trucker --bots easy,easy --means --json", status=2).err


def test_the_documented_command_writes_a_report_and_its_rows(simulate, tmp_path):
    words = manual.command("docs/lab.md", "--report")

    simulate(" ".join(words[2:]) + " --games 1 --set flights=I")

    assert "Standings" in (tmp_path / "trucker.html").read_text(encoding="utf-8")
    assert len((tmp_path / "trucker.csv").read_text(encoding="utf-8").splitlines()) == 1 + 3


def test_a_report_with_modules_rates_their_pieces(simulate):
    sets = "--set modules=accommodations"
    _, rows, page = outputs(simulate(f"cruise --bots easy,easy --games 1 {sets} {OUTPUTS}"))

    for title in ("Segments", "Starting upgrades"):
        held = {name for row in rows for name in row[title.lower().replace(" ", "_")].split()}
        assert page[title].count("<tr>") == len(held) > 0


def test_a_game_counts_once_in_a_mean_however_many_seats_a_bot_has():
    def interval(seats):
        rows = [
            {"seed": seed, "seat": seat, "bot": "a", "moves": moves}
            for seed, moves in enumerate([1, 1, 1, 5])
            for seat in range(seats)
        ]
        return means_table(rows)[1]

    assert interval(4) == interval(1) == ("moves", "2.000 ± 1.960")


def test_chance_alone_rarely_marks_one_of_many_bars():
    lucky = [("lucky", 1)] * 61 + [("lucky", 0)] * 39
    others = [(str(name), won) for name in range(30) for won in (0, 1)]

    assert "bar above" in charts.rates(samples(lucky), 0.5)
    assert "bar above" not in charts.rates(samples(lucky + others), 0.5)


def test_seats_that_the_setup_treats_alike_get_no_plot(simulate):
    _, _, page = outputs(simulate(f"cruise --bots easy,easy --games 1 {OUTPUTS}"))

    assert "Turn order" in page and "Seat advantage" not in page


def test_games_without_a_winner_are_counted_and_losses_that_went_unpaid(simulate):
    run = "trucker --bots random,random,random --games 12 --set flights=IVC"
    printed = simulate(f"{run} {OUTPUTS}")
    games, rows, page = outputs(printed)
    unwon = sum(not game["winners"] for game in games)

    assert 0 < unwon == json.loads(printed.out)["no_winner"]
    for text in (simulate(run).out, page["Standings"]):
        assert f"No winner in {unwon} of 12 games" in text
    assert "n=12<" in page["Credits"] and "n=12<" in page["Finishing rate"]
    for column, own, key in (
        ("premiums", "premium", "premium"),
        ("unpaid_losses", "unpaid", "waived"),
    ):
        records = (Path(f"games/trucker-{n}-random-random-random.json") for n in range(12))
        views = (spaceport.load(json.loads(each.read_text())).view(None) for each in records)
        shown = [str(account[key]) for view in views for account in view["results"][0]]
        assert [row[column] for row in rows] == [row[f"flight1_{own}"] for row in rows] == shown
        assert set(shown) != {"0"}


def test_records_of_a_run_with_other_options_are_never_replaced(simulate, toy):
    run = "toy --bots easy,random --games 3 --records games"
    simulate(f"{run} --seed 2 --set hats=red")
    before = {path: path.read_bytes() for path in Path("games").iterdir()}

    refusal = simulate(run, status=2).err

    assert "toy-2-easy-random.json is from a run with other options: hats" in refusal
    assert {path: path.read_bytes() for path in Path("games").iterdir()} == before
    simulate(f"{run} --seed 2 --set hats=RED")
