"""Who is asking. A visitor is a secret token, of which the hall keeps only a hash."""

import re
import secrets
from hashlib import sha256
from typing import NamedTuple

OWNER = "owner"
"""Stands in the lists of games for whoever sits at a personal server's own computer."""

_TOKEN = re.compile(r"[\w-]{43}", re.ASCII)


class Visitor(NamedTuple):
    id: str
    owner: bool = False
    """At the computer that runs a personal server."""
    address: str = ""
    """What rate limits count by, since a new token costs nothing."""


def new_token() -> str:
    return secrets.token_urlsafe(32)


def is_token(text: str) -> bool:
    return bool(_TOKEN.fullmatch(text))


def digest(secret: str) -> str:
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]
