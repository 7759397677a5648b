"""Whom a table waits for in real time."""

from spaceport.games.trucker.game import TruckerGame


def still_building(game: TruckerGame) -> list[int]:
    """A finished player may still flip the hourglass, but nobody waits for that."""
    return [seat for seat, player in enumerate(game.state.players) if not player.order]
