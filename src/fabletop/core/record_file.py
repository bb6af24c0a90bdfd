"""The JSON form of a record. `docs/records.md` describes it."""

from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from fabletop.core.errors import BadRecord

FORMAT_VERSION = 1
MAX_MOVES = 50_000
REASON_LETTERS = 200


class EndingFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    reason: str = Field(max_length=REASON_LETTERS)
    losers: list[int] = []


class RecordFile(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    format: Literal["fabletop"]
    version: int = Field(ge=1)
    game: str
    rules_version: int = Field(ge=1)
    options: dict[str, JsonValue]
    position: str | None = None
    moves: list[str] = Field(max_length=MAX_MOVES)
    seats: list[int] = []
    chance: list[JsonValue] = []
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None
    imported: int = Field(0, ge=0)
    ending: EndingFile | None = None
    result: str | None = None
    tags: dict[str, str] = {}

    @classmethod
    def parse(cls, data: Any) -> Self:
        if not isinstance(data, dict) or data.get("format") != "fabletop":
            raise BadRecord('This JSON is not a Fabletop record: it lacks "format": "fabletop".')
        version = data.get("version")
        if isinstance(version, int) and version > FORMAT_VERSION:
            raise BadRecord(
                f"This record is in format version {version}, from a newer Fabletop; "
                f"this one reads up to version {FORMAT_VERSION}. Upgrade to open it."
            )
        try:
            return cls.model_validate(data)
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(str(part)[:40] for part in first["loc"][:2])
            raise BadRecord(f"The record's {where!r} is wrong: {first['msg'].lower()}.") from None
