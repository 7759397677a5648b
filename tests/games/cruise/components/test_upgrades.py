"""The nine upgrades and the eight tokens. R3 is tested with every expert tile."""

import pytest

from support.cruise.component_list import goods, rows, slug
from support.cruise.table import Table

UPGRADES = [f"{row['Destination'][0]}{n % 3 + 1}" for n, row in enumerate(rows("4.4", 9))]
TOKENS = {slug(row["Token"]).replace("n-resource", "n-resources"): row for row in rows("4.3", 8)}
STRAIGHT_TO = {"A": 10, "R": 2, "F": 14}
LAUNCH = ("launch ship1 worker", "board adventurous ticket")
ROOMY = {"built": [3, 3, 3]}


def unlocking(upgrade, table):
    """Drops a token on the upgrade's space, in step 1 of the turn."""
    table.ship("karaoke", "game-show").in_space(STRAIGHT_TO[upgrade[0]], "A", token="gray-money")
    return table.play("advance ship1", f"upgrade {upgrade}")


def gained(table, *moves):
    """What the moves bring, with any resources taken as fuel."""
    change = table.change(*moves)
    if table.prompt == "resources":
        [fuel] = (move for move in table.moves if move.split()[2:] == ["fuel"])
        change["resources"] = table.change(fuel)["fuel"]
    return change


@pytest.mark.parametrize("name", [name for name in TOKENS if name != "gray-development"])
def test_a_token_pays_its_bonus_when_flipped(name):
    table = Table().give(**ROOMY).begin("schedule-cruise").play("schedule slot1")
    assert gained(table, f"flip {name}") == goods(TOKENS[name]["Bonus when flipped"])


@pytest.mark.parametrize(("built", "cost"), [(0, 1), (1, 2), (2, 3)])
def test_the_gray_development_token_builds_for_4_less(built, cost):
    table = Table().give(built=[built, 0, 0], food=0).begin("schedule-cruise")
    table.play("schedule slot1", "flip gray-development", "develop food T1")
    assert table.offered("pay") == {f"{cost} money"}


@pytest.mark.parametrize("name", [name for name in TOKENS if name.startswith("brown")])
def test_a_brown_token_sets_its_funding_bonus(name):
    def meeting(table):
        return table.give(**ROOMY).worker(0, "L1").play("meeting")

    fund, row = f"fund {name.removeprefix('brown-')}", TOKENS[name]
    assert gained(meeting(Table()), fund) == goods(row["Funding bonus while face up"])
    meeting(Table().schedule(token=name)).refuses(fund, "GC-7.5")
    later = goods(row["Funding bonus once it has left the tower"])
    assert gained(meeting(Table().tokens_gone(name)), fund) == later


@pytest.mark.parametrize("upgrade", UPGRADES)
def test_an_upgrade_lies_at_its_destination_and_raises_its_value(upgrade):
    table = unlocking(upgrade, Table())
    assert table.player()["upgrades"] == [upgrade]
    values = {name[0].upper(): vp for name, vp in table.player()["destination_vp"].items()}
    assert values == {"A": 3, "R": 3, "F": 3} | {upgrade[0]: 4}


@pytest.mark.rule("GC-30.27")
def test_progress_funding_pays_at_once_for_every_real_cube():
    track = [0, 1, 1, 1], [1] * 6, [0, 1, 1, 1, 1, 0]
    table = unlocking("A1", Table().give(reputation=9).track(*track, meetings=2))
    assert table.change(*["fund vp"] * 3) == {"vp": 3}
    assert table.prompt == "excursions"


@pytest.mark.rule("GC-30.27")
def test_progress_funding_pays_for_each_new_cube_of_a_launch_or_a_goal():
    table = Table().upgrade("A1").ready_to_launch(tickets="A")
    table.develop(0, "E12", "E23", "E34", "E45", "E56").play(*LAUNCH)
    assert table.change("fund ads") == {"ads": 1}
    assert table.play("pay 2 food 2 oxygen 2 fuel").change("fund ads") == {"ads": 1}
    assert table.prompt == "end-turn"


@pytest.mark.rule("GC-30.28")
def test_extra_token_pays_an_unflipped_token_and_removes_it():
    table = unlocking("A2", Table().schedule(token="gray-ads").worker(0, "L1"))
    table.refusal("flip gray-ads")
    assert table.change("flip brown-vp") == {"vp": 1}
    assert table.change("done", "meeting", "fund vp") == {"vp": 2}
    states = {token["id"]: token["state"] for token in table.player()["tower"]}
    assert (states["brown-vp"], states["gray-ads"]) == ("gone", "flipped")


@pytest.mark.rule("GC-30.28")
@pytest.mark.parametrize(
    ("moves", "built"), [(("develop fuel T1", "pay 1 fuel"), 1), (("done",), 0)]
)
def test_extra_tokens_development_may_be_built_or_declined(moves, built):
    table = unlocking("A2", Table()).play("flip gray-development", *moves)
    assert (table.prompt, len(table.developments())) == ("excursions", built)
    assert table.player()["experts"][0]["cost"] == 6


@pytest.mark.rule("GC-30.28")
def test_extra_token_does_nothing_without_an_unflipped_token():
    gone = set(TOKENS) - {"gray-money", "gray-ads"}
    table = Table().tokens_gone(*gone).schedule(token="gray-ads")
    assert unlocking("A2", table).prompt == "excursions"


def test_bigger_fleet_allows_a_fourth_ship_and_a_fourth_segment():
    table = Table().display((2, 11)).ship("distillery", "yoga-studio", "dining-deck", index=2)
    unlocking("A3", table).play("done").begin("build-segments").play("build tea-room ship3")
    table.refuses("build fun-fair ship3", "GC-9.4").play("done", "act acquire-ship", "acquire bay1")
    assert [ship["cabins"] for ship in table.player()["ships"]] == [1, 0, 3, 0]
    table.hand("rapid-assembly").refuses("play rapid-assembly", "GC-10.2")


