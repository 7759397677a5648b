"""Her turn, her levels, her goals and the end of the game (GCS-4, GCS-8, GCS-9)."""

from dataclasses import replace

import pytest

from spaceport.games.cruise.rules.turns import EndGame, StartJumps
from spaceport.games.cruise.state import FINAL_TURNS, JUMPS
from support.cruise.solo import RACHEL, SoloTable
from support.cruise.table import NEUTRAL, NPC

rule = pytest.mark.rule

LINKS = ("E12", "E23", "E34", "E45", "E56", "E61")
SOLO_GOALS = {"easy": (7, 8, 3), "medium": (6, 6, 2), "hard": (5, 4, 2)}
LEVELS = [level + plus for level in SOLO_GOALS for plus in ("", "+")]


def all_at_work(level):
    return SoloTable(level).worker(RACHEL, "L1").worker(RACHEL, "L2")


def jumping(table):
    table.state.phase, table.state.meetings_held = JUMPS, 2
    table.state.steps = [EndGame(-1), StartJumps(RACHEL)]
    return table


@rule("GCS-4.1")
def test_she_advances_then_acts_then_checks_her_goals():
    table = SoloTable("hard").fleet(2, 2, flown=[0]).in_space(16, "R", stop=1, seat=RACHEL)
    table.give(RACHEL, goals=(1,), idle=[0, 0]).cards(1, 2).turn()

    assert table.lines("MeetingCalled") == []  # The pilot who landed takes the other ship up.
    assert [ship["flight"] is None for ship in table.her["ships"]] == [True, False]
    assert table.view()["goals"][2]["claimed"] == [RACHEL]


@rule("GCS-4.2", "GCS-4.13", "GCS-8.1")
@pytest.mark.parametrize("level", ["easy", "easy+", "medium", "medium+"])
def test_with_an_empty_break_room_she_only_calls_a_meeting(level):
    table = all_at_work(level)

    assert table.her_change() == {"vp": 2}
    assert (table.network(), table.her["idle_workers"], table.drawn()) == ({}, 2, [])


@rule("GCS-4.2")
def test_with_one_worker_left_she_draws_a_card():
    assert SoloTable().worker(RACHEL, "L1").turn().drawn() == [8]


@rule("GCS-4.14", "GCS-8.1")
@pytest.mark.parametrize("level", ["hard", "hard+"])
def test_on_hard_one_action_follows_her_meeting(level):
    table = all_at_work(level).cards(3, 9).turn()

    assert (table.chosen_actions(), table.network(), table.her["vp"]) == (["Build Segments"], {}, 7)


@rule("GCS-4.15")
def test_a_launch_after_a_meeting_needs_a_worker():
    home = all_at_work("hard").fleet(2).cards(1, 2).turn()
    away = SoloTable("hard").fleet(2, 2, 2).cards(1, 2)
    away.in_space(11, "A", seat=RACHEL).in_space(12, "A", seat=RACHEL, index=1).turn()

    assert (home.chosen_actions(), home.her["idle_workers"]) == (["Launch (2+ segments)"], 1)
    assert away.chosen_actions() == ["Build Segments"]


@rule("GCS-4.3", "GCS-4.10")
def test_with_neither_action_possible_she_places_a_worker_and_stops():
    table = SoloTable().fleet(3, 3, 3).give(RACHEL, vp=0).cards(3, 9).turn()

    assert (table.chosen_actions(), table.drawn(), table.network()) == ([], [3], {"L3": RACHEL})


@rule("GCS-4.4", "GCS-4.10")
def test_a_launch_places_no_worker_and_earns_no_second_action():
    table = SoloTable("hard").fleet(2).worker(0, "L3").cards(1, 3).turn()

    assert (table.chosen_actions(), table.network()) == (["Launch (2+ segments)"], {"L3": 0})


@rule("GCS-4.5")
def test_she_places_an_expert_if_she_has_one():
    table = SoloTable().expert(RACHEL).turn()

    assert table.view()["locations"][1]["worker"] == {"owner": RACHEL, "expert": True}
    assert (table.her["idle_workers"], table.her["idle_experts"]) == (2, 0)


@rule("GCS-4.6")
def test_she_goes_on_clockwise_past_her_own_workers():
    table = SoloTable().worker(RACHEL, "L6").worker(RACHEL, "L1", expert=True).cards(8, 6).turn()

    assert table.network() == dict.fromkeys(("L1", "L2", "L6"), RACHEL)
    assert "GCS-4.6" in [line["rule"] for line in table.lines("Explained")]


