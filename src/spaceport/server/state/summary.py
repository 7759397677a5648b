"""What follows from a table's seats and its game: who must move, and who has won."""

from msgspec.structs import replace

from spaceport.core.game import Game
from spaceport.server.messages import HUMAN, OPEN, SeatInfo, TableSummary


def with_game(summary: TableSummary, game: Game) -> TableSummary:
    """The summary with all that follows from its seats and its game."""
    waiting = summary.held or any(seat.kind == OPEN for seat in summary.seats)
    conceded = not game.over and _is_conceded(summary.seats, game)
    over = game.over or conceded
    return replace(
        summary,
        options=game.origin.options,
        automata=list(game.automata),
        missing=game.missing,
        waiting=waiting,
        to_move=[] if waiting or over else list(game.to_move),
        over=over,
        conceded=conceded,
        paused=summary.paused and not over,
        scores=list(game.scores) if over else [],
        winners=_winners(summary.seats, game) if over else [],
    )


def _contenders(seats: list[SeatInfo], game: Game) -> list[int]:
    players = range(len(seats) + len(game.automata))
    return [each for each in players if each >= len(seats) or not seats[each].resigned]


def _is_conceded(seats: list[SeatInfo], game: Game) -> bool:
    if not any(seat.resigned for seat in seats):
        return False
    people_left = any(seat.kind == HUMAN and not seat.resigned for seat in seats)
    return not people_left or len(_contenders(seats, game)) == 1


def _winners(seats: list[SeatInfo], game: Game) -> list[int]:
    """The game's winners; or, if they all resigned or it was cut short, the best of the rest."""
    contenders = _contenders(seats, game)
    winners = [each for each in game.winners if each in contenders]
    if winners or (game.over and not game.winners):
        return winners
    best = max((game.scores[each] for each in contenders), default=0)
    return [each for each in contenders if game.scores[each] == best and each < len(seats)]