@pytest.mark.rule("GC-30.16", "GC-30.18")
def test_extra_guest_costs_2_reputation_once_and_adds_to_board_game_cruise():
    table = Table().upgrade("R1").ready_to_launch(tickets="A").hand("board-game-cruise")
    table.give(reputation=1, ads=4).play(LAUNCH[0])
    assert table.change("squeeze") == {"reputation": -1, "vp": -1}
    table.refusal("squeeze")
    table.play("play board-game-cruise", LAUNCH[1], "board family front", "board relaxing front")
    assert table.play("board adventurous front").offered("pay") == {"5 food 2 oxygen 2 fuel"}


@pytest.mark.rule("GC-30.18")
def test_extra_guest_needs_the_upgrade_and_comes_before_boarding():
    Table().ready_to_launch(tickets="A").play(LAUNCH[0]).refusal("squeeze")
    table = Table().upgrade("R1").ready_to_launch(cabins=2, tickets="A").hand("board-game-cruise")
    table.play(*LAUNCH).refuses("play board-game-cruise", "GC-19.6").refusal("squeeze")


@pytest.mark.rule("GC-30.29")
def test_extra_reputation_adds_1_to_the_first_gain_of_each_action():
    table = Table().upgrade("R2").give(ads=9).begin("advertise")
    sales = ("slot1 relaxing front", "slot1 relaxing middle")
    assert [table.change(f"sell {sale}")["reputation"] for sale in sales] == [2, 1]
    assert table.change("act advertise", "sell slot2 family front")["reputation"] == 2


@pytest.mark.rule("GC-30.29")
@pytest.mark.parametrize(
    "moves", [("advance ship1", "advance ship2"), ("jump ship1 stop1", "jump ship2 stop1")]
)
def test_extra_reputation_adds_1_for_all_ships_together(moves):
    table = Table(guest_bonuses=(2, 1, 3)).upgrade("R2").ship("spacewalk", "escape-maze")
    table.ship("karaoke", "game-show", index=1).in_space(3, "A").in_space(4, "A", index=1)
    if "jump" in moves[0]:
        table.last_turn().pass_turns()
    assert [table.change(move) for move in moves] == [{"reputation": 3}, {"reputation": 2}]


@pytest.mark.rule("GC-30.30")
def test_reputation_rewards_pays_every_icon_crossed_after_the_whole_gain():
    table = Table().upgrade("F1", "R2").give(reputation=2).hand("commissions-fees", "overtime")
    table.begin("refill-silo").play("play commissions-fees")
    change = table.change("restock food overtime", "gain 1 fuel")
    assert change == {"reputation": 3, "fuel": 1, "ads": 1, "money": 6 + 1}


@pytest.mark.rule("GC-30.30")
def test_reputation_rewards_pays_an_icon_again_after_a_cash_in():
    table = (
        Table().upgrade("F1").give(reputation=4).play("cash-in 3 ads").begin("build-development")
    )
    assert table.change("develop food T1", "pay 5 money") == {
        "money": -5,
        "reputation": 1,
        "ads": 1,
    }


@pytest.mark.rule("GC-30.30")
@pytest.mark.parametrize(
    ("reputation", "food", "change"),
    [(17, 1, {"reputation": 1, "food": 1}), (17, 2, {"reputation": 1}), (18, 1, {"vp": 1})],
)
def test_reputation_rewards_needs_storage_and_ends_at_18(reputation, food, change):
    table = Table().upgrade("F1").give(reputation=reputation, stock=[food, 2, 2]).hand("overtime")
    assert table.begin("refill-silo").change("restock food overtime") == change | {"money": 3}


@pytest.mark.rule("GC-30.31")
@pytest.mark.parametrize(
    ("move", "fuel", "change"),
    [
        ("play", 0, {"ads": 3, "fuel": 1}),
        ("play", 2, {"ads": 3}),
        ("spend", 0, {"fuel": 2}),
        ("spend", 1, {"fuel": 1}),
    ],
)
def test_agenda_resources_adds_the_cards_resource_if_it_fits(move, fuel, change):
    table = Table().upgrade("F2").give(fuel=fuel).hand("marketing-blitz")
    assert table.change(f"{move} marketing-blitz") == change


@pytest.mark.rule("GC-30.31")
def test_agenda_resources_pays_first_and_in_a_rivals_turn():
    table = Table(turn=1).upgrade("F2").hand("helping-hand").worker(0, "L1").play("place worker L1")
    assert table.change("play helping-hand") == {"food": 1}


@pytest.mark.rule("GC-30.31")
@pytest.mark.parametrize(("payment", "left"), [("1 money 4 food", 0), ("2 money 3 food", 1)])
def test_agenda_resources_counts_a_spent_card_as_2_beyond_the_storage(payment, left):
    table = Table().upgrade("F2").give(food=2).hand("overtime").begin("build-development")
    table.play("develop food T1", "spend overtime", f"pay {payment}")
    assert table.goods()["food"] == left


def test_agenda_resources_gives_nothing_for_a_card_discarded_to_the_silo():
    table = Table().upgrade("F2").hand("overtime").begin("refill-silo")
    assert table.change("restock fuel overtime") == {"money": 3, "reputation": 1}


def test_self_bump_lets_a_worker_bump_its_colleague_for_a_funding_bonus():
    table = Table().expert().worker(0, "L1")
    unlocking("F3", table).play("done", "place expert L1")
    assert table.change("fund vp") == {"vp": 1}
    assert (table.network(), table.player()["idle_workers"]) == ({"L1": 0}, 1)
