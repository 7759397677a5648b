"""Reading and writing the msgspec messages, and describing them in OpenAPI."""

import asyncio
from typing import Any, Final, TypeVar

import msgspec
from fastapi import Request, Response

from spaceport.server import limits, metrics
from spaceport.server.messages import Refusal
from spaceport.server.refusals import Refused
from spaceport.server.wording import mistake

T = TypeVar("T")
SCHEMAS: Final[dict[str, Any]] = {}


def answer(value: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, media_type="application/json")


def refusal(refused: Refused) -> Response:
    metrics.REFUSALS.labels(refused.status).inc()
    response = answer(Refusal(refused.cause, refused.rule), refused.status)
    if refused.status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


async def body(request: Request, shape: type[T]) -> T:
    """The request's body. An empty one stands for `{}`."""
    message: T = decode(await read(request, limits.MESSAGE_BYTES) or b"{}", shape)
    return message


async def read(request: Request, most: int, whole: str = "This request") -> bytes:
    data = bytearray()
    try:
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            async for chunk in request.stream():
                data += chunk
                if len(data) > most:
                    raise Refused(413, f"{whole} may be at most {most // 1024:,} KiB.")
    except TimeoutError:
        raise Refused(408, "The request took too long to arrive.") from None
    return bytes(data)


def decode(
    data: bytes | str, shape: Any, deepest: int = limits.MESSAGE_DEPTH, whole: str = "This request"
) -> Any:
    try:
        plain = msgspec.json.decode(data)
        if _nests_within(plain, deepest):
            return msgspec.convert(plain, shape)
    except RecursionError:
        pass
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Refused(400, mistake(error, whole)) from None
    raise Refused(400, f"{whole} is nested more than {deepest} deep.")


def _nests_within(value: object, depth: int) -> bool:
    if not isinstance(value, list | dict):
        return True
    parts = value.values() if isinstance(value, dict) else value
    return depth > 0 and all(_nests_within(part, depth - 1) for part in parts)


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
