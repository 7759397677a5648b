"""Handling components and card piles (GT-3, GT-6.7 to GT-6.11, LM-2)."""

import pytest

from support.trucker.rules import (
    CATALOGUE,
    RUN,
    add,
    carried,
    finish,
    of_each_player,
    phase,
    refused,
    result,
    row,
)
from support.trucker.table import (
    building,
    built,
    end_flight,
    move_texts,
    play,
    player_view,
    take_tile,
    tiles,
)

FIRST_SQUARES = {"IC": "3,3a", "IIC": "2,6", "IIIC": "6,1", "IVC": "3,11"}


def builder(game, seat=0):
    return player_view(game, seat)["builder"]


def face_up(game):
    return [tile for tile in game.view(None)["yard"]["face_up"] if tile is not None]


def set_aside(game, kind, connectors):
    tile = take_tile(game, 0, kind, connectors)
    game.play(0, "aside")
    return tile


@pytest.mark.rule("GT-3.1")
def test_everyone_builds_at_once_without_turns():
    game = building(seats=3)
    for seat, move in [(2, "draw"), (2, "return"), (2, "draw"), (0, "draw"), (1, "draw")]:
        assert game.to_move == (0, 1, 2)
        game.play(seat, move)
    assert all(builder(game, seat)["held"] is not None for seat in range(3))


@pytest.mark.rule("GT-3.2", "GT-3.4", "GT-3.5", "GT-3.6")
def test_a_tile_is_revealed_when_taken_and_stays_face_up_for_anyone():
    game = building()
    assert face_up(game) == []
    assert not any(move.startswith("take") for move in move_texts(game, 0))
    game.play(0, "draw")
    tile = builder(game)["held"]
    game.play(0, "return")
    assert (face_up(game), game.view(1)["yard"]["face_down"]) == ([tile], 139)
    game.play(1, f"take {tile}")
    assert (builder(game, 1)["held"], face_up(game)) == (tile, [])


@pytest.mark.rule("GT-3.3")
@pytest.mark.parametrize("way_out", ["place 7,6 0", "return", "aside"])
def test_a_player_holds_one_tile_at_a_time(way_out):
    game = building()
    game.play(0, "draw")
    assert refused(game, 0, "draw") == "GT-3.3"
    play(game, 0, way_out, "draw")
    assert game.view(0)["yard"]["face_down"] == 138


@pytest.mark.rule("GT-3.7")
@pytest.mark.parametrize(("turn", "sides"), [(0, "3012"), (1, "2301"), (2, "1230"), (3, "0123")])
def test_a_tile_goes_on_in_any_rotation(turn, sides):
    game = building()
    add(game, 0, "cabin", "3012", "7,6", turn)
    assert tiles(game, 0)["7,6"]["sides"] == sides


@pytest.mark.rule("GT-3.8")
def test_the_newest_tile_can_be_moved_turned_or_taken_off_again():
    game = building()
    add(game, 0, "cabin", "3012", "7,6")
    play(game, 0, "lift", "place 8,7 1")
    assert {at: tile["sides"] for at, tile in tiles(game, 0).items()} == {
        "7,7": "3333",
        "8,7": "2301",
    }
    play(game, 0, "lift", "return")
    assert (list(tiles(game, 0)), len(face_up(game))) == (["7,7"], 1)


@pytest.mark.rule("GT-3.8", "GT-3.9", "GT-4.15")
def test_taking_another_tile_fixes_the_last_even_if_it_is_a_mistake():
    game = building()
    add(game, 0, "engine", "1000", "7,6")
    play(game, 0, "draw", "return")
    assert refused(game, 0, "lift") == "GT-3.9"
    assert "7,6" in tiles(game, 0)
    assert player_view(game, 0)["mistakes"]


@pytest.mark.rule("GT-3.10")
@pytest.mark.parametrize("moves", [("fetch 1", "aside"), ("read 1", "close"), ("finish 1",)])
def test_a_set_aside_tile_a_pile_or_finishing_fixes_the_loose_tile(moves):
    game = building()
    set_aside(game, "cabin", "2121")
    add(game, 0, "cabin", "3012", "7,6")
    assert builder(game)["loose"] == "7,6"
    play(game, 0, *moves)
    assert builder(game)["loose"] is None
    assert refused(game, 0, "lift")


