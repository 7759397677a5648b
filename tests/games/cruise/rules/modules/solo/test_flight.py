"""Her launches and her ships in space (GCS-6, GCS-7)."""

import pytest

from spaceport.core.chance import Chance
from support.cruise.solo import RACHEL, SoloTable

rule = pytest.mark.rule

GRAY = ("gray-money", "gray-ads", "gray-resources", "gray-development")
BROWN = ("brown-money", "brown-ads", "brown-vp", "brown-resources")


def launching(*fleet, support=7, flown=()):
    """Card 7 sends her to the first cruise: a day in space, then a relaxing destination."""
    return SoloTable().fleet(*fleet, flown=flown).cards(1, support)


def flying(cruise, aboard, **how):
    return SoloTable().fleet(3).in_space(cruise, aboard, seat=RACHEL, **how)


def away(table):
    return [index for index, ship in enumerate(table.her["ships"]) if ship["flight"]]


@rule("GCS-6.1")
@pytest.mark.parametrize(
    ("card", "segments", "ships"), [(1, 1, []), (1, 2, [0]), (1, 3, [0]), (2, 2, []), (2, 3, [0])]
)
def test_a_launch_needs_the_segments_that_the_card_asks_for(card, segments, ships):
    assert away(SoloTable().fleet(segments).cards(card, 7).turn()) == ships


@rule("GCS-6.1")
def test_a_ship_in_space_cannot_launch():
    assert flying(3, "A").cards(1, 7).turn().chosen_actions() == ["Build Segments"]


@rule("GCS-6.2", "GCS-6.3")
def test_she_prefers_a_new_ship_then_the_best_then_the_oldest():
    level = launching(2).ship("wave-pool", "kids-cafe", seat=RACHEL, index=1)
    better_cockpit = launching(0, 2).ship("wave-pool", "kids-cafe", seat=RACHEL, cockpit=9)

    assert away(launching(2, 3, flown=[1]).turn()) == [0]
    assert away(launching(3, 2).turn()) == [1]
    assert away(better_cockpit.turn()) == [0]
    assert away(level.turn()) == [0]


@rule("GCS-6.4")
@pytest.mark.parametrize(
    ("support", "scheduled", "cruise"), [(3, "slot1", 13), (3, "slot3", 7), (4, "slot4", 16)]
)
def test_she_takes_the_cruise_at_n4_unless_it_is_the_persons(support, scheduled, cruise):
    table = launching(2, support=support).schedule(scheduled).turn()

    assert table.flight()["cruise"] == f"cruise-{cruise}"


@rule("GCS-6.5", "GCS-6.6")
@pytest.mark.parametrize(
    ("sold", "aboard"),
    [("AF", "adventurous family"), ("", "relaxing relaxing"), ("A", "adventurous relaxing")],
)
def test_ticket_holders_board_and_she_fills_the_other_cabins(sold, aboard):
    table = launching(3).tickets("slot1", sold).turn()

    assert (table.flight()["guests"], table.her["reputation"]) == (aboard.split(), 0)
    assert table.view()["cruises"][0]["tickets"] == []


@rule("GCS-6.6")
def test_she_launches_without_a_guest_if_none_suits():
    table = launching(3)
    table.state.guests = [(0,), (2,), (), (0, 2)]

    assert table.turn().flight()["guests"] == []


@rule("GCS-6.7")
def test_a_random_ticket_holder_without_a_cabin_costs_her_two_reputation():
    stayed = set()
    for seed in range(8):
        table = launching(2).queue().tickets("slot1", "AF").give(RACHEL, reputation=5)
        table.state.cruise_tray, table.state.chance = (2,), Chance(str(seed))  # To relaxing only.
        table.turn()
        [aboard] = table.flight()["guests"]
        assert table.queued() == ["", "", "RF" if aboard == "adventurous" else "AR"]
        assert table.her["reputation"] == 3
        stayed.add(aboard)
    assert stayed == {"adventurous", "family"}


@rule("GCS-6.8")
def test_she_adds_a_cube_and_has_the_fuel_of_her_storage_limit():
    table = launching(2, support=4).give(RACHEL, built=[2, 2, 2], reputation=6)  # It needs 4.

    assert table.her_change() == {"vp": 3}
    assert table.cubes()[0] == [RACHEL]


@rule("GCS-6.9")
@pytest.mark.parametrize(
    ("fuel", "before", "after", "vp_lost"),
    [(3, 10, 7, 0), (3, 8, 7, 0), (2, 10, 5, 0), (2, 3, 0, 0), (2, 2, 0, 1), (2, 0, 0, 2)],
)
def test_missing_fuel_costs_her_reputation_and_then_vp(fuel, before, after, vp_lost):
    table = launching(2, support=4).give(RACHEL, built=[0, 0, fuel - 2], reputation=before).turn()

    assert (table.her["reputation"], table.her["vp"]) == (after, 5 + 3 - vp_lost)
    assert away(table) == [0]


