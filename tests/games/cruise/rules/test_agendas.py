"""Drawing, refilling and playing agenda cards (GC-17, GC-19)."""

import pytest

from support.cruise.table import Table

DISPLAY = ["pivot", "windfall", "angel-investor", "cargo-hold"]
DRAW = ("place worker L6", "act draw-agendas")
REFILL = ("act refill-agendas", "refill")
SIX_CARDS = (
    "connections",
    "overtime",
    "benefactor",
    "early-bird",
    "double-duty",
    "marketing-blitz",
)


def hand(table):
    return set(table.view(0)["hand"])


@pytest.mark.rule("GC-17.1", "GC-17.5")
@pytest.mark.parametrize(
    ("last", "taken"), [("pick cargo-hold", {"windfall", "cargo-hold"}), ("done", {"windfall"})]
)
def test_one_or_two_cards_are_drawn_and_their_slots_stay_empty(last, taken):
    table = Table()
    assert table.change(*DRAW, "pick windfall", last) == {}
    assert (hand(table), table.prompt) == (taken, "action")
    assert table.play("done", "end").view()["agendas"] == [
        None if card in taken else card for card in DISPLAY
    ]


@pytest.mark.rule("GC-17.2", "GC-17.7")
def test_the_top_discard_costs_a_reputation_and_the_deck_is_no_source():
    table = Table().give(reputation=3).discard_pile("overtime", "benefactor").play(*DRAW)
    assert table.offered("pick") == {*DISPLAY, "benefactor"}
    assert table.change("pick benefactor", "pick overtime") == {"reputation": -2}


@pytest.mark.rule("GC-17.2", "GC-17.7")
@pytest.mark.parametrize(
    ("move", "cards"), [("pick overtime", {"overtime"}), ("pick pivot", {"pivot"}), ("done", set())]
)
def test_an_engines_card_is_gained_the_same_way_or_forgone(move, cards):
    table = Table().discard_pile("overtime")
    table.state.engine_bays[0] = 13
    table.play("place worker L3", "act acquire-ship", "acquire bay1", move)
    assert (hand(table), table.prompt) == (cards, "action")


@pytest.mark.rule("GC-17.7")
def test_with_no_card_on_show_none_can_be_drawn():
    table = Table()
    table.state.agendas = [-1] * 4
    table.play("place worker L6").refuses("act draw-agendas", "GC-17.7", "empty")


@pytest.mark.rule("GC-17.3")
@pytest.mark.parametrize("verb", ["play", "spend"])
def test_a_card_played_in_this_turn_cannot_be_taken_back(verb):
    Table().hand("marketing-blitz").play(f"{verb} marketing-blitz", *DRAW).refuses(
        "pick marketing-blitz", "GC-17.3", "played that card"
    )


@pytest.mark.rule("GC-17.4")
def test_a_card_discarded_for_the_silo_may_be_taken_back():
    table = Table().develop(0, "E45", "E56").hand("overtime")
    table.play(
        "place worker L5",
        "act refill-silo",
        "restock food overtime",
        "act draw-agendas",
        "pick overtime",
    )
    assert hand(table) == {"overtime"}


@pytest.mark.rule("GC-17.6")
@pytest.mark.parametrize("verb", ["discard", "play", "spend"])
def test_a_sixth_card_is_played_or_discarded_at_the_end_of_the_turn(verb):
    table = Table().hand(*SIX_CARDS).play("meeting", "done", "end")
    assert table.prompt == "card-limit"
    table.play(f"{verb} marketing-blitz")
    assert (table.seat, len(hand(table))) == (1, 5)


@pytest.mark.rule("GC-2.10", "GC-17.8")
@pytest.mark.parametrize(
    ("card", "more", "gain"),
    [
        ("pivot", ["gain 1 food"], {"food": 1}),
        ("windfall", [], {"money": 1}),
        ("angel-investor", [], {"ads": 1}),
        ("cargo-hold", [], {"reputation": 1}),
    ],
)
def test_refilling_pays_the_bonus_of_an_empty_slot(card, more, gain):
    assert Table().change(*DRAW, f"pick {card}", "done", *REFILL, *more, "done") == gain