@pytest.mark.rule("GT-1.12", "GT-3.11", "GT-3.13", "GT-3.15", "GT-X21")
def test_two_tiles_may_be_set_aside_and_one_never_added_is_lost():
    game = building()
    set_aside(game, "cabin", "2121")
    set_aside(game, "cabin", "3012")
    game.play(0, "draw")
    assert refused(game, 0, "aside") == "GT-3.11"
    play(game, 0, "return", "fetch 1", "place 7,6 0")
    finish(game)
    assert list(tiles(game, 0)) == ["7,6", "7,7"]
    assert of_each_player(game, "lost") == [1, 0]


@pytest.mark.rule("GT-3.12")
def test_a_set_aside_tile_is_its_owners_for_good():
    game = building()
    tile = set_aside(game, "cabin", "2121")
    assert refused(game, 1, f"take {tile}")
    assert refused(game, 1, "fetch 1")
    game.play(0, "fetch 1")
    assert refused(game, 0, "return") == "GT-3.12"


@pytest.mark.rule("GT-3.13", "GT-3.14")
def test_a_set_aside_tile_keeps_its_place_until_it_is_fixed():
    game = building()
    first = set_aside(game, "cabin", "2121")
    set_aside(game, "cabin", "3012")
    play(game, 0, "fetch 1", "place 7,6 0", "lift")
    assert refused(game, 0, "return") == "GT-3.12"
    game.play(0, "aside")
    assert builder(game)["aside"][0] == {"tile": first, "out": False}
    play(game, 0, "fetch 1", "place 7,6 0")
    assert builder(game)["aside"][0] == {"tile": first, "out": True}
    third = set_aside(game, "cabin", "2221")
    assert builder(game)["aside"][0] == {"tile": third, "out": False}


@pytest.mark.rule("GT-3.16")
def test_the_first_to_reach_a_tile_a_pile_or_an_order_tile_gets_it():
    game = building(seats=3)
    for seat in (0, 1):
        add(game, seat, "cabin", "2121", "7,6")
    tile = take_tile(game, 2, "cabin", "3012")
    game.play(2, "return")
    game.play(2, f"take {tile}")
    assert refused(game, 0, f"take {tile}") == "GT-3.16"
    game.play(1, "read 2")
    assert refused(game, 0, "read 2")
    play(game, 1, "close", "finish 1")
    assert refused(game, 0, "finish 1") == "GT-3.16"
    assert builder(game)["loose"] == "7,6"


@pytest.mark.rule("GT-3.17")
def test_everyone_sees_every_ship_hand_and_set_aside_tile():
    game = building()
    add(game, 0, "cabin", "2121", "7,6")
    aside, held = set_aside(game, "cabin", "3012"), take_tile(game, 0, "cabin", "2221")
    for viewer in (1, None):
        rival = game.view(viewer)["players"][0]
        assert [tile["square"] for tile in rival["parts"]] == ["7,6", "7,7"]
        assert (rival["builder"]["held"], rival["builder"]["aside"][0]["tile"]) == (held, aside)


@pytest.mark.rule("GT-6.7", "GT-6.8")
def test_piles_are_read_after_a_first_tile_instead_of_building_and_as_often_as_wanted():
    game = building()
    assert refused(game, 0, "read 1") == "GT-6.7"
    add(game, 0, "cabin", "2121", "7,6")
    game.play(0, "read 3")
    cards = game.view(0)["yard"]["piles"][2]["cards"]
    game.advance(RUN - 1)
    assert refused(game, 0, "draw") == "GT-6.8"
    play(game, 0, "close", "read 1", "close", "read 3")
    assert game.view(0)["yard"]["piles"][2]["cards"] == cards
    assert len(cards) == 2


@pytest.mark.rule("GT-6.9")
def test_a_pile_needs_an_empty_hand_and_has_one_reader():
    game = building()
    for seat in (0, 1):
        add(game, seat, "cabin", "2121", "7,6")
    game.play(0, "draw")
    assert refused(game, 0, "read 1") == "GT-6.9"
    play(game, 0, "return", "read 1")
    assert refused(game, 1, "read 1") == "GT-6.9"
    assert [game.view(viewer)["yard"]["piles"][0]["cards"] for viewer in (1, None)] == [None] * 2


