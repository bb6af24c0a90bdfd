"""A scene: all that one seat sees and may touch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from fabletop.scene.elements import Board, Drawn, Element, Tone, Zone


@dataclass(frozen=True, slots=True)
class Desk:
    """The viewer's side of the table. It is the browser's to keep, and no part of the game."""

    shape: Literal["wide", "tall"] = "wide"
    """The room for the scene: about 1100×760 pixels when wide, and 390×560 when tall."""
    chosen: tuple[str, ...] = ()
    """The start of a legal move's path, for a scene with `previews`."""
    draft: str = ""
    """Work in progress, in a form of the game's own: a home, a deck, a toggle. It may be any text."""
    shared: bool = False
    """Several people play at this device, so an open board need not turn round for each."""


@dataclass
class Button:
    """A control beside the table. One with a `choice` is shown only while that choice is open."""

    label: str
    choice: str | None = None
    move: str | None = None
    draft: str | None = None
    primary: bool = False
    pressed: bool | None = None
    art: str | None = None
    tone: Tone | None = None


@dataclass
class Ask:
    """A line to type. `prefix` and the words are played as a move, or with `drafts` become the draft."""

    label: str
    prefix: str = ""
    submit: str = "Send"
    drafts: bool = False
    lines: int = 1
    text: str = ""
    """What it holds at first."""


@dataclass
class Sheet:
    """A small table of text, such as a score sheet."""

    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


@dataclass
class Badge:
    """What stands by a seat's name."""

    score: str = ""
    note: str = ""
    art: str | None = None
    tone: Tone | None = None


@dataclass
class Scene:
    width: float
    height: float
    elements: Sequence[Element]
    """From the bottom up."""
    prompt: str = ""
    """One sentence: what to do now. Left empty, it says who is awaited, or who won."""
    buttons: Sequence[Button] = ()
    ask: Ask | None = None
    sheets: Sequence[Sheet] = ()
    badges: Sequence[Badge] = ()
    """One a seat."""
    previews: bool = False
    """The scene changes with `Desk.chosen`, so the client asks for it anew at each choice."""
    private: bool = False
    """It shows a secret, so a shared device covers it until its owner is looking."""

    def things(self) -> Iterator[Drawn]:
        for element in self.elements:
            if isinstance(element, Board):
                for row in element.rows:
                    yield from row
            elif isinstance(element, Zone):
                yield from element.things
            else:
                yield element
