"""A real server process, and clients for its tables."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from spaceport.server.messages import NewTable
from spaceport.server.storage.database import open_database
from spaceport.server.storage.store import Store
from spaceport.server.tables.creation import as_requested

PATIENCE_SECONDS = 60
TESTS = Path(__file__).parent.parent
FAULT = re.compile(r"A fault (at|in) |Traceback|Timeout \(")
ERRORS_READ = {}
"""By a server's file of errors, how much of it has been looked through for faults."""


def new_faults():
    """What the servers have logged since the last call, where that includes a fault."""
    found = []
    for file, seen in list(ERRORS_READ.items()):
        if file.exists() and file.stat().st_size > seen:
            fresh = file.read_bytes()[seen:]
            ERRORS_READ[file] += len(fresh)
            if FAULT.search(text := fresh.decode(errors="replace")):
                found.append(text)
    return found


def environment(**extra):
    """The caller's own path stays, since it may hold the compiled build. A crash leaves a trace."""
    paths = (extra.pop("PYTHONPATH", str(TESTS)), os.environ.get("PYTHONPATH"))
    path = os.pathsep.join(filter(None, paths))
    return {**os.environ, "PYTHONPATH": path, "PYTHONFAULTHANDLER": "1", **extra}


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def eventually(condition):
    """The condition's first true value."""
    give_up = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.02)
    return value


class Server:
    """`module` is "spaceport", or "support.with_toy" for a server of the toy game.

    `script` is an installed `spaceport` command, to run in place of either.
    """

    def __init__(
        self, folder, module="spaceport", database=None, flags=(), script=None, **variables
    ):
        self.database = database or folder / "tables.db"
        self._flags = flags
        self.port = 0
        self._errors = folder / "errors.txt"
        ERRORS_READ.setdefault(self._errors, 0)
        self._program = [script] if script else [sys.executable, "-m", module]
        self.start(**variables)

    def start(self, **variables):
        command = [*self._program, "serve", "--no-browser"]
        command += ["--port", str(self.port), "--database", str(self.database), *self._flags]
        with self._errors.open("a") as errors:
            self.process = subprocess.Popen(
                command,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
                env=environment(**variables),
            )
        greeting = self.process.stdout.readline() + self.process.stdout.readline()
        link = re.search(r"(http://127.0.0.1:(\d+))/#host=(\S+)", greeting)
        assert link, self.errors
        self.host_url, self.url, self.port, self.host_key = link[0], link[1], int(link[2]), link[3]
        self.http = httpx.Client(base_url=self.url, timeout=PATIENCE_SECONDS, trust_env=False)
        self.http.get("/healthz").raise_for_status()

    @property
    def errors(self):
        return self._errors.read_text()

    def kill(self):
        return self.stop(signal.SIGKILL)

    def stop(self, how=signal.SIGINT):
        self.http.close()
        self.process.send_signal(how)
        self.process.stdout.close()
        return self.process.wait(PATIENCE_SECONDS)

    def create(self, game, seats, **fields):
        body = {"game": game, "seats": seats, **fields}
        response = self.http.post("/api/tables", json=body, headers=bearer(self.host_key))
        assert response.status_code == 201, response.text
        return Seated(self, **response.json())

    def seat(self, game, seats, challenge=None, **fields):
        """A table that plays on from any game: seeded, or half played."""
        wanted = NewTable(game.spec.name, seats, **fields)
        table, made = as_requested(game, wanted, hosted=True, challenge=challenge)

        async def save():
            async with aclosing(Store(open_database(str(self.database)))) as store:
                await store.create(table)

        with ThreadPoolExecutor() as thread:  # Playwright has an event loop on this one.
            thread.submit(asyncio.run, save()).result()
        return Seated(self, made.id, made.tokens, made.invite)


@dataclass
class Seated:
    server: Server
    id: str
    tokens: list
    invite: str | None

    def get(self, route="", seat=None):
        return self.server.http.get(f"/api/tables/{self.id}{route}", headers=self._as(seat))

    def post(self, route, seat=None, **body):
        path = f"/api/tables/{self.id}{route}"
        return self.server.http.post(path, json=body, headers=self._as(seat))

    def state(self, seat=None):
        return self.get("", seat).raise_for_status().json()

    def summary(self):
        return self.state()["table"]

    def join(self, name=None):
        """Claims an open seat, and keeps its token."""
        answer = self.post("/join", invite=self.invite, name=name).raise_for_status().json()
        self.tokens = [new or old for new, old in zip_longest(answer["tokens"], self.tokens)]

    def through(self, server):
        return Seated(server, self.id, self.tokens, self.invite)

    def log(self):
        return [line["text"] for line in self.get("/log").raise_for_status().json()]

    def play(self, seat, *moves, **fields):
        """Plays moves that must be accepted, and gives the last one's `seq`."""
        for move in moves:
            response = self.post("/moves", seat, move=move, **fields)
            assert response.status_code == 200, response.text
        return response.json()["seq"]

    @contextmanager
    def socket(self, *seats, tokens=None, hello=(), **options):
        url = f"ws://127.0.0.1:{self.server.port}/api/tables/{self.id}/socket"
        with connect(url, **{"proxy": None, "max_queue": None} | options) as connection:
            client = Socket(connection)
            with suppress(ConnectionClosed):  # A full server refuses before the hello.
                tokens = tokens or [self.tokens[seat] for seat in seats]
                client.send("hello", tokens=tokens, **dict(hello))
            yield client

    def _as(self, seat):
        return {} if seat is None else bearer(self.tokens[seat])


class Socket:
    """Keeps the latest state and the whole log, as the page does."""

    def __init__(self, connection):
        self.connection = connection
        self.state = None
        self.log = []
        self.chat = []

    def send(self, kind, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def receive(self):
        message = json.loads(self.connection.recv(PATIENCE_SECONDS))
        if message["type"] == "state":
            self.state = message
            self.log[message["log_from"] :] = [line["text"] for line in message["log"]]
            self.chat[message["chat_from"] :] = [line["text"] for line in message["chat"]]
        return message

    def reply(self):
        while (message := self.receive())["type"] == "state":
            pass
        return message

    def ask(self, kind, **fields):
        self.send(kind, **fields)
        return self.reply()

    def until(self, condition=lambda state: True):
        while self.state is None or not condition(self.state):
            self.receive()
        return self.state
