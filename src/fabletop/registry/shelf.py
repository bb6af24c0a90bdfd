"""The games that this installation has."""

import os
import re
import tomllib
import warnings
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from fabletop import games
from fabletop.core import AnyGame, BadOption, BadRecord, Entry, UnknownGame, nearest, quoted
from fabletop.core.text import decode, read_bytes

PLUG_IN_GROUP = "fabletop.games"


def catalogue() -> tuple[Entry, ...]:
    """Every game, by name. It imports no rules and compiles nothing."""
    return tuple(sorted(_entries().values(), key=lambda entry: entry.name))


def find(name: str) -> Entry:
    """The game of this name, title or alias, whatever its case and punctuation."""
    wanted = _letters(str(name))
    for entry in _entries().values():
        if wanted in map(_letters, (entry.name, entry.title, *entry.aliases)):
            return entry
    raise UnknownGame(f"There is no game {quoted(name)}. {nearest(str(name), sorted(_entries()))}")


def load(name: str, /, **options: Any) -> AnyGame:
    """A game's rules under these options. An option that holds a file's text may be given as its path."""
    entry = find(name)
    return build(entry, with_files_read(entry, rules_of(entry), options))


def with_files_read(entry: Entry, rules: type[AnyGame], options: Mapping[str, Any]) -> dict[str, Any]:
    """The options, with each file's text in place of its path."""
    read = dict(options)
    for option, field in rules.options_type.model_fields.items():
        if field.json_schema_extra == {"file": True} and _is_path(options.get(option)):
            try:
                read[option] = decode(read_bytes(options[option]))
            except BadRecord as error:
                raise BadOption(f"{entry.title}'s option {option}: {options[option]}: {error}") from None
    return read


def build(entry: Entry, options: Mapping[str, Any]) -> AnyGame:
    """Like `load`, for options that came from someone else: it opens no file."""
    return rules_of(entry)(entry, **options)


def rules_of(entry: Entry) -> type[AnyGame]:
    rules: type[AnyGame] = getattr(entry.module("rules"), entry.rules)
    return rules


def register(package: str) -> Entry:
    """Put the game in an importable package on the shelf, as an entry point would."""
    entry = _package_entry(package)
    _entries()[entry.name] = entry
    return entry


@cache
def _entries() -> dict[str, Entry]:
    ours = sorted(Path(games.__file__).parent.glob("*/game.toml"))
    sources = [(f"{games.__name__}.{file.parent.name}", file.parent) for file in ours]
    found = {entry.name: entry for entry in (_entry(*source) for source in sources)}
    for plug_in in entry_points(group=PLUG_IN_GROUP):
        try:
            entry = _package_entry(plug_in.module)
        except Exception as error:  # someone else's package can fail in any way; the rest still load
            warnings.warn(f"The game in {plug_in.module} cannot be loaded: {error}", stacklevel=1)
        else:
            found.setdefault(entry.name, entry)
    return found


def _package_entry(package: str) -> Entry:
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise UnknownGame(f"There is no package {quoted(package)}.")
    return _entry(package, Path(next(iter(spec.submodule_search_locations))))


def _entry(package: str, folder: Path) -> Entry:
    described = tomllib.loads((folder / "game.toml").read_text(encoding="utf-8-sig"))
    return Entry(**described, package=package, folder=folder)


def _is_path(value: object) -> bool:
    """No list or deck is a single line, so a single line is a path."""
    return isinstance(value, os.PathLike) or (isinstance(value, str) and len(value.splitlines()) == 1)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
