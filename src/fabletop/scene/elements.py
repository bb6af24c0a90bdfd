"""What is drawn on the table. Coordinates are the scene's own units, and (x, y) is a thing's centre.

The client animates the difference between two scenes, so a scene says only where things are now.
A thing may be cached and used in many scenes; once it has been in one, it must not be changed.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Mark: TypeAlias = Literal["dot", "ring", "glow", "lift", "none"]
Effect: TypeAlias = Literal[
    "pulse", "glow", "float", "sway", "spin", "shake", "tumble", "flip", "burst", "pop"
]


class Tone(NamedTuple):
    """The colours that art reads as `var(--body)`, `var(--edge)` and `var(--trim)`."""

    body: str
    edge: str
    trim: str


class Pose(NamedTuple):
    x: float
    y: float
    angle: float = 0
    scale: float = 1
    opacity: float = 1


class Motion(NamedTuple):
    """Poses, evenly spaced in time, that a thing passes through when it appears or its motion changes."""

    poses: tuple[Pose, ...]
    seconds: float
    delay: float = 0


@dataclass(kw_only=True)
class Thing:
    angle: float = 0
    """Degrees, clockwise."""
    scale: float = 1
    opacity: float = 1

    key: str | None = None
    """Its identity from one scene to the next: a keyed thing that moves, slides."""
    slides: bool = False
    """For things without identity: one that vanishes slides to the nearest lookalike that appears."""
    origin: Point | None = None
    """Where it comes from when it appears, such as the deck."""
    exit: Point | None = None
    """Where it goes when it vanishes."""
    delay: float = 0
    """Seconds to wait before sliding or appearing, so that cards are dealt one by one."""
    motion: Motion | None = None
    effect: Effect | None = None
    """The first five repeat; the rest play once, when the thing appears or its look changes."""

    name: str | None = None
    """What a screen reader says. Only a named thing can be touched; the rest let touches through."""
    about: str | None = None
    """What it does, shown when it is pointed at, or touched to no other purpose."""
    choice: str | None = None
    """The step of a move's path that touching it makes, whenever that step is open."""
    move: str | None = None
    """An open form that touching it plays. `{ms}` becomes the milliseconds since the scene was shown."""
    draft: str | None = None
    """What touching it makes `Desk.draft`."""
    mark: Mark = "dot"
    """How it shows that it can be touched: `glow` always, `dot` and `ring` once a path is begun."""


@dataclass
class Sprite(Thing):
    """A `<symbol>` from the game's art, or the shared art."""

    art: str
    x: float
    y: float
    w: float
    h: float
    tone: Tone | None = None


@dataclass
class Shape(Thing):
    """An SVG path about (x, y). A paint is a colour, or `url(#id)` for a gradient or pattern in the art."""

    d: str
    x: float = 0
    y: float = 0
    w: float = 0
    h: float = 0
    fill: str = "none"
    stroke: str = "none"
    weight: float = 1
    dash: float = 0


@dataclass
class Label(Thing):
    """Text, broken at each newline and centred on y. A line wider than `w` is shrunk to fit."""

    text: str
    x: float
    y: float
    size: float
    fill: str = "#f3e7cf"
    w: float = 0
    h: float = 0
    align: Literal["start", "middle", "end"] = "middle"
    bold: bool = False
    italic: bool = False


@dataclass
class Spot(Thing):
    """A place that can be touched and has no picture of its own: a square, a point, a stack."""

    x: float
    y: float
    w: float
    h: float
    glyph: str = "."
    """What stands there, for a board drawn as text."""


@dataclass
class Group(Thing):
    """Parts that move and are touched as one, such as a card. They are placed about the group's centre."""

    parts: Sequence["Drawn"]
    x: float
    y: float
    w: float = 0
    h: float = 0


@dataclass
class Aim(Thing):
    """An area to pull back in and let go, which makes two choices at once: an angle, then a strength."""

    x: float
    y: float
    w: float
    h: float
    start: Point
    """Where the arrow begins."""
    angles: Sequence[tuple[str, float]]
    """Each choice with its direction, in degrees clockwise from straight up, in clockwise order."""
    strengths: Sequence[str]
    """The choices from the gentlest to the hardest."""
    reach: float
    """The length of the hardest pull."""


Drawn: TypeAlias = Sprite | Shape | Label | Spot | Group | Aim


@dataclass
class Board:
    """Spots in rows from the top. List it after the pieces, so that its marks lie over them."""

    rows: Sequence[Sequence[Spot]]
    ranks: Sequence[str]
    files: Sequence[str]


@dataclass
class Zone:
    """Things that belong together, such as a hand. As text, it is one line of their names."""

    name: str
    things: Sequence[Drawn]


Element: TypeAlias = Drawn | Board | Zone
