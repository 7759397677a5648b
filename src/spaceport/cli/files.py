"""Reading the files that the commands are given."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any, Final, TypeVar

import typer

from spaceport.trucker.files.text_files import MAX_BYTES, decode

T = TypeVar("T")
MAX_RECORD_MIB: Final = 32
RecordFile = Annotated[Path, typer.Argument(metavar="FILE", help="A game's record.")]


def read_record(file: Path) -> Any:
    with file.open("rb") as stream:
        data = stream.read((MAX_RECORD_MIB << 20) + 1)
    if len(data) > MAX_RECORD_MIB << 20:
        raise ValueError(f"{file} is not a record: it is larger than {MAX_RECORD_MIB} MiB.")
    try:
        return json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"{file} is not a record, or it is damaged: {error}.") from error


def read_file(file: Path, parse: Callable[[str], T]) -> T:
    """A ship or board file."""
    with file.open("rb") as stream:
        data = stream.read(MAX_BYTES + 1)
    try:
        return parse(decode(data))
    except ValueError as error:
        raise ValueError(f"{file}: {error}") from error
