import pytest

from support.trucker.rules import (
    RUN,
    finish,
    of_each_player,
    phase,
    row,
)
from support.trucker.table import (
    end_flight,
    flying,
    play,
    reveal,
    set_contents,
    take_tile,
    tiles,
    under_construction,
)

SMALL = row("+ + pilot", "I")


@pytest.mark.rule("GT-24.5", "GT-24.11")
def test_each_partner_flies_what_the_other_built_with_its_order_tile_and_losses():
    game = under_construction(*[row("pilot" + " +" * seat) for seat in range(4)], teams="on")
    game.play(0, "draw")
    game.play(0, "aside")

    finish(game)

    assert [len(tiles(game, seat)) for seat in range(4)] == [3, 4, 1, 2]
    assert (of_each_player(game, "order"), of_each_player(game, "lost")) == (
        [3, 4, 1, 2],
        [0, 0, 1, 0],
    )
    assert of_each_player(game, "partner") == [2, 3, 0, 1]


@pytest.mark.rule("GT-24.5", "GT-24.11")
def test_partners_pool_their_credits_and_win_together():
    game = flying(*[row("pilot" + " cannon" * 7)] * 4, teams="on")
    reveal(game, "slavers", 1)
    play(game, 0, "accept")  # 5 credits.
    assert [player["credits"] for player in game.view(2)["players"]] == [5, None, 5, None]

    end_flight(game)

    assert game.scores == (5 + 12 + 6 + 2 * 6, 9 + 3 + 2 * 6) * 2
    assert game.winners == (0, 2)


@pytest.mark.rule("GT-24.11")
def test_a_partners_takings_pay_for_losses_whoever_is_settled_first():
    game = flying(*[row("pilot hold3")] * 4, teams="on")
    set_contents(game, 2, "4,7", goods="yyy")
    game.state.players[0].lost = 3
    for seat in (0, 2):
        play(game, seat, "give up")

    end_flight(game)

    assert game.scores[0] == 5 - 3


@pytest.mark.rule("GT-24.6", "GT-24.11")
def test_switching_partners_swap_between_numbered_circles_and_for_the_flight():
    ships = [row("pilot" + " +" * seat, "II") for seat in range(4)]
    game = under_construction(*ships, teams="switching")
    held = take_tile(game, 0, "cabin", "2101")
    game.play(1, "finish 1")

    def sizes():
        return [len(tiles(game, seat)) for seat in range(4)]

    game.advance(RUN)
    game.play(0, "flip")
    assert (sizes(), of_each_player(game, "order")) == ([3, 4, 1, 2], [None, None, None, 1])
    assert game.view(0)["yard"]["face_up"] == [held]
    game.advance(RUN)
    game.play(3, "flip")
    assert sizes() == [3, 4, 1, 2]
    game.advance(RUN + 5000)

    assert (phase(game), sizes()) == ("flight", [1, 2, 3, 4])
