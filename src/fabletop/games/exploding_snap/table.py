"""What the three variants share: their options, and the facts of a table.

A card's picture is drawn by chance only as it is turned, so no state holds a card that nobody has seen.
"""

from typing import Literal, NamedTuple

from pydantic import Field

from fabletop.core import Move, Options, Turn
from fabletop.kit.tuples import without

PICTURES = ("owl", "cauldron", "broomstick", "toad", "hat", "dragon", "potion", "key", "spider", "pumpkin")
SLOW = 2


class SnapOptions(Options):
    variant: Literal["classical", "patience", "bavarian"] = Field(
        "classical", description="Tap a match, find the pairs from memory, or find the twin in the ring."
    )
    pace: Literal["normal", "slow"] = Field("normal", description="The slow pace doubles every time.")
    pictures: int = Field(10, ge=2, le=10, description="Classical and Patience: the different pictures.")
    copies: int = Field(4, ge=2, le=8, description="Classical: the cards of each picture.")
    piles: int = Field(3, ge=2, le=5, description="Classical: the piles that cards are turned onto.")
    first_gap: float = Field(1.5, ge=0.3, le=10, description="Seconds between cards at the start.")
    last_gap: float = Field(0.5, ge=0.3, le=10, description="Seconds between cards at the end.")
    fuse: float = Field(
        1, ge=0.5, le=10, description="The least seconds that a match lasts. Bavarian adds them to the gap."
    )
    penalty: int = Field(1, ge=0, le=3, description="The points that a false tap costs.")
    tries: int = Field(5, ge=1, le=20, description="Patience: the tries that a card lasts once it is seen.")
    thinking: float = Field(6, ge=1, le=60, description="Patience: seconds before a card turns itself.")
    ring: int = Field(8, ge=3, le=10, description="Bavarian: the cards in the ring.")
    rounds: int = Field(3, ge=1, le=9, description="Bavarian: the rings that are dealt.")

    def paced(self, seconds: float) -> float:
        return round(seconds * (SLOW if self.pace == "slow" else 1), 3)


class Card(NamedTuple):
    place: int
    picture: int


class Tap(NamedTuple):
    seat: int
    ms: int
    verdict: Literal["quickest", "slower", "false"]
    place: int | None = None


class Result(NamedTuple):
    """What has just happened, while it is on show. Cards that nobody won have exploded."""

    cards: tuple[Card, ...] = ()
    winners: tuple[int, ...] = ()
    taps: tuple[Tap, ...] = ()


class Table(NamedTuple):
    stage: Literal["ready", "race", "pause", "try", "over"]
    scores: tuple[int, ...]
    answers: tuple[Move | None, ...]
    """Each seat's sealed answer in this beat."""
    deck: tuple[int, ...]
    """The pictures not yet seen, in rising order."""
    cards: tuple[int | None, ...]
    """The picture on each pile, at each place of the ring, or remembered under each card of Patience."""
    beat: int = 0
    turned: int = 0
    """Cards turned so far; in Bavarian, in this round."""
    exploded: int = 0
    """Pairs lost."""
    result: Result | None = None
    centre: int | None = None
    round: int = 0
    seat: int = 0
    up: tuple[int, ...] = ()
    fuses: tuple[int | None, ...] = ()
    """The tries that each card of Patience has left: 0 until it is seen, and None once it is gone."""


def draw_picture(table: Table, turn: Turn) -> tuple[Table, int]:
    picture = turn.pick(table.deck)
    return table._replace(deck=without(table.deck, picture), turned=table.turned + 1), picture
