"""The pauses that let people follow a game."""

import os
from functools import cache

from fabletop.core import BadOption, quoted

BOT_PAUSE = 0.7
GRACE = 0.6
"""Added to a game's own timer, for a move that is on its way."""


def paced(seconds: float) -> float:
    return seconds * _multiplier(os.environ.get("FABLETOP_PACE") or "1")


@cache
def _multiplier(text: str) -> float:
    try:
        if 0 <= float(text) <= 100:
            return float(text)
    except ValueError:
        pass
    raise BadOption(f"FABLETOP_PACE must be a number from 0 to 100, not {quoted(text)}.")