@rule("GCS-6.10", "GCS-6.11")
@pytest.mark.parametrize(("cockpit", "printed"), [(1, 1), (7, 2), (14, 5)])
def test_she_scores_the_cockpits_figure_and_the_ships_segments(cockpit, printed):
    table = launching(1, 0).ship("spacewalk", "sun-deck", seat=RACHEL, index=1, cockpit=cockpit)

    assert table.her_change() == {"vp": printed + 3 + 2}
    assert table.her["ships"][1]["launches"] == 1


@rule("GCS-6.12", "GCS-6.13", "GCS-6.14")
@pytest.mark.parametrize(
    ("hired", "gone", "tokens"),
    [
        ((), (), GRAY),
        ((1,), GRAY[:3], GRAY[3:]),
        ((0,), (), ("brown-vp",)),
        ((), GRAY, ("brown-vp",)),
        ((0,), ("brown-vp",), GRAY),
        ((0,), (*GRAY, "brown-vp"), BROWN),
        ((0,), GRAY + BROWN, (None,)),
    ],
)
def test_she_takes_a_token_along_without_its_bonus(hired, gone, tokens):
    table = launching(2).give(RACHEL, hired=hired).tokens_gone(*gone, seat=RACHEL)

    assert table.her_change() == {"vp": 3}
    token = table.flight()["token"]
    assert token in tokens
    assert {each["id"] for each in table.her["tower"] if each["state"] != "ready"} == {
        *gone,
        token,
    } - {None}


@rule("GCS-6.15")
def test_a_new_cruise_and_a_new_guest_follow_her_launch():
    table = launching(2).queue("R", "A", "F")
    table.state.cruise_tray = (10,)  # To adventurous.
    table.turn()

    assert table.her["idle_workers"] == 1
    assert table.view()["cruises"][0]["cruise"] == "cruise-10"
    assert table.queued() == ["A", "", "AF"]


@rule("GCS-6.16")
def test_a_launch_as_her_second_action_takes_the_worker_she_placed():
    table = SoloTable().fleet(2).expert(RACHEL).cards(4, 1, following=7).turn()

    assert table.chosen_actions() == ["Develop Network", "Launch (2+ segments)"]
    assert (table.flight()["expert"], table.network(), table.her["idle_workers"]) == (True, {}, 2)


@rule("GCS-6.17")
@pytest.mark.parametrize(("idle", "expert"), [([1, 1], False), ([0, 1], True)])
def test_otherwise_a_normal_worker_pilots_if_she_has_one(idle, expert):
    assert launching(2).give(RACHEL, idle=list(idle)).turn().flight()["expert"] is expert


@rule("GCS-6.18")
@pytest.mark.parametrize(("supply", "added"), [((1, 2, 2), "F"), ((1, 2), "R")])
def test_for_a_type_that_has_run_out_she_adds_the_most_plentiful(supply, added):
    table = launching(2)
    table.state.guests, table.state.cruise_tray = [(1,), (), (), supply], (10,)

    assert table.turn().queued() == ["", "", added]


@rule("GCS-7.1")
def test_each_ship_advances_one_stop_and_the_oldest_first():
    table = SoloTable().fleet(2, 2).expert(RACHEL)
    table.in_space(10, "A", token="gray-ads", seat=RACHEL)
    table.in_space(3, "A", stop=0, seat=RACHEL, index=1)

    assert table.her_change() == {"vp": 4 + 4}  # The older ship's token raises both.
    assert [table.flight(index)["stop"] for index in (0, 1)] == [0, 1]


@rule("GCS-7.2")
def test_a_day_in_space_gives_her_a_reputation_for_each_guest():
    table = flying(3, "AF")

    assert table.flight()["day_pays"] == table.her_change() == {"reputation": 2}


@rule("GCS-7.3", "GCS-7.5")
@pytest.mark.parametrize(("before", "space"), [((), "F1"), (("F1",), "F2"), (("F1", "F2"), "F3")])
def test_she_drops_her_token_at_once_and_every_guest_scores(before, space):
    table = flying(11, "AF", token="gray-ads").upgrade(*before, seat=RACHEL)  # F S R A

    assert table.her_change() == {"vp": 2 * (3 + len(before) + 1)}
    assert (table.her["upgrades"][-1], table.flight()["token"]) == (space, None)


@rule("GCS-7.4")
def test_with_no_space_her_token_goes_on_or_leaves_the_game():
    full = ("A1", "A2", "A3")
    onward = flying(12, "A", token="gray-ads").upgrade(*full, seat=RACHEL).turn()  # A F R S
    last = flying(10, "A", token="gray-ads").upgrade(*full, seat=RACHEL).turn()  # A S

    assert onward.flight()["token"] == "gray-ads"
    assert onward.pass_turns().her["upgrades"] == [*full, "F1"]
    assert (last.flight()["token"], last.her["upgrades"]) == (None, list(full))


@rule("GCS-7.6")
def test_her_ship_comes_home_like_any_other():
    table = flying(10, "AA", stop=1)
    supply = table.view()["guest_supply"]["adventurous"]

    assert table.her_change() == {"vp": 1}
    assert (table.flight(), table.her["idle_workers"]) == (None, 2 - 1)  # One went to work.
    assert table.view()["guest_supply"]["adventurous"] == supply + 2