@pytest.mark.rule("GT-6.10", "GT-6.11")
def test_finishing_takes_empty_hands_and_any_order_tile_and_is_final():
    game = building(seats=3)
    add(game, 0, "cabin", "2121", "7,6")
    for busy, free in [("draw", "return"), ("read 1", "close")]:
        game.play(0, busy)
        assert refused(game, 0, "finish 3") == "GT-6.11"
        game.play(0, free)
    game.play(0, "finish 3")
    assert of_each_player(game, "order") == [3, None, None]
    assert refused(game, 0, "draw") == "GT-6.10"
    assert refused(game, 0, "read 1") == "GT-6.11"


@pytest.mark.rule("LM-2.1", "LM-2.2", "LM-2.5")
@pytest.mark.parametrize("ship_class", FIRST_SQUARES)
def test_the_pilot_cabin_starts_set_aside_beside_an_empty_board(ship_class):
    game = building(ship_class, 4)
    for seat in range(4):
        cabin, other = builder(game, seat)["aside"]
        assert (CATALOGUE["tiles"][cabin["tile"]]["kind"], other) == ("pilot", None)
        assert tiles(game, seat) == {}
    game.play(0, "fetch 1")
    assert refused(game, 0, "return") == "GT-3.12"


@pytest.mark.rule("LM-2.3", "LM-2.6", "LM-15.2", "LM-X1")
def test_the_pilot_cabin_takes_a_set_aside_place_and_is_paid_for_if_never_added():
    game = building("IC")
    add(game, 0, "cabin", "2121", "3,3a")
    set_aside(game, "battery2", "3000")
    take_tile(game, 0, "cannon", "0010")
    assert refused(game, 0, "aside") == "GT-3.11"
    game.play(0, "return")
    finish(game)
    assert player_view(game, 0)["lost"] == 2
    end_flight(game)
    assert result(game, 0)["losses"] == 2


@pytest.mark.rule("LM-2.4", "LM-2.8")
def test_the_pilot_cabin_is_added_later_like_any_other_tile():
    game = building("IC")
    add(game, 0, "cabin", "2121", "3,3a")
    game.play(0, "fetch 1")
    assert refused(game, 0, "place 3,5 0") == "GT-4.6"
    game.play(0, "place 3,4a 0")
    finish(game)
    assert (tiles(game, 0)["3,4a"]["kind"], player_view(game, 0)["lost"]) == ("pilot", 0)


@pytest.mark.rule("LM-2.7")
@pytest.mark.parametrize("first", ["fetch 1", "draw"])
@pytest.mark.parametrize(
    ("ship_class", "squares"), [("IC", 18), ("IIC", 26), ("IIIC", 36), ("IVC", 41)]
)
def test_the_first_tile_goes_on_any_usable_square(ship_class, squares, first):
    game = building(ship_class)
    game.play(0, first)
    assert len({move.split()[1] for move in move_texts(game, 0) if "place" in move}) == squares


@pytest.mark.rule("LM-2.9", "LM-2.10")
@pytest.mark.parametrize("ship_class", ["IC", "IIC", "IIIC"])
def test_the_pilot_cabin_is_first_tile_enough_to_read_the_piles(ship_class):
    game = building(ship_class)
    assert refused(game, 0, "read 1") == "LM-2.9"
    play(game, 0, "fetch 1", f"place {FIRST_SQUARES[ship_class]} 0", "read 1")
    assert builder(game)["reading"] == 1


@pytest.mark.rule("LM-2.12")
def test_a_ship_flies_with_or_without_its_pilot_cabin():
    game = built(row("pilot purple-support", "IC"), row("cabin engine", "IC"))
    assert (phase(game), of_each_player(game, "out")) == ("flight", [None, None])
    assert [carried(game, seat, "humans") for seat in (0, 1)] == [{"2,3a": 2}] * 2


@pytest.mark.rule("GT-8.10", "LM-2.13")
@pytest.mark.parametrize(
    "ship", ["class: IC", row("engine cannon", "IC")], ids=["empty", "unmanned"]
)
def test_a_ship_without_a_human_gives_up_before_the_first_card_and_pays_its_losses(ship):
    game = built(ship, row("pilot", "IC"), balance=5)
    assert of_each_player(game, "out") == ["no-humans", None]
    assert game.view(0)["flight"]["turned"] == []
    end_flight(game)
    assert player_view(game, 0)["credits"] == 4
