"""What follows from a table's seats and its game: who must move, and who has won."""

from msgspec.structs import replace

from spaceport import registry
from spaceport.core import results
from spaceport.core.game import Game
from spaceport.server.messages import HUMAN, OPEN, TableSummary


def with_game(summary: TableSummary, game: Game) -> TableSummary:
    """The summary with all that follows from its seats and its game."""
    waiting = summary.held or any(seat.kind == OPEN for seat in summary.seats)
    conceded = not game.over and _is_conceded(summary, game)
    over = game.over or conceded
    winners = results.winning_players(game, _cannot_win(summary)) if over else []
    racing = game.real_time and not (waiting or over)
    unready = summary.unready if racing else []
    only_bots_race = racing and _only_bots_race(summary, game)
    return replace(
        summary,
        options=game.origin.options,
        automata=list(game.automata),
        missing=game.missing,
        waiting=waiting,
        to_move=[] if waiting or over else list(game.to_move),
        unready=[seat for seat in unready if not summary.seats[seat].bot],
        only_bots_race=only_bots_race,
        skipping=summary.skipping and only_bots_race,
        over=over,
        conceded=conceded,
        paused=summary.paused and not over,
        pause_agreed=summary.pause_agreed and not over,
        scores=list(game.scores) if over else [],
        winners=[each for each in winners if game.has_seat(each)],
    )


def _only_bots_race(summary: TableSummary, game: Game) -> bool:
    racers = registry.part(summary.game, "racers")
    return racers is not None and all(summary.seats[seat].bot for seat in racers(game))


def _cannot_win(summary: TableSummary) -> list[int]:
    """In a rated game, nor can a seat that a bot finishes, unless nobody has stayed."""
    away = [seat for seat, info in enumerate(summary.seats) if info.stand_in]
    return away if summary.rated and len(away) < len(summary.seats) else summary.resigned


def _is_conceded(summary: TableSummary, game: Game) -> bool:
    if not summary.resigned:
        return False
    people_left = any(seat.kind == HUMAN and not seat.resigned for seat in summary.seats)
    return not people_left or len(results.contenders(game, summary.resigned)) == 1
