"""How a game stands, by the bots' own judgement."""

from spaceport import registry
from spaceport.core.game import Game


def evaluate(game: Game, seat: int) -> tuple[float, ...]:
    """Each player's expected final score, in the order of `scores`, from what the seat may know."""
    game.check_seat(seat)
    if game.over:
        return tuple(map(float, game.scores))
    expected_scores = registry.part(game.spec.name, "evaluate")
    if expected_scores is None:
        raise ValueError(f"{game.spec.title} has no evaluation.")
    # With a fixed seed, games that look the same from the seat get the same answer.
    return tuple(map(float, expected_scores(game.imagine(seat, "evaluation"), seat)))
