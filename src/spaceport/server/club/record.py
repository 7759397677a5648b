"""A player's record of play: against each level of bot, over time, and in achievements."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from spaceport import bots
from spaceport.coach import achievements
from spaceport.server.club_messages import Earned, LevelRecord, Suggestion
from spaceport.server.state.results import Finish, Result

RECENT_GAMES: Final = 3
WINS_TO_MOVE_UP: Final = 2


def _outcomes(player_id: str, played: Sequence[Result]) -> dict[str, list[tuple[int, bool]]]:
    """By level: the number of each game against it, and whether it ended ahead of them all."""
    found = defaultdict(list)
    for number, result in enumerate(played):
        own = result.finish_of(player_id)
        for level in {each.level for each in result.finishes if each.level}:
            rivals = [each for each in result.finishes if each.level == level]
            found[level].append((number, own is not None and _is_ahead(own, rivals)))
    return found


def _is_ahead(own: Finish, rivals: list[Finish]) -> bool:
    return not own.left and all(own.place < each.place for each in rivals)


def by_level(game: str, player_id: str, played: Sequence[Result]) -> list[LevelRecord]:
    """The game's levels, weakest first, and then any other opponent that was met."""
    outcomes = _outcomes(player_id, played)
    return [
        LevelRecord(level, len(outcomes[level]), sum(ahead for _, ahead in outcomes[level]))
        for level in dict.fromkeys([*_ladder(game), *sorted(outcomes)])
    ]


def next_opponent(game: str, player_id: str, played: Sequence[Result]) -> Suggestion | None:
    """One above the strongest level that is usually beaten, or back to it after a run of losses."""
    ladder, outcomes = _ladder(game), _outcomes(player_id, played)
    if not ladder:
        return None
    recent = [outcomes[level][-RECENT_GAMES:] for level in ladder]
    wins = [sum(ahead for _, ahead in games) for games in recent]
    beaten = max((rung for rung, won in enumerate(wins) if won >= WINS_TO_MOVE_UP), default=-1)
    if beaten == len(ladder) - 1:
        return Suggestion(ladder[beaten], "top")
    # Whoever has just won higher up is not sent to the levels between.
    rung = max(beaten + 1, *(rung for rung, won in enumerate(wins) if won), 0)
    if not recent[rung]:
        return Suggestion(ladder[rung], "up" if rung else "first")
    losing = len(recent[rung]) == RECENT_GAMES and not wins[rung]
    if beaten >= 0 and losing and recent[rung][0] > recent[beaten][-1]:
        return Suggestion(ladder[beaten], "down")
    return Suggestion(ladder[rung], "again")


def _ladder(game: str) -> list[str]:
    return [level for level in bots.levels(game) if level != "random"]


def earned(game: str, player_id: str, results: Sequence[Result], own: bool) -> list[Earned]:
    """All the game's achievements. Only the player is told at which table each was earned."""
    finishes = [
        (result, finish)
        for result in results
        if result.game == game and (finish := result.finish_of(player_id))
    ]
    found = []
    for each in achievements.of(game):
        count, at, table = 0, None, None
        for result, finish in finishes:
            count += finish.feats.get(each.name, 0)
            if count >= each.needed:
                count, at, table = each.needed, result.ended, result.table if own else None
                break
        words = (each.name, each.title, each.text)
        found.append(Earned(game, *words, each.disaster, count, each.needed, at, table))
    return found
