"""Reading a request's body, and writing an answer's."""

import asyncio
from typing import TypeVar

import msgspec
from fastapi import Request, Response

from spaceport.server import limits, metrics
from spaceport.server.decoding import decode
from spaceport.server.messages import Refusal
from spaceport.server.refusals import Refused

T = TypeVar("T")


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
