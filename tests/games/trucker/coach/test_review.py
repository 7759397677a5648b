import pytest

from spaceport.coach.review import review
from spaceport.games.trucker.components.decks import Decks, Pile
from support.reviews import finish
from support.trucker import table as trucker

ARMED = "class: I\n7,7 pilot 3333\n7,6 cannon 0010\n7,8 engine 1000\n6,7 hold2 0100"


BARE = "class: I\n7,7 pilot 3333\n6,7 structure 3333\n8,7 structure 3333\n7,8 structure 3333"


def test_passing_up_free_goods_on_the_last_card_costs_their_price():
    game = trucker.flying(ARMED, positions=[12, 0])
    trucker.reveal(game, "planets", last=True)
    game = trucker.recordable(game)
    trucker.play(game, 0, "pass")
    planets = game.state.card.goods
    prices = list(game.spec.catalogue()["prices"].values())
    # A plain hold of two containers takes no red goods.
    best = max(sum(sorted(prices[x] for x in goods if x)[-2:]) for goods in planets)

    (decision,) = review(finish(game), 0).decisions

    assert decision.at == 0
    assert decision.cost == pytest.approx(best, abs=0.5)


def test_meteors_that_hit_are_bad_luck_and_those_that_miss_are_good_and_neither_is_a_mistake():
    def swarm(*dice):
        game = trucker.flying(BARE)
        card = (trucker.card("meteoric-swarm"),)
        game.state.decks = Decks(piles=(Pile(card, readers=(0,)),), deck=card)
        trucker.load_dice(game, *dice * 6)
        return review(finish(trucker.recordable(game)), 0)

    hit, missed = swarm(3, 4), swarm(1, 1)

    assert hit.luck < 0 < missed.luck
    assert "{0} lost" in hit.swings[0].text
    assert hit.decisions == missed.decisions == []


def test_a_tile_that_the_spot_check_removes_is_a_costly_decision_unless_it_is_lifted_again():
    def costs(*later):
        game = trucker.under_construction("class: I\n7,7 pilot 3333")
        trucker.take_tile(game, 0, "engine", "1000")
        game = trucker.recordable(game)
        trucker.play(game, 0, "place 7,6 2", *later)
        return review(game.record(), 0).decisions

    (decision,) = costs()

    assert decision.played == ["Place at 7,6, turned round"]
    assert "rear" in decision.reasons[-1]
    assert [x for x in costs("lift", "place 7,8 0") if x.at == 0] == []
