"""What the page is sent of a game that it plays by itself, as in a lesson or a puzzle."""

from typing import Annotated, Any, Final, TypeAlias

from msgspec import Meta, Struct

from spaceport.coach.solitaire import Attempt
from spaceport.core.errors import IllegalMove
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine, Offer
from spaceport.server import messages

MOST_MOVES: Final = 200
Moves: TypeAlias = Annotated[tuple[str, ...], Meta(max_length=MOST_MOVES)]


class Scene(Struct):
    """A position as the player sees it."""

    view: dict[str, Any]
    offers: list[Offer]
    to_move: list[int]
    log: list[LogLine]
    automata: list[str]


class Declined(messages.Refusal, tag="declined"):
    """A slip is part of learning, so it is an answer and not an error."""


class AttemptState(Struct, tag="state"):
    """The player's `moves` so far, the `scenes` since the last, and whether play has `ended`."""

    moves: list[str]
    scenes: list[Scene]
    ended: bool


def scene_of(game: Game, seat: int) -> Scene:
    offers, to_move = list(game.offers(seat)), list(game.to_move)
    return Scene(game.view(seat), offers, to_move, game.log(), list(game.automata))


def played(attempt: Attempt, move: str | None) -> AttemptState | Declined:
    """Without a move, the attempt as it stands."""
    if move is not None:
        if len(attempt.moves) >= MOST_MOVES:
            return Declined("That is too many moves for one attempt. Start again.")
        try:
            attempt.play(move)
        except IllegalMove as error:
            return Declined(error.cause, error.rule)
    scenes = [scene_of(game, attempt.seat) for game in attempt.scenes]
    if attempt.ended:
        scenes[-1].offers = []
    return AttemptState(attempt.moves, scenes, attempt.ended)
