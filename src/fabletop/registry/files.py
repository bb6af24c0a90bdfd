"""Record files, ours and the games' own, known by their content before their extension."""

import json
import os
import re
from pathlib import PurePath
from typing import Any

from fabletop.core import BadRecord, Entry, FabletopError, Record, listed
from fabletop.core.entry import Format
from fabletop.core.record_file import RecordFile
from fabletop.core.text import as_path, decode, read_bytes, straightened
from fabletop.registry.shelf import build, catalogue, find

_JSON = re.compile(r'\s*(\[\s*)?\{\s*["“”]')


def read(path: str | os.PathLike[str]) -> list[Record]:
    """One record for each game in the file."""
    file = as_path(path)
    try:
        return read_upload(read_bytes(file), file.name)
    except BadRecord as error:
        raise BadRecord(f"{os.fspath(path)}: {error}") from None


def read_upload(data: bytes, filename: str = "") -> list[Record]:
    """The same, for a file's bytes."""
    text = decode(data)
    extension = PurePath(filename).suffix.lower().removeprefix(".")
    try:
        if _JSON.match(text):
            return _read_json(text)
        own = _own_format(text, extension)
        if own:
            entry, format = own
            records: list[Record] = entry.module(format.name).read(data if format.raw else text, entry)
            return records
        if extension == "json" or text.lstrip()[0] == "{":
            return _read_json(text)
    except FabletopError as error:
        raise BadRecord(str(error)) from None
    titles = ["Fabletop's JSON", *(format.title for entry in catalogue() for format in entry.formats)]
    raise BadRecord(f"This is not a record that Fabletop knows. It reads {listed(titles)}.")


def read_data(data: Any) -> Record:
    """A record from the result of `Record.to_data`."""
    file = RecordFile.parse(data)
    return Record.from_data(build(find(file.game), file.options), file)


def _own_format(text: str, extension: str) -> tuple[Entry, Format] | None:
    """The format whose signature is in the text; the extension breaks a tie, or stands in for one."""
    plain = straightened(text[:20_000])
    ranked = [
        (bool(re.search(format.signature, plain, re.I | re.M)), format.name == extension, entry, format)
        for entry in catalogue()
        for format in entry.formats
    ]
    best = max(ranked, key=lambda it: it[:2], default=None)
    return best[2:] if best and any(best[:2]) else None


def _read_json(text: str) -> list[Record]:
    try:
        values = _json_values(text)
    except BadRecord:
        if straightened(text) == text:
            raise
        values = _json_values(straightened(text))
    games = [game for value in values for game in (value if isinstance(value, list) else [value])]
    if not games:
        raise BadRecord("The file holds no game.")
    records = []
    for number, game in enumerate(games, 1):
        try:
            records.append(read_data(game))
        except FabletopError as error:
            raise BadRecord(f"Game {number}: {error}" if len(games) > 1 else str(error)) from None
    return records


def _json_values(text: str) -> list[Any]:
    """Each JSON value in the text, as when files are joined end to end."""
    values, at, blank = [], 0, re.compile(r"\s*")
    try:
        while (gap := blank.match(text, at)) and gap.end() < len(text):
            value, at = json.JSONDecoder().raw_decode(text, gap.end())
            values.append(value)
    except json.JSONDecodeError as error:
        raise BadRecord(f"Line {error.lineno}, column {error.colno}: broken JSON ({error.msg}).") from None
    except (RecursionError, ValueError):
        raise BadRecord("The JSON is nested too deeply, or holds an absurdly long number.") from None
    return values
