"""The bots, the coach and the learning environment under a mission."""

import pytest

import spaceport
from spaceport.games.trucker.bots import advice
from spaceport.games.trucker.bots.card_tables import MEASURES
from spaceport.games.trucker.bots.missions import PLACED, ROUGH
from spaceport.games.trucker.bots.stakes import FORESEEN
from spaceport.games.trucker.bots.tastes import Tastes
from spaceport.games.trucker.bots.upcoming import knowledge, upcoming_cards
from spaceport.games.trucker.coach import hints, review
from spaceport.games.trucker.components.tiles import make_part
from spaceport.games.trucker.lab import extent
from spaceport.games.trucker.rules.modules.missions.choice import MISSIONS
from spaceport.games.trucker.ships.layouts import mirrored_pairs
from support.trucker.missions import launched
from support.trucker.rules import row
from support.trucker.table import (
    FREIGHTER,
    building,
    end_flight,
    flying,
    reveal,
    under_construction,
)

LEVELS = ("easy", "medium", "hard")


def choice(game, level):
    return spaceport.bot("trucker", level, 0).decide(game.imagine(0, 0), 0).text


@pytest.mark.parametrize("name", MISSIONS)
def test_the_bots_know_something_that_each_mission_counts(name):
    measures = [term.measure for term in MISSIONS[name].terms]

    assert any(each.of_tile or each in PLACED or each in FORESEEN for each in measures)
    assert any(each.of_tile or each in PLACED or each in ROUGH for each in measures)


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_keeps_the_crew_that_a_mission_pays_for(level):
    ship = row("cabin cabin cabin cabin pilot engine cabin")
    games = flying(ship, positions=(9, 0)), launched("school-trip", ship, positions=(9, 0))
    for game in games:
        reveal(game, "abandoned-ship", last=True)

    assert [choice(game, level) for game in games] == ["accept", "pass"]


def test_the_easy_bot_prefers_a_tile_that_a_mission_pays_for():
    state = under_construction(row("+ cabin pilot", "I"), missions="spitting-image").state
    hull, square = state.players[0].ship.hull, state.board.index["8,7"]
    cabin, hold = (
        Tastes(state, 0).worth(hull, square, make_part(kind, "0001"), 0, ())
        for kind in ("cabin", "hold2")
    )

    assert cabin > 0 > hold


@pytest.mark.parametrize("level", LEVELS[1:])
def test_bots_build_what_a_mission_pays_for(level):
    def pairs(**options):
        game, bot = building("IC", building="turns", **options), spaceport.bot("trucker", level, 0)
        while game.state.building:
            seat = game.to_move[0]
            game.play(seat, bot.decide(game.imagine(seat, 0), seat))
        return sum(mirrored_pairs(player.ship.hull) for player in game.state.players)

    assert pairs(missions="spitting-image") > pairs() + 2


def prizes(game, known=()):
    cards = upcoming_cards(knowledge(game.state, 0)._replace(known=known, levels=()))
    return cards, cards.tables.pay[cards.prizes[0] > 0].tolist()


def test_the_forecast_halves_bounties_under_a_ceasefire_and_rounds_up():
    games = building(), building(missions="ceasefire")
    cards = games[0].state.box.cards
    enemy = next(at for at, x in enumerate(cards) if x.strength and x.credits == 5)

    assert [prizes(game, (enemy,))[1] for game in games] == [[5], [3]]


def test_the_forecast_takes_a_hard_card_that_was_read_as_it_is_printed():
    game = building(missions="crash-test")
    hard = [(at, card) for at, card in enumerate(game.state.box.cards) if card.hard]
    pirates = next(at for at, x in hard if (x.kind, x.strength) == ("pirates", 12))
    zone, card = next((at, x) for at, x in hard if x.kind == "combat-zone")

    assert prizes(game, (pirates,))[1] == [13]
    upcoming, _ = prizes(game, (zone,))
    lines = upcoming.tables.compared[upcoming.zone_lines[0] == 1]
    assert [MEASURES[line] for line in lines] == [line.measure for line in card.penalties]


def test_the_forecast_and_the_review_count_the_mission():
    game = launched("armed-convoy", FREIGHTER)
    plain, paid = (advice.ship_value(each.state, 0) for each in (flying(FREIGHTER), game))
    assert 3 * paid.finishing < paid.total - plain.total <= 4 * paid.finishing

    end_flight(game)

    assert {x.label: x.points for x in review.sources(game)}["Missions"] == [4, 4]


def test_a_hint_says_what_a_tile_does_for_the_mission():
    state = building(missions="school-trip").state
    after = state.players[0].ship.hull.with_part(
        state.board.index["8,7"], make_part("cabin", "0001")
    )

    assert list(hints.mission_changes(state, 0, after)) == [
        "“+1 for each crew member delivered” goes +2 → +4"
    ]


def test_an_observation_has_the_mission_and_one_size_whichever_it_is():
    games = [building(missions=name) for name in ("ceasefire", "mint-condition", "blockade-run")]
    seen = [spaceport.observe(game, 0)[0] for game in games]

    assert len({len(each) for each in seen}) == 1
    for game, with_mission in zip(games, seen, strict=True):
        game.state.rules = building().state.rules
        assert (spaceport.observe(game, 0)[0] != with_mission).any()
    assert extent(building()).cards.size == 92
