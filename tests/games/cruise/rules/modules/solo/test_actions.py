"""Her actions other than the launch (GCS-5)."""

import pytest

from spaceport.games.cruise.components.basics import NONE
from support.cruise.solo import RACHEL, SoloTable
from support.cruise.table import AGENDAS, NEUTRAL, OFFER

rule = pytest.mark.rule

LINKS = ("E12", "E23", "E34", "E45", "E56", "E61")
GRAY = ("gray-money", "gray-ads", "gray-resources", "gray-development")


def sizes(table):
    return [len(segments) for segments in table.segments(RACHEL)]


def tickets(table):
    return {each["id"]: each["tickets"] for each in table.view()["cruises"] if each["tickets"]}


def silo(table):
    return tuple(table.view()["silo"].values())


@rule("GCS-5.1", "GCS-3.6")
@pytest.mark.parametrize(
    ("support", "built"), [(2, ["arcade", "fun-fair"]), (5, ["tea-room", "casino"])]
)
def test_she_builds_two_blueprints_for_nothing(support, built):
    table = SoloTable().give(RACHEL, reputation=4).alone(3, support)

    assert table.her_change() == {}
    assert table.segments(RACHEL) == [built]


@rule("GCS-5.2")
def test_a_full_ship_brings_the_next_at_once():
    split = SoloTable().fleet(2).alone(3, 2).turn()
    filled = SoloTable().fleet(1).alone(3, 4).turn()

    assert (sizes(split), split.her["ships"][1]["cockpit"]) == ([3, 1], "cockpit-3")
    assert (sizes(filled), filled.her["ships"][1]["cockpit"]) == ([3, 0], "cockpit-5")


@rule("GCS-5.3", "GCS-5.29")
@pytest.mark.parametrize(
    ("engine", "change"), [(15, {"vp": 2}), (3, {}), (10, {"vp": 2}), (6, {"vp": 3})]
)
def test_an_engine_gives_her_only_vp(engine, change):
    table = SoloTable().fleet(1).display((6, engine)).alone(3, 1)

    assert table.her_change() == change
    assert table.view()["discards"] == []


@rule("GCS-5.3")
@pytest.mark.parametrize(("taken", "card"), [((), "cargo-hold"), (AGENDAS[2:], "windfall")])
def test_for_an_engines_card_she_discards_one(taken, card):
    table = SoloTable().fleet(1).display((6, 13)).without_agendas(*taken).alone(3, 1).turn()

    assert (table.view()["discards"], table.her["hand_size"]) == ([card], 0)


@rule("GCS-5.4")
def test_her_ninth_segment_is_her_last():
    table = SoloTable().fleet(3, 3, 2).alone(3, 1).turn()

    assert sizes(table) == [3, 3, 3]
    assert table.view()["offer"][:4] == list(OFFER[:4])
    assert (
        SoloTable().fleet(3, 3, 3).alone(7, 1).without_agendas(*AGENDAS).turn().chosen_actions()
        == []
    )


@rule("GCS-5.5")
@pytest.mark.parametrize(
    ("fleet", "away", "after"),
    [
        ((2,), 0, [2, 2]),
        ((2, 0), 0, [2, 2]),
        ((2, 1), None, [3, 2, 0]),
        ((2, 3, 2), 0, [2, 3, 3]),
        ((2, 3, 3), 0, [2, 3, 3]),
    ],
)
def test_she_builds_into_her_oldest_ship_on_earth(fleet, away, after):
    table = SoloTable().fleet(*fleet).alone(3, 1)
    if away is not None:
        table.in_space(3, "A", seat=RACHEL, index=away)

    assert sizes(table.turn()) == after
    assert table.chosen_actions() == [
        "Refresh Blueprints" if after == list(fleet) else "Build Segments"
    ]


@rule("GCS-5.6")
def test_she_skips_empty_slots_and_the_displays_refill():
    table = SoloTable().fleet(1).alone(3, 1)
    table.state.offer[4] = NONE
    view = table.turn().view()

    assert table.segments(RACHEL)[0][1:] == ["arcade", "fun-fair"]
    assert view["offer"][:2] == ["tea-room", "laser-tag"]
    assert None not in view["offer"]
    assert view["ship_display"][0]["cockpit"] not in (None, "cockpit-2")


@rule("GCS-5.7", "GCS-5.8")
@pytest.mark.parametrize(
    ("support", "taken", "discards"),
    [
        (2, (), ["angel-investor", "windfall"]),
        (4, (), ["pivot", "cargo-hold"]),
        (2, ("angel-investor", "pivot"), ["windfall", "cargo-hold"]),
    ],
)
def test_drawing_discards_two_cards(support, taken, discards):
    table = SoloTable().without_agendas(*taken).alone(9, support).turn()

    assert (table.chosen_actions(), table.view()["discards"]) == (["Draw Agenda Cards"], discards)


