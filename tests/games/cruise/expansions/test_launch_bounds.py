"""GA-11.27: what the search for a launch counts on, from the modules' cards and technologies.

`test_lookahead.py` compares whole searches. These are the corners that it seldom meets.
"""

import pytest

from spaceport.games.cruise.components.basics import NONE, Perk
from spaceport.games.cruise.rules import module_lookahead as search
from spaceport.games.cruise.rules.names import CARD
from spaceport.games.cruise.rules.steps import launch_budget as budget
from spaceport.games.cruise.rules.steps.card_effects import AssembleShip
from spaceport.games.cruise.rules.steps.expansion_cards import TakeIcons
from spaceport.games.cruise.rules.steps.gains import Funding, TakeIcon
from spaceport.games.cruise.rules.steps.technologies import is_in_play
from support.cruise.expansions import ADVANCED, CARDS
from support.cruise.table import Table

pytestmark = pytest.mark.rule("GA-11.27")

ICONS = (9, 5, 3, 4)
ABOARD = ("launch ship1 worker", "board adventurous ticket")


def holding(*cards, **layout):
    table = Table(modules=(*CARDS, ADVANCED, "new-technologies"), **layout).hand(*cards)
    return table.ready_to_launch(tickets="A").ship(index=1, launches=1)


def test_a_technology_is_in_play_on_the_board_or_as_the_fifth():
    tables = holding(), holding(technologies=ICONS), holding().fifth(9)

    assert [is_in_play(each.state, Perk.FUNDING_ICONS) for each in tables] == [False, True, True]


@pytest.mark.parametrize(
    ("cards", "slots"),
    [((), []), (("confidence-boost",), [1, 2]), (("retrofit",), [1, 2, 3])],
)
def test_an_engine_or_four_icons_may_pay_for_a_card(cards, slots):
    """Beside the first, which costs resources, the cards cost 2 money, 2 ads and 2 reputation."""
    state = holding(*cards).give(money=0, ads=0, vp=0).state

    assert budget._payable_cards(state, 0) == [state.agendas[slot] for slot in (0, *slots)]


@pytest.mark.parametrize(("engine", "most"), [(3, (0, 2)), (12, (3, 0)), (6, (3, 3)), (10, (5, 5))])
def test_an_engines_funding_may_be_doubled_and_bring_an_icon(engine, most):
    state = holding(technologies=ICONS).state
    state.engine_bays[:] = engine, NONE, NONE, NONE

    best = budget._best_engine(state, budget._most_icons(state, 0))

    assert (best.ads, best.resources) == most


@pytest.mark.parametrize(
    ("silo", "stock", "hopeless"),
    [
        ([2, 2, 2], [1, 1, 0], False),
        ([2, 2, 2], [0, 0, 0], True),
        ([5, 5, 1], [2, 2, 0], True),
        ([0, 0, 2], [2, 2, 0], False),
    ],
)
def test_the_silo_makes_up_four_resources_at_most_of_those_that_it_holds(silo, stock, hopeless):
    """The launch needs 2 of each."""
    state = holding("storage-surplus").play(*ABOARD).give(stock=stock).state
    state.silo = silo

    assert budget.cannot_load(state, 0, state.players[0].ships[0], 0, False) == hopeless


@pytest.mark.parametrize(
    ("stock", "hopeless"), [([1, 2, 2], False), ([0, 2, 2], True), ([2, 2, 1], True)]
)
def test_a_cube_needs_no_food(stock, hopeless):
    state = holding(technologies=(5, 6, 8, 2)).give(stock=stock).game.state

    assert search.cannot_fly(state) == hopeless


def test_the_engines_matter_only_while_a_card_could_give_their_bonus():
    shown, discarded, played = holding(), holding(), holding("retrofit")
    shown.state.agendas[0] = CARD.numbers["rapid-assembly"]
    discarded.discard_pile("benefactor", "retrofit")
    buried = holding().discard_pile("retrofit", "benefactor")
    tables = (
        holding("retrofit"),
        shown,
        discarded,
        played.play("play retrofit"),
        buried,
        holding(),
    )

    found = [bool(search.engines_in_reach(each.game.state)) for each in tables]

    assert found == [True, True, True, True, False, False]


def test_the_marker_is_moved_only_before_icons_are_taken():
    def asked(step, reputation):
        state = holding(technologies=ICONS).give(reputation=reputation).state
        return search.is_about_icons(state, step)

    icons = TakeIcons(0, (0, 0, 0))
    assert [asked(icons, 0), asked(icons, 1)] == [False, True]
    assert [asked(Funding(0, 1), 17), asked(Funding(0, 1), 18)] == [False, True]
    assert not asked(Funding(0, 2), 18)


def test_each_icon_of_a_lower_space_is_tried_without_moving_the_marker():
    table = holding(technologies=ICONS).develop(0, "T1").give(reputation=4, money=0, ads=0)
    table.worker(0, "L1").play("meeting", "fund vp")
    step = table.state.steps[-1]
    assert isinstance(step, TakeIcon)

    others = [each.players[0] for each in search.with_other_icons(table.state, step)]

    assert {(me.money, me.ads, me.reputation) for me in others} == {(1, 0, 4), (0, 1, 4), (0, 0, 4)}


def test_at_the_top_the_search_steps_down_to_be_given_a_choice():
    state = holding(technologies=ICONS).give(reputation=18).state

    [lower] = search.with_other_icons(state, Funding(0, 1))

    assert (lower.players[0].reputation, state.players[0].reputation) == (17, 18)


def test_technology_9_must_be_borrowed_before_the_last_funding_bonus():
    def chances(table, left):
        return [str(it) for it in search.last_chances(table.game.state, Funding(0, left), False)]

    assert chances(holding("confidence-boost", technologies=ICONS), 1) == [
        *("rent T1", "play confidence-boost")
    ]
    assert chances(holding(technologies=ICONS), 2) == chances(holding(), 1) == []
    assert chances(holding(technologies=ICONS).develop(0, "T1"), 1) == []


def test_at_the_loading_ads_and_spare_vp_make_no_difference():
    state = holding().give(ads=3, vp=20).play(*ABOARD).state

    search.forget_needless(state, state.steps[-1])

    assert (state.players[0].ads, state.players[0].vp) == (0, 5)
    assert set(state.turn.used_technologies) == set(range(len(state.markers)))


def test_a_new_ships_cockpit_matters_only_if_a_refit_could_use_the_engine_that_is_left():
    def ways(table):
        return len(AssembleShip(0).lookahead_moves(table.state))

    on_top = holding().discard_pile("benefactor", "overtime", "retrofit")
    buried = holding().discard_pile("benefactor", "retrofit", "overtime")

    assert [ways(each) for each in (holding("retrofit"), on_top, buried)] == [4 * 4, 4 * 4, 4]
