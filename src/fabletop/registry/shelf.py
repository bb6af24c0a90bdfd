"""The games that this installation has."""

import logging
import os
import re
from collections.abc import Iterable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from fabletop import games
from fabletop.core import AnyGame, BadOption, BadRecord, Entry, Game, UnknownGame, listed, nearest, quoted
from fabletop.core.entry import BrokenGame
from fabletop.core.text import decode, read_bytes
from fabletop.registry import plug_ins


def catalogue() -> tuple[Entry, ...]:
    """Every game, by name. It imports no rules and compiles nothing. Broken plug-ins are logged once."""
    _report_the_broken()
    return tuple(sorted(entries(), key=lambda entry: entry.name))


def find(name: str) -> Entry:
    """The game of this name, title or alias, whatever its case and punctuation."""
    if entry := _called(str(name), entries()):
        return entry
    if reason := why_left_out(str(name)):
        raise UnknownGame(reason)
    raise UnknownGame(f"There is no game {quoted(name)}. {nearest(str(name), sorted(_shelf().games))}")


def why_left_out(name: str) -> str | None:
    """What is wrong with the plug-in whose entry point has this name, if it is not on the shelf."""
    return next((why for it, why in _shelf().broken.items() if _letters(it.name) == _letters(name)), None)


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
    rules = getattr(entry.module("rules"), entry.rules, None)
    fault = f"{entry.title} cannot be loaded:"
    if not (isinstance(rules, type) and issubclass(rules, Game)):
        raise BrokenGame(f"{fault} rules.py has no Game class {entry.rules}, which game.toml names.")
    if rules.__abstractmethods__:
        lacking = listed(sorted(rules.__abstractmethods__))
        raise BrokenGame(f"{fault} the class {entry.rules} does not define {lacking}.")
    return rules


def register(package: str) -> Entry:
    """Put the game in an importable package on the shelf, as an entry point would."""
    try:
        return _shelve(package, _shelf().games)
    except BrokenGame as error:
        raise BrokenGame(_left_out(package, error)) from error.__cause__


def blame(error: BaseException) -> Entry | None:
    """The plug-in whose code an error came through, if any."""
    return next((it for it in entries() if not is_ours(it) and it.frames(error)), None)


def is_ours(entry: Entry) -> bool:
    return entry.package.startswith(f"{games.__name__}.")


def entries() -> tuple[Entry, ...]:
    """Our games and then others', with no word of the broken."""
    return tuple(_shelf().games.values())


class _Shelf(NamedTuple):
    games: dict[str, Entry]
    broken: dict[plug_ins.PlugIn, str]
    """Each plug-in that was left out, and why."""


@cache
def _shelf() -> _Shelf:
    folders = sorted(file.parent for file in Path(games.__file__).parent.glob("*/game.toml"))
    ours = (plug_ins.folder_entry(f"{games.__name__}.{folder.name}", folder) for folder in folders)
    shelf = _Shelf({entry.name: entry for entry in ours}, {})
    for plug_in in plug_ins.declared():
        try:
            _shelve(plug_in.package, shelf.games)
        except BrokenGame as error:
            shelf.broken[plug_in] = _left_out(plug_in.package, error)
    return shelf


def _shelve(package: str, shelved: dict[str, Entry]) -> Entry:
    entry = plug_ins.package_entry(package)
    rival = _called(entry.name, shelved.values())
    if rival and rival.package != package:
        taken = f"is taken by {rival.title} ({rival.package})"
        raise BrokenGame(f"Its name, {entry.name!r}, {taken}. Give it another in game.toml.")
    return shelved.setdefault(entry.name, entry)


def _left_out(package: str, error: BrokenGame) -> str:
    return f"The game in {package} cannot be loaded. {' '.join(str(error).split())}"


@cache
def _report_the_broken() -> None:
    # Not a warning, which a program may have asked to be raised as an error.
    for reason in _shelf().broken.values():
        logging.getLogger("fabletop").warning(reason)


def _called(name: str, among: Iterable[Entry]) -> Entry | None:
    wanted = _letters(name)
    return next((it for it in among if wanted in map(_letters, (it.name, it.title, *it.aliases))), None)


def _is_path(value: object) -> bool:
    """No list or deck is a single line, so a single line is a path."""
    return isinstance(value, os.PathLike) or (isinstance(value, str) and len(value.splitlines()) == 1)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())
