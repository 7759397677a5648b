"""The score sheet, against the rules and against games that the engine scored."""

import json
from pathlib import Path

import pytest

import spaceport
from spaceport.games.cruise.coach.score_sheet import Sheet, SheetPlayer, SheetShip, Tie, score
from spaceport.games.cruise.rules import tallies


@pytest.mark.rule("GC-28.1", "GC-28.2", "GC-28.3", "GC-28.4", "GC-28.5", "GC-28.6")
def test_every_item_is_scored_as_the_rules_say():
    ships = [SheetShip(7, 6), SheetShip(2, 3, launched=False)]
    rich = SheetPlayer(80, 1, 2, 3, 4, 5, 1, 1, 3, 2, 4, reputation=11, columns=2, ships=ships)
    poor = SheetPlayer(wings=2, reputation=6, ships=[SheetShip(launched=False)])

    result = score(Sheet([poor, rich]))

    assert {item.label: item.points for item in result.items} == {
        "On the track": [0, 80],
        "Leftovers": [0, 5],
        "Third meeting": [0, 9],
        "Reputation": [0, 8],
        "Segments": [0, 9],
        "Developments": [0, 15],
        "Cockpits": [-5, 4],
    }
    assert (result.totals, result.ranking, result.ties) == ([-5, 130], [1, 0], [])


@pytest.mark.rule("GC-28.9", "GC-28.10", "GC-28.11", "GC-28.12")
@pytest.mark.parametrize(
    ("first", "second", "tie"),
    [
        ({"earlier_cubes": 1, "vp": 10}, {"reputation": 1, "vp": 9}, Tie(0, 1, "progress cubes")),
        ({"cubes": 1, "vp": 9}, {"vp": 10}, Tie(0, 1, "progress cubes")),
        (
            {"reputation": 1, "vp": 9},
            {"vp": 6, "ships": [SheetShip(0, 4)]},
            Tie(0, 1, "reputation"),
        ),
        ({"ships": [SheetShip(0, 4)]}, {"ships": [SheetShip(4, 0)]}, Tie(0, 1, "final cockpit VP")),
        ({}, {}, Tie(1, 0, "later turn order")),
    ],
)
def test_ties_are_broken_in_order(first, second, tie):
    result = score(Sheet([SheetPlayer(**first), SheetPlayer(**second)]))

    assert result.totals[0] == result.totals[1]
    assert (result.ranking[0], result.ties) == (tie.ahead, [tie])


@pytest.mark.parametrize("name", ["cruise-four", "cruise-intro"])
def test_a_sheet_filled_in_from_a_finished_game_gives_its_scores(name):
    saved = json.loads((Path(__file__).parents[3] / "recorded" / f"{name}.json").read_text())
    game = spaceport.load(saved)
    state, order = game.state, game.state.turn_order()

    def entry(seat):
        me, cubes = state.players[seat], [year.count(seat) for year in state.cubes]
        ships = [
            SheetShip(
                tallies.printed_vp(ship), tallies.cockpit_vp(state, seat, ship), ship.launches > 0
            )
            for ship in me.ships
        ]
        leftovers = (*me.stock, me.money, me.ads, len(me.hand), len(me.blueprints))
        track = (me.wings, cubes[2], cubes[0] + cubes[1], me.reputation, min(me.built))
        return SheetPlayer(me.vp, *leftovers, *track, ships)

    result = score(Sheet([entry(seat) for seat in order]))

    assert result.totals == [game.scores[seat] for seat in order]
    assert (order[result.ranking[0]],) == game.winners
