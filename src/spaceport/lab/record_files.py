"""A run's records, each in a file of its own."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from spaceport import registry
from spaceport.lab.simulation import Plan


def prepare_folder(plan: Plan, folder: Path) -> None:
    """Raises ValueError if the run would replace the record of a game with other options."""
    folder.mkdir(parents=True, exist_ok=True)
    present = {path.name for path in folder.iterdir()}
    for number in range(plan.games if present else 0):
        name = _name(plan, number)
        if name in present and (others := _other_options(plan, folder / name)):
            cause = f"{folder / name} is from a run with other options: {', '.join(others)}."
            raise ValueError(f"{cause} Give --records another folder.")


def save_record(plan: Plan, number: int, record: str, folder: Path) -> None:
    path = folder / _name(plan, number)
    try:
        path.write_text(record, encoding="utf-8")
    except KeyboardInterrupt:
        path.unlink(missing_ok=True)
        raise


def _name(plan: Plan, number: int) -> str:
    parts = [plan.game, str(plan.seed_of(number)), *plan.seating(number)]
    return f"{quote('-'.join(parts), safe='')}.json"


def _other_options(plan: Plan, path: Path) -> list[str]:
    read = registry.spec(plan.game).read_options
    with suppress(ValueError, KeyError, TypeError):  # A crash may have left half a record.
        theirs, ours = read(json.loads(path.read_bytes())["options"]), read(plan.options)
        return [name for name in {**ours, **theirs} if ours.get(name) != theirs.get(name)]
    return []
