"""The amounts that offers and views show are the true ones."""

import re

import pytest

from spaceport.games.cruise.coach.review import sources
from support.cruise.component_list import TEXT
from support.cruise.table import Table
from support.finished import recorded


def offer(table, move):
    return next(each for each in table.game.offers(table.seat) if each["move"] == move)


@pytest.mark.rule("GC-11.2", "GC-25.6")
@pytest.mark.parametrize(
    ("stock", "gain"),
    [([0, 0, 0], {"resources": 3}), ([2, 2, 1], {"resources": 1}), ([2, 2, 2], {})],
)
def test_a_cash_in_promises_only_the_resources_that_fit(stock, gain):
    found = offer(Table().give(reputation=6, stock=stock), "cash-in 0 resources")
    assert (found["gain"], "warning" in found) == (gain, not gain)


@pytest.mark.rule("GC-11.2", "GC-19.3")
def test_a_card_whose_resource_does_not_fit_is_offered_with_a_warning():
    table = Table().give(fuel=2).hand("benefactor", "connections")
    full, fitting = offer(table, "spend benefactor"), offer(table, "spend connections")
    assert (full["gain"], "no room for more fuel" in full["warning"]) == ({}, True)
    assert (fitting["gain"], "warning" in fitting) == ({"food": 1}, False)


@pytest.mark.rule("GC-19.4", "GC-25.8")
def test_resources_that_are_spent_at_once_need_no_room_and_no_warning():
    table = Table().give(reputation=1, stock=[2, 2, 2]).hand("benefactor")
    table.begin("build-development").play("develop fuel E12")
    found = [offer(table, move) for move in ("spend benefactor", "cash-in 0 resources")]
    assert [each["gain"] for each in found] == [{"fuel": 1}, {"resources": 1}]
    assert not any("warning" in each for each in found)


@pytest.mark.rule("GC-11.2")
def test_so_it_is_with_funding_bonuses_and_tokens():
    table = Table().give(stock=[2, 2, 2]).worker(0, "L1").play("meeting")
    assert [each["move"] for each in table.game.offers(0) if "warning" in each] == [
        "fund resources"
    ]
    table = Table().give(stock=[2, 2, 1]).begin("schedule-cruise").play("schedule slot1")
    assert offer(table, "flip gray-resources")["gain"] == {"resources": 1}


@pytest.mark.rule("GC-16.14")
def test_targeted_advertising_lowers_the_price_of_an_empty_section_too():
    table = Table().develop(0, "T3").queue("A", "", "")
    assert list(table.view(0)["guest_prices"].values()) == [0, 1, 2, 3]
    assert list(table.view(1)["guest_prices"].values()) == [1, 2, 3, 4]


@pytest.mark.rule("GC-28.9", "GC-28.12")
@pytest.mark.parametrize(
    ("cubes", "told"),
    [
        ([0, 0, 1], "{0} on progress cubes: 2 to 1."),
        ([], "{2} on later turn order: place 3 to place 2."),
    ],
)
def test_a_tie_shows_its_figures(cubes, told):
    table = Table().track(cubes).last_turn().play("place worker L1", "done", "end")
    # 5 at the start, 5 for 15 leftovers, 1 at the meeting, and -5 for a ship that never flew.
    assert table.view()["result"]["tie_text"] == f"The tie at 6 VP goes to {told}"


@pytest.mark.parametrize("name", ["cruise-four", "cruise-intro", "cruise-solo"])
def test_every_bonus_and_penalty_of_a_game_falls_under_a_named_part(name):
    game = recorded(name).end
    rows = {source.label: source.points for source in sources(game)}

    assert not any("bonuses and penalties" in label.lower() for label in rows)
    assert any(rows["Funding bonuses"])
    assert [sum(column) for column in zip(*rows.values(), strict=True)] == list(game.scores)


def test_the_component_list_shows_no_ids():
    assert re.findall(r"\b(?:L[1-6]|E[1-6]{2}|T[1-4]|[ARF][1-3])\b", TEXT) == []
