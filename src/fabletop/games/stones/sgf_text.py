"""An SGF file's bytes as UTF-8, whatever they were saved in.

This must come before parsing: in Shift-JIS and GBK, half of a character may look like `\\` or `]`.
"""

import codecs
import re
from itertools import pairwise

from fabletop.core import quoted
from fabletop.core.collection import require_few
from fabletop.core.text import decode

_DECLARED = re.compile(rb"(?<![A-Z])CA\s*\[\s*([\w.:-]{1,40})\s*\]", re.I)
_TREE = re.compile(rb"\(\s*;")
_SHORT_NAME = re.compile(rb"\[(?:[^\\\]]++|\\.)*+|(?<![A-Z])([A-Z]{1,2})(?=\s*\[)", re.I | re.S)
"""A value, to be passed over, or a property's name of one or two letters."""
_SYNTAX = b"(;AZ[az09\\\\])\n"
_EASTERN = re.compile(rb"[\x80-\xff]{3}")
"""Western text seldom has three accented letters in a row."""
_HANGUL = re.compile(r"[\x00-\x7f가-힣]*")
# Files use letters from the wider sets that Windows means by these names.
_WIDER = {
    "gb2312": "gb18030", "gbk": "gb18030", "shift_jis": "cp932", "euc_kr": "cp949", "big5": "cp950",
    "iso8859-1": "cp1252", "ascii": "cp1252",
}  # fmt: skip
_GUESSES = {"cp949": "Korean", "gb2312": "Chinese", "cp932": "Japanese", "gb18030": "Chinese"}


def as_utf8(data: bytes, notices: list[str]) -> bytes:
    if b"\x00" in data.rstrip(b"\x00"):  # UTF-16 or UTF-32
        return decode(data).encode()
    # Each game of a collection may declare an encoding of its own.
    starts, searched = [0], None
    for found in _DECLARED.finditer(data):
        if searched is not None:
            starts += [tree.start() for tree in _TREE.finditer(data, searched, found.start())][-1:]
        searched = found.end()
        require_few(len(starts))
    texts = [_decoded(data[start:end], notices) for start, end in pairwise([*starts, len(data)])]
    return decode("".join(texts).encode(errors="replace")).encode()


def in_capitals(text: bytes) -> bytes:
    """With `sz[9]` as `SZ[9]`. sgfmill drops small letters, as it should from the old spelling `SiZe[9]`."""
    return _SHORT_NAME.sub(lambda found: found[0].upper() if found[1] else found[0], text)


def _decoded(data: bytes, notices: list[str]) -> str:
    """An editor that saves as UTF-8 leaves the old declaration standing, so valid UTF-8 is believed first."""
    text = _strictly(data, "utf-8")
    if text is not None and b"\x1b" not in data:
        return text
    found = _DECLARED.search(data)
    name = found[1].decode() if found else ""
    if (encoding := _codec(name)) and encoding != "utf-8":
        if _strictly(data, encoding) is None:
            notices.append(f"Some text is not in the declared encoding, {name}, and was replaced.")
        return data.decode(encoding, errors="replace")
    if text is not None:
        return text
    fault = f"The text is not in the declared {quoted(name)}" if name else "The file declares no encoding"
    for encoding, language in _GUESSES.items() if _EASTERN.search(data) else ():
        text = _strictly(data, encoding)
        if text is not None and (language != "Korean" or _HANGUL.fullmatch(text)):
            notices.append(f"{fault}; it was read as {language} ({encoding}).")
            return text
    if name:
        notices.append(f"{fault}; it was read as Western (cp1252).")
    return decode(data)


def _codec(name: str) -> str | None:
    """Python's name for an encoding, if it is one in which SGF's own marks are ASCII."""
    try:
        known = codecs.lookup(name).name
        return _WIDER.get(known, known) if _SYNTAX.decode(known, "replace") == _SYNTAX.decode() else None
    except (LookupError, ValueError):
        return None


def _strictly(data: bytes, encoding: str) -> str | None:
    try:
        return data.decode(encoding)
    except ValueError:
        return None
