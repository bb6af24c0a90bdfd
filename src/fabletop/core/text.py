"""Text as people really save it. Every reader of users' files starts here."""

import codecs
import os
import re
import unicodedata
from pathlib import Path
from typing import Literal

from fabletop.core.errors import BadRecord, quoted

MAX_FILE_BYTES = 4_000_000
MAX_DEPTH = 32

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What word processors put in place of plain characters.
_STRAIGHT = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "–": "-", "−": "-", "\xa0": " "})
_ACCENTED = re.compile(r".?[^\x00-\x7f]{1,200}")
_FENCE = re.compile(r"\A(\s*+)```\w*+|```\s*+\Z")


def as_path(path: object) -> Path:
    if not isinstance(path, str | os.PathLike) or "\x00" in str(path):
        raise BadRecord(f"A file is given by its path, not {quoted(path)}.")
    return Path(path)


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    """At most one byte more than the limit, so that `decode` refuses a huge file without it being read."""
    try:
        with as_path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"The file cannot be opened: {error.strerror}.") from None


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or the Western Windows code page, with or without a byte-order mark, any line ends."""
    if len(data) > MAX_FILE_BYTES:
        raise BadRecord(f"The file is too large: the limit is {MAX_FILE_BYTES // 1_000_000} MB.")
    try:
        text = data.decode(_encoding(data))
    except UnicodeDecodeError:
        text = data.removeprefix(codecs.BOM_UTF8).decode("cp1252", errors="replace")
    # Files that were joined carry a mark each, and old editors end a file with Ctrl-Z.
    text = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a\x00")
    if not text.strip():
        raise BadRecord("The file is empty.")
    if "\x00" in text:
        raise BadRecord("The file is not text.")
    return normalized("NFC", text)


def normalized(form: Literal["NFC", "NFKD"], text: str) -> str:
    """In a Unicode normal form. Piece by piece, since Python takes the square of a long run of accents."""
    return text if text.isascii() else _ACCENTED.sub(lambda it: unicodedata.normalize(form, it[0]), text)


def unfenced(text: str) -> str:
    """Without the code fence that is copied with it from a chat. Its lines keep their numbers."""
    return _FENCE.sub(r"\1", text) if text.lstrip().startswith("```") else text


def straightened(text: str) -> str:
    """With curly quotes, long dashes and hard spaces made plain, character for character."""
    return text.translate(_STRAIGHT)


def too_deep(value: object) -> bool:
    """Whether parsed JSON or TOML has more than `MAX_DEPTH` lists and tables inside one another."""
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        nests = [it.values() if isinstance(it, dict) else it for it in level if isinstance(it, dict | list)]
        if not nests:
            return False
        level = [item for nest in nests for item in nest]
    return True


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    head = data[:200]
    if head[1::2].count(0) > len(head) // 4:
        return "utf-16-le"
    return "utf-16-be" if head[::2].count(0) > len(head) // 4 else "utf-8"
