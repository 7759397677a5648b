"""Every goal of every tile at every level: missed by one, and met."""

import pytest

from support.cruise.component_list import rows, slug
from support.cruise.table import Table

LINKS = ("E12", "E23", "E34", "E45", "E56", "E61")
ONES = ("fun-fair", "bounce-park", "kids-cafe", "wave-pool")
THREES = ("family-festival", "shopping-centre", "snacks-and-stories", "spacewalk", "casino")


def build(table, segments):
    for index in range(0, len(segments), 3):
        table.ship(*segments[index : index + 3], index=index // 3)


def icon_sets(table, count):
    build(
        table,
        ("robot-arena", "vr-deck", "space-karts", *("tea-room", "sun-deck", "distillery")[:count]),
    )


def launches(table, count):
    table.ship(launches=count - 1).ship(index=1, launches=1)


def ships_launched(table, count):
    for index in range(3):
        table.ship(index=index, launches=2 * (index < count))


def workers(table, count):
    for location in ("L1", "L2")[: count - 2]:
        table.worker(0, location, expert=True)


HAVING = {
    "developments": lambda table, count: table.develop(0, "T1", *LINKS[: count - 1]),
    "development-pairs": lambda table, count: table.develop(
        0, *LINKS[:3], *("T1", "T2", "T3")[:count]
    ),
    "workers": workers,
    "icon-sets": icon_sets,
    "segments": lambda table, count: build(table, (ONES + THREES)[:count]),
    "segment-vp": lambda table, count: build(table, THREES[: count // 3] + ONES[: count % 3]),
    "destinations-upgraded": lambda table, count: table.upgrade("A2", *("A3", "R1", "F3")[:count]),
    "different-ships-launched": ships_launched,
    "launches": launches,
}


@pytest.mark.parametrize("place", range(3))
@pytest.mark.parametrize("row", rows("7", 6), ids=lambda row: row["Tile"])
def test_a_goal_needs_the_amount_at_its_trackers_level(row, place):
    name, *amounts = list(row.values())[1 + place].replace(" / ", " ").rsplit(" ", 3)
    for level, amount in enumerate(map(int, amounts)):
        for count in (amount - 1, amount):
            table = Table(goal_tile=int(row["Tile"]))
            table.state.goal_levels[place] = level
            HAVING[slug(name)](table, count)
            goal = table.pass_turns().view()["goals"][place]
            assert (goal["id"], goal["amounts"][0]) == (slug(name), count)
            assert goal["claimed"] == ([0] if count == amount else [])
