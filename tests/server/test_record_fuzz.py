"""A damaged record is imported or refused: nothing else may happen."""

import copy
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from spaceport import registry
from spaceport.server.refusals import Refused
from spaceport.server.state.restoring import restore
from spaceport.server.tables import records
from support.kept import read_record

GONE = object()
ODD = st.sampled_from(
    [GONE, None, True, -1, 0, 7, 10**6, 10**30, 0.5, "", "x", "\0", [], [[]], {}, {"list": []}]
)


def paths(value, path=()):
    parts = value.items() if isinstance(value, dict) else enumerate(value)
    for key, part in parts:
        yield (*path, key)
        if isinstance(part, dict | list):
            yield from paths(part, (*path, key))


def damaged(record, path, value):
    record = inside = copy.copy(record)
    for key in path[:-1]:
        inside[key] = copy.copy(inside[key])
        inside = inside[key]
    if value is GONE:
        del inside[path[-1]]
    else:
        inside[path[-1]] = value
    return record


@pytest.mark.parametrize("examples", [25, pytest.param(1000, marks=pytest.mark.slow)])
@pytest.mark.parametrize("part", ["moves", "snapshot"])
@pytest.mark.parametrize("name", registry.names())
def test_a_damaged_record_is_refused_or_makes_a_table_that_opens(name, part, examples):
    record = read_record(name)
    if part == "snapshot":  # Without moves it is the position that gets read.
        record |= {"moves": []}
    else:
        record |= {"snapshot": None, "moves": record["moves"][:40]}
        record["table"] = {"seats": [{"resigned": True}] * record["seats"]}
    records.check(json.dumps(record).encode())

    @settings(max_examples=examples)
    @given(st.sampled_from(list(paths(record))), ODD)
    def attempt(path, value):
        data = json.dumps(damaged(record, path, value)).encode()
        try:
            records.check(data)
        except Refused as refused:
            assert refused.status == 400
        else:
            table = records.table_from(data, hosted=False)
            snapshot = json.dumps(table.game.snapshot())
            history = restore([table.entry], snapshot, table.status.summary)
            assert history.game.view(None) == table.game.view(None)

    attempt()


@given(st.binary() | st.text().map(str.encode))
def test_what_is_no_record_at_all_is_refused(data):
    with pytest.raises(Refused):
        records.check(data)
