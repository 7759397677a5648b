"""Each technology when owned, borrowed and lent by Collaboration, and the maps on their backs."""

import pytest

import spaceport
from support.cruise.component_list import places, rows, slug
from support.cruise.table import NEUTRAL, NPC, Table

NUMBERS = {slug(row["Name"]): int(row["No."]) for row in rows("5.1", 8)}
MAPS = rows("5.2", 8)
LAUNCH = ("launch ship1 worker", "board adventurous ticket")
UNLOCKING = {
    "owned": (),
    "borrowed": ("rent T1",),
    "lent": ("play collaboration", "use T1"),
    "absent": (),
}


def having(name):
    """A table with the technology on T1, and others that a test of it does not touch."""
    others = [number for number in (2, 3, 4, 7) if number != NUMBERS[name]]
    return Table(technologies=(NUMBERS[name], *others[:3]))


def unlock(table, way):
    if way == "lent":
        table.hand("collaboration")
    else:
        table.develop(0 if way == "owned" else 1, "T1")
    return table.play(*UNLOCKING[way])


def uses(way):
    """How many of two chances the technology takes."""
    return {"absent": 0, "lent": 1}.get(way, 2)


every_way = pytest.mark.parametrize("way", UNLOCKING)


@pytest.mark.parametrize("name", NUMBERS)
def test_the_view_names_the_technology_by_its_number(name):
    assert having(name).view()["technologies"][0]["technology"] == name


@every_way
@pytest.mark.parametrize(
    ("name", "payment"),
    [
        ("space-elevator", "2 food 2 oxygen 1 fuel"),
        ("food-compressor", "1 food 2 oxygen 2 fuel"),
        ("photosynthesis-filter", "2 food 1 oxygen 2 fuel"),
    ],
)
def test_a_launch_needs_1_less(name, payment, way):
    table = unlock(having(name).ready_to_launch(tickets="A"), way).play(*LAUNCH)
    assert table.offered("pay") == {payment if uses(way) else "2 food 2 oxygen 2 fuel"}


@pytest.mark.rule("GC-30.9")
def test_a_technology_never_applies_twice_to_one_thing():
    table = having("space-elevator").ready_to_launch(tickets="A").develop(0, "T1")
    assert unlock(table, "lent").play(*LAUNCH).offered("pay") == {"2 food 2 oxygen 1 fuel"}


@pytest.mark.rule("GC-30.9", "GC-30.20")
@every_way
def test_automation_system_takes_1_off_each_segment(way):
    table = unlock(having("automation-system").blueprints("spacewalk", "sun-deck"), way)
    change = table.begin("build-segments").change("build spacewalk ship1", "build sun-deck ship1")
    assert change == {"money": -5 + uses(way)}


@pytest.mark.rule("GC-30.7")
def test_automation_system_never_lowers_the_surcharge():
    table = unlock(having("automation-system").hand("financial-loophole"), "owned")
    table.begin("build-segments").play("play financial-loophole")
    assert table.change("build fun-fair ship1") == {"money": -2, "vp": -1}


@pytest.mark.rule("GC-30.9")
@every_way
def test_targeted_advertising_takes_1_ad_off_each_ticket(way):
    table = unlock(having("targeted-advertising").give(ads=9), way).begin("advertise")
    change = table.change("sell slot1 family front", "sell slot1 family back")
    assert change["ads"] == -4 + uses(way)


@every_way
def test_targeted_advertising_takes_1_ad_off_each_last_minute_guest(way):
    table = unlock(having("targeted-advertising").ready_to_launch(cabins=2).give(ads=9), way)
    change = table.change(LAUNCH[0], "board family middle", "board family back")
    assert change == {"ads": -5 + uses(way)}


def test_targeted_advertising_does_not_lower_an_excursion():
    table = having("targeted-advertising").ship("karaoke", "game-show").in_space(2, "R")
    assert unlock(table, "owned").change("advance ship1", "tour relaxing") == {"ads": -1, "vp": 3}


@pytest.mark.rule("GC-30.9", "GC-30.21")
@every_way
def test_synergistic_software_offers_one_purchase_for_each_card_played(way):
    table = unlock(having("synergistic-software").hand("overtime", "marketing-blitz"), way)
    if way == "lent":
        table.play("done")  # Collaboration is a card played too.
    bought = 0
    for move, card in (("spend overtime", "windfall"), ("play marketing-blitz", "angel-investor")):
        if table.play(move).prompt == "buy-card":
            table.play(f"pick {card}")
            bought += 1
        assert table.prompt == "main"
    assert (bought, table.view()["agendas"].count(None)) == (uses(way), uses(way))


@pytest.mark.rule("GC-30.16", "GC-30.21")
@pytest.mark.parametrize(
    ("moves", "price"),
    [
        (("pick pivot", "pay 1 food 1 fuel"), {"food": -1, "fuel": -1}),
        (("pick windfall",), {"money": -2}),
        (("pick angel-investor",), {"ads": -2}),
        (("pick cargo-hold",), {"reputation": -1, "vp": -1}),
    ],
)
def test_synergistic_software_charges_twice_the_slots_bonus(moves, price):
    table = unlock(having("synergistic-software").hand("marketing-blitz"), "owned")
    table.give(reputation=1).play("play marketing-blitz").refusal("pick marketing-blitz")
    assert table.change(*moves) == price
    assert table.view(0)["hand"] == [moves[0].split()[1]]


