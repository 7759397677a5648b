"""FastAPI routes that read and write the msgspec messages, and describe them in OpenAPI."""

from typing import Any, Final, TypeVar

import msgspec
from fastapi import Request, Response

from spaceport.server.messages import MAX_MESSAGE_BYTES, Refusal
from spaceport.server.refusals import Refused, decode

T = TypeVar("T")
SCHEMAS: Final[dict[str, Any]] = {}


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refusal(refused: Refused) -> Response:
    response = answer(Refusal(refused.cause, refused.rule), refused.status)
    if refused.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def body(request: Request, shape: type[T]) -> T:
    """The request's body. An empty one stands for `{}`."""
    data = b""
    async for chunk in request.stream():
        data += chunk
        if len(data) > MAX_MESSAGE_BYTES:
            raise Refused(413, f"A request may be at most {MAX_MESSAGE_BYTES // 1024} KiB.")
    message: T = decode(data or b"{}", shape)
    return message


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