@pytest.mark.rule("GC-17.8", "GC-17.9", "GC-17.10", "GC-X14")
@pytest.mark.parametrize(
    ("first", "top"), [("pivot", "angel-investor"), ("angel-investor", "pivot")]
)
def test_refilling_discards_the_rest_in_the_players_order_and_deals_four(first, top):
    table = Table().play(*DRAW, "pick windfall", "pick cargo-hold")
    assert table.change(*REFILL, f"discard {first}") == {"money": 1, "reputation": 1}
    assert table.view()["discards"] == [first, top]
    assert len(set(table.view()["agendas"]) - {None, *DISPLAY}) == 4


@pytest.mark.rule("GC-17.10", "GC-17.11", "GC-17.12")
def test_the_discards_make_a_new_deck_and_the_top_slots_stay_empty_if_it_runs_out():
    table = Table().play(*DRAW, "pick windfall", "pick cargo-hold")
    table.state.deck = (13,)
    view = table.play(*REFILL, "done").view()
    assert (view["agendas"][0], set(view["agendas"][1:3]), view["agendas"][3]) == (
        "overtime",
        {"pivot", "angel-investor"},
        None,
    )
    assert (view["discards"], view["deck_size"]) == ([], 0)


@pytest.mark.rule("GC-17.13")
def test_a_full_display_may_be_refilled_for_nothing():
    table = Table()
    assert table.change("place worker L6", *REFILL, "done") == {}
    assert set(table.view()["discards"]) == set(DISPLAY)


@pytest.mark.rule("GC-19.1", "GC-19.3", "GC-19.5")
@pytest.mark.parametrize(("verb", "gain"), [("play", {"ads": 3}), ("spend", {"fuel": 1})])
def test_a_card_gives_its_ability_or_its_resource_and_is_discarded(verb, gain):
    table = Table().hand("marketing-blitz")
    assert table.change(f"{verb} marketing-blitz") == gain
    assert (hand(table), table.view()["discards"], table.prompt) == (
        set(),
        ["marketing-blitz"],
        "main",
    )


@pytest.mark.rule("GC-11.2", "GC-19.3")
def test_a_cards_resource_needs_room_outside_a_payment():
    assert Table().give(food=2).hand("overtime").change("spend overtime") == {}


@pytest.mark.rule("GC-19.4", "GC-X16")
def test_a_card_stands_in_for_a_resource_without_room():
    table = Table().give(money=2, food=2).hand("overtime")
    table.play(
        "place worker L1",
        "act build-development",
        "develop food E12",
        "spend overtime",
        "pay 2 money 3 food",
    )
    assert (table.goods()["money"], table.goods()["food"], table.developments()) == (
        0,
        0,
        {"E12": [0]},
    )


@pytest.mark.rule("GC-11.2", "GC-19.4")
def test_a_payment_is_no_way_to_store_beyond_the_limit():
    table = Table().give(food=2).hand("overtime")
    table.play(
        "place worker L1",
        "act build-development",
        "develop food E12",
        "spend overtime",
        "pay 5 money",
    )
    assert table.goods()["food"] == 2


@pytest.mark.rule("GC-19.5")
def test_an_ability_that_names_a_moment_waits_for_it():
    table = Table().hand("early-bird").refuses("play early-bird", "GC-19.6", "not the moment")
    assert table.change("place worker L1", "play early-bird") == {"money": 4}


@pytest.mark.rule("GC-1.8", "GC-19.6")
def test_a_card_with_a_corner_icon_changes_only_what_it_shows():
    table = (
        Table().hand("hiring-bonus", "last-minute-purchase").refuses("play hiring-bonus", "GC-19.6")
    )
    table.play("place worker L1", "act hire-expert").refuses("play last-minute-purchase", "GC-19.6")
    assert table.change("play hiring-bonus", "hire tower") == {"money": -8}


@pytest.mark.rule("GC-19.7", "GC-19.8", "GC-19.9")
@pytest.mark.parametrize("order", [["connections", "benefactor"], ["benefactor", "connections"]])
def test_cards_combine_and_reach_the_public_pile_in_the_order_played(order):
    table = Table().hand(*order).play("place worker L1", "act build-development")
    assert table.change(*(f"play {card}" for card in order), "develop food E12") == {
        "reputation": 1
    }
    assert table.view(2)["discards"] == order


@pytest.mark.rule("GC-19.9")
def test_a_card_that_names_a_rivals_move_is_played_in_their_turn():
    table = Table(turn=1).worker(0, "L2").hand("helping-hand")
    assert table.change("place worker L2", "play helping-hand", *["fund vp"] * 4) == {"vp": 4}
    assert table.seat == 1
