"""The two-player game's NPC (GC-29)."""

import pytest

from support.cruise.table import NEUTRAL, NPC, Table


def with_npc(*locations, expert=False):
    table = Table(2)
    for location in locations:
        table.worker(NPC, location, expert)
    return table


def experts(table):
    return [at["id"] for at in table.view()["locations"] if at["worker"] and at["worker"]["expert"]]


def after_first_agm(table, tiles=(1,)):
    """Map 1 marks E12, E56 and T3."""
    table.state.spare_technologies = tiles
    return table.track([1, 1, 1]).pass_turns()


@pytest.mark.rule("GC-29.3", "GC-29.4", "GC-29.7")
@pytest.mark.parametrize(("origin", "onward"), [("L2", "L3"), ("L6", "L1")])
def test_a_bumped_npc_worker_moves_to_the_next_location_gains_nothing_and_stays(origin, onward):
    table = with_npc(origin).play(f"place worker {origin}")
    assert (table.network(), table.prompt) == ({origin: 0, onward: NPC}, "action")
    assert table.play("done", "end").pass_turns().seat == 0
    assert table.network()[onward] == NPC


@pytest.mark.rule("GC-29.5")
def test_it_skips_the_other_npc_worker():
    table = with_npc("L2").worker(NPC, "L3", expert=True).play("place worker L2")
    assert (table.network(), experts(table)) == ({"L2": 0, "L3": NPC, "L4": NPC}, ["L3"])


@pytest.mark.rule("GC-29.6")
def test_it_skips_the_active_players_worker():
    assert with_npc("L2").worker(0, "L3").play("place worker L2").network() == {
        "L2": 0,
        "L3": 0,
        "L4": NPC,
    }


@pytest.mark.rule("GC-29.8")
def test_it_bumps_the_opponent_who_gains_a_bonus():
    table = with_npc("L2").worker(1, "L3")
    assert table.change("place worker L2", "fund ads", seat=1) == {"ads": 1}
    assert (table.network(), table.player(1)["idle_workers"]) == ({"L2": 0, "L3": NPC}, 2)


@pytest.mark.rule("GC-29.9", "GC-29.10")
def test_with_the_self_bump_upgrade_it_must_bump_the_active_players_worker():
    table = with_npc("L2").upgrade("F3").worker(0, "L3").play("place worker L2")
    assert (table.network(), table.prompt) == ({"L2": 0, "L3": NPC}, "funding")
    assert table.change("fund ads") == {"ads": 1}


@pytest.mark.rule("GC-29.10")
def test_it_never_bumps_the_worker_just_placed():
    assert with_npc("L2", expert=True).upgrade("F3").play("place worker L2").network() == {
        "L2": 0,
        "L3": NPC,
    }


@pytest.mark.rule("GC-29.11")
def test_an_npc_expert_skips_empty_locations_to_bump_a_worker():
    table = (
        with_npc("L2", expert=True)
        .worker(0, "L4")
        .worker(1, "L6")
        .worker(1, "L1")
        .play("place worker L2")
    )
    assert (table.network(), table.seat) == ({"L1": 1, "L2": 0, "L4": 0, "L6": NPC}, 1)


@pytest.mark.rule("GC-29.11")
def test_with_nobody_to_bump_an_npc_expert_takes_the_first_empty_location():
    table = with_npc("L2", "L3", expert=True).worker(0, "L4").play("place worker L2")
    assert experts(table) == ["L3", "L5"]


@pytest.mark.rule("GC-29.12")
@pytest.mark.parametrize(
    ("workers", "promoted"),
    [(("L1", "L2"), "L2"), (("L2", "L3"), "L2"), (("L1", "L6"), "L6"), (("L3", "L5"), "L3")],
)
def test_the_first_agm_promotes_the_first_worker_clockwise_from_the_top_middle(workers, promoted):
    table = after_first_agm(with_npc(*workers))
    assert (experts(table), table.network()) == ([promoted], dict.fromkeys(workers, NPC))


@pytest.mark.rule("GC-29.13", "GC-29.16")
def test_it_also_builds_by_a_spare_map_and_so_invents_a_technology():
    table = after_first_agm(with_npc("L2", "L3"))
    assert table.developments() == {"E12": [NPC], "E56": [NPC], "T3": [NPC]}
    assert table.change("rent T3", seat=1) == {"money": -2}


@pytest.mark.rule("GC-29.13", "GC-29.14", "GC-29.15")
def test_the_second_agm_does_it_again_with_another_tile_and_never_twice_in_an_area():
    table = after_first_agm(
        with_npc("L2", "L3").develop(NEUTRAL, "E12").develop(0, "T4"), tiles=(1, 4)
    )
    table.track([1] * 3, [1] * 4, meetings=1).pass_turns()
    assert experts(table) == ["L2", "L3"]
    assert table.developments() == {
        "E12": [NEUTRAL, NPC],
        "E45": [NPC],
        "E56": [NPC],
        "T3": [NPC],
        "T4": [0, NPC],
    }
    assert table.state.spare_technologies == ()


@pytest.mark.rule("GC-6.16", "GC-29.17")
def test_npc_and_neutral_developments_cost_a_fee_each_to_the_bank():
    table = (
        Table(2)
        .develop(NEUTRAL, "E12")
        .develop(NPC, "E12")
        .play("place worker L1", "act acquire-blueprints")
    )
    assert [table.goods(seat)["money"] for seat in range(2)] == [6, 10]


@pytest.mark.rule("GC-29.13")
def test_three_players_have_no_npc():
    table = Table().track([1] * 4)
    table.state.spare_technologies = (1,)
    assert table.pass_turns().developments() == {}
