"""spaceport replay"""

import json
from pathlib import Path
from typing import Annotated, Any, Final

import typer

import spaceport
from spaceport.core.events import with_names
from spaceport.core.game import Game

MAX_RECORD_MIB: Final = 32


def replay(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
) -> None:
    """Play a record through and print its log."""
    game = spaceport.load(read_record(file))
    if as_json:
        outcome = {"over": game.over, "scores": game.scores, "winners": game.winners}
        print(json.dumps({"game": game.spec.name, **outcome, "log": game.log()}))
        return
    names = names_of(game)
    for line in game.log():
        print(with_names(line["text"], names), *([f"[{line['rule']}]"] if line["rule"] else []))
    print("Final scores:" if game.over else "Not over yet. Scores so far:", end=" ")
    print(*game.scores, sep=", ")
    if game.over and (winners := [names[seat] for seat in game.winners] or game.automata):
        print("Won by", " and ".join(winners))


def names_of(game: Game) -> list[str]:
    return [*(f"Seat {seat}" for seat in range(game.seats)), *game.automata]


def read_record(file: Path) -> Any:
    with file.open("rb") as stream:
        data = stream.read((MAX_RECORD_MIB << 20) + 1)
    if len(data) > MAX_RECORD_MIB << 20:
        raise ValueError(f"{file} is not a record: it is larger than {MAX_RECORD_MIB} MiB.")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{file} is not a record, or it is damaged: {error}.") from error
