"""The option `modules`, and what each choice deals."""

import pytest

import spaceport
from spaceport.games.cruise.components.basics import NEUTRAL, NONE, NPC
from spaceport.games.cruise.components.board import AREAS
from spaceport.games.cruise.components.modules import MODULES
from spaceport.games.cruise.components.ships import MATCHING, SPECIALISED
from spaceport.games.cruise.components.starting_upgrades import STARTING_UPGRADES
from spaceport.games.cruise.components.tiles import NEUTRAL_MAPS
from support.cruise.expansions import ADVANCED, SPECIAL
from support.cruise.table import Table

BOTH = ("advancements", "accommodations")
NEED_STANDARD = (ADVANCED, "new-technologies", "advancements-experts", "accommodations-experts")


def deal(*modules, seats=2, seed=1, **options):
    return spaceport.new_game("cruise", seats, seed, {"modules": list(modules), **options})


def states(*modules, seats=2, count=60):
    return [deal(*modules, seats=seats, seed=seed).state for seed in range(count)]


def cards(state):
    return {*state.deck, *state.agendas, *(card for me in state.players for card in me.hand)}


@pytest.mark.rule("GA-1.2")
@pytest.mark.parametrize("module", MODULES)
def test_each_module_is_switched_on_by_itself(module):
    for seats in (1, 2, 3, 4):
        assert deal(module, seats=seats).view(0)["modules"] == [module]


@pytest.mark.rule("GA-1.1", "GA-3.11")
@pytest.mark.parametrize(
    ("chosen", "count", "blueprints"),
    [
        (["advancements"], 7, MATCHING),
        (["accommodations"], 6, SPECIALISED),
        (BOTH, 12, SPECIALISED),
        (["advancements", SPECIAL], 7, SPECIALISED),
        (["extra-engine"], 1, range(1, 49)),
    ],
)
def test_a_game_has_one_set_of_blueprints_and_cockpit_17_only_with_the_matching_one(
    chosen, count, blueprints
):
    state = deal(*chosen).state

    assert len(state.layout.modules) == count
    assert sorted([*state.blueprint_tray, *state.offer]) == list(blueprints)
    assert (17 in [*state.cockpit_tray, *state.cockpit_bays]) == (blueprints is MATCHING)


@pytest.mark.rule("GA-1.1", "GA-13.14")
@pytest.mark.parametrize(
    ("modules", "options", "reason"),
    [
        (["cabin-matching", SPECIAL], {}, "cannot be played together"),
        (["cabin-matching", "accommodations"], {}, "cannot be played together"),
        (["achievements"], {}, "advancements, accommodations, cabin-matching"),
        (["advancements"], {"setup": "intro"}, "Choose the standard setup"),
        ([], {"variants": ["auction"]}, "needs the module Starting upgrades"),
        ([SPECIAL], {"variants": ["active-bonuses"]}, "needs the module Location bonuses"),
        (["accommodations"], {"variants": ["auction"], "seats": 1}, "Rachel does not bid"),
    ],
)
def test_a_mix_that_cannot_be_played_is_refused_with_the_reason(modules, options, reason):
    with pytest.raises(ValueError, match=reason):
        deal(*modules, **options)


@pytest.mark.rule("GA-1.3")
def test_only_technologies_and_expert_tiles_need_the_standard_setup():
    for module in MODULES:
        if module in NEED_STANDARD:
            with pytest.raises(ValueError, match="introductory setup"):
                deal(module, setup="intro")
        else:
            assert deal(module, setup="intro").view(0)["setup"] == "intro"


@pytest.mark.rule("GA-1.4", "GA-1.5")
@pytest.mark.parametrize(
    ("modules", "added"),
    [
        (["advancements-cards"], {37, 38, 41, 42}),
        (["advancements-cards", ADVANCED], set(range(37, 43))),
        (["accommodations-cards"], {43, 44, 45, 46, 48}),
        (["accommodations-cards", SPECIAL], set(range(43, 49))),
        (BOTH, set(range(37, 49))),
    ],
)
def test_a_card_joins_the_deck_only_with_the_module_that_it_needs(modules, added):
    assert cards(deal(*modules).state) == set(range(1, 37)) | added


def test_without_their_module_nobody_has_a_starting_upgrade():
    assert "upgrade_cards" not in deal("advancements").view(0)


@pytest.mark.rule("GA-1.6")
@pytest.mark.parametrize(("module", "new"), [("advancements", {7, 8}), ("accommodations", {9, 10})])
def test_new_expert_tiles_join_the_draw(module, new):
    assert {state.layout.expert_tile for state in states(module)} == {*range(1, 7), *new}


@pytest.mark.rule("GA-9.1", "GA-9.2")
@pytest.mark.parametrize(("more", "last"), [([], 9), ([SPECIAL], 10), ([ADVANCED], 9)])
def test_technology_10_needs_specialised_blueprints_and_the_tiles_are_of_one_kind(more, last):
    dealt = states("new-technologies", *more, count=20)

    assert {n for state in dealt for n in state.layout.technologies} == set(range(1, last + 1))
    assert {state.markers for state in dealt} == {(1, 1, 1, 1) if ADVANCED in more else ()}


