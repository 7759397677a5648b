"""Kills a busy server at random moments, and checks after each that nothing was lost."""

import asyncio
import json
import random
import secrets
from contextlib import aclosing, suppress
from typing import Any, Final

import httpx
from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed

import spaceport
from benchmarks.server import harness
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables.table import SAVE_CLOCK_SECONDS

GAMES: Final = ("cruise", "cruise", "trucker", "trucker")
MOVES_PER_TABLE: Final = 60
LONGEST_LIFE_SECONDS: Final = 0.4
BOTS_EVERY: Final = 5
"""Starting a bot's worker is most of a kill's cost, so bots play at only some of them."""


class Loss(Exception):
    pass


def expect(condition: object, otherwise: str) -> None:
    if not condition:
        raise Loss(otherwise)


class Player:
    """Plays both seats of a table at random, and resends an unanswered move as the page does."""

    def __init__(self, made: dict[str, Any]) -> None:
        self.id, self._tokens = made["id"], made["tokens"]
        self.acknowledged: dict[str, tuple[int, str]] = {}
        self.unanswered: dict[str, Any] | None = None
        self.state: dict[str, Any] = {"seq": 0}

    @property
    def tired(self) -> bool:
        enough = len(self.acknowledged) >= MOVES_PER_TABLE or self.state.get("table", {}).get(
            "over"
        )
        return bool(enough) and not self.unanswered

    async def sit(self, url: str) -> ClientConnection:
        socket, before = await harness.sit(url, self.id, self._tokens, changes=False), self.state
        await self._receive(socket)
        expect(self.state is not before, f"Table {self.id} does not load.")
        expect(self.state["seq"] >= before["seq"], f"Table {self.id} lost a move that it showed.")
        if self.state["seq"] == before["seq"] and "views" in before and not before["deadline"]:
            expect(self.state["views"] == before["views"], f"Table {self.id} came back changed.")
        return socket

    async def play(self, socket: ClientConnection) -> None:
        with suppress(ConnectionClosed):
            while True:
                self.unanswered = self.unanswered or self._choose()
                if self.unanswered:
                    await harness.send(socket, type="move", **self.unanswered)
                await self._receive(socket)
                while self.unanswered:
                    await self._receive(socket)

    def _choose(self) -> dict[str, Any] | None:
        views = self.state["views"]
        offered = [(view["seat"], offer["move"]) for view in views for offer in view["moves"]]
        if not offered:
            return None
        seat, move = random.choice(offered)
        return {"seat": seat, "move": move, "id": secrets.token_hex(8)}

    async def _receive(self, socket: ClientConnection) -> None:
        message = json.loads(await socket.recv())
        if message["type"] == "state":
            self.state = message
            return
        if message["type"] == "done" and self.unanswered:
            self.acknowledged[message["id"]] = (message["seq"], self.unanswered["move"])
        else:  # A deadline may overtake a move.
            expect(message.get("status") == 409, f"Table {self.id} answered {message}.")
        self.unanswered = None


