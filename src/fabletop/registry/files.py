"""Record files, ours and the games' own, known by their content before their extension."""

import json
import os
import re
from pathlib import PurePath
from typing import Any

from fabletop.core import BadRecord, Entry, FabletopError, Record, listed
from fabletop.core.collection import MAX_GAMES, records
from fabletop.core.entry import Format
from fabletop.core.record_file import RecordFile
from fabletop.core.text import MAX_DEPTH, as_path, decode, read_bytes, straightened, too_deep, unfenced
from fabletop.registry.shelf import build, entries, find

_JSON = re.compile(r'\s*(\[\s*)?\{\s*["“”„]')
_INK = re.compile(r"\S")
_TOO_DEEP = f"The JSON is nested too deeply: the limit is {MAX_DEPTH} levels."


def read(path: str | os.PathLike[str]) -> list[Record]:
    """One record for each game in the file."""
    file = as_path(path)
    try:
        return read_upload(read_bytes(file), file.name)
    except BadRecord as error:
        raise BadRecord(f"{os.fspath(path)}: {error}") from None


def read_upload(data: bytes, filename: str = "") -> list[Record]:
    """The same, for a file's bytes."""
    text = unfenced(decode(data))
    extension = PurePath(filename).suffix.lower().removeprefix(".")
    try:
        if _JSON.match(text):
            return _read_json(text)
        own = _own_format(text, extension)
        if own:
            entry, format = own
            return list(entry.module(format.name).read(data if format.raw else text, entry))
        if extension == "json" or text.lstrip().startswith("{"):
            return _read_json(text)
    except FabletopError as error:
        raise BadRecord(str(error)) from None
    titles = ["Fabletop's JSON", *(format.title for entry in entries() for format in entry.formats)]
    raise BadRecord(f"This is not a record that Fabletop knows. It reads {listed(titles)}.")


def read_data(data: Any) -> Record:
    """A record from the result of `Record.to_data`."""
    file = RecordFile.parse(data)
    return Record.from_data(build(find(file.game), file.options), file)


def _own_format(text: str, extension: str) -> tuple[Entry, Format] | None:
    """The format with the best evidence: its signature, then its extension, then its hint."""
    plain = straightened(text.lstrip()[:20_000])

    def shows(pattern: str | None) -> bool:
        return bool(pattern and re.search(pattern, plain, re.I | re.M))

    ranked = [
        ((shows(format.signature), format.name == extension, shows(format.hint)), entry, format)
        for entry in entries()
        for format in entry.formats
    ]
    best = max(ranked, key=lambda it: it[0], default=None)
    return best[1:] if best and any(best[0]) else None


def _read_json(text: str) -> list[Record]:
    try:
        games = _json_games(text)
    except BadRecord:
        if straightened(text) == text:
            raise
        games = _json_games(straightened(text))
    if not games:
        raise BadRecord("The file holds no game.")
    return records(map(_in_lower_case, games), _moves_in, read_data)


def _json_games(text: str) -> list[Any]:
    """Each JSON value in the text, as when files are joined end to end; or each item, if it is a list."""
    games, at, decoder = list[Any](), 0, json.JSONDecoder()
    while len(games) <= MAX_GAMES and (start := _INK.search(text, at)):
        try:
            value, at = decoder.raw_decode(text, start.start())
        except json.JSONDecodeError as error:
            raise BadRecord(
                f"Line {error.lineno}, column {error.colno}: broken JSON ({error.msg})."
            ) from None
        except RecursionError:
            raise BadRecord(_TOO_DEEP) from None
        except ValueError:
            raise BadRecord("The JSON holds an absurdly long number.") from None
        if too_deep(value):
            raise BadRecord(_TOO_DEEP)
        games += value if isinstance(value, list) else [value]
    return games


def _in_lower_case(game: Any) -> Any:
    """The names of its fields and options, and our own words. Moves and tags keep their case."""
    if not isinstance(game, dict):
        return game
    fields = _lower_keys(game)
    for name, value in fields.items():
        if name in ("format", "key") and isinstance(value, str):
            fields[name] = value.strip().lower()
        elif name in ("options", "ending") and isinstance(value, dict):
            fields[name] = _lower_keys(value)
    return fields


def _lower_keys(table: dict[str, Any]) -> dict[str, Any]:
    return {key.lower(): value for key, value in table.items()}


def _moves_in(game: Any) -> int:
    moves = game.get("moves") if isinstance(game, dict) else None
    return len(moves) if isinstance(moves, list) else 0
