"""What a client may ask of the hall. `docs/protocol.md` describes each."""

from typing import Annotated, Literal, TypeAlias, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, JsonValue, TypeAdapter, ValidationError

from fabletop.core import Level, quoted
from fabletop.hall import limits
from fabletop.hall.refusal import Refused
from fabletop.hall.room import Clock
from fabletop.hall.words import tidy

T = TypeVar("T")

Name: TypeAlias = Annotated[str, Field(max_length=limits.NAME_LETTERS), AfterValidator(tidy)]
Index: TypeAlias = Annotated[int, Field(ge=0, strict=True)]


class _Message(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False)


class Wish(_Message):
    """Who should have a seat at a new table."""

    kind: Literal["me", "bot", "open"]
    level: str | None = None


class Open(_Message):
    game: str
    options: dict[str, JsonValue] = {}
    seats: list[Wish] | None = Field(None, max_length=32)
    name: Name | None = None
    clock: Clock | None = None
    hints: bool = False


class Branch(_Message):
    at: Index
    seat: Index | None = None
    seats: list[Wish] | None = Field(None, max_length=32)
    name: Name | None = None


class Claim(_Message):
    secret: str


class Question(_Message):
    seat: Index
    choices: tuple[str, ...] = Field((), max_length=64)


class Viewpoint(_Message):
    seat: Index | None = None


class Look(_Message):
    type: Literal["look"] = "look"
    seat: Index | None = None
    shape: Literal["wide", "tall"] = "wide"
    shared: bool = False
    chosen: tuple[str, ...] = Field((), max_length=64)
    draft: str = ""
    at: Index | None = None
    n: int | None = None


class Ping(_Message):
    type: Literal["ping"]


class Command(_Message):
    id: Annotated[str, Field(min_length=1, max_length=100)] | int


class Play(Command):
    type: Literal["move"]
    seat: Index
    token: str
    move: str = Field(max_length=4_000)


class Resign(Command):
    type: Literal["resign"]
    seat: Index


class Propose(Command):
    type: Literal["offer"]
    seat: Index
    kind: Literal["takeback", "draw"]


class Answer(Command):
    type: Literal["answer"]
    accept: bool


class Chat(Command):
    type: Literal["chat"]
    text: Annotated[str, Field(max_length=limits.CHAT_LETTERS), AfterValidator(tidy)]


class Rename(Command):
    type: Literal["name"]
    name: Name


class Sit(Command):
    type: Literal["sit"]
    seat: Index | None = None
    name: Name | None = None
    leave: Index | None = None


class Stand(Command):
    type: Literal["stand"]
    seat: Index


class Place(Command):
    type: Literal["place"]
    seat: Index
    level: str | None = None


class Configure(Command):
    type: Literal["configure"]
    game: str | None = None
    options: dict[str, JsonValue] | None = None
    players: Index | None = None
    clock: Clock | None = None
    hints: bool | None = None


class Start(Command):
    type: Literal["start"]


class Share(Command):
    type: Literal["share"]


class HandOver(Command):
    type: Literal["hand_over"]
    seat: Index
    level: Level = "easy"


class Reclaim(Command):
    type: Literal["reclaim"]
    seat: Index


class Again(Command):
    type: Literal["again"]
    game: str | None = None
    options: dict[str, JsonValue] | None = None


_InPlay: TypeAlias = Play | Resign | Propose | Answer | HandOver | Reclaim
_InLobby: TypeAlias = Sit | Stand | Place | Configure | Start
AnyCommand: TypeAlias = _InPlay | _InLobby | Chat | Rename | Share | Again

COMMANDS: TypeAdapter[AnyCommand] = TypeAdapter(Annotated[AnyCommand, Field(discriminator="type")])
MESSAGES: TypeAdapter[AnyCommand | Look | Ping] = TypeAdapter(
    Annotated[AnyCommand | Look | Ping, Field(discriminator="type")]
)


def parse(shape: TypeAdapter[T], text: str | bytes) -> T:
    try:
        return shape.validate_json(text)
    except ValidationError as error:
        first = error.errors()[0]
        where = quoted(".".join(map(str, first["loc"]))) if first["loc"] else "The message"
        cause = first["msg"].removeprefix("Value error, ").rstrip(".")[:300]
        raise Refused("invalid", f"{where} is wrong: {cause[:1].lower()}{cause[1:]}.") from None
