"""Each expert tile: for an expert, not for a normal worker, and for any worker with upgrade R3."""

import pytest

from support.cruise.table import NEUTRAL, Table

BUY_ADS = ("act purchase-supplies", "buy ads", "done")


class Crew:
    """Which kind of worker seat 0 uses, and whether it has the ability."""

    def __init__(self, kind, upgrades=()):
        self.kind, self.upgrades = kind, upgrades
        self.able = kind == "expert" or bool(upgrades)

    def table(self, tile):
        return Table(expert_tile=tile).expert().upgrade(*self.upgrades)


EXPERT = Crew("expert")
every_crew = pytest.mark.parametrize(
    "crew", [EXPERT, Crew("worker"), Crew("worker", ["R3"])], ids=["expert", "worker", "R3"]
)


@every_crew
def test_bump_funding_pays_the_bumper_too(crew):
    table = crew.table(1).worker(1, "L1").play(f"place {crew.kind} L1")
    assert table.change("fund vp", seat=1) == {"vp": 1}
    assert table.change(*["fund vp"] * crew.able) == ({"vp": 1} if crew.able else {})
    assert table.prompt == "action"


@pytest.mark.parametrize("tile", range(1, 7))
def test_only_bump_funding_pays_for_a_bump_and_never_for_an_empty_location(tile):
    assert EXPERT.table(tile).play("place expert L1").prompt == "action"
    table = EXPERT.table(tile).worker(1, "L1").play("place expert L1", "fund vp")
    assert table.prompt == ("funding" if tile == 1 else "action")


@pytest.mark.rule("GC-30.23")
@every_crew
def test_thrifty_takes_1_off_the_first_payment_of_each_action(crew):
    table = crew.table(2).blueprints("spacewalk", "starry-spa", "opera-house")
    table.begin("build-segments", crew.kind)
    assert table.change("build spacewalk ship1") == {"money": -3 + crew.able}
    assert table.change("build starry-spa ship1") == {"money": -3}
    change = table.change("act build-segments", "build opera-house ship1")
    assert change == {"money": -3 + crew.able}


@pytest.mark.rule("GC-30.23")
def test_thrifty_is_not_used_on_a_fee_or_a_bought_card_and_covers_the_extra_action():
    table = Table(technologies=(5, 2, 3, 4), expert_tile=2).expert().give(money=20)
    table.hand("trade-union", "marketing-blitz").develop(0, "T1").develop(1, "E12")
    table.develop(NEUTRAL, "E12").play("place expert L1", "play trade-union", "done")
    assert table.change("act purchase-supplies") == {"money": -4}
    assert table.change("play marketing-blitz", "pick windfall") == {"ads": 3, "money": -2}
    assert table.change("buy ads", "done") == {"ads": 2}
    assert table.change("extra purchase-supplies", "buy ads") == {"ads": 2}


@pytest.mark.rule("GC-30.7")
def test_thrifty_comes_after_the_surcharge():
    table = EXPERT.table(2).hand("financial-loophole").begin("build-segments", "expert")
    table.play("play financial-loophole")
    assert table.change("build fun-fair ship1") == {"money": -1, "vp": -1}


@pytest.mark.rule("GC-30.24")
@every_crew
def test_long_reach_follows_an_unbroken_chain_and_pays_each_link(crew):
    table = crew.table(3).develop(1, "E12", "E34").develop(0, "E23", "E56")
    table.play(f"place {crew.kind} L1").refusal("act advertise")
    assert ("gain-resources" in table.offered("act")) == crew.able
    if crew.able:
        assert table.change("act gain-resources", seat=1) == {"money": 4}