@pytest.mark.rule("GA-1.7", "GA-4.22", "GA-10.4", "GA-12.3", "GA-12.4")
@pytest.mark.parametrize("modules", [["advancements-experts"], BOTH])
def test_the_fifth_technology_and_the_map_are_other_tiles_than_those_in_play(modules):
    tiles, fifths = set(range(1, 11 if modules is BOTH else 9)), 0
    for state in states(*modules):
        layout = state.layout
        assert bool(layout.fifth_technology) == (layout.expert_tile == 8)
        assert layout.fifth_technology not in layout.technologies
        rest = tiles - {*layout.technologies, layout.fifth_technology}
        [tile] = rest - set(state.spare_technologies)
        marked = {AREAS[at] for at, owners in enumerate(state.areas) if {NEUTRAL, NPC} & {*owners}}
        assert marked == set(NEUTRAL_MAPS[tile])
        assert len(state.spare_technologies) == len(rest) - 1 >= 2
        assert set(state.markers) <= {1}
        fifths += bool(layout.fifth_technology)
    assert fifths


@pytest.mark.rule("GA-1.8")
def test_engine_16_joins_the_engines_and_gives_its_bonus():
    table = Table(modules=["extra-engine"]).display((2, 16)).begin("acquire-ship")

    assert table.change("acquire bay1", "gain 1 fuel") == {"money": 1, "ads": 1, "fuel": 1}


@pytest.mark.rule("GA-1.9")
@pytest.mark.parametrize("empty", ["cockpit_tray", "engine_tray"])
def test_a_bay_is_filled_only_if_both_stacks_can_supply_it(empty):
    table = Table(modules=["extra-engine"]).display((2, 11))
    setattr(table.state, empty, ())
    table.begin("acquire-ship").play("acquire bay1")

    assert (table.state.cockpit_bays[0], table.state.engine_bays[0]) == (NONE, NONE)


@pytest.mark.rule("GA-1.10")
def test_no_module_changes_the_track_the_goals_or_the_score_sheet():
    plain, expanded = Table().view(), Table(modules=BOTH).view()

    for key in ("progress", "goals", "score_sheet"):
        assert expanded[key] == plain[key]


@pytest.mark.rule("GA-5.1")
def test_each_location_gets_one_of_the_six_tokens_at_random_and_inactive():
    dealt = [deal("location-bonuses", seed=seed).view(0)["location_bonuses"] for seed in range(4)]

    assert len({tuple(each["id"] for each in tokens) for tokens in dealt}) > 1
    for tokens in dealt:
        assert len({each["id"] for each in tokens}) == 6
        assert not any(each["active"] for each in tokens)


@pytest.mark.rule("GA-5.11")
def test_in_the_variant_all_six_are_active_from_the_start():
    view = deal("location-bonuses", variants=["active-bonuses"]).view(0)

    assert [each["active"] for each in view["location_bonuses"]] == [True] * 6


@pytest.mark.rule("GA-6.2")
def test_specialised_blueprints_deal_no_guest_bonus_token():
    assert deal(SPECIAL).state.layout.guest_bonuses == ()
    assert len(deal("cabin-matching").state.layout.guest_bonuses) == 3


@pytest.mark.rule("GA-8.1", "GA-8.2")
@pytest.mark.parametrize(
    ("modules", "new"),
    [(["advancements-tokens"], {8, 9}), (["accommodations-tokens"], {10}), (BOTH, {8, 9, 10, 11})],
)
def test_all_towers_hold_the_brown_tokens_and_the_same_four_gray_ones(modules, new):
    seen = set()
    for state in states(*modules, seats=3, count=15):
        [tower] = {me.tower for me in state.players}
        assert (tower[:4], len(set(tower[4:]))) == ((0, 1, 2, 3), 4)
        seen |= set(tower[4:])
    assert seen == {4, 5, 6, 7, *new}


@pytest.mark.rule("GA-13.1")
def test_rachels_tower_holds_the_base_tokens():
    dealt = states(*BOTH, seats=1, count=5)

    assert {state.players[1].tower for state in dealt} == {tuple(range(8))}
    assert any(state.players[0].tower != tuple(range(8)) for state in dealt)


@pytest.mark.rule("GA-7.1", "GA-7.2")
@pytest.mark.parametrize("modules", [["starting-upgrades"], BOTH])
def test_each_player_is_dealt_two_starting_upgrades_whose_tokens_are_in_the_towers(modules):
    seen = set()
    for state in states(*modules, seats=4, count=40):
        held = {card for me in state.players for card in me.upgrade_cards}
        assert len(held) == 8
        assert {STARTING_UPGRADES[card].token for card in held} <= set(state.players[0].tower)
        seen |= held
    assert seen == set(range(1, 34 if modules is BOTH else 25))


def test_a_game_without_modules_has_none_of_their_parts():
    game = deal()

    assert (game.state.markers, "modules" in game.view(0)) == ((), False)


@pytest.mark.rule("GA-8.2")
def test_gray_tokens_are_drawn_only_if_a_module_adds_some():
    def drawn(module):
        return spaceport.new_game("cruise", 2, 1, {"modules": module}).state.layout.gray_tokens

    assert (drawn("extra-engine"), len(drawn("advancements-tokens"))) == ((), 4)
