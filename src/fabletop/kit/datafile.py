"""Cards, units and maps as TOML with a typed schema: ours, or a designer's own through a `FileText` option.

A file is arrays of tables, each table with a `name`, so that a mistake can be reported by card and field.
"""

import re
import tomllib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any, TypeVar, cast

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from fabletop.core import BadOption, nearest, quoted
from fabletop.core.text import MAX_DEPTH, normalized, straightened, too_deep, unfenced

_TOO_DEEP = f"The file is nested too deeply: the limit is {MAX_DEPTH} levels."
_LONG_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+){{{MAX_DEPTH}}}""")
"""tomllib takes time and memory by the square of a dotted key's parts."""
_TYPED = re.compile(
    r"""(?P<sound>(?<!\\)"(?:[^"\\\n]|\\.)*+"|\#.*)
    |“(?P<curled>(?:[^“”"\n]|“[^“”"\n]*+”)*+)”
    |(?P<truth>=[ \t]*+(?:true|false)\b)
    |[^\x00-\x7f]""",
    re.I | re.X,
)


class Data(BaseModel):
    """The base of every schema. A validator that raises `ValueError` is reported in its own words."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, str_strip_whitespace=True)


DataT = TypeVar("DataT", bound=Data)


def parse(schema: type[DataT], text: str) -> DataT:
    """The file's contents, or a `BadOption` that names the line, or the card and the field."""
    return cast(DataT, _parsed(schema, text))


@lru_cache(maxsize=16)
def _parsed(schema: type[Data], text: str) -> Data:
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "").replace("\xa0", " "))
    tables = _lowered(_toml(unfenced(normalized("NFC", text))))
    for kind, items in tables.items():
        listed = items if isinstance(items, list) else ()
        names = Counter(str(it["name"]).casefold() for it in listed if isinstance(it, dict) and "name" in it)
        if twice := [name for name, count in names.items() if count > 1]:
            raise BadOption(f"Two of the file's {kind} entries are named {quoted(twice[0])}.")
    with suppress(ValidationError):
        return schema.model_validate(tables)
    try:
        return schema.model_validate(_respelt(tables, _vocabulary(schema)))
    except ValidationError as error:
        raise BadOption(_sentence(tables, error.errors())) from None


def _toml(text: str) -> dict[str, Any]:
    if _LONG_KEY.search(text) or _LONG_KEY.search(straightened(text)):
        raise BadOption(_TOO_DEEP)
    try:
        try:
            tables = tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            tables = tomllib.loads(_TYPED.sub(_mended, text))
    except RecursionError:
        raise BadOption(_TOO_DEEP) from None
    except ValueError as error:
        raise BadOption(f"The file is not valid TOML: {str(error)[:120]}.") from None
    if too_deep(tables):
        raise BadOption(_TOO_DEEP)
    return tables


def _mended(found: re.Match[str]) -> str:
    """What a word processor made of TOML's marks. Quotation marks inside a string stay as they are."""
    if found["curled"]:
        return '"' + found["curled"].replace("’", "'") + '"'
    return found["sound"] or straightened(found[0].lower() if found["truth"] else found[0])


def _lowered(value: Any) -> Any:
    """With every key in lower case."""
    if isinstance(value, dict):
        return {key.lower(): _lowered(item) for key, item in value.items()}
    return [_lowered(item) for item in value] if isinstance(value, list) else value


def _respelt(value: Any, vocabulary: dict[str, set[str]], field: str = "") -> Any:
    """With the schema's own words in lower case. Names and other free text keep theirs."""
    if isinstance(value, dict):
        return {key: _respelt(item, vocabulary, key) for key, item in value.items()}
    if isinstance(value, list):
        return [_respelt(item, vocabulary, field) for item in value]
    word = value.strip().lower() if isinstance(value, str) else None
    return word if word in vocabulary.get(field, ()) else value


@lru_cache
def _vocabulary(schema: type[Data]) -> dict[str, set[str]]:
    """The words that each field may hold, by the field's name."""
    described, words = schema.model_json_schema(), dict[str, set[str]]()
    for model in (described, *described.get("$defs", {}).values()):
        for field, shape in model.get("properties", {}).items():
            words.setdefault(field, set()).update(_words_in(shape))
    return words


def _words_in(shape: dict[str, Any]) -> Iterator[str]:
    yield from (it for it in (shape.get("const"), *shape.get("enum", ())) if isinstance(it, str))
    for inner in filter(None, (shape.get("items"), *shape.get("anyOf", ()))):
        yield from _words_in(inner)


def _sentence(tables: dict[str, Any], errors: list[ErrorDetails]) -> str:
    # A misspelt field is also a missing one, and the misspelling is the cause.
    error = next((it for it in errors if it["type"] == "extra_forbidden"), errors[0])
    cause = re.sub(r"^Value error, ", "", error["msg"]).replace("Input should", "it should").rstrip(".")[:200]
    if error["type"] == "extra_forbidden":
        missing = [str(it["loc"][-1]) for it in errors if it["type"] == "missing"]
        cause = (
            f"there is no such field. {nearest(str(error['loc'][-1]), missing) if missing else ''}".rstrip(
                ". "
            )
        )
    elif error["type"] == "missing":
        cause = "it is missing"
    place, path = "The file", list(error["loc"])
    if len(path) > 1 and isinstance(index := path[1], int):
        item = tables[str(path[0])][index]
        name = quoted(item["name"]) if isinstance(item, dict) and "name" in item else f"number {index + 1}"
        place, path = f"{str(path[0]).capitalize()} {name}", path[2:]
    field = ".".join(str(step + 1) if isinstance(step, int) else step[:40] for step in path)
    return f"{place}{f', field {field}' if field else ''}: {cause}{'' if cause.endswith('?') else '.'}"
