"""A game's typed options."""

from collections.abc import Mapping
from typing import Annotated, Any, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, ValidationError
from pydantic_core import ErrorDetails

from fabletop.core.entry import Entry
from fabletop.core.errors import BadOption, nearest, quoted
from fabletop.core.names import listed

FileText: TypeAlias = Annotated[str | None, Field(max_length=300_000, json_schema_extra={"file": True})]
"""An option that holds the text of a player's own file, so that a record keeps it.

`fabletop.load` and the command line also take the file's path. A record or a web page never names a file.
"""


class Options(BaseModel):
    """Subclass this with a `Field(default, description=...)` for each option.

    Give numbers both bounds: the browser's form and the checker are made from them. A validator that
    raises `ValueError` becomes a `BadOption` with the same sentence.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, validate_default=True)

    players: int = Field(2, description="The number of seats.")

    @classmethod
    def checked(cls, entry: Entry, given: Mapping[str, Any]) -> Self:
        """The options with defaults filled in. Text is read as the option's type, so "6" will do for 6."""
        for name, value in given.items():
            if name not in cls.model_fields:
                raise BadOption(
                    f"{entry.title} has no option {quoted(name)}. {nearest(name, cls.model_fields)}"
                )
            if isinstance(value, bool) and cls.model_fields[name].annotation in _NUMBERS:
                raise BadOption(f"{entry.title}'s option {name} takes a number, not {value}.")
        if "players" in given and str(given["players"]).strip() not in map(str, entry.players):
            counts = listed(map(str, entry.players), "or")
            raise BadOption(f"{entry.title} is for {counts} players, not {quoted(given['players'])}.")
        try:
            return cls.model_validate({name: cls._as_listed(name, value) for name, value in given.items()})
        except ValidationError as error:
            raise BadOption(_sentence(entry, error.errors()[0])) from None

    @classmethod
    def _as_listed(cls, name: str, value: Any) -> Any:
        """Pydantic matches a Literal exactly; people type "9" for 9 and "Beta" for "beta"."""
        if isinstance(value, str):
            for allowed in getattr(cls.model_fields[name].annotation, "__args__", ()):
                if isinstance(allowed, str | int) and str(allowed).lower() == value.strip().lower():
                    return allowed
        return value


_NUMBERS = (int, float, int | None, float | None)


def _sentence(entry: Entry, error: ErrorDetails) -> str:
    cause = error["msg"].removeprefix("Value error, ").replace("Input should", "it should").rstrip(".")
    cause += "" if cause.endswith("?") else "."
    if not error["loc"]:
        return f"{entry.title}: {cause}"
    name = ".".join(map(str, error["loc"]))
    return f"{entry.title}'s option {name} cannot be {quoted(error['input'])}: {cause}"
