"""What a game's `game.toml` says about it: all that is known without importing its rules."""

import re
import traceback
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue

from fabletop.core.errors import FabletopError

NAME = r"^[a-z][a-z0-9-]*$"
MOST_SEATS = 32


def _compiles(pattern: str) -> str:
    try:
        return re.compile(pattern).pattern
    except re.error as error:
        raise ValueError(error.msg) from None


Pattern = Annotated[str, AfterValidator(_compiles)]
Colour = Annotated[str, Field(pattern=r"^#[0-9a-fA-F]{6}$")]
Count = Annotated[int, Field(ge=1, le=MOST_SEATS)]


class BrokenGame(FabletopError):
    """A game's own files cannot be read or imported."""


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Theme(_Section):
    """The room that a game is played in. Text is light, so `room` and `glow` are dark."""

    room: Colour = "#1b130d"
    glow: Colour = "#4a3420"
    accent: Colour = "#e3b560"


class Primer(_Section):
    """The three lines that a game opens with."""

    goal: str
    turn: str
    catch: str


class Format(_Section):
    """A file format of the game's own, in the module of the same name.

    That module has `read(text, entry) -> list[Record]` and `write(record) -> str`.
    """

    name: str
    title: str
    signature: Pattern = Field(description="Finds this format whatever the extension.")
    hint: Pattern | None = Field(None, description="A weaker sign, which an extension overrules.")
    raw: bool = Field(False, description="`read` gets the bytes, not text: files declare their own encoding.")


class Entry(_Section):
    name: str = Field(pattern=NAME)
    title: str
    world: str
    players: tuple[Count, ...] = Field(min_length=1, description="The allowed counts.")
    kind: Literal["board", "cards", "dice", "dexterity", "party"]
    minutes: int
    tagline: str
    credit: str = Field(description="Who wrote the fiction, and who made the game.")
    aliases: tuple[str, ...] = ()
    rules: str = Field(description="The name of the Game class in rules.py.")
    secrets: bool = Field(False, description="Some seat knows what another may not.")
    chance: bool = False
    draws: bool = Field(False, description="The players may agree to a draw.")
    decisions: bool = Field(True, description="False where one bot serves under all four level names.")
    compiled: bool = Field(False, description="The first load on a computer compiles the rules.")
    table_options: dict[str, JsonValue] = Field({}, description="Defaults in the browser, not in `load`.")
    variant_of: str | None = Field(None, description="The folder beside this one whose art it shares.")
    formats: tuple[Format, ...] = ()
    theme: Theme = Theme()
    primer: Primer | None = None
    package: str
    folder: Path

    def __hash__(self) -> int:
        return hash(self.package)

    def has(self, part: str) -> bool:
        return _has_module(self.folder, part)

    def module(self, part: str) -> ModuleType:
        """One of the game's modules: `rules`, `scene`, `strategy`, or a format's."""
        try:
            return import_module(f"{self.package}.{part}")
        except FabletopError:
            raise
        except (Exception, SystemExit) as error:  # someone else's code can fail in any way
            raise BrokenGame(f"{self.title} cannot be loaded: {self.fault(error)}") from error

    def frames(self, error: BaseException) -> list[traceback.FrameSummary]:
        """The part of an error's traceback that lies in the game's own files."""
        frames = traceback.extract_tb(error.__traceback__)
        return [frame for frame in frames if Path(frame.filename).is_relative_to(self.folder)]

    def fault(self, error: BaseException) -> str:
        """An error in one line, with the last place in the game's own files that it passed."""
        places = [f" ({Path(it.filename).name}, line {it.lineno})" for it in self.frames(error)[-1:]]
        return f"{type(error).__name__}: {error}{''.join(places)}"


@cache
def _has_module(folder: Path, part: str) -> bool:
    return (folder / f"{part}.py").is_file()