class Trial:
    def __init__(self, http: httpx.AsyncClient) -> None:
        self._http = http
        self.everyone: list[Player] = []
        self.playing: dict[int, Player] = {}
        self.bot_tables: list[str] = []
        self.cut_short = self.bots_resumed = self.hourglasses_resumed = 0
        self._bots_were_on = False
        self._hourglass: tuple[str, int] | None = None

    async def life(self, url: str, with_bots: bool) -> list[asyncio.Task[None]]:
        """Checks what the last kill left, then puts the server under load."""
        self._http.base_url = httpx.URL(f"{url}api/")
        await self._check_bots()
        await self._check_hourglass()
        for number, game in enumerate(GAMES):
            if number not in self.playing or self.playing[number].tired:
                self.playing[number] = Player(await self._create(game, "human"))
                self.everyone.append(self.playing[number])
        sockets = [await player.sit(url) for player in self.playing.values()]
        if with_bots:
            self.bot_tables.append((await self._create("cruise", "easy"))["id"])
            await self._await_bots(0)
        self._bots_were_on = with_bots
        players = zip(self.playing.values(), sockets, strict=True)
        return [asyncio.create_task(player.play(socket)) for player, socket in players]

    async def _check_bots(self) -> None:
        if self._bots_were_on:
            self.bots_resumed += await self._await_bots((await self._bots_summary())["seq"])
            await self.ask(f"tables/{self.bot_tables[-1]}/settings", {"paused": True})

    async def _await_bots(self, seq: int) -> bool:
        """By summaries, which wake no table. False if the game was over already."""
        while (summary := await self._bots_summary())["seq"] <= seq:
            if summary["over"]:
                return False
            await asyncio.sleep(0.1)
        return True

    async def _bots_summary(self) -> Any:
        return (await self.ask("summaries", {"ids": self.bot_tables[-1:]}))[0]

    async def _check_hourglass(self) -> None:
        if self._hourglass:
            table, before = self._hourglass
            first = (await self.ask(f"tables/{table}"))["deadline"] or 0
            await asyncio.sleep(0.01)
            second = (await self.ask(f"tables/{table}"))["deadline"] or 0
            expect(first <= before + 2 * SAVE_CLOCK_SECONDS * 1000, "An hourglass was refilled.")
            expect(second < first or not first, "An hourglass stands still.")
            self.hourglasses_resumed += second < first
            self._hourglass = (table, second) if second > 10_000 else None
        if not self._hourglass:
            table = (await self._create("trucker", "human"))["id"]
            self._hourglass = (table, (await self.ask(f"tables/{table}"))["deadline"])

    async def _create(self, game: str, kind: str) -> Any:
        return await self.ask("tables", {"game": game, "seats": [kind] * 2})

    async def ask(self, path: str, body: object = None) -> Any:
        response = await self._http.request("POST" if body else "GET", path, json=body)
        expect(response.is_success, f"{path} answered {response.text}")
        return response.json()


async def run(database: str, kills: int) -> None:
    open_database(database).dispose()
    async with httpx.AsyncClient(timeout=None, trust_env=False) as http:
        trial = Trial(http)
        for kill in range(kills):
            async with asyncio.timeout(harness.PATIENCE_SECONDS):
                with harness.server(database) as running:
                    load = await trial.life(running.url, with_bots=kill % BOTS_EVERY == 0)
                    await asyncio.sleep(random.uniform(0, LONGEST_LIFE_SECONDS))
                await asyncio.gather(*load)
            trial.cut_short += sum(bool(player.unanswered) for player in trial.playing.values())
            if kill % 20 == 19:
                print(f"{kill + 1} kills so far", flush=True)
        with harness.server(database) as running:
            async with asyncio.timeout(harness.PATIENCE_SECONDS):
                for task in await trial.life(running.url, with_bots=False):
                    task.cancel()
                for table in [*(player.id for player in trial.everyone), *trial.bot_tables]:
                    await trial.ask(f"tables/{table}")
    await _audit(database, trial.everyone)
    moves = sum(len(player.acknowledged) for player in trial.everyone)
    expect(moves, "No move was acknowledged, so nothing was shown.")
    print(
        f"{kills} kills: {moves} acknowledged moves, none lost or doubled; {trial.cut_short} "
        f"in flight at a kill; all {len(trial.everyone) + len(trial.bot_tables)} tables load. "
        f"Hourglasses resumed {trial.hourglasses_resumed} times, bots {trial.bots_resumed} times."
    )


async def _audit(database: str, players: list[Player]) -> None:
    """The stored moves are the acknowledged ones, once each, and lead to the stored position."""
    async with aclosing(Store(open_database(database))) as store:
        for player in players:
            saved = await store.load(player.id)
            start, *entries = saved.entries
            in_doubt = player.unanswered["id"] if player.unanswered else None
            stored = [
                (entry.request_id, (entry.seq, entry.move))
                for entry in entries
                if entry.move and entry.request_id != in_doubt
            ]
            expected = list(player.acknowledged.items())
            expect(stored == expected, f"Table {player.id} lost or doubled a move.")
            game = spaceport.load(start.record or {})
            for entry in entries:
                game.advance(entry.ms)
                if entry.seat is not None and entry.move:
                    game.play(entry.seat, entry.move)
            same = json.loads(saved.snapshot) == game.snapshot()
            expect(same, f"The moves of table {player.id} do not lead to its position.")
