"""How far a player has come in a game's challenges. It is worked out from their results."""

from itertools import zip_longest

from msgspec import Struct
from msgspec.structs import replace

from spaceport.coach.challenges import PLAYER
from spaceport.server.state.results import Result
from spaceport.server.storage import results
from spaceport.server.storage.store import Store


class Progress(Struct, frozen=True):
    """`stars` has each goal that any attempt has met, and `best` is the best score with a star.

    `table` is the id of the latest unfinished attempt.
    """

    attempts: int = 0
    stars: list[bool] = []
    best: int | None = None
    table: str | None = None


async def progress_in(store: Store, player_id: str | None, game: str) -> dict[str, Progress]:
    """By the name of each challenge that the player has begun."""
    if player_id is None:
        return {}
    # Tables come first, so that one which ends meanwhile is not missed in both.
    listed = await store.seats.tables_of(player_id, most=0)
    ended = await store.run(lambda connection: results.of_player(connection, player_id))
    found = from_results(ended, game)
    for summary, _, hidden in reversed(listed):
        if summary.game == game and summary.challenge and not hidden:
            before = found.get(summary.challenge, Progress())
            found[summary.challenge] = replace(before, table=summary.id)
    return found


def from_results(ended: list[Result], game: str) -> dict[str, Progress]:
    found: dict[str, Progress] = {}
    for result in ended:
        if result.game == game and result.challenge:
            found[result.challenge] = _after(found.get(result.challenge, Progress()), result)
    return found


def _after(before: Progress, result: Result) -> Progress:
    best = before.best
    if any(result.stars):
        score = result.finishes[PLAYER].score
        best = score if best is None else max(best, score)
    stars = [any(both) for both in zip_longest(before.stars, result.stars)]
    return Progress(before.attempts + 1, stars, best)
