"""Games' folders as entries: ours, and those that other packages declare by an entry point."""

import tomllib
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from fabletop.core import BadRecord, Entry, nearest, quoted
from fabletop.core.entry import BrokenGame
from fabletop.core.text import decode, read_bytes

GROUP = "fabletop.games"


class PlugIn(NamedTuple):
    name: str
    """Its entry point's name, by which it is known if its game.toml cannot be read."""
    package: str


def declared() -> list[PlugIn]:
    """In an order that does not depend on the file system, so that a clash always falls the same way."""
    return sorted({PlugIn(it.name, it.value.partition(":")[0].strip()) for it in entry_points(group=GROUP)})


def package_entry(package: str) -> Entry:
    """It runs none of the package's own code, though it imports any package above it."""
    try:
        spec = find_spec(package)
    except (Exception, SystemExit) as error:  # someone else's package can fail in any way
        raise BrokenGame(f"Looking for it raised {type(error).__name__}: {error}.") from error
    if spec is None or not spec.submodule_search_locations:
        raise BrokenGame(f"There is no package {quoted(package)}: a folder with a game.toml in it.")
    entry = folder_entry(package, Path(next(iter(spec.submodule_search_locations))))
    for part in ("rules", *(format.name for format in entry.formats)):
        if not entry.has(part):
            raise BrokenGame(f"It has no {part}.py.")
    return entry


def folder_entry(package: str, folder: Path) -> Entry:
    try:
        described = tomllib.loads(decode(read_bytes(folder / "game.toml")))
        return Entry.model_validate(described | {"package": package, "folder": folder})
    except ValidationError as error:
        raise BrokenGame(f"game.toml: {_sentence(error)}") from None
    except (BadRecord, tomllib.TOMLDecodeError) as error:
        raise BrokenGame(f"game.toml: {str(error).rstrip('.')}.") from None


def _sentence(error: ValidationError) -> str:
    # A misspelt field is also a missing one, and the misspelling is the cause.
    first = min(error.errors(), key=lambda it: it["type"] != "extra_forbidden")
    field = ".".join(map(str, first["loc"]))
    if first["type"] == "extra_forbidden":
        fields = [name for name, it in Entry.model_fields.items() if it.is_required()]
        hint = nearest(field, fields)
        return f"there is no field {quoted(field)}. {hint if hint.endswith('?') else ''}".rstrip()
    if first["type"] == "missing":
        return f"{field} is missing."
    return f"{field} cannot be {quoted(first['input'])}. {first['msg']}."
