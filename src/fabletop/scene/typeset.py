"""Lines of text in runs that say what they are, so that a terminal can colour them."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal, NamedTuple, TypeAlias

from fabletop.core import who
from fabletop.scene.elements import Drawn

Role: TypeAlias = Literal["plain", "heading", "faint", "square", "prompt"]

GUTTER = 3
_MARK = re.compile(f"([{who(0)}-{who(31)}])")


class Run(NamedTuple):
    text: str
    role: Role = "plain"
    thing: Drawn | None = None
    seat: int | None = None
    """For a player's name."""


Line: TypeAlias = list[Run]
Block: TypeAlias = list[Line]


def printable(text: str) -> str:
    """One line, with nothing in it that could command a terminal."""
    if text.isprintable():
        return text
    return "".join(" " if it.isspace() else it for it in text if it.isspace() or it.isprintable())


def runs(text: str, names: Sequence[str], role: Role = "plain", thing: Drawn | None = None) -> Line:
    """The text, made printable, with a run of its own for each `who`."""
    line = []
    for index, part in enumerate(_MARK.split(text)):
        seat = ord(part) - ord(who(0)) if index % 2 else None
        if seat is not None and seat < len(names):
            line.append(Run(printable(names[seat]), role, None, seat))
        elif part:
            line.append(Run(printable(part), role, thing))
    return line


def length(line: Line) -> int:
    return sum(len(run.text) for run in line)


def breadth(block: Block) -> int:
    return max(map(length, block), default=0)


def joined(items: Iterable[Line], between: str) -> Line:
    return [run for item in items for run in (Run(between), *item)][1:]


def beside(blocks: Sequence[Block], gap: int = GUTTER) -> Block:
    """Side by side, from the top."""
    widths, lines = [breadth(block) + gap for block in blocks], []
    for row in zip_longest(*blocks, fillvalue=list[Run]()):
        line: Line = []
        owed = 0
        for part, width in zip(row, widths, strict=True):
            if part:
                line += [Run(" " * owed), *part] if owed else part
                owed = 0
            owed += width - length(part)
        lines.append(line)
    return lines


def flowed(blocks: Iterable[Block], width: int) -> Block:
    """As many abreast as will fit."""
    rows: list[list[Block]] = []
    for block in blocks:
        if not rows or sum(breadth(it) + GUTTER for it in rows[-1]) + breadth(block) > width:
            rows.append([])
        rows[-1].append(block)
    return [line for row in rows for line in ([], *beside(row))][1:]


def columns(lines: Block, width: int, height: int = 1) -> Block:
    """Down and then across, in columns of at least this height."""
    for deep in range(height, len(lines)):
        block = beside([lines[start : start + deep] for start in range(0, len(lines), deep)])
        if breadth(block) <= width:
            return block
    return lines
