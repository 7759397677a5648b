"""A table in memory. Every change is stored before anyone hears of it."""

import asyncio
import time
from collections.abc import Collection
from contextlib import suppress

from msgspec.structs import replace

from spaceport.core.errors import IllegalMove
from spaceport.core.game import Game
from spaceport.server import summaries
from spaceport.server.history import Entry, History, restore
from spaceport.server.keys import digest, new_secret
from spaceport.server.messages import (
    HUMAN,
    OPEN,
    Join,
    Play,
    SeatInfo,
    SeatState,
    SeatTokens,
    Settings,
    TableSummary,
    Undo,
)
from spaceport.server.refusals import Refused
from spaceport.server.stopwatch import Stopwatch
from spaceport.server.store import Overtaken, SavedTable, Store


class Watcher:
    """A socket's place at a table: whether it is behind, and how much of its log is still true."""

    def __init__(self) -> None:
        self.behind = asyncio.Event()
        self.log_from = 0


class Table:
    summary: TableSummary
    history: History

    def __init__(self, table_id: str, store: Store) -> None:
        self.id = table_id
        self.watchers: set[Watcher] = set()
        self.lock = asyncio.Lock()
        self.used_at = self.logged_at = time.monotonic()
        self._store = store
        self._changed = asyncio.Event()

    async def load(self) -> None:
        saved = await self._store.load(self.id)
        if saved is None:
            raise Refused(404, "There is no such table.")
        history, fresh_start = await asyncio.to_thread(restore, saved.entries, saved.snapshot)
        if fresh_start:
            game = history.game
            saved.summary = summaries.with_game(saved.summary, game, history.seq)
            busy = summaries.is_busy(saved.summary, game)
            await self._store.save(
                saved.summary, busy, saved.waited, (fresh_start, game.snapshot())
            )
        self._take_up(saved, history)

    def _take_up(self, saved: SavedTable, history: History) -> None:
        self.history = history
        self._tokens = saved.tokens
        self._invite = saved.invite
        self._hosted = saved.hosted
        self._stopwatch = Stopwatch(saved.waited)
        for watcher in self.watchers:
            watcher.log_from = 0
        self._announce(saved.summary)

    # Looking.

    @property
    def game(self) -> Game:
        """The game as of the last entry. It is replaced, never changed."""
        return self.history.game

    @property
    def running(self) -> bool:
        return summaries.is_running(self.summary)

    @property
    def deadline(self) -> int | None:
        due = self.game.deadline
        return None if due is None else max(0, due - self._stopwatch.read())

    def present(self) -> Game:
        """The game with its timers as they read now."""
        ms = self._quiet_ms()
        if not ms:
            return self.game
        game = self.game.copy()
        game.advance(ms)
        return game

    def seat_state(self, game: Game, seat: int | None) -> SeatState:
        moves = [] if seat is None or self.summary.waiting else list(game.offers(seat))
        return SeatState(seat, game.view(seat), moves, len(self.history.steps(seat)))

    def seat_of(self, token: str) -> int:
        seat = self._tokens.get(digest(token))
        if seat is None:
            raise Refused(403, "That token is not for a seat at this table.")
        return seat

    def holds_everyone(self, seats: Collection[int]) -> bool:
        return all(info.is_bot or seat in seats for seat, info in enumerate(self.summary.seats))

    async def change(self, within: float | None) -> None:
        """Waits for the next change, or for that many seconds."""
        changed = self._changed
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await changed.wait()

    def wake(self) -> None:
        self.used_at = time.monotonic()
        self._changed.set()
        self._changed = asyncio.Event()

    # Playing.

    async def play(self, seat: int, play: Play, chosen_at: int | None = None) -> int:
        """Judges the move on the game as it is now, unless `chosen_at` demands a certain entry."""
        async with self.lock:
            if (answer := self._answer(seat, play.id)) is not None:
                return answer
            self._check_open()
            if self.deadline == 0:
                await self._pass_deadline()
            if chosen_at not in {None, self.history.seq}:
                raise Refused(409, "The game has moved on.")
            entry = Entry(self.history.seq + 1, ms=self._quiet_ms(), seat=seat, move=play.move)
            entry.joined, entry.request_id = play.joined, play.id
            return await self._commit(entry)

    async def undo(self, seat: int, undo: Undo) -> int:
        async with self.lock:
            if (answer := self._answer(seat, undo.id)) is not None:
                return answer
            self._check_open()
            steps = self.history.steps(seat)
            if undo.count > len(steps):
                raise Refused(409, _no_undo(self.game, len(steps)))
            first = steps[-undo.count].seq
            return await self._commit(
                Entry(self.history.seq + 1, undoes=first, seat=seat, request_id=undo.id)
            )

    async def reach_deadline(self, seq: int) -> None:
        """Lets the deadline pass that entry `seq` set, unless something else came first."""
        async with self.lock:
            if self.running and seq == self.history.seq:
                await self._pass_deadline()

    async def save_clock(self) -> None:
        async with self.lock:
            if self.running and self.game.deadline is not None:
                await self._save(self.summary)

    def _answer(self, seat: int, request_id: str | None) -> int | None:
        return None if request_id is None else self.history.answers.get((seat, request_id))

    def _check_open(self) -> None:
        if self.summary.waiting:
            raise Refused(409, "The game starts when every open seat is taken.")
        if self.summary.paused:
            raise Refused(409, "The game is paused.")

    def _quiet_ms(self) -> int:
        """The time since the last entry, short of any deadline: that gets an entry of its own."""
        ms, due = self._stopwatch.read(), self.game.deadline
        return ms if due is None else max(0, min(ms, due - 1))

    async def _pass_deadline(self) -> None:
        await self._commit(Entry(self.history.seq + 1, ms=self.game.deadline or 0))

    async def _commit(self, entry: Entry) -> int:
        elapsed = self._stopwatch.read()
        try:
            game = self.history.outcome(entry)
        except IllegalMove as error:
            raise Refused(409, error.cause, error.rule) from None
        if entry.undoes is None:
            entry.lines = game.log(self.game.event_count)
        summary = summaries.with_game(self.summary, game, entry.seq)
        busy = summaries.is_busy(summary, game)
        try:
            await self._store.save(summary, busy, 0, (entry, game.snapshot()))
        except Overtaken:
            await self.load()
            raise
        self.history.adopt(entry, game)
        if _is_timed(game):
            self._stopwatch.spend(elapsed)
        else:
            self._stopwatch = Stopwatch(0)
        if entry.lines:
            self.logged_at = time.monotonic()
        self._announce(summary)
        return entry.seq

    # Seats and settings.

    async def configure(self, seats: Collection[int], settings: Settings) -> int:
        async with self.lock:
            summary, alone = self.summary, self.holds_everyone(seats)
            if not seats and not alone:
                raise Refused(401, "Only a player can change the table's settings.")
            if settings.paused is not None:
                if not alone:
                    raise Refused(409, "A table cannot be paused while other people sit at it.")
                summary = replace(summary, paused=settings.paused and not summary.over)
            summary = replace(summary, speed=settings.speed or summary.speed)
            await self._save(summary)
            self._announce(summary)
            return summary.seq

    async def join(self, join: Join) -> SeatTokens:
        async with self.lock:
            if digest(join.invite) != self._invite:
                raise Refused(403, "That invitation is not for this table.")
            seats = list(self.summary.seats)
            seat = next((seat for seat, info in enumerate(seats) if info.kind == OPEN), None)
            if seat is None:
                raise Refused(409, "Every seat at this table is taken.")
            seats[seat] = SeatInfo(HUMAN, (join.name or "").strip() or seats[seat].name, True)
            return await self._hand_out([seat], summaries.with_seats(self.summary, seats))

    async def reclaim(self) -> SeatTokens:
        """New tokens for the seats that the host's own machine was given."""
        async with self.lock:
            if not self._hosted:
                raise Refused(403, "This table was made on another machine.")
            seats = enumerate(self.summary.seats)
            own = [seat for seat, info in seats if info.kind == HUMAN and not info.invited]
            return await self._hand_out(own, self.summary)

    async def _hand_out(self, seats: list[int], summary: TableSummary) -> SeatTokens:
        tokens, digests = deal_tokens(seats, len(summary.seats))
        await self._save(summary, digests)
        self._tokens |= digests
        self._announce(summary)
        return SeatTokens(self.id, tokens)

    async def _save(self, summary: TableSummary, new_tokens: dict[str, int] | None = None) -> None:
        busy, waited = summaries.is_busy(summary, self.game), self._stopwatch.read()
        await self._store.save(summary, busy, waited, new_tokens=new_tokens)
        if summary.paused:
            self._stopwatch = Stopwatch(waited)  # It stops at the time that was stored.

    def _announce(self, summary: TableSummary) -> None:
        self.summary = summary
        self._stopwatch.run(self.running and _is_timed(self.game))
        for watcher in self.watchers:
            watcher.log_from = min(watcher.log_from, len(self.history.lines))
            watcher.behind.set()
        self.wake()


def deal_tokens(seats: list[int], seat_count: int) -> tuple[list[str | None], dict[str, int]]:
    """A token for each of the seats, and those seats by their tokens' digests."""
    tokens = [new_secret() if seat in seats else None for seat in range(seat_count)]
    return tokens, {digest(token): seat for seat, token in enumerate(tokens) if token}


def _is_timed(game: Game) -> bool:
    return game.real_time or game.deadline is not None


def _no_undo(game: Game, steps: int) -> str:
    if game.over:
        return "The game is over."
    if game.real_time:
        return "Nothing can be taken back while the clock is running."
    extent = f"Only your last {steps} can be taken back" if steps else "There is nothing to undo"
    return f"{extent}: undo stops at anything revealed, and at another seat's decision."
