"""spaceport replay"""

import json
from typing import Annotated

import typer

import spaceport
from spaceport.cli.files import RecordFile, read_record, report_missing
from spaceport.cli.printing import names_of
from spaceport.core.events import with_names


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
) -> None:
    """Play a record through and print its log."""
    game = spaceport.load(read_record(file))
    if as_json:
        outcome = {"over": game.over, "scores": game.scores, "winners": game.winners}
        past = {"log": game.log(), "missing": game.missing}
        print(json.dumps({"game": game.spec.name, **outcome, **past}))
    else:
        _print_log(game)
    report_missing(game)


def _print_log(game: spaceport.Game) -> None:
    names = names_of(game)
    for line in game.log():
        print(with_names(line["text"], names), *([f"[{line['rule']}]"] if line["rule"] else []))
    print("Final scores:" if game.over else "Not over yet. Scores so far:", end=" ")
    print(*game.scores, sep=", ")
    if game.over and (winners := [names[seat] for seat in game.winners] or game.automata):
        print("Won by", " and ".join(winners))
