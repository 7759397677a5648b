"""A table's bots. Each thinks in a worker, and plays there as it would in `play_out`."""

import logging
import secrets
from typing import Any, Final, NamedTuple

from spaceport import bots, registry
from spaceport.bots.base import DEFAULT_PACE_MS, Plan
from spaceport.bots.loading import BotError, is_external, load_bot
from spaceport.core.chance import Chance
from spaceport.core.game import Game
from spaceport.server import metrics
from spaceport.server.processes.workers import Workers
from spaceport.server.refusals import fault
from spaceport.server.tables.opponents import Opponents, stand_in_level
from spaceport.server.tables.table import Table

RESERVE_LEVEL: Final = "easy"
log = logging.getLogger(__name__)


class Memory(NamedTuple):
    """All that a bot keeps between its moves."""

    draws: int
    plan: Plan


class Choice(NamedTuple):
    move: str | None
    pace_ms: int
    memory: Memory


def bot_seed(game: Game, seat: int) -> int:
    """It tells the bot nothing of the game's own seed."""
    return Chance(f"{game.origin.seed} bot {seat}").below(1 << 62)


class BotPlayers:
    def __init__(self, table: Table, workers: Workers, opponents: Opponents) -> None:
        self._table = table
        self._workers = workers
        self._opponents = opponents
        self._memories: dict[int, Memory] = {}
        self._missed: set[str] = set()

    async def choose(self, game: Game, seat: int) -> Choice:
        """If the bot fails, the easy bot moves; if that fails too, any legal move is made."""
        table, own = self._table, self._player_of(seat)
        # After a restart a bot must not draw the same numbers over again.
        memory = self._memories.pop(seat, Memory(table.history.acted_at.get(seat, 0), {}))
        reserves = {RESERVE_LEVEL} & bots.levels(game.spec.name).keys() - {own}
        for level in (own, *reserves):
            try:
                choice = await self._ask(game, seat, level, memory)
            except Exception:
                metrics.BOT_FAILURES.labels(game.spec.name, level).inc()
                fault(f"A fault in the {level} bot at table {table.id}")
                memory = Memory(memory.draws + 1, {})
            else:
                self._memories[seat] = choice.memory
                return choice
        return Choice(secrets.choice(game.legal_moves(seat)).text, DEFAULT_PACE_MS, memory)

    def _player_of(self, seat: int) -> str:
        """A table may outlast the flag that offered its bot."""
        summary = self._table.summary
        kind = summary.seats[seat].bot or stand_in_level(summary.game)
        if self._opponents.offers(summary.game, kind):
            return kind
        level = stand_in_level(summary.game)
        if kind not in self._missed:
            self._missed.add(kind)
            log.warning(
                "%s is not offered, so %s plays for it at table %s.", kind, level, summary.id
            )
        return level

    async def _ask(self, game: Game, seat: int, level: str, memory: Memory) -> Choice:
        """The real game stays here: the worker gets one that the seat imagines."""
        seed = bot_seed(game, seat)
        question = (game.imagine(seat, seed).record(), seat, level, seed, memory)
        run = self._workers.run_now if self._is_awaited else self._workers.run_when_idle
        choice = await run(_think, *question)
        if choice.move is not None:
            game.copy().play(seat, choice.move)
        return choice

    @property
    def _is_awaited(self) -> bool:
        """Whether anyone waits for the bots. A player may be asking over HTTP, with no socket."""
        table = self._table
        return table.presence.anyone or not all(seat.bot for seat in table.summary.seats)


def _think(record: dict[str, Any], seat: int, level: str, seed: int, memory: Memory) -> Choice:
    try:
        # A host's bot is made anew for each decision, and must not roll the same dice each time.
        bot = load_bot(record["game"], level, seed + memory.draws * is_external(level))
        bot.chance.count, bot.plan = memory
        game = registry.load(record)
        move = bot.choose(game, seat)
        if move is None and not game.real_time:
            raise BotError(f"No move came from the bot {level}, and the table waits for it.")
        memory = Memory(bot.chance.count, bot.plan)
        return Choice(None if move is None else move.text, bot.pace(move), memory)
    except BotError as error:  # The host wrote it, and it has seen only an imagined game.
        log.error("%s%s", error.trace, error)
        raise
    except Exception:
        raise fault(f"A fault in the {level} bot's worker") from None
