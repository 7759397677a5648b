"""spaceport replay"""

import json
from typing import Annotated

import typer

import spaceport
from spaceport.cli.files import RecordFile, read_record, report_missing
from spaceport.cli.printing import names_of
from spaceport.core import results
from spaceport.core.events import with_names
from spaceport.core.records import resigned_in


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the outcome as JSON.")] = False,
) -> None:
    """Play a record through and print its log."""
    record = read_record(file)
    game, resigned = spaceport.load(record), resigned_in(record)
    log = results.log_with_result(game, resigned)
    winners = results.winning_players(game, resigned) if game.over else []
    if as_json:
        seats = [player for player in winners if game.has_seat(player)]
        outcome = {"over": game.over, "scores": game.scores, "winners": seats, "resigned": resigned}
        print(json.dumps({"game": game.spec.name, **outcome, "log": log, "missing": game.missing}))
    else:
        names = names_of(game)
        for line in log:
            print(with_names(line["text"], names), *([f"[{line['rule']}]"] if line["rule"] else []))
        print("Final scores:" if game.over else "Not over yet. Scores so far:", end=" ")
        print(*game.scores, sep=", ")
        for what, players in (("Resigned:", filter(game.has_seat, resigned)), ("Won by", winners)):
            if listed := " and ".join(names[player] for player in players):
                print(what, listed)
    report_missing(game)
