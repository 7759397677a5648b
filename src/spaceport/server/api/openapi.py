"""Describing the msgspec messages in the OpenAPI document."""

from typing import Any, Final

import msgspec

from spaceport.server.messages import Refusal

SCHEMAS: Final[dict[str, Any]] = {}


def described(gives: Any, takes: Any = None, status: int = 200) -> dict[str, Any]:
    """A route's arguments for the OpenAPI document."""
    return {
        "status_code": status,
        "responses": {
            status: _content(gives),
            "default": {"description": "Refused", **_content(Refusal)},
        },
        "openapi_extra": {"requestBody": _content(takes)} if takes else None,
    }


def _content(shape: Any) -> dict[str, Any]:
    template = "#/components/schemas/{name}"
    (schema,), named = msgspec.json.schema_components([shape], ref_template=template)
    SCHEMAS.update(named)
    return {"content": {"application/json": {"schema": schema}}}
