"""The one place where the bytes of a user's file become text."""

from typing import Literal

import webencodings


def text_of(data: bytes, errors: Literal["replace", "strict"] = "replace") -> str:
    """UTF-8, unless a byte-order mark says UTF-16. By default any other byte becomes U+FFFD."""
    text: str = webencodings.decode(data, webencodings.UTF8, errors)[0]
    return text