@rule("GCS-4.7")
def test_the_person_whom_she_bumps_chooses_a_bonus_before_she_acts():
    table = SoloTable().worker(0, "L2").turn()

    assert (table.prompt, table.chosen_actions()) == ("funding", [])
    assert table.change("fund ads") == {"ads": 1}
    assert table.chosen_actions() == ["Draw Agenda Cards"]


@rule("GCS-4.7")
def test_an_npc_that_she_bumps_skips_her_worker_and_bumps_the_person():
    table = SoloTable().worker(NPC, "L2").worker(RACHEL, "L3").worker(0, "L4").turn()

    assert table.network() == {"L2": RACHEL, "L3": RACHEL, "L4": NPC}
    assert table.prompt == "funding"


@rule("GCS-4.8")
def test_her_first_action_is_free_wherever_her_worker_stands():
    table = SoloTable().develop(0, "E23").cards(3, 2)

    assert table.change("end") == {}
    assert table.chosen_actions() == ["Build Segments"]


@rule("GCS-4.9", "GCS-8.1", "GCS-8.2", "GCS-10.1")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(
    ("support", "owner", "links", "levels"),
    [
        (9, None, (), "easy medium hard"),  # Build Segments is at her own location.
        (8, None, (), ""),
        (8, NEUTRAL, ("E12",), ""),
        *((8, owner, ("E23",), "medium hard") for owner in (NEUTRAL, NPC, 0, RACHEL)),
        (10, RACHEL, ("E34",), "medium hard"),
        (7, RACHEL, ("E12", "E23"), ""),
    ],
)
def test_a_second_action_needs_the_first_within_reach(level, support, owner, links, levels):
    table = SoloTable(level).develop(owner, *links).cards(3, support).turn()

    assert table.drawn() == [3, support][: 1 + (level.rstrip("+") in levels)]


@rule("GCS-4.9", "GCS-4.10")
@pytest.mark.parametrize(
    ("card", "support", "arrange", "deed"),
    [
        (4, 7, lambda table: table, "Develop Network"),
        (6, 7, lambda table: table, "Develop Technology"),
        (4, 7, lambda table: table.give(RACHEL, built=[3, 0, 0]), "Hire Expert"),
        (8, 6, lambda table: table, "Draw Agenda Cards"),
        (8, 6, lambda t: t.without_agendas("pivot", "windfall", "cargo-hold"), "Refill Agenda"),
        (10, 4, lambda table: table, "Gain Resources"),
        (10, 4, lambda table: table.silo(0, 0, 0), "Refill Silo"),
        (12, 5, lambda table: table, "Advertise"),
    ],
)
def test_each_action_matches_its_board_action(card, support, arrange, deed):
    table = arrange(SoloTable()).cards(card, support).turn()

    assert table.chosen_actions()[0].startswith(deed)
    assert table.drawn() == [card, support]


@rule("GCS-4.10")
@pytest.mark.parametrize("support", [8, 9])
def test_refreshing_the_blueprints_earns_no_second_action(support):
    table = SoloTable().fleet(3, 3, 3).cards(3, support).turn()

    assert table.chosen_actions() == ["Refresh Blueprints"]


@rule("GCS-4.11")
def test_the_second_action_has_a_new_support_card_no_worker_and_no_third():
    table = SoloTable().give(RACHEL, built=[1, 0, 0]).develop(RACHEL, "E23")
    table.fleet(0).cards(1, 3, following=5).turn()

    assert table.chosen_actions() == ["Build Segments"] * 2
    assert table.network() == {"L3": RACHEL}
    # Positions 3 and 4, and after the slide, position 5 and on to the top.
    assert table.segments(RACHEL)[0] == ["fun-fair", "laser-tag", "tea-room"]


@rule("GCS-4.12")
@pytest.mark.parametrize(
    ("owners", "reputation", "change"),
    [
        ((0,), 6, {"money": 2}),
        ((0, NEUTRAL), 7, {"money": 1}),
        ((0,), 15, {}),
        ((0, RACHEL), 0, {}),
        ((NEUTRAL, NPC), 0, {}),
    ],
)
def test_the_bank_pays_the_person_for_a_link_that_she_needs(owners, reputation, change):
    table = SoloTable("medium").give(RACHEL, reputation=reputation).cards(3, 8)
    for owner in owners:
        table.develop(owner, "E23")

    assert table.change("end") == change
    assert (len(table.drawn()), table.her["money"]) == (2, 0)


