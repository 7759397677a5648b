"""What the tests of reviews share."""

import spaceport
from support.finished import Idler


def finish(game):
    return spaceport.play_out(game, [Idler()] * game.seats).record()
