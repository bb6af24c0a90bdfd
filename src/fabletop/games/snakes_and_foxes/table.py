"""The facts of a game, and its options."""

from typing import Literal, NamedTuple, Self, TypeAlias

from pydantic import Field, model_validator

from fabletop.core import Options
from fabletop.games.snakes_and_foxes.chase import Chase, Roll
from fabletop.games.snakes_and_foxes.web import HUB, KINDS, Kind, Trail

Stage: TypeAlias = Literal["sign", "rhyme", "roll", "run"]
Face: TypeAlias = Literal["pip", "triangle", "wave"]

FACES: tuple[Face, ...] = ("pip", "triangle", "wave")
RHYME = {"courage": "to strengthen", "fire": "to blind", "music": "to dazzle", "iron": "to bind"}


class WebOptions(Options):
    players: int = Field(1, description="One player moves every disc; two take a disc each.")
    discs: int = Field(2, ge=1, le=2, description="The black discs on the web. One getting home wins.")
    cheats: bool = Field(True, description="Each word of the rhyme may be spoken once, to break a rule.")
    dice: int = Field(6, ge=4, le=8, description="How many dice are thrown.")
    rings: int = Field(5, ge=3, le=5, description="The rings of the web, counting its rim.")
    turns: int = Field(60, ge=10, le=200, description="The game is lost after this many turns in all.")

    @model_validator(mode="after")
    def _a_disc_each(self) -> Self:
        if self.discs < self.players:
            raise ValueError("two players need two discs")
        return self


class Hunter(NamedTuple):
    kind: Kind
    lair: int
    """The corner that it came from."""
    trail: Trail
    """Its last run, which ends where it stands."""


class Disc(NamedTuple):
    trail: Trail = (HUB,)
    """Its last run, which ends where it stands."""
    homeward: bool = False
    hunters: tuple[Hunter, ...] = ()
    touched: bool = False

    @property
    def at(self) -> int:
        return self.trail[-1]

    @property
    def chase(self) -> Chase:
        places = {hunter.kind: hunter.trail[-1] for hunter in self.hunters}
        fox, snake = map(places.get, KINDS)
        return Chase(self.at, fox, snake, self.homeward)


class Table(NamedTuple):
    discs: tuple[Disc, ...]
    stage: Stage = "sign"
    mover: int = 0
    """The disc whose turn it is."""
    faces: tuple[Face, ...] = ()
    """The dice as they last fell."""
    spoken: tuple[str, ...] = ()
    """The words of the rhyme that have been spent."""
    turns: int = 0
    ran: int | None = None
    """The disc that ran on these dice."""
    cheat: str = ""
    """How it cheated, if it did."""
    roused: bool = False
    """Whether its pips moved its hunters too."""

    @property
    def roll(self) -> Roll:
        return Roll(*map(self.faces.count, FACES))

    @property
    def hunters(self) -> list[Hunter]:
        return [hunter for disc in self.discs for hunter in disc.hunters]
