"""The one place where the bytes of a user's file become text."""

import webencodings


def text_of(data: bytes) -> str:
    """UTF-8, unless a byte-order mark says UTF-16. Any other byte becomes U+FFFD."""
    text: str = webencodings.decode(data, webencodings.UTF8)[0]
    return text
