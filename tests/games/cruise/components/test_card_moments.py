"""Every card's resource, and the moments at which its ability is offered and refused."""

import pytest

from support.cruise.component_list import rows, slug
from support.cruise.table import Table

CARDS = {slug(row["Name"]): row for row in rows("8", 36)}
ACTIONS = {
    "Build a Development": "build-development",
    "Hire an Expert Worker": "hire-expert",
    "Purchase Supplies": "purchase-supplies",
    "Acquire Blueprints": "acquire-blueprints",
    "Build Segments": "build-segments",
    "Acquire a New Ship": "acquire-ship",
    "Gain Resources": "gain-resources",
    "Refill the Silo": "refill-silo",
    "Schedule a Cruise": "schedule-cruise",
    "Advertise": "advertise",
    "Draw Agenda Cards": "draw-agendas",
    "Refill Agenda Cards": "refill-agendas",
}
LAUNCH = "launch ship1 worker"
FIRST_ACTION = ("place worker L4", "act gain-resources", "draw 1 food")


def cards_for(*moments):
    return {name for name, row in CARDS.items() if row["When"].startswith(moments)}


def able_table(cards, turn):
    """Seat 0 meets every card's other conditions."""
    table = Table(turn=turn).hand(*cards).upgrade("A3").give(money=30, built=[1, 1, 1])
    table.ship("distillery", "yoga-studio").ship("wave-pool", index=1, launches=1).ship(index=2)
    return table.give(stock=[2, 2, 2])


def assert_playable(reach, expected, turn=0):
    """Twelve cards at a time, so that the deck can keep the display full."""
    for resource in ("food", "oxygen", "fuel"):
        hand = {name for name, row in CARDS.items() if row["Resource"] == resource}
        table = able_table(sorted(hand), turn)
        reach(table)
        assert (table.seat, len(hand)) == (0, 12)
        assert table.offered("play") == hand & expected
        for name in hand - expected:
            assert table.refusal(f"play {name}").rule in {"GC-19.6", "GC-5.7", "GC-5.8"}


@pytest.mark.parametrize("name", CARDS)
def test_a_card_gives_its_resource_and_is_discarded(name):
    table = Table().hand(name)
    assert table.change(f"spend {name}") == {CARDS[name]["Resource"]: 1}
    assert (table.view(0)["hand"], table.view()["discards"]) == ([], [name])


@pytest.mark.rule("GC-30.5")
@pytest.mark.parametrize("action", ACTIONS)
def test_a_card_that_names_an_action_is_played_as_that_action_starts(action):
    assert_playable(lambda table: table.begin(ACTIONS[action]), cards_for(action, "your turn"))


@pytest.mark.rule("GC-30.5")
def test_it_is_too_late_for_an_actions_card_after_its_first_choice():
    def reach(table):
        table.begin("build-segments").play("build tea-room ship3")

    assert_playable(reach, cards_for("your turn"))


@pytest.mark.rule("GC-30.11", "GC-30.12", "GC-30.18", "GC-30.19")
@pytest.mark.parametrize(
    ("moves", "expected"),
    [
        ((), set()),
        (("place worker L4",), cards_for("after placing")),
        (FIRST_ACTION, cards_for("after a worker's first action")),
        ((*FIRST_ACTION, "act gain-resources", "draw 1 fuel"), set()),
        (("meeting",), cards_for("calling a meeting")),
        ((LAUNCH,), {"board-game-cruise"}),
        (
            (LAUNCH, "board family ticket"),
            cards_for("launching", "you add a cube") - {"board-game-cruise"},
        ),
        ((LAUNCH, "board family ticket", "pay 2 food 2 oxygen 2 fuel"), set()),
    ],
)
def test_the_moments_of_a_turn(moves, expected):
    def reach(table):
        table.schedule(tickets="F").play(*moves)

    assert_playable(reach, expected | cards_for("your turn"))


def test_the_moment_of_a_destination():
    def reach(table):
        table.in_space(2, "A").play("advance ship1")

    assert_playable(reach, cards_for("a ship is at a destination", "your turn"))


def test_the_moment_of_a_goals_cube():
    def reach(table):
        table.develop(0, "E12", "E23", "E34", "E45", "E56").play("meeting", "done")

    assert_playable(reach, cards_for("you add a cube", "your turn"))


@pytest.mark.rule("GC-30.10")
def test_the_moment_of_a_bump_in_a_rivals_turn():
    def reach(table):
        table.worker(0, "L1").play("place worker L1")

    assert_playable(reach, cards_for("an opponent bumps"), turn=1)


def test_the_moment_of_the_final_recall():
    def reach(table):
        table.track([1] * 4, [1] * 6, [1] * 5, meetings=2).pass_turns()

    assert_playable(reach, {"productive-meeting"}, turn=2)


@pytest.mark.rule("GC-30.6")
def test_the_gray_tokens_development_takes_development_cards():
    def reach(table):
        table.begin("schedule-cruise").play("schedule slot1", "flip gray-development")

    assert_playable(reach, cards_for("Build a Development", "your turn"))
