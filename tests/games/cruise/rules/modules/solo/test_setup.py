"""Rachel's setup, what she lacks, and her cards (GCS-1 to GCS-3)."""

import re
from importlib import resources

import pytest

import spaceport
from spaceport.games.cruise.components.basics import NONE
from spaceport.games.cruise.rules import setup
from spaceport.games.cruise.rules.names import BLUEPRINT
from support.cruise.component_list import PLACES
from support.cruise.solo import RACHEL, SoloTable
from support.cruise.table import NEUTRAL, NPC

rule = pytest.mark.rule

PAGE = (resources.files("spaceport.games.cruise") / "reference" / "solo.md").read_text(
    encoding="utf-8"
)
CARDS = {
    int(cells[0]): cells[1:]
    for cells in (
        row.split(" | ") for row in re.findall(r"^  \| (\d+ \|.*) \|$", PAGE, re.MULTILINE)
    )
}
LINKS = ("E12", "E23", "E34", "E45", "E56", "E61")
FROM_THE_TOP = ("casino", "arcade", "fun-fair", "laser-tag", "tea-room")
SEEDS = range(20)


def positions(card):
    """Her picks of 6, 5 and 4, as the reference prints them."""
    return [int(cell) for cell in CARDS[card][-3:]]


def location_id(cell):
    return PLACES[cell.partition(" (")[0]]


def fresh(seed=1, **options):
    return spaceport.new_game("cruise", 1, seed, options)


@rule("GCS-1.1", "GCS-1.2")
@pytest.mark.parametrize(("kind", "neutral_cubes"), [("standard", []), ("intro", [NEUTRAL])])
def test_the_table_is_set_for_two_with_the_npc(kind, neutral_cubes):
    view = fresh(setup=kind).view(0)

    assert [(year["size"], year["cubes"]) for year in view["progress"]] == [
        (3, []),
        (4, neutral_cubes),
        (3, []),
    ]
    assert len(view["cruises"]) == 4
    assert [each["worker"]["owner"] for each in view["locations"] if each["worker"]] == [NPC, NPC]


@rule("GCS-1.3", "GCS-1.4", "GCS-1.5", "GCS-1.10")
@pytest.mark.parametrize("seed", range(4))
def test_she_is_second_and_has_set_up_before_the_first_pick(seed):
    game = fresh(seed)
    view = game.view(0)
    her = view["players"][RACHEL]

    assert (view["first"], game.to_move, view["prompt"]["kind"]) == (0, (0,), "setup-development")
    assert (her["vp"], her["reputation"], her["idle_workers"]) == (5, 1 + 1, 2)
    assert (her["money"], her["ads"], her["hand_size"], her["blueprints"]) == (0, 0, 0, [])
    assert [(row["amount"], row["built"]) for row in her["storage"]] == [(0, 1), (0, 0), (0, 0)]
    assert (len(her["tower"]), len(her["ships"])) == (8, 1)
    assert [goal["claimed"] for goal in view["goals"]] == [[], [], []]
    assert (view["rachel"]["card"], view["rachel"]["cards_left"]) == (None, 12)


@rule("GCS-1.6")
def test_the_level_is_chosen_and_the_deck_shuffled():
    assert fresh().view(0)["rachel"]["level"] == "medium"
    assert fresh(rachel="hard+").view(0)["rachel"]["level"] == "hard+"
    assert {fresh(seed).view(0)["rachel"]["support"] for seed in range(80)} == set(range(1, 13))


def test_options_that_do_not_suit_the_seats_are_refused():
    with pytest.raises(ValueError, match="needs a game of 1 seat"):
        spaceport.new_game("cruise", 2, 1, {"rachel": "hard"})
    with pytest.raises(ValueError, match="cannot be first"):
        fresh(first=1)


@rule("GCS-1.7", "GCS-8.6")
def test_her_first_development_goes_on_the_first_empty_link_from_n6():
    moved_on = 0
    for seed in SEEDS:
        view = fresh(seed).view(0)
        start = positions(view["rachel"]["support"])[0] - 1
        clockwise = [link["owners"] for link in view["links"][start:] + view["links"][:start]]
        assert next(owners for owners in clockwise if owners != [NEUTRAL]) == [RACHEL]
        assert view["goals"][0]["amounts"][RACHEL] == 1
        moved_on += clockwise[0] == [NEUTRAL]
    assert moved_on


@rule("GCS-1.8", "GCS-1.9")
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.patches_engine
def test_she_discards_a_blueprint_and_an_agenda_card(seed, monkeypatch):
    game = fresh(seed)
    view = game.view(0)
    monkeypatch.setattr(setup.rachel, "set_up", lambda state: None)
    dealt = fresh(seed).state.offer
    slot = 6 - positions(view["rachel"]["support"])[1]

    gone, dealt[slot - 1] = dealt[slot - 1], NONE
    assert view["offer"] == [BLUEPRINT.ids.get(each) for each in dealt]
    assert game.state.scrapped == (gone,)
    assert (len(view["discards"]), view["deck_size"]) == (1, 36 - 4 - 1 - 1)


@rule("GCS-2.3")
def test_her_reputation_turns_into_vp_at_both_ends():
    assert SoloTable().give(RACHEL, reputation=17).alone(12, 1).her_change() == {
        "reputation": 1,
        "vp": 1,
    }
    assert SoloTable().fleet(3, 3, 3).give(RACHEL, goals=(1,)).alone(3, 1).her_change() == {
        "vp": -1
    }


