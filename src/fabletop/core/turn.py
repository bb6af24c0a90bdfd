"""What the rules are handed while they play a move: chance to draw on, and a table to tell."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from fabletop.core.chance import Chance

Move: TypeAlias = str
"""A move is its notation."""

Words: TypeAlias = str | Callable[[], str]


@dataclass(frozen=True, slots=True)
class Timer:
    """The seconds allowed, and the move that the hall plays for each seat that lets them pass."""

    seconds: float
    defaults: Mapping[int, Move]
    strict: bool = False
    """It sets the game's pace, so the hall does not wait a little longer for a move that is on its way."""


class Told(NamedTuple):
    """An event as the rules told it, before it is cut down to what one seat may hear."""

    text: Words
    to: Collection[int] | None
    others: Words | None
    reveals: bool
    show: Any
    hold: float


Telling: TypeAlias = tuple[Words, Collection[int] | None, Words | None, bool, Any, float]
"""The fields of a `Told`. Most events are never read, and a plain tuple is made far sooner."""


class Turn(Chance):
    __slots__ = ("imported", "tellings")

    def __init__(
        self, key: bytes, count: int = 0, script: Iterator[Any] | None = None, imported: bool = False
    ) -> None:
        # One is made for every move, so Chance's fields are set here, without a further call.
        self._key = key
        self._script = script
        self.count = count
        self.drawn = ()
        self.imported = imported
        """The move was played elsewhere, so our ko, repetition, move-limit and pass endings do not apply."""
        self.tellings: tuple[Telling, ...] = ()

    @property
    def told(self) -> list[Told]:
        return [Told(*telling) for telling in self.tellings]

    def tell(
        self,
        text: Words,
        *,
        to: Collection[int] | None = None,
        others: Words | None = None,
        reveals: bool = False,
        show: Any = None,
        hold: float = 1.0,
    ) -> None:
        """Say what happened, as one sentence in the past tense. Pass a function if the words are costly.

        With no words, the table is drawn anew and nothing is logged.

        to: the only seats that hear it. The rest, and spectators, hear `others` or nothing.
        reveals: something hidden came to light, so no take-back may cross this move.
            A move that draws on chance reveals anyway.
        show: facts as they stood at this moment, such as a full trick before it is gathered. The table
            shows each seat its sight of them for `hold` seconds.
        """
        self.tellings += ((text, to, others, reveals, show, hold),)
