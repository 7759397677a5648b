from types import ModuleType

import pytest

from tools import page_types


def typescript(source):
    module = ModuleType("shapes")
    exec(f"from typing import Any, Literal, NotRequired, TypedDict\n{source}", vars(module))
    return page_types.Writer(module, {}).text()


@pytest.mark.parametrize(
    ("hint", "field"),
    [
        ("Side | None", "x: Side | null"),
        ("list[Side]", "x: Side[]"),
        ("NotRequired[int]", "x?: number"),
        ("list[int | None]", "x: (number | null)[]"),
        ("tuple[int, str]", "x: [number, string]"),
        ("tuple[bool, ...]", "x: boolean[]"),
        ("dict[str, Any]", "x: Record<string, unknown>"),
    ],
)
def test_a_field_is_written_as_typescript(hint, field):
    text = typescript(f"Side = Literal['front', 'rear']\nclass Tile(TypedDict):\n x: {hint}")

    assert 'export type Side = "front" | "rear";' in text
    assert f"export interface Tile {{\n  {field};\n}}" in text


def test_a_type_that_json_cannot_hold_is_refused():
    with pytest.raises(TypeError, match="no TypeScript form"):
        typescript("class Tile(TypedDict):\n x: bytes")


def test_a_shape_that_two_files_need_is_written_once_and_imported(tmp_path, monkeypatch):
    monkeypatch.setattr(page_types, "TARGET", tmp_path)
    page_types.main(check=False)
    files = {path.stem: path.read_text() for path in tmp_path.iterdir()}

    assert [name for name in files if "interface PartView " in files[name]] == ["trucker"]
    assert 'import type { BoardView, PartView } from "./trucker";' in files["daily"]


def test_the_check_fails_until_the_types_are_written_again(tmp_path, monkeypatch):
    monkeypatch.setattr(page_types, "TARGET", tmp_path)
    page_types.main(check=False)
    assert page_types.main(check=True) == 0

    (tmp_path / "server.ts").write_text("")

    assert page_types.main(check=True) == 1