@rule("GCS-2.4")
def test_a_loss_that_she_cannot_pay_stops_at_zero():
    table = SoloTable().fleet(2).give(RACHEL, vp=1).cards(1, 4)  # 2 fuel short

    assert table.turn().her["vp"] == 0 + 1 + 2


@rule("GCS-2.5")
@pytest.mark.parametrize(("gone", "vp"), [((), 1), (("brown-vp",), 2), (("brown-ads",), 1)])
def test_her_funding_bonus_is_always_vp(gone, vp):
    table = SoloTable().worker(RACHEL, "L2").tokens_gone(*gone, seat=RACHEL)
    table.persons_turn()

    assert table.change("place worker L2", seat=RACHEL) == {"vp": vp}


@rule("GCS-2.6")
def test_the_expert_tile_does_nothing_for_her():
    table = SoloTable(expert_tile=1).expert(RACHEL).worker(0, "L2").alone(8, 2)

    assert table.change("end", "fund money", seat=RACHEL) == {}


@rule("GCS-2.6")
def test_technologies_do_nothing_for_her():
    table = SoloTable().fleet(2).develop(RACHEL, "T1", "T2", "T3", "T4").cards(1, 4)

    assert table.her_change() == {"vp": 1 + 2 - 2}  # No technology saves her a fuel.


@rule("GCS-2.6")
def test_an_upgrade_gives_her_no_ability():
    table = SoloTable().fleet(2).in_space(10, "A", token="gray-ads", seat=RACHEL).alone(8, 2)
    table.track(first=[RACHEL])

    assert table.her_change() == {"vp": 4}  # A1 would pay for her cube.
    assert table.her["upgrades"] == ["A1"]


@rule("GCS-2.7")
@pytest.mark.parametrize("moves", [("rent T1",), ("place worker L1", "act purchase-supplies")])
def test_the_fee_for_her_development_goes_to_the_bank(moves):
    table = SoloTable().develop(RACHEL, "E12", "T1")
    table.persons_turn()

    assert table.change(*moves) == {"money": -2}
    assert table.her["money"] == 0
    assert "to the bank" in table.lines("FeePaid")[0]["text"]


@rule("GCS-3.1", "GCS-10.3")
def test_the_twelve_cards_are_those_of_the_reference():
    catalogue = fresh().spec.catalogue()
    names = catalogue["solo_actions"]

    assert len(CARDS) == 12
    assert [
        (names[card["first_choice"]], names[card["fallback"]], card["numbers"], card["location"])
        for card in catalogue["solo_cards"]
    ] == [
        (first, fallback, [int(each) for each in numbers.split(",")], location_id(location))
        for first, fallback, numbers, location, *_ in CARDS.values()
    ]


@rule("GCS-3.1", "GCS-4.3")
@pytest.mark.parametrize("card", CARDS)
def test_each_card_takes_its_first_choice_if_it_can(card):
    table = SoloTable().fleet(3, 0).give(RACHEL, built=[3, 0, 0]).silo(3, 3, 3)

    assert table.alone(card, 8 if card == 2 else 2).turn().chosen_actions() == [CARDS[card][0]]


@rule("GCS-3.1", "GCS-4.3")
@pytest.mark.parametrize("card", CARDS)
def test_each_card_takes_its_fallback_otherwise(card):
    table = SoloTable().silo(0, 0, 0).without_agendas("pivot", "windfall", "cargo-hold")
    for slot in range(1, 5):
        table.tickets(f"slot{slot}", "A")
    if card == 3:
        table.fleet(3, 3, 3)

    assert table.alone(card, 8 if card == 2 else 2).turn().chosen_actions() == [CARDS[card][1]]
    assert any(f"over {CARDS[card][0]}: " in line["text"] for line in table.lines("Explained"))


@rule("GCS-3.2", "GCS-3.4", "GCS-3.5", "GCS-4.5")
@pytest.mark.parametrize("support", CARDS)
def test_the_support_card_gives_the_location_and_the_positions(support):
    def after(*cards):
        return SoloTable().alone(next(card for card in cards if card != support), support).turn()

    n6, n5, n4 = positions(support)

    assert after(4, 5).developments() == {LINKS[n6 - 1]: [RACHEL]}
    assert after(1, 2).segments(RACHEL)[0][0] == FROM_THE_TOP[n5 - 1]
    assert after(8, 9).view()["agendas"][5 - n4 - 1] is None
    assert after(8, 9).network() == {location_id(CARDS[support][3]): RACHEL}


@rule("GCS-3.3")
def test_with_an_empty_deck_the_first_card_drawn_supports():
    table = SoloTable("medium").cards(3, 9, following=4).turn()

    assert table.drawn() == [3, 9]
    assert (table.view()["rachel"]["support"], table.view()["rachel"]["cards_left"]) == (4, 0)
    assert table.view()["discards"] == ["pivot", "cargo-hold"]  # From position 4.


@rule("GCS-3.7")
def test_all_twelve_cards_are_drawn_before_any_comes_again():
    game = fresh(rachel="hard")
    spaceport.play_out(game, [spaceport.bot("cruise", "random", 1)])
    drawn = [line["data"]["card"] for line in game.log() if line["type"] == "SoloCardDrawn"]

    assert sorted(drawn[:12]) == sorted(drawn[12:24]) == list(range(1, 13))
    assert drawn[:12] != drawn[12:24]
