"""A change to what is stored must be meant. See "Changing what is stored" in docs/developing.md."""

from dataclasses import dataclass, replace

import pytest

from spaceport import registry
from spaceport.core.snapshot import SaveFormat, stored
from support import toy
from tools import save_schemas


@pytest.mark.parametrize("game", registry.names())
def test_the_stored_format_is_the_checked_in_one(game):
    spec = registry.spec(game)

    assert save_schemas.text_of(spec) == spec.saves.schema.read_text(encoding="utf-8")


@dataclass
class Box:
    content: int
    label: str = ""


def schema(declared):
    return save_schemas.schema_of(replace(toy.SPEC, saves=SaveFormat(Box, [declared])))


def test_a_schema_has_the_stored_names_and_not_the_python_ones():
    crate = schema(stored("Crate", Box, "label", load="content"))["definitions"]["Crate"]

    assert crate["required"] == ["is", "load"]
    assert crate["properties"]["load"] == {"type": "integer"}


def test_a_field_that_would_be_lost_is_refused():
    with pytest.raises(ValueError, match="Box does not store label"):
        schema(stored("Box", Box, "content"))
