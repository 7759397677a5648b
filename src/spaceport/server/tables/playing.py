"""What can be done to a table's game: moving, undoing, letting time pass and pausing."""

from collections.abc import Collection
from typing import Final

from msgspec.structs import replace

from spaceport.core.errors import IllegalMove
from spaceport.core.game import Game
from spaceport.server import limits, metrics
from spaceport.server.messages import Play, Settings, Undo
from spaceport.server.refusals import Refused
from spaceport.server.state.history import Entry, log_lines
from spaceport.server.tables.changes import Change
from spaceport.server.tables.table import Table

NOT_READY: Final = "Play starts when everyone is ready."


async def move(table: Table, seat: int, play: Play) -> int:
    """Judges the move on the game as it is now."""

    def decide() -> Change | None:
        if _answer(table, seat, play.id) is not None:
            return None
        _check_open(table, seat)
        _check_current(table, seat, play.seq, "move")
        return move_change(table, seat, play)

    with metrics.MOVE_SECONDS.time():
        await pass_overdue(table)
        seq = await table.apply(decide)
    return _answer(table, seat, play.id) or seq


async def move_for_bot(table: Table, seat: int, text: str, chosen_at: int | None) -> None:
    """The move is dropped if the bot has lost the seat, or the game has left `chosen_at`."""

    def decide() -> Change | None:
        info = table.summary.seats[seat]
        wanted = table.running and table.leads and info.bot
        current = chosen_at in {None, table.history.seq}
        return move_change(table, seat, Play(text), not info.is_bot) if wanted and current else None

    await pass_overdue(table)
    await table.apply(decide)


async def undo(table: Table, seat: int, wanted: Undo) -> int:
    def decide() -> Change | None:
        if _answer(table, seat, wanted.id) is not None:
            return None
        _check_open(table, seat)
        _check_current(table, seat, wanted.seq, "undo")
        steps = table.history.steps(seat)
        if wanted.count > len(steps):
            raise Refused(409, _no_undo(table.game, len(steps)))
        first = steps[-wanted.count].seq
        entry = Entry(table.history.seq + 1, undoes=first, seat=seat, request_id=wanted.id)
        return _change_for(table, entry)

    seq = await table.apply(decide)
    return _answer(table, seat, wanted.id) or seq


async def reach_deadline(table: Table, seq: int) -> None:
    """Lets the deadline pass that entry `seq` set, unless something else came first."""

    def decide() -> Change | None:
        if not table.running or seq != table.history.seq:
            return None
        return _change_for(table, Entry(seq + 1, ms=table.game.deadline or 0))

    await table.apply(decide)


async def save_clock(table: Table) -> None:
    def decide() -> Change | None:
        return Change() if table.running and table.leads and table.deadline is not None else None

    await table.apply(decide)


async def configure(table: Table, seats: Collection[int], settings: Settings) -> int:
    def decide() -> Change:
        summary, alone = table.summary, table.holds_everyone(seats)
        if not seats and not alone:
            raise Refused(401, "Only a player can change the table's settings.")
        if settings.paused is not None:
            if settings.paused and not alone:
                raise Refused(409, "A table cannot be paused while other people sit at it.")
            if summary.pause_agreed and not alone:
                raise Refused(409, "The players agreed to this pause. Propose to resume.")
            summary = replace(summary, paused=settings.paused, pause_agreed=False)
        return Change(replace(summary, speed=settings.speed or summary.speed))

    return await table.apply(decide)


def check_in_play(table: Table) -> None:
    if table.summary.waiting:
        raise Refused(409, "The game has not started yet.")
    if table.summary.over:
        raise Refused(409, "The game is over.")


def _check_open(table: Table, seat: int) -> None:
    check_in_play(table)
    if table.summary.paused:
        raise Refused(409, "The game is paused.")
    if table.summary.unready:
        raise Refused(409, NOT_READY)
    if table.summary.seats[seat].resigned:
        raise Refused(409, "You have resigned.")
    if table.summary.seats[seat].stand_in:
        raise Refused(409, "A bot is playing for you. Take your seat back first.")


def _check_current(table: Table, seat: int, chosen_at: int | None, what: str) -> None:
    """In a race a seat may send moves without waiting, but they are for that race alone."""
    history = table.history
    since = history.race_began_at if table.game.real_time else history.acted_at.get(seat, 0)
    if chosen_at is not None and not since <= chosen_at <= history.seq:
        raise Refused(409, f"That {what} was not made: the game has moved on since you chose it.")


async def pass_overdue(table: Table) -> None:
    if table.deadline == 0:
        await reach_deadline(table, table.history.seq)


def _answer(table: Table, seat: int, request_id: str | None) -> int | None:
    return None if request_id is None else table.history.answers.get((seat, request_id))


def move_change(
    table: Table, seat: int, play: Play, by_proxy: bool = False, ms: int | None = None
) -> Change:
    """The move is made `ms` after the last entry; by default, now."""
    ms = table.quiet_ms() if ms is None else ms
    entry = Entry(table.history.seq + 1, ms=ms, seat=seat, move=play.move)
    entry.joined, entry.request_id, entry.by_proxy = play.joined, play.id, by_proxy
    return _change_for(table, entry)


def _change_for(table: Table, entry: Entry) -> Change:
    if entry.seat is not None and entry.seq > limits.GAME_MOVES:
        raise Refused(429, f"A game holds {limits.GAME_MOVES:,} moves. Resign to end this one.")
    try:
        game = table.history.outcome(entry)
    except IllegalMove as error:
        raise Refused(409, error.cause, error.rule) from None
    if table.game is table.history.resumed:
        entry.record = table.game.record(log=False)
    if entry.undoes is None:
        entry.lines = log_lines(game, table.game.event_count)
    return Change(entry=entry, game=game)


def _no_undo(game: Game, steps: int) -> str:
    if game.real_time:
        return "Nothing can be taken back while the clock is running."
    extent = f"Only your last {steps} can be taken back" if steps else "There is nothing to undo"
    return f"{extent}: undo stops at anything revealed, and at another seat's decision."