@rule("GCS-4.16")
def test_reach_and_the_fee_are_judged_after_her_first_action():
    built = SoloTable("medium").cards(4, 12).turn()  # She builds on E61 and reaches L1 over it.
    risen = SoloTable("medium").give(RACHEL, reputation=6).develop(0, "E12").cards(4, 8)

    assert built.drawn() == [4, 12]
    assert risen.change("end") == {"money": 1}


@rule("GCS-8.3", "GCS-8.4", "GCS-10.2")
@pytest.mark.parametrize("level", LEVELS)
def test_only_with_a_plus_does_a_returning_expert_earn_two_bonuses(level):
    bonuses = 2 if level.endswith("+") else 1
    meeting = all_at_work(level).worker(RACHEL, "L3", expert=True)
    bumped = SoloTable(level, expert_tile=5).worker(RACHEL, "L3", expert=True).persons_turn()
    landing = SoloTable(level).fleet(2).expert(RACHEL).cards(1, 2).give(RACHEL, idle=[0, 1]).turn()
    landing.pass_turns(2)
    hiring = SoloTable(level).give(RACHEL, built=[3, 0, 0]).cards(4, 3)

    assert meeting.her_change() == {"vp": 2 + bonuses}
    assert bumped.change("place worker L3", seat=RACHEL) == {"vp": bonuses}
    assert hiring.her_change() == {"vp": 1}
    before = len(landing.game.log())
    lines = landing.pass_turns().game.log()[before:]
    landed = [line["type"] for line in lines].index("ShipAdvanced")
    assert [line["rule"] for line in lines[landed + 1 : landed + 3]].count("GC-7.3") == bonuses


def reaching(table, goal, amount):
    if goal == 0:
        return table.develop(RACHEL, *(*LINKS[3:], "T1", "T2", "T3", "T4")[:amount])
    if goal == 1:
        return table.fleet(*(min(3, max(0, amount - 3 * ship)) for ship in range(3)))
    return table.fleet(0, 0, 0, flown=range(amount))


@rule("GCS-8.1", "GCS-8.5", "GCS-8.7", "GCS-8.8", "GCS-10.4")
@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("goal", range(3))
def test_she_meets_her_own_goals_whatever_the_tile_shows(level, goal):
    needed = SOLO_GOALS[level.rstrip("+")][goal]
    short = reaching(SoloTable(level, goal_tile=4), goal, needed - 1).turn()
    met = reaching(SoloTable(level, goal_tile=4), goal, needed)
    met.state.goal_levels = [0, 0, 0]
    shown = met.turn().view()["goals"][goal]

    assert (short.cubes()[0], short.her["wings"]) == ([], 1)
    assert (met.cubes()[0], met.her["wings"]) == ([RACHEL], 2)
    assert (shown["claimed"], shown["level"], shown["amounts"][RACHEL]) == ([RACHEL], 2, needed)


@rule("GCS-8.5", "GCS-8.7")
def test_the_persons_claim_does_not_raise_her_amount_and_she_claims_once():
    table = reaching(SoloTable("hard"), 0, 5).give(goals=(0,))
    table.state.goal_levels[0] = 2

    assert table.turn().view()["goals"][0]["claimed"] == [0, RACHEL]
    assert table.pass_turns().view()["players"][RACHEL]["wings"] == 2


@rule("GCS-9.1")
def test_she_scores_at_an_annual_meeting_and_the_npc_grows():
    table = SoloTable().worker(NPC, "L4").track(first=[RACHEL, RACHEL, 0])
    table.give(RACHEL, goals=(0,), reputation=1).turn()

    assert table.points("meeting-1") == [1, 2 * (2 + 1)]
    assert table.view()["locations"][3]["worker"] == {"owner": NPC, "expert": True}
    assert list(table.developments().values()) == [[NPC]] * 3


@rule("GCS-9.2")
def test_she_finishes_the_round_and_then_both_recall_and_take_a_last_turn():
    table = SoloTable().track([NEUTRAL] * 3, [NEUTRAL] * 4, [0] * 3, meetings=2).worker(0, "L5")

    assert table.change("end", "fund money", seat=RACHEL) == {"vp": 1}
    assert (table.view()["phase"], table.network(), table.drawn()) == (FINAL_TURNS, {}, [8])
    assert table.pass_turns().game.over
    assert table.drawn()[:2] == [8, 2]


