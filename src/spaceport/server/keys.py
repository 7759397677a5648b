"""Secrets that are handed out once and kept only as digests."""

import hashlib
import secrets


def new_secret() -> str:
    return secrets.token_urlsafe(24)


def digest(secret: str) -> str:
    """Unsalted, since a secret is 192 random bits rather than a password."""
    return hashlib.sha256(secret.encode()).hexdigest()