@pytest.mark.rule("GC-30.21")
def test_a_purchase_waits_for_the_payment_and_a_card_spent_on_it_allows_another():
    table = unlock(having("synergistic-software").hand("overtime", "benefactor"), "owned")
    table.begin("build-development").play("develop food E12", "spend overtime")
    assert table.prompt == "payment"
    table.play("pay 3 money 2 food", "pick pivot", "spend benefactor", "pay 2 fuel")
    assert table.play("pick windfall").prompt == "action"


def test_synergistic_software_does_not_follow_a_card_in_a_rivals_turn():
    table = unlock(having("synergistic-software").hand("helping-hand"), "owned")
    table.play("place worker L1").pass_turns().play("place worker L1", "play helping-hand")
    assert table.play(*["fund vp"] * 4).seat == 1
    assert table.prompt == "action"


def two_ships_flying(name):
    """Both have days in space ahead, and an adventurous icon is worth 1 money to a guest."""
    table = having(name).give(built=[3, 3, 3], fuel=5).ship("spacewalk", "escape-maze")
    return table.ship("karaoke", "game-show", index=1).in_space(5, "A").in_space(1, "A", 0, index=1)


@pytest.mark.rule("GC-30.9", "GC-30.20", "GC-30.22")
@every_way
def test_flight_target_indicator_buys_each_ship_one_more_stop_for_2_fuel(way):
    table = unlock(two_ships_flying("flight-target-indicator"), way)
    boosts = 0
    for ship in ("ship1", "ship2"):
        table.refusal(f"boost {ship}")
        if table.play(f"advance {ship}").offered("boost"):
            assert table.change(f"boost {ship}", "pay 2 fuel") == {"fuel": -2, "money": 2}
            table.refusal(f"boost {ship}")
            boosts += 1
    assert boosts == uses(way)


@pytest.mark.rule("GC-30.22")
def test_a_ship_that_has_just_landed_cannot_fly_on():
    table = having("flight-target-indicator").give(fuel=2).ship("karaoke", "game-show")
    unlock(table.in_space(2, "A", stop=1), "owned").play("advance ship1", "fund vp")
    table.refuses("boost ship1", "GC-30.22")


@pytest.mark.rule("GC-30.9", "GC-30.22")
@every_way
def test_self_piloting_system_counts_the_pilot_on_a_day_in_space(way):
    table = unlock(two_ships_flying("self-piloting-system"), way)
    before = table.goods()["money"]
    for ship in ("ship1", "ship2"):
        if table.play(f"advance {ship}").prompt == "pilot-guest":
            assert table.offered("pilot") == {"adventurous", "relaxing", "family"}
            table.play("pilot adventurous")
    assert table.goods()["money"] == before + 4 + 2 * uses(way)


@pytest.mark.rule("GC-30.22")
def test_the_pilot_is_a_guest_in_a_final_jump_but_not_at_a_destination():
    table = having("self-piloting-system").ship("burger-bar", "fun-fair").last_turn()
    table.ship("karaoke", "game-show", index=1).in_space(3, "A").in_space(2, "A", index=1)
    unlock(table, "owned").pass_turns()
    assert table.change("jump ship1 stop3", "pilot family") == {"ads": 2}
    assert table.play("jump ship2 stop1", "tour adventurous").prompt == "end-turn"


@pytest.mark.rule("GC-30.20")
def test_a_technology_works_from_the_moment_it_is_built_under():
    table = having("automation-system").develop(0, "E12").blueprints("spacewalk").hand("pivot")
    table.begin("build-development").play("develop food T1", "pay 5 money", "play pivot", "move L3")
    assert table.change("act build-segments", "build spacewalk ship1") == {"money": -2}


@pytest.mark.rule("GC-30.20")
def test_borrowing_refunds_nothing_and_lasts_for_the_turn_only():
    table = having("automation-system").develop(1, "T1").give(money=20).ship(index=1)
    table.blueprints("spacewalk", "starry-spa", "opera-house").begin("build-segments")
    assert table.change("build spacewalk ship1", "rent T1") == {"money": -3 - 2}
    assert table.change("build starry-spa ship1") == {"money": -2}
    table.play("done").pass_turns(6).begin("build-segments")
    assert table.change("build opera-house ship1") == {"money": -3}


def set_up_with_map(row, seats):
    """The first game whose neutral developments lie as this map's do."""
    column = "2 players and solo" if seats == 2 else f"{seats} players"
    wanted = {area: [NEUTRAL] for area in places(row[column])}
    for seed in range(200):
        view = spaceport.new_game("cruise", seats, seed).view(None)
        areas = view["links"] + view["technologies"]
        if {area["id"]: area["owners"] for area in areas if area["owners"]} == wanted:
            return view
    raise AssertionError("No game is set up with this map.")


@pytest.mark.parametrize("row", MAPS, ids=lambda row: row["Map"])
def test_a_map_places_the_neutral_developments_and_the_npc_workers(row):
    for seats in (2, 3, 4):
        view = set_up_with_map(row, seats)
        workers = {each["id"]: each["worker"] for each in view["locations"] if each["worker"]}
        starts = places(row["NPC workers start at"]) if seats == 2 else ()
        assert workers == {start: {"owner": NPC, "expert": False} for start in starts}


@pytest.mark.parametrize("row", MAPS, ids=lambda row: row["Map"])
def test_map_n_is_on_the_back_of_technology_n_and_places_the_npcs_developments(row):
    table = Table(2).track([0, 1, 1])
    table.state.spare_technologies = (int(row["Map"]),)
    areas = places(row["2 players and solo"])
    assert table.pass_turns().developments() == {area: [NPC] for area in areas}
