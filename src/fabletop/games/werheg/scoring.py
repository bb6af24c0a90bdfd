"""The score sheet. A round is the Herzenz that each of its balls knocked down."""

from collections.abc import Sequence
from typing import TypeAlias

Round: TypeAlias = tuple[int, ...]

BALLS = 2


def is_trazk(balls: Round, herzenz: int) -> bool:
    return balls == (herzenz,)


def is_lauldtrazk(balls: Round, herzenz: int) -> bool:
    return len(balls) == BALLS and sum(balls) == herzenz


def is_finished(balls: Round, herzenz: int) -> bool:
    return len(balls) == BALLS or is_trazk(balls, herzenz)


def bonus(balls: Round, following: Round, herzenz: int) -> int:
    """A Trazk adds all that the next round knocks down, and a Lauldtrazk what its first ball does."""
    if is_trazk(balls, herzenz):
        return sum(following)
    return sum(following[:1]) if is_lauldtrazk(balls, herzenz) else 0


def points(sheet: Sequence[Round], herzenz: int, rounds: int) -> list[int]:
    """Each round's points so far. The last round earns no bonus, and nor does one that breaks a tie."""
    following = [*sheet[1:rounds], *[()] * len(sheet)]
    return [sum(balls) + bonus(balls, after, herzenz) for balls, after in zip(sheet, following, strict=False)]


def marks(balls: Round, herzenz: int) -> str:
    if is_trazk(balls, herzenz):
        return "T"
    written = [str(count or "–") for count in balls]
    return " ".join([written[0], "L"] if is_lauldtrazk(balls, herzenz) else written)
