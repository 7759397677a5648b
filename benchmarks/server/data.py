"""How many bytes a whole game of four sends each player."""

import asyncio
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Final

from websockets.asyncio.client import ClientConnection

import spaceport
from benchmarks.server import harness
from spaceport.core.game import Game
from spaceport.server.messages import HUMAN

SEATS: Final = 4
GAMES: Final[dict[str, tuple[str, dict[str, str]]]] = {
    "Cruise": ("cruise", {}),
    "Trucker, `I,II,III`": ("trucker", {}),
    "Trucker, `IIC,IIIC,IVC`, in turns": (
        "trucker",
        {"flights": "IIC,IIIC,IVC", "building": "turns"},
    ),
}
CLIENTS: Final[dict[str, dict[str, Any]]] = {
    "The page": {},
    "Whole views": {"changes": False},
    "Whole views, not compressed": {"changes": False, "compression": None},
}


class CountingConnection(ClientConnection):
    received = 0

    def data_received(self, data: bytes) -> None:
        self.received += len(data)
        super().data_received(data)


async def run(folder: Path) -> None:
    print("MB for the seat that is sent most. A reconnection is to the finished game.")
    print("| Game | Moves |", " | ".join(CLIENTS), "| The page reconnects, KB |")
    print("|---" * (len(CLIENTS) + 3) + "|")
    for number, (title, (name, options)) in enumerate(GAMES.items()):
        game = spaceport.new_game(name, SEATS, 1, options)
        figures = await _measure(game, str(folder / f"{number}.db"))
        print("|", " | ".join([title, *figures]), "|", flush=True)


async def _measure(game: Game, database: str) -> list[str]:
    table, made = harness.new_table(game.copy(), [HUMAN] * SEATS, "instant")
    await harness.store_all(database, [table])
    with harness.server(database) as running:

        async def sit(token: str | None, **client: Any) -> Any:
            return await harness.sit(
                running.url, made.id, [token], create_connection=CountingConnection, **client
            )

        groups = [[await sit(token, **it) for token in made.tokens] for it in CLIENTS.values()]
        moves = 0
        for seq, step in enumerate(_steps(game), 1):
            if step:
                moves += 1
                await harness.send(groups[0][step[0]], type="move", seat=step[0], move=step[1])
            if game.to_move or game.over:  # Otherwise the server goes on by itself.
                seen = await asyncio.gather(*(harness.seen(it, seq) for x in groups for it in x))
        again = await sit(made.tokens[0], resume=json.loads(seen[SEATS])["resume"])
        await harness.seen(again, 0)
    megabytes = (max(socket.received for socket in group) / 1e6 for group in groups)
    return [f"{moves:,}", *(f"{each:.2f}" for each in megabytes), f"{again.received / 1e3:.1f}"]


def _steps(game: Game) -> Iterator[tuple[int, str] | None]:
    """Plays easy bots' moves in rotation and without waiting. None is a deadline that passed."""
    players = [spaceport.bot(game.spec.name, "easy", seat) for seat in range(SEATS)]
    while not game.over:
        if not game.to_move:
            game.advance(game.deadline or 0)
            yield None
        for seat in game.to_move:
            if move := players[seat].choose(game, seat):
                game.play(seat, move)
                yield seat, move.text
