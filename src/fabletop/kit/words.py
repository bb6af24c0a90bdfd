"""Small matters of spelling. Lists and plurals are `core.listed` and `core.counted`."""

from fabletop.core.text import straightened


def capital(text: str) -> str:
    """With its first letter raised. `str.capitalize` would lower the rest, names included."""
    return text[:1].upper() + text[1:]


def figure(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """'+3', '+0', '−3'."""
    return f"{number:+}".replace("-", "−")


def squeezed(move: str) -> str:
    """A move of squares and signs, however it was typed or pasted: plain, in lower case, without spaces."""
    return "".join(straightened(move).lower().replace("×", "x").split())
