from pathlib import Path
from types import ModuleType

import pytest

from tools import page_types

IMPORTS = """
from typing import Annotated, Any, Literal, NotRequired, TypedDict
from msgspec import Meta, Struct
from spaceport.server.messages import Request
"""


def module_of(source):
    module = ModuleType("shapes")
    exec(f"{IMPORTS}\n{source}", vars(module))
    return module


def typescript(source):
    """On one line, however the library wraps it."""
    [text] = page_types.typescript({Path("shapes.ts"): module_of(source)}).values()
    return " ".join(text.split())


@pytest.mark.parametrize(
    ("hint", "field"),
    [
        ("Side | None", "x: Side | null"),
        ("list[Side]", "x: Side[]"),
        ("NotRequired[int]", "x?: number"),
        ("list[int | None]", "x: (number | null)[]"),
        ("Annotated[list[int], Meta(max_length=2)]", "x: number[]"),
        ("tuple[int, str]", "x: [number, string]"),
        ("tuple[bool, ...]", "x: boolean[]"),
        ("dict[str, Any]", "x: { [k: string]: unknown; }"),
    ],
)
def test_a_field_is_written_as_typescript(hint, field):
    text = typescript(f"Side = Literal['front', 'rear']\nclass Tile(TypedDict):\n x: {hint}")

    assert 'export type Side = "front" | "rear";' in text
    assert f"export interface Tile {{ {field}; }}" in text


def test_only_a_request_may_leave_out_a_field_with_a_default():
    text = typescript("class Ask(Request):\n x: int = 1\nclass Answer(Struct):\n x: int = 1")

    assert "export interface Ask { x?: number; }" in text
    assert "export interface Answer { x: number; }" in text


def test_a_type_that_json_cannot_hold_is_refused():
    with pytest.raises(TypeError, match="complex"):
        typescript("class Tile(TypedDict):\n x: complex")


def test_a_shape_that_two_files_need_is_written_once_and_imported():
    texts = page_types.typescript(dict(page_types.sources()))
    files = {path.as_posix(): text for path, text in texts.items()}

    homes = [name for name in files if "interface PartView " in files[name]]
    assert homes == ["games/trucker/generated/views.ts"]
    daily = files["games/trucker/generated/daily.ts"]
    assert 'import type { BoardView, PartView } from "./views";' in daily
    assert 'import type { SeatTokens } from "./server";' in files["generated/dailies.ts"]


def test_one_game_never_imports_a_shape_from_another():
    module = module_of("class Tile(TypedDict):\n x: int")
    paths = [Path("games", game, "generated", "views.ts") for game in ("one", "other")]

    texts = page_types.typescript(dict.fromkeys(paths, module))

    assert all("export interface Tile" in text for text in texts.values())


@pytest.mark.parametrize("damaged", ["server.ts", "left_over.ts"])
def test_the_check_fails_until_the_types_are_written_again(tmp_path, monkeypatch, damaged):
    monkeypatch.setattr(page_types, "TARGET", tmp_path)
    first = next(page_types.sources())
    monkeypatch.setattr(page_types, "sources", lambda: [first])
    page_types.main(check=False)
    assert page_types.main(check=True) == 0

    (tmp_path / "generated" / damaged).write_text("")

    assert page_types.main(check=True) == 1
    page_types.main(check=False)
    assert page_types.main(check=True) == 0
