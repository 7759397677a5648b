"""Every blueprint, cruise, guest bonus, engine and cockpit, against the component list."""

import pytest

import spaceport
from support.cruise.component_list import goods, rows, slug
from support.cruise.table import Table

TYPES = {"A": "adventurous", "R": "relaxing", "F": "family"}
VP, MONEY, ADS = 0, 1, 3
COCKPITS = {int(row["No."].split()[0]): row["Scores"] for row in rows("9", 16)}
LAUNCH = ("launch ship1 worker", "board adventurous ticket")


def by_number(section, count, skip=0):
    return pytest.mark.parametrize(
        "row", rows(section, count)[skip:], ids=lambda row: next(iter(row.values()))
    )


@by_number("11", 48)
def test_a_blueprint_has_its_cost_its_vp_and_its_icons(row):
    name = slug(row["Name"])
    table = Table(guest_bonuses=(VP, MONEY, ADS)).blueprints(name).begin("build-segments")
    assert table.change(f"build {name} ship1") == {"money": -int(row["Cost"])}
    assert table.points("segments")[0] == int(row["VP"])
    table.play("done").pass_turns().in_space(3, "ARF").pass_turns(2)
    pays = {"A": "vp", "R": "money", "F": "ads"}
    assert table.change("advance ship1") == {pays[icon]: 1 for icon in row["Icons"].split()}


@by_number("3.2", 18)
def test_a_cruise_burns_its_fuel_and_makes_its_stops(row):
    table = Table().ready_to_launch(tickets="A", token=None).give(ads=9).cruise(int(row["No."]))
    table.ship("spacewalk", "escape-maze").play(*LAUNCH, f"pay 2 food 2 oxygen {row['Fuel']} fuel")
    for stop in row["Stops"].split():
        table.pass_turns(3)
        if stop == "S":
            assert table.change("advance ship1") == {"money": 2}
        else:
            change = table.change("advance ship1", "tour adventurous")
            assert change == {"vp": 3, "ads": -1 if stop == "A" else -2}
            stops = [line for line in table.game.log() if line["type"] == "ShipAdvanced"]
            assert TYPES[stop] in stops[-1]["text"]
    table.pass_turns(3).play("advance ship1", "fund vp")
    assert (table.prompt, table.player()["ships"][0]["flight"]) == ("main", None)


def test_the_starred_cruises_open_the_introductory_game():
    starred = {f"cruise-{row['No.']}" for row in rows("3.2", 18) if row["Starred"]}
    view = spaceport.new_game("cruise", 3, 1, {"setup": "intro"}).view(None)
    assert {slot["cruise"] for slot in view["cruises"][:3]} == starred


@by_number("3.1", 5)
def test_a_guest_bonus_pays_for_each_guest_and_icon(row):
    token = int(row["Token"]) - 1
    table = Table(guest_bonuses=(token, (token + 1) % 5, (token + 2) % 5)).give(built=[0, 0, 3])
    table.ship("spacewalk", "escape-maze", "fun-fair").in_space(3, "AA")
    [(unit, amount)] = goods(row["Pays"]).items()
    if unit == "resources":
        assert table.change("advance ship1", f"gain {4 * amount} fuel") == {"fuel": 4 * amount}
    else:
        assert table.change("advance ship1") == {unit: 4 * amount}


@by_number("10", 16, skip=1)
def test_an_engine_pays_its_bonus_once(row):
    table = Table().give(built=[0, 0, 3]).display((2, int(row["No."]))).begin("acquire-ship")
    found = table.change("acquire bay1")
    while table.prompt != "action":
        if table.prompt == "resources":
            [fuel] = (move for move in table.moves if move.split()[2:] == ["fuel"])
            found["resources"] = table.change(fuel)["fuel"]
        else:
            unit, move = (
                ("funding", "fund vp") if table.offered("fund") else ("cards", "pick pivot")
            )
            table.play(move)
            found[unit] = found.get(unit, 0) + 1
    assert found == goods(row["Bonus"])


def test_the_starting_engine_pays_money_ads_a_card_and_reputation_by_seat():
    view = spaceport.new_game("cruise", 4, 1, {"first": 0}).view(None)
    found = [(me["money"], me["ads"], me["hand_size"], me["reputation"]) for me in view["players"]]
    assert found == [(10, 2, 1, reputation) for reputation in range(4)]


def fleet(*others):
    def arrange(table):
        for index, segments in enumerate(others, 1):
            table.ship(*segments.split(), index=index)

    return arrange


SIX = "spacewalk starry-spa"
SEVEN = "casino opera-house fun-fair"
EIGHT = "family-festival shopping-centre sun-deck"

# Besides what is arranged, the launching ship has two relaxing segments of 1 VP, and a cube is
# added. The flipped token is gray. Each case gives the number of times that the cockpit scores.
CASES = {
    1: (fleet(SEVEN), 5),
    2: (fleet("space-karts vr-deck robot-arena"), 2),
    3: (lambda table: table.ship(index=1, launches=2).ship(index=2), 2),
    4: (lambda table: table.develop(0, "T2", "T3", "T4", "E12").develop(1, "T1"), 1),
    5: (lambda table: table.tokens_gone("gray-ads", "brown-vp", "brown-ads", "brown-money"), 2),
    6: (lambda table: table.tokens_gone("brown-vp", "brown-ads", "brown-money"), 3),
    7: (lambda table: table.track([0, 1, 1, 0], [0], meetings=1), 4),
    8: (fleet(SIX, EIGHT, "botanical-garden pizza-world"), 2),
    9: (fleet(SEVEN, EIGHT), 1),
    10: (lambda table: table.give(reputation=11), 3),
    11: (lambda table: table.upgrade("A3", "R2", "R3", "F3"), 2),
    12: (lambda table: table.give(goals=(0,)).develop(0, "E12", "E23", "E34", "T2", "T3"), 2),
    13: (lambda table: table.give(goals=(0, 2)), 3),
    14: (lambda table: table.upgrade("R3").expert().worker(0, "L1", expert=True), 2),
    15: (fleet(SEVEN, "sun-deck"), 2),
    16: (fleet(SEVEN, SIX, EIGHT), 2),
}


@pytest.mark.parametrize("cockpit", COCKPITS)
def test_a_cockpit_scores_at_its_launch_and_at_the_end(cockpit):
    arrange, times = CASES[cockpit]
    vp = times * int(COCKPITS[cockpit].split()[0])
    table = Table(technologies=(5, 2, 3, 8), goal_tile=6).schedule(tickets="A")
    table.give(stock=[2, 2, 2])
    arrange(table.ship("distillery", "yoga-studio", cockpit=cockpit))
    table.play(*LAUNCH, "pay 2 food 2 oxygen 2 fuel")
    assert table.points("launches")[0] == vp
    first, *others = table.player()["ships"]
    rest = sum(ship["cockpit_vp"] - 5 * (not ship["launches"]) for ship in others)
    assert (first["cockpit_vp"], table.points("cockpits")[0]) == (vp, vp + rest)