@rule("GCS-9.3", "GCS-9.4")
@pytest.mark.parametrize(
    ("cruise", "stop", "upgrades", "reputation", "sight", "vp"),
    [
        (11, -1, ("A1",), 0, "adventurous", 2 * 4),  # F S R A
        (11, -1, (), 0, "family", 2 * 3),
        (10, 0, (), 0, "earth", 1),  # A S
        (10, 0, (), 18, "space", 2),
        (10, 0, (), 17, "space", 1),
    ],
)
def test_her_ships_jump_to_the_earliest_best_stop(cruise, stop, upgrades, reputation, sight, vp):
    table = SoloTable().fleet(3).in_space(cruise, "AR", stop=stop, seat=RACHEL)
    table.upgrade(*upgrades, seat=RACHEL).give(RACHEL, reputation=reputation)
    jumping(table)

    assert table.points("excursions")[RACHEL] + table.points("bonuses")[RACHEL] == vp
    flight = table.flight()
    stops = table.game.spec.catalogue()["cruises"][f"cruise-{cruise}"]["stops"]
    assert stops[flight["stop"] if flight else -1] == sight


@rule("GCS-9.4")
def test_a_token_that_she_can_drop_counts_for_her_jump():
    table = SoloTable().fleet(2).in_space(17, "R", token="gray-ads", seat=RACHEL)  # S R F
    jumping(table.upgrade("R1", "R2", "F1", "F2", "F3", seat=RACHEL))

    assert (table.her["upgrades"][-1], table.points("excursions")[RACHEL]) == ("R3", 6)


@rule("GCS-9.3", "GCS-8.3")
@pytest.mark.parametrize(("level", "lands", "vp"), [("easy", False, 3), ("easy+", True, 2 * 2)])
def test_a_landing_counts_what_its_pilot_would_earn(level, lands, vp):
    table = SoloTable(level).fleet(2).in_space(16, "R", seat=RACHEL)
    ships = table.tokens_gone("brown-vp", seat=RACHEL).state.players[RACHEL].ships
    ships[0] = replace(ships[0], expert=True)

    assert (jumping(table).flight() is None) == lands
    assert table.points("excursions")[RACHEL] + table.points("bonuses")[RACHEL] == vp


@rule("GCS-9.5", "GCS-9.6", "GCS-9.7", "GCS-9.8")
def test_her_final_score():
    table = SoloTable().fleet(3, flown=[0]).track(third=[RACHEL, RACHEL])
    table.ship("burger-bar", "spacewalk", seat=RACHEL, index=1, cockpit=4)
    jumping(table.give(RACHEL, reputation=11, built=[2, 2, 3], goals=(0,)))
    expected = {
        "leftovers": 0,
        "meeting-3": 2 * (2 + 1),
        "reputation": 8,
        "segments": 3 + 5,
        "developments": 15,
        "cockpits": (1 + 3) + (5 + 5 - 5),
    }

    assert {line: table.points(line)[RACHEL] for line in expected} == expected
    assert table.game.scores[RACHEL] == 5 + sum(expected.values())


@rule("GCS-9.9")
@pytest.mark.parametrize(
    ("vp", "cubes", "winners"), [(2, [RACHEL], (0,)), (0, [0], ()), (1, [0], (0,)), (1, [], ())]
)
def test_the_person_wins_with_more_vp_or_by_the_tie_breaks(vp, cubes, winners):
    # Besides her 5 VP and the person's `vp`, her cockpit scores 1 and their leftovers 5.
    game = jumping(SoloTable().give(vp=vp).track(first=cubes)).game

    assert game.scores[0] - game.scores[RACHEL] == vp - 1
    assert game.winners == winners


@pytest.mark.rule("GCS-8.8")
@pytest.mark.parametrize("claimed", [(), (0,)])
def test_the_log_says_when_her_goal_raises_one_that_is_still_open(claimed):
    table = reaching(SoloTable("easy", goal_tile=4), 0, SOLO_GOALS["easy"][0])
    table.state.goal_levels = [0, 0, 0]
    log = table.give(0, goals=claimed).turn().game.log()

    told = [line["text"] for line in log if line["type"] == "GoalAccomplished"]
    assert ["raises your goal" in text for text in told] == [not claimed]
