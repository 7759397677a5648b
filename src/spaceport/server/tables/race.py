"""The rest of a race in which only bots are left.

They move one at a time, at exact moments of the game's own clock. Real time only says when each
move is shown, so skipping the wait changes nothing that they do.
"""

from typing import Final

from msgspec.structs import replace

from spaceport.server.messages import Play
from spaceport.server.refusals import Refused
from spaceport.server.tables import playing
from spaceport.server.tables.bot_players import BotPlayers, Choice
from spaceport.server.tables.changes import Change
from spaceport.server.tables.table import Table

LONGEST_SKIP_MS: Final = 120_000
"""Bots that do nothing for so long, with no deadline ahead, are waited for in real time."""


async def skip(table: Table) -> int:
    def decide() -> Change | None:
        playing.check_in_play(table)
        if not table.summary.only_bots_race:
            raise Refused(409, "A wait can be skipped only while nobody but bots is racing.")
        return None if table.summary.skipping else Change(replace(table.summary, skipping=True))

    return await table.apply(decide)


class Race:
    def __init__(self, table: Table, bots: BotPlayers) -> None:
        self._table = table
        self._bots = bots
        self._ready_at: dict[tuple[int, int], int] = {}
        """By race and seat, on the clock of `History.race_ms`."""
        self._next: tuple[tuple[int, int, int], Choice] | None = None
        """It is kept through a pause, since a bot that thought again might choose otherwise."""

    def ready_at(self, seat: int) -> int:
        return self._ready_at.get((self._table.history.race_began_at, seat), 0)

    def rest(self, seat: int, since: int, choice: Choice) -> None:
        """Waiting must take some time, or the clock would never move."""
        ready_at = since + max(choice.pace_ms, choice.move is None)
        self._ready_at[self._table.history.race_began_at, seat] = ready_at

    async def go_on(self) -> None:
        """Brings about the next move or deadline, or waits for it until anything changes."""
        table, history = self._table, self._table.history
        seq, last, deadline = history.seq, history.race_ms, table.game.deadline
        bots = [seat for seat in table.summary.to_move if table.summary.seats[seat].bot]
        seat = min(bots, key=self.ready_at)
        ms = max(0, self.ready_at(seat) - last)
        if deadline is not None and deadline <= ms:
            if await self._has_come(table.deadline or 0):
                await playing.reach_deadline(table, seq)
        elif self._next is None or self._next[0] != (seq, seat, ms):
            game = table.game.copy()
            game.advance(ms)
            self._next = (seq, seat, ms), await self._bots.choose(game, seat)
        elif await self._has_come(ms - table.quiet_ms(), deadline is None and ms > LONGEST_SKIP_MS):
            choice = self._next[1]
            if choice.move is None or await self._move(seq, seat, ms, choice.move):
                self._next = None
                self.rest(seat, last + ms, choice)

    async def _has_come(self, in_ms: int, stalled: bool = False) -> bool:
        if in_ms <= 0 or (self._table.summary.skipping and not stalled):
            return True
        await self._table.change(in_ms / 1000)
        return False

    async def _move(self, seq: int, seat: int, ms: int, move: str) -> bool:
        table = self._table

        def decide() -> Change | None:
            info = table.summary.seats[seat]
            if not (table.running and table.leads and info.bot and table.history.seq == seq):
                return None
            return playing.move_change(table, seat, Play(move), not info.is_bot, ms)

        await table.apply(decide)
        return table.history.acted_at.get(seat, 0) > seq
