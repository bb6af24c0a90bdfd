"""How the hall says no."""

from typing import Literal, TypeAlias

from fabletop.core import BadOption, BadRecord, FabletopError, IllegalMove, UnknownGame

Code: TypeAlias = Literal[
    "invalid",
    "illegal",
    "stale",
    "declined",
    "forbidden",
    "missing",
    "conflict",
    "too_large",
    "too_many",
    "unavailable",
    "failed",
]


class Refused(FabletopError):
    """A sentence for people, and a word for programs."""

    def __init__(self, code: Code, reason: str) -> None:
        super().__init__(reason)
        self.code = code


def code_of(error: FabletopError) -> Code:
    match error:
        case Refused():
            return error.code
        case IllegalMove():
            return "illegal"
        case UnknownGame():
            return "missing"
        case BadOption() | BadRecord():
            return "invalid"
    return "unavailable"
