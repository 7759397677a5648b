import pytest

import spaceport


@pytest.mark.parametrize("name", ["cruise", "trucker"])
def test_views_that_share_their_public_parts_share_nothing_private(name):
    game = spaceport.new_game(name, 3, seed=5)
    seats = [0, 1, 2, None]

    viewer = game.viewer()
    together = [viewer(seat) for seat in seats]

    assert together == [game.view(seat) for seat in seats]