@pytest.mark.rule("GC-30.24")
@pytest.mark.parametrize(("rents", "payee"), [((), 1), (("rent E61", "rent E56"), 2)])
def test_long_reach_goes_round_the_way_that_the_player_picks(rents, payee):
    table = EXPERT.table(3).develop(0, "E23", "E34", "E45").develop(1, "E12")
    table.develop(2, "E61", "E56").play("place expert L1", *rents, "act gain-resources")
    earned = {seat: table.goods(seat)["money"] - 10 for seat in (1, 2)}
    assert earned == {1: 0, 2: 0} | {payee: 2 * payee}


@pytest.mark.rule("GC-30.25")
@every_crew
def test_no_rent_opens_links_and_technologies_for_free(crew):
    table = crew.table(4).develop(1, "E23", "T2").blueprints("spacewalk")
    table.play(f"place {crew.kind} L2").refuses("act hire-expert", "GC-6.14")
    change = table.change("act build-segments", "build spacewalk ship1")
    assert change == {"money": -2 if crew.able else -2 - 3}


@pytest.mark.rule("GC-30.25")
def test_no_rent_starts_with_a_launch_and_refunds_nothing():
    table = EXPERT.table(4).ready_to_launch(tickets="A").develop(1, "T1", "T2")
    assert table.change("rent T2", "launch ship1 expert") == {"money": -2}
    assert table.play("board adventurous ticket").offered("pay") == {"2 food 2 oxygen 1 fuel"}


def bonuses(table):
    taken = 0
    while table.prompt == "funding" and table.seat == 0:
        taken += table.change("fund vp")["vp"]
    return taken


@pytest.mark.rule("GC-30.26")
@every_crew
@pytest.mark.parametrize("occasion", ["meeting", "bump", "landing", "recall"])
def test_double_funding_pays_twice_whenever_the_worker_comes_home(crew, occasion):
    table = crew.table(5).ready_to_launch(tickets="A")
    if occasion == "landing":
        table.play(f"launch ship1 {crew.kind}", "board adventurous ticket")
        table.play("pay 2 food 2 oxygen 2 fuel").pass_turns(6).play("advance ship1", "upgrade R1")
        table.pass_turns(3).play("advance ship1")
    elif occasion == "recall":
        table.track([1] * 4, [1] * 6, [1] * 5, meetings=2).play(f"place {crew.kind} L1")
        table.pass_turns(3)
    else:
        table.play(f"place {crew.kind} L1").pass_turns(3 if occasion == "meeting" else 1)
        table.play("meeting" if occasion == "meeting" else "place worker L1")
    assert bonuses(table) == 1 + crew.able


@pytest.mark.rule("GC-30.26")
def test_double_funding_pays_twice_for_hiring():
    table = Table(expert_tile=5).give(money=12).begin("hire-expert").play("hire tower")
    assert bonuses(table) == 2


@pytest.mark.rule("GC-30.12")
@every_crew
def test_quick_launch_gives_up_the_second_action_for_a_launch(crew):
    table = crew.table(6).ready_to_launch(tickets="A").give(fuel=4).play(f"place {crew.kind} L2")
    assert not table.offered("launch")
    assert table.play(*BUY_ADS).offered("launch") == (
        {f"ship1 {crew.kind}"} if crew.able else set()
    )
    if crew.able:
        table.play(f"launch ship1 {crew.kind}", "board adventurous ticket")
        assert table.play("pay 2 food 2 oxygen 2 fuel").prompt == "end-turn"
        flight = table.player()["ships"][0]["flight"]
        assert (table.network(), flight["expert"]) == ({}, crew.kind == "expert")


@pytest.mark.rule("GC-6.20", "GC-30.23", "GC-31.6")
@pytest.mark.parametrize(
    ("action", "money"),
    [
        ("build-development", 3),
        ("hire-expert", 11),
        ("purchase-supplies", 0),
        ("build-segments", 0),
    ],
)
def test_a_thrifty_expert_is_offered_and_held_to_an_action_with_one_money_less(action, money):
    table = Table(expert_tile=2).expert().give(money=money, vp=0).blueprints("wave-pool")
    table.begin(action, "expert").refuses("done", "GC-6.20")