@rule("GCS-5.7", "GCS-5.9", "GCS-5.10")
@pytest.mark.parametrize(("left", "change"), [("cargo-hold", {}), ("pivot", {"reputation": 1})])
def test_with_one_card_left_she_refills_the_display(left, change):
    table = SoloTable().without_agendas(*set(AGENDAS) - {left}).alone(9, 1)

    assert table.her_change() == change
    assert table.view()["discards"] == [left]
    assert not {None, left} & set(table.view()["agendas"])


@rule("GCS-5.10")
def test_she_deals_from_the_bottom_up():
    table = SoloTable().without_agendas(*AGENDAS).deck("overtime").alone(9, 1).turn()

    assert table.view()["agendas"] == ["overtime", None, None, None]


@rule("GCS-5.11", "GCS-5.13")
@pytest.mark.parametrize(
    ("support", "taken", "after"),
    [
        (1, (), (2, 1, 3)),
        (3, (), (2, 2, 2)),
        (3, ("cargo-hold", "angel-investor"), (1, 3, 2)),
        (1, AGENDAS[1:], (3, 3, 0)),
    ],
)
def test_she_takes_the_resources_on_three_cards_from_the_silo(support, taken, after):
    table = SoloTable().silo(3, 3, 3).without_agendas(*taken).alone(10, support)
    shown = table.view()["agendas"]

    assert table.her_change() == {}
    assert (silo(table), table.view()["agendas"]) == (after, shown)


@rule("GCS-5.12")
def test_with_an_empty_display_she_reads_the_top_discard():
    table = SoloTable().silo(3, 3, 3).without_agendas(*AGENDAS).alone(10, 1)

    assert silo(table.discard_pile("overtime", "benefactor").turn()) == (3, 3, 0)


@rule("GCS-5.13", "GCS-5.14")
@pytest.mark.parametrize(
    ("before", "after"), [((0, 1, 0), (0, 5, 0)), ((0, 2, 0), (5, 2, 0)), ((1, 1, 0), (1, 5, 0))]
)
def test_she_refills_the_first_resource_that_the_silo_lacks(before, after):
    table = SoloTable().silo(*before).alone(10, 1)  # She wants oxygen, oxygen and food.

    assert table.her_change() == {"reputation": 1}
    assert (silo(table), table.view()["discards"]) == (after, [])


@rule("GCS-5.12", "GCS-5.15")
@pytest.mark.parametrize(
    ("before", "after", "change"),
    [
        ((4, 3, 3), (4, 5, 3), {"reputation": 1}),
        ((4, 4, 3), (4, 4, 5), {"reputation": 1}),
        ((5, 5, 5), (5, 5, 5), {}),
    ],
)
def test_with_no_card_to_read_she_refills_the_lowest_tank(before, after, change):
    table = SoloTable().silo(*before).without_agendas(*AGENDAS).alone(10, 1)

    assert (table.her_change(), silo(table)) == (change, after)


@rule("GCS-5.16", "GCS-5.18")
def test_she_sells_two_tickets_for_the_first_cruise_without_guests():
    table = SoloTable().tickets("slot4", "R").tickets("slot1", "A").alone(12, 4)

    assert table.her_change() == {"reputation": 2}
    assert tickets(table)["slot2"] == ["family", "family"]


@rule("GCS-5.17")
def test_she_leaves_the_persons_cruise_alone():
    table = SoloTable().schedule("slot1").alone(12, 1).turn()
    full = SoloTable().schedule("slot1").alone(12, 1)
    full.tickets("slot2", "A").tickets("slot3", "A").tickets("slot4", "A").turn()

    assert list(tickets(table)) == ["slot2"]
    assert full.chosen_actions() == ["Build Segments"]


@rule("GCS-5.19")
@pytest.mark.parametrize(
    ("queue", "sold", "left"),
    [
        (("AAF", "", ""), "adventurous family", ["A", "", ""]),
        (("FFR", "A", ""), "family family", ["R", "A", ""]),
        (("R", "F", "AF"), "adventurous family", ["R", "", "F"]),
        (("R", "R", "F"), "adventurous family", ["R", "R", ""]),
    ],
)
def test_she_takes_matching_guests_section_by_section(queue, sold, left):
    table = SoloTable().queue(*queue).alone(12, 4).turn()  # To adventurous, then family.

    assert (sorted(tickets(table)["slot4"]), table.queued()) == (sold.split(), left)


