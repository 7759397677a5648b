"""Schemathesis, aimed at a server of our own on loopback."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from support.players import new_player
from support.server import PATIENCE_SECONDS, bearer

CHECKS = ("not_a_server_error", "content_type_conformance", "response_schema_conformance")
PARTS = 3


@pytest.mark.slow
@pytest.mark.parametrize("part", range(PARTS))
def test_every_route_answers_good_and_bad_requests_as_the_document_says(own_server, part):
    import requests
    import schemathesis

    document = own_server.http.get("/openapi.json").json()
    schema = schemathesis.openapi.from_dict(document)
    operations = [result.ok() for result in schema.get_all_operations()]
    assert len(operations) == sum(map(len, document["paths"].values()))
    checks = [getattr(schemathesis.checks, name) for name in CHECKS]
    statuses = set()

    def try_out(operation, session):
        modes = st.one_of([operation.as_strategy(mode) for mode in schemathesis.GenerationMode])

        for_host = "host" in operation.definition.raw["description"]
        player = new_player(own_server)
        session.cookies.clear()

        # Without a body or a query, most examples come to the same few requests.
        examples = 100 if len(operation.body) or len(operation.query) else 15

        @settings(max_examples=examples, suppress_health_check=list(HealthCheck))
        @given(modes, st.sampled_from(["human", "open", None]))
        def ask(case, other_seat):
            headers = {}
            if other_seat:  # Real ids and secrets take the request past the first refusals.
                known, token = {"game": "toy", "player_id": player.id}, None
                if "{table_id}" in operation.path:
                    table = own_server.create("toy", ["human", other_seat])
                    known["table_id"], token = table.id, table.tokens[0]
                drawn = (case.path_parameters or {}).items()
                case.path_parameters = {name: known.get(name, value) for name, value in drawn}
                headers = bearer(own_server.host_key if for_host else token)
                headers["Cookie"] = player.cookie_header
            response = case.call(
                own_server.url, session, headers, allow_redirects=False, timeout=PATIENCE_SECONDS
            )
            case.validate_response(response, checks=checks)
            statuses.add(response.status_code)

        ask()
        opened = {"members_only": False}
        own_server.http.post("/api/host/settings", json=opened, headers=bearer(own_server.host_key))

    with requests.Session() as session:
        session.trust_env = False
        for operation in operations[part::PARTS]:
            try_out(operation, session)

    assert {200, 400} <= statuses
    assert own_server.errors == ""
