"""People's own text, on its way to other people."""

import re

# Controls, surrogates, direction overrides, and the code points that stand for seats in sentences.
_UNSEEN = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufdd0-\ufdef]")


def tidy(text: str) -> str:
    """One line, with nothing in it that could change how its neighbours read."""
    return " ".join(_UNSEEN.sub(" ", text).split())
