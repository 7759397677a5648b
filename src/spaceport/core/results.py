"""The one result of a game in which seats may have resigned. A resigned seat cannot win."""

from collections.abc import Collection
from typing import Final

from spaceport.core.events import mention
from spaceport.core.game import Game
from spaceport.core.view_types import LogLine

GAME_ENDED: Final = "GameEnded"


def contenders(game: Game, resigned: Collection[int]) -> list[int]:
    """Seats and automata."""
    return [player for player in range(len(game.scores)) if player not in resigned]


def winning_players(game: Game, resigned: Collection[int]) -> list[int]:
    """Seats and automata. An unfinished game is taken as cut short, and the best score wins."""
    rest = contenders(game, resigned)
    if game.over:
        return list(game.winners_among(rest)) if rest else []
    best = max((game.scores[player] for player in rest), default=0)
    return [player for player in rest if game.scores[player] == best]


def closing_line(game: Game, resigned: Collection[int]) -> LogLine | None:
    """The line to show in place of the log's last, if that names a winner who had resigned."""
    gone = [seat for seat in game.winners if seat in resigned]
    last = game.log(max(0, game.event_count - 1))
    if not (gone and last and last[0]["type"] == GAME_ENDED):
        return None
    winners = winning_players(game, resigned)
    text = f"{_listed(winners) or 'Nobody'} won, since {_listed(gone)} had resigned."
    data = {"winners": winners, "resigned": sorted(resigned)}
    return {"type": "EndedWithResignation", "seat": None, "rule": "", "text": text, "data": data}


def log_with_result(game: Game, resigned: Collection[int]) -> list[LogLine]:
    log, closing = game.log(), closing_line(game, resigned)
    return [*log[:-1], closing] if closing else log


def _listed(players: list[int]) -> str:
    return " and ".join([mention(player) for player in players])
