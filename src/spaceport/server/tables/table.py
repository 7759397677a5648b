"""A table in memory. Every change is stored before anyone hears of it."""

import asyncio
import time
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Final

from msgspec import Raw, json
from msgspec.structs import asdict

from spaceport.core.game import Game, Viewer
from spaceport.server.messages import ChatLine, SeatState, TableSummary
from spaceport.server.processes.peers import Peers, Presence, together
from spaceport.server.refusals import Refused
from spaceport.server.state.history import Entry, History
from spaceport.server.state.keys import INVITATION, Keys, Links
from spaceport.server.state.restoring import restore
from spaceport.server.state.status import TableStatus, is_running, is_timed
from spaceport.server.state.summary import with_game
from spaceport.server.state.turn_clocks import turn_ends
from spaceport.server.storage.store import SavedTable, Store
from spaceport.server.tables.changes import Before, Change, next_version
from spaceport.server.tables.stopwatch import Stopwatch
from spaceport.server.tables.watchers import Watcher, presence_of

SAVE_CLOCK_SECONDS: Final = 2.0
TIMERS_FRESH_SECONDS: Final = 0.02


class Table:
    status: TableStatus
    history: History

    def __init__(self, table_id: str, store: Store, peers: Peers) -> None:
        self.id = table_id
        self.chat: list[ChatLine] = []
        self.watchers: set[Watcher] = set()
        self.presence = peers.presence(table_id)
        self.lock = asyncio.Lock()
        self.deleted = False
        self.used_at = self.logged_at = time.monotonic()
        self.on_wake: Callable[[], None] = lambda: None
        self._store = store
        self._peers = peers
        self._changed = asyncio.Event()
        self._stopwatch = Stopwatch(store.uptime.now)
        self._sides: dict[int | None, dict[str, Any]] = {}
        self._shown: tuple[Game, Viewer] | None = None
        self._shown_at = 0.0

    # Looking.

    @property
    def summary(self) -> TableSummary:
        return self.status.summary

    @property
    def keys(self) -> Keys:
        return self.status.private.keys

    @property
    def links(self) -> Links:
        return self.status.private.links

    @property
    def game(self) -> Game:
        """The game as of the last entry. It is replaced, never changed."""
        return self.history.game

    @property
    def running(self) -> bool:
        return is_running(self.summary)

    @property
    def leads(self) -> bool:
        return self._peers.leads(self.id)

    @property
    def deadline(self) -> int | None:
        due = None if self.summary.over else self.game.deadline
        return None if due is None else max(0, due - self._stopwatch.read())

    @property
    def turn_clocks(self) -> dict[int, int]:
        """The milliseconds left to each seat whose time is running."""
        if not (ending := turn_ends(self.status)):
            return {}
        now = self._store.uptime.now()
        return {seat: max(0, ends - now) for seat, ends in ending.items()}

    @property
    def unsaved_ms(self) -> int:
        return self._stopwatch.read() - self.status.private.waited

    def now(self) -> int:
        return self._store.uptime.now()

    def quiet_ms(self) -> int:
        """The time since the last entry, short of any deadline: that gets an entry of its own."""
        ms, due = self._stopwatch.read(), self.game.deadline
        return ms if due is None else max(0, min(ms, due - 1))

    def present(self) -> Game:
        """The game with its timers as they read now."""
        ms = self.quiet_ms()
        if not ms:
            return self.game
        game = self.game.copy()
        game.advance(ms)
        return game

    def seat_state(self, game: Game, seat: int | None, viewer: Viewer | None = None) -> SeatState:
        summary = self.summary
        # No hand is shown before the start, since its seat may yet go to someone else.
        view = (viewer or game.view)(None if summary.waiting else seat)
        if seat is None or summary.waiting or summary.over or summary.seats[seat].stand_in:
            return SeatState(seat, view, [], 0)
        offers = [] if seat in summary.by_order else list(game.offers(seat))
        return SeatState(seat, view, offers, len(self.history.steps(seat)))

    def side(self, seat: int | None) -> dict[str, Any]:
        """The fields of `seat_state`, made once for all who watch from that seat."""
        now = time.monotonic()
        if now - self._shown_at > TIMERS_FRESH_SECONDS and is_timed(self.game):
            self._sides = {}
        if not (self._sides and self._shown):
            game, self._shown_at = self.present(), now
            self._shown = game, game.viewer_after(self._shown[1]) if self._shown else game.viewer()
        if seat not in self._sides:
            game, viewer = self._shown
            side = self._sides[seat] = asdict(self.seat_state(game, seat, viewer))
            side["moves"] = Raw(json.encode(side["moves"]))  # Sent whole, if they differ at all.
        return self._sides[seat]

    def seat_of(self, key: str) -> int:
        return self.seats_of([key])[0]

    def seats_of(self, digests: Collection[str]) -> list[int]:
        if self.deleted:
            raise Refused(404, "This table has been deleted.")
        seats = self._seats_of(digests)
        if digests and not seats:
            raise Refused(403, "That token is not for a seat at this table.")
        return seats

    def _seats_of(self, digests: Collection[str]) -> list[int]:
        return sorted({self.keys.get(each, INVITATION) for each in digests} - {INVITATION})

    def holds_everyone(self, seats: Collection[int]) -> bool:
        everyone = enumerate(self.summary.seats)
        return all(info.is_bot or info.resigned or seat in seats for seat, info in everyone)

    # Waiting.

    async def change(self, within: float) -> None:
        """Waits for the next change, or for that many seconds."""
        changed = self._changed
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                await changed.wait()

    async def until(self, condition: Callable[[], bool], within: float) -> None:
        give_up = time.monotonic() + within
        while not condition() and (left := give_up - time.monotonic()) > 0:
            await self.change(left)

    def watch(self, watcher: Watcher) -> None:
        self.watchers.add(watcher)
        watcher.behind.set()
        self._count_watchers()

    def unwatch(self, watcher: Watcher) -> None:
        self.watchers.discard(watcher)
        self.used_at = time.monotonic()
        self._count_watchers()

    def note_looking(self, watcher: Watcher, looking: bool) -> None:
        watcher.looking = looking
        self._count_watchers()

    def note_presence(self) -> None:
        presence = together([self._present_here(), self._peers.presence(self.id)])
        if presence != self.presence:
            self.presence = presence
            self.wake()

    def _count_watchers(self) -> None:
        self._peers.report(self.id, self._present_here())
        self.note_presence()

    def _present_here(self) -> Presence:
        return together(presence_of(it, self._seats_of(it.digests)) for it in self.watchers)

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.behind.set()
        self._changed.set()
        self._changed = asyncio.Event()
        self.on_wake()

    # Changing.

    async def apply(self, decide: Callable[[], Change | None]) -> int:
        """Stores the change that `decide` gives, and answers with the table's `seq`.

        If another process has changed the table meanwhile, `decide` is asked again.
        """
        async with self.lock:
            while True:
                await self._store.uptime.catch_up()
                try:
                    change = decide()
                except Refused:
                    if not (self._store.shared and await self._refresh()):
                        raise
                else:
                    if change is None or await self._commit(change):
                        return self.summary.seq
                    await self._catch_up()

    async def refresh(self, version: int | None = None) -> None:
        """Catches up with what other processes have stored, at least as far as `version`."""
        async with self.lock:
            if version is None:
                await self._refresh()
            elif version > self.status.version:
                await self._catch_up()

    async def load(self) -> None:
        saved = await self._store.load(self.id)
        stored = (saved.entries, saved.snapshot, saved.status.summary)
        history = await asyncio.to_thread(restore, *stored)
        timed = is_running(saved.status.summary) and is_timed(history.game)
        if timed or turn_ends(saved.status):  # Other tables can be read while nothing is stored.
            await self._store.uptime.catch_up()
        self.history, self.chat = history, []
        self._keep_log(0)
        self._resend_chat()
        self._adopt_status(saved)

    async def _refresh(self) -> bool:
        behind = await self._store.version(self.id) > self.status.version
        if behind:
            await self._catch_up()
        return behind

    async def _catch_up(self) -> None:
        saved = await self._store.load(self.id, self.history.seq + 1, len(self.chat))
        rewritten = saved.status.private.rewrites != self.status.private.rewrites
        if rewritten or any(entry.record for entry in saved.entries):
            await self.load()
            return
        await self._store.uptime.catch_up()
        for entry in saved.entries:
            self._adopt(entry, self.history.outcome(entry))
        self._adopt_status(saved)

    def _adopt_status(self, saved: SavedTable) -> None:
        summary, private = with_game(saved.status.summary, self.game), saved.status.private
        waited = private.waited
        if self._store.shared and is_running(summary) and is_timed(self.game):
            # The leader saves the clock this often, so in any longer silence there was none.
            silence = self._store.uptime.now() - private.saved_at
            waited += max(0, min(silence, int(SAVE_CLOCK_SECONDS * 1000)))
        self._stopwatch.stop_at(waited)
        self.chat += saved.chat
        self._announce(saved.status._replace(summary=summary), bool(saved.chat))

    async def _commit(self, change: Change) -> bool:
        entry, game, elapsed = change.entry, change.game or self.game, self._stopwatch.read()
        before = Before(self.status, self.history, len(self.chat), self.presence.seats)
        write = next_version(before, change, self.now(), elapsed)
        status = write.status
        if not await self._store.save(write, change.rematch_table):
            return False
        if entry:
            self._adopt(entry, game)
            self._stopwatch.spend(elapsed)
        if not (is_running(status.summary) and is_timed(game)):
            self._stopwatch.stop_at(status.private.waited)
        if change.said:
            self.chat.append(change.said)
        if rewritten := change.rewritten:
            self.chat = [rewritten.get(number, line) for number, line in enumerate(self.chat)]
            self._resend_chat()
        self._announce(status, bool(change.said or rewritten))
        return True

    def _adopt(self, entry: Entry, game: Game) -> None:
        before = len(self.history.lines)
        self.history.adopt(entry, game)
        self._keep_log(0 if entry.redealt else min(before, len(self.history.lines)))
        if entry.lines:
            self.logged_at = time.monotonic()

    def _keep_log(self, lines: int) -> None:
        for watcher in self.watchers:
            watcher.log_from = min(watcher.log_from, lines)

    def _resend_chat(self) -> None:
        for watcher in self.watchers:
            watcher.chat_from = 0

    def _announce(self, status: TableStatus, said: bool) -> None:
        before: TableStatus | None = getattr(self, "status", None)
        self.status = status
        if self.summary.over:
            self.history.show_result(self.summary.resigned)
        self._stopwatch.run(self.running and is_timed(self.game))
        self.used_at = time.monotonic()
        rekeyed = before is not None and before.private.keys != self.keys
        if rekeyed:
            self._count_watchers()
        if before is None or before.summary != self.summary:
            self._sides = {}
            self.wake()
        elif said or rekeyed:
            self.wake()
