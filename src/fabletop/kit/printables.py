"""What a game puts on paper. Its printing.py has `kit(game) -> Kit`, and `press` lays that out.

Pictures are in their own units, as scenes are. The sizes of things on the table are in millimetres.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from fabletop.scene import Drawn

INK = "#2b2018"
POKER_CARD, SMALL_CARD = (63.0, 88.0), (45.0, 63.0)


@dataclass(frozen=True)
class Words:
    """A paragraph, after an optional lead in bold."""

    text: str
    size: float
    fill: str = INK
    bold: bool = False
    italic: bool = False
    lead: str = ""


@dataclass(frozen=True)
class Prose:
    """Paragraphs that are wrapped, and shrunk if need be, to fit a box about (x, y). Empty ones vanish."""

    paragraphs: Sequence[Words]
    x: float
    y: float
    w: float
    h: float
    align: Literal["left", "center"] = "center"


@dataclass(frozen=True)
class Picture:
    """What lies within w by h about the origin. The prose lies over the things."""

    things: Sequence[Drawn]
    w: float = 100
    h: float = 100
    prose: Sequence[Prose] = ()


@dataclass(frozen=True)
class Piece:
    """A card, counter or figure, and how many of it there are."""

    name: str
    face: Picture
    count: int = 1
    reverse: Picture | None = None
    """For a counter that is turned over in play."""


@dataclass(frozen=True)
class Mat:
    """A board or a track. One that is larger than a page is split over several."""

    title: str
    picture: Picture
    width: float
    note: str = ""
    joins: Sequence[float] = ()
    """Where two sheets may best meet, across or down, in the picture's units."""


@dataclass(frozen=True)
class Counters:
    """Pieces that lie flat. Their pictures have one shape."""

    title: str
    pieces: Sequence[Piece]
    width: float
    note: str = ""


@dataclass(frozen=True)
class Figures:
    """Pieces that are folded to stand up, and show their face both ways. Their pictures have one shape."""

    title: str
    pieces: Sequence[Piece]
    width: float
    note: str = ""


@dataclass(frozen=True)
class Deck:
    title: str
    pieces: Sequence[Piece]
    back: Picture | None = None
    size: tuple[float, float] = POKER_CARD
    note: str = ""


@dataclass(frozen=True)
class Chart:
    """A player aid, or with empty cells a score sheet. A column with no words in its rows is a wide one."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str | Picture]]
    note: str = ""
    row_height: float | None = None
    """For writing in. Left out, a row is as high as what it holds."""
    copies: int = 1


Part: TypeAlias = Mat | Counters | Figures | Deck | Chart


@dataclass(frozen=True)
class Kit:
    parts: Sequence[Part] = ()
    needs: Sequence[str] = ()
    """What cannot be printed, such as dice."""
    notes: Sequence[str] = ()
    """How to do by hand what the screen does for you."""