@rule("GCS-5.20")
@pytest.mark.parametrize(("guests", "change"), [((1,), {"reputation": 1}), ((0, 2), {})])
def test_she_makes_do_with_the_matching_guests_there_are(guests, change):
    table = SoloTable().alone(12, 1)
    table.state.guests = [(), (), (), guests]

    assert table.her_change() == change
    assert table.chosen_actions() == ["Advertise" if change else "Build Segments"]


@rule("GCS-5.21")
@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([0, 0, 0], [1, 0, 0]),
        ([1, 0, 0], [1, 1, 0]),
        ([1, 1, 0], [1, 1, 1]),
        ([1, 1, 1], [2, 1, 1]),
        ([3, 3, 2], [3, 3, 3]),
        ([3, 3, 3], [3, 3, 3]),
    ],
)
def test_she_builds_column_by_column(before, after):
    table = SoloTable().give(RACHEL, built=list(before), hired=(0, 1)).alone(4, 1).turn()

    assert [row["built"] for row in table.her["storage"]] == after
    assert bool(table.developments()) == (before != after)


@rule("GCS-5.22", "GCS-3.6")
@pytest.mark.parametrize(
    ("card", "support", "taken", "area"),
    [(4, 6, ("E61", "E12"), "E23"), (6, 3, (), "T3"), (6, 4, ("T4",), "T1")],
)
def test_she_builds_where_a_reputation_icon_shows(card, support, taken, area):
    table = SoloTable().develop(NEUTRAL, *taken).alone(card, support)

    assert table.her_change() == {"reputation": 1}
    assert table.developments()[area] == [RACHEL]


@rule("GCS-5.23")
def test_with_no_icon_showing_she_builds_where_she_has_none():
    table = SoloTable().develop(NEUTRAL, *LINKS).develop(RACHEL, "E34").alone(4, 3)
    everywhere = SoloTable().develop(RACHEL, "T1", "T2", "T3", "T4").alone(6, 3)

    assert table.her_change() == {}
    assert table.developments()["E45"] == [NEUTRAL, RACHEL]
    assert everywhere.turn().chosen_actions() == []


@rule("GCS-5.24")
def test_refreshing_the_offer_costs_her_a_reputation():
    table = SoloTable().fleet(3, 3, 3).give(RACHEL, reputation=2).alone(3, 1)
    broke = SoloTable().fleet(3, 3, 3).give(RACHEL, vp=0).alone(3, 1)

    assert table.her_change() == {"reputation": -1}
    assert not {None, *OFFER} & set(table.view()["offer"])
    assert broke.turn().view()["offer"] == list(OFFER)


@rule("GCS-5.25", "GCS-5.26", "GCS-5.27")
@pytest.mark.parametrize(
    ("built", "gray_gone", "before", "after"),
    [
        ([1, 1, 3], 1, (), []),  # 8 and 9
        ([2, 1, 0], 1, (), ["development"]),  # 6 and 9
        ([1, 1, 0], 2, (), ["tower"]),  # 8 and 6
        ([3, 3, 0], 2, (), ["tower"]),  # 0 and 6
        ([2, 2, 0], 4, (0,), ["tower"]),  # 4
        ([3, 2, 0], 4, (0,), ["tower", "development"]),  # 2
        ([3, 3, 0], 2, (1,), ["development"]),  # 6
        ([3, 3, 0], 3, (1,), ["tower", "development"]),  # 3
    ],
)
def test_she_hires_an_expert_once_it_is_cheap_enough(built, gray_gone, before, after):
    table = SoloTable().give(RACHEL, built=list(built), hired=before).alone(4, 1)
    table.tokens_gone(*GRAY[:gray_gone], seat=RACHEL).turn()

    assert [expert["id"] for expert in table.her["experts"] if expert["hired"]] == after


@rule("GCS-5.25", "GCS-5.28")
def test_her_new_expert_is_free_and_earns_a_funding_bonus():
    table = SoloTable().give(RACHEL, built=[2, 1, 0]).alone(4, 1)

    assert table.her_change() == {"vp": 1}
    assert table.her["idle_experts"] == 1


def test_she_says_what_she_chose_before_she_does_it():
    log = SoloTable().cards(1, 11).turn().game.log()
    said = [line["text"] for line in log if line["seat"] == RACHEL]

    assert said[-8:] == [
        "{1} drew a card: Launch (2+ segments), or else Build Segments.",
        "{1} passed over Launch (2+ segments): no ship of hers on Earth had 2 segments.",
        "{1} was sent to Sky Terrace by her support card.",
        "{1} placed a worker at Sky Terrace.",
        "{1} chose Build Segments: her support card started her at blueprint 5 from the top.",
        "{1} built Tea Room into ship 1.",
        "{1} built Casino into ship 1.",
        "{1} earned no second action: the board's Build Segments tile was out of reach.",
    ]
