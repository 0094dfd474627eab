"""Tells whether two computers, or two releases, have the same data."""

from hashlib import sha256

import msgspec


def fingerprint_of(data: object) -> str:
    """Sixteen hexadecimal digits, whatever the order of its dictionaries."""
    return sha256(msgspec.json.encode(data, order="deterministic")).hexdigest()[:16]
