"""Players' own lists, as CSV or plain text, however a spreadsheet or an editor saved them.

The text comes from a `FileText` option, so it is decoded already. What could be read in two ways is refused
with a `BadOption` that names the row, counted as the player's own program counts it.
"""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import NamedTuple

from fabletop.core import BadOption, quoted
from fabletop.core.text import normalized, straightened

SEPARATORS = ",;\t|"
MOST_ROWS, MOST_COLUMNS = 5_000, 100

_YES = frozenset("yes y true t 1 1.0 1,0 x + on ja j oui si da tak wahr vrai ✓ ✔ ☑ ✅".split())  # noqa: SIM905
_NO = frozenset("no n false f 0 0.0 0,0 - — off none nein nee nej non nie falsch faux ✗ ✘ ☐ ❌".split())  # noqa: SIM905
_BULLET = re.compile(r"^(?:[-*•]|\d{1,4}[.)]) ")
_SEPARATOR_HINT = re.compile(r"sep=.?", re.I)
_COUNTERS = frozenset(("", "id", "no", "nr", "number", "index", "row", "unnamed 0"))


class Row(NamedTuple):
    number: int
    cells: tuple[str, ...]

    def fault(self, cause: str) -> BadOption:
        return BadOption(f"Row {self.number}: {cause}")


class Listing(NamedTuple):
    """Every row has a cell for each heading."""

    header: Row
    rows: tuple[Row, ...]

    def column(self, headings: Collection[str]) -> int | None:
        """The column that goes by one of these headings, which are `folded`."""
        found = [index for index, cell in enumerate(self.header.cells) if folded(cell) in headings]
        if len(found) > 1:
            first, second = (quoted(self.header.cells[index]) for index in found[:2])
            raise self.header.fault(f"the columns {first} and {second} mean the same. Keep one.")
        return found[0] if found else None


def table(text: str, headings: Collection[str]) -> Listing | None:
    """The rows below the header, which holds one of these `folded` headings. None if there is no header."""
    headers = [
        (row, separator)
        for separator in SEPARATORS
        for row in _rows(text, separator, strict=False)
        if any(folded(cell) in headings for cell in row.cells)
    ]
    if not headers:
        return None
    # A title may itself be a heading, such as "Clues", so the widest candidate is the header.
    header, separator = min(headers, key=lambda it: (-sum(map(bool, it[0].cells)), it[0].number))
    if sum(map(bool, header.cells)) == 1:
        return Listing(_single(header), tuple(map(_single, _below(header, _rows(text, _likeliest(text))))))
    return _squared(header, _below(header, _rows(text, separator)))


def lines(text: str, subjects: Collection[str]) -> tuple[Row, ...]:
    """A list with no header: an item to a row. A first row that names one of `subjects` is its title."""
    rows = [row for row in _rows(text, _likeliest(text)) if not _is_comment(row)]
    first = "".join(rows[0].cells) if rows else ""
    if set(folded(first).split()) & set(subjects) or first.endswith(":"):
        del rows[0]
    if rows and (gaps := _gaps(rows)) and len(gaps) == 1 and gaps[0] < 3 < len(rows):
        raise rows[0].fault(
            f"{quoted(rows[0].cells[0])} stands apart from the rest, as a title would. "
            "Begin a title with #, or take out the blank row."
        )
    return tuple(map(_single, rows))


def yes_or_no(cell: str) -> bool | None:
    """None for anything else, a blank included."""
    word = straightened(cell).casefold().replace("\ufe0f", "").replace("í", "i").rstrip(".")
    return True if word in _YES else False if word in _NO else None


def tidied(text: str) -> str:
    """On one line, without control characters, or the marks that stand for players' names."""
    spaced = " ".join(normalized("NFC", text).split())
    kept = (it for it in spaced if unicodedata.category(it) not in ("Cc", "Cf", "Cs") and not _is_mark(it))
    return " ".join("".join(kept).split())


def folded(text: str) -> str:
    """Its words alone, without case, accents or punctuation, for telling whether two texts mean the same."""
    bare = "".join(it for it in normalized("NFKD", text) if not unicodedata.combining(it))
    return " ".join(re.findall(r"[^\W_]+", straightened(bare).casefold().replace("'", "")))


def _is_mark(character: str) -> bool:
    return "\ufdd0" <= character <= "\ufdef" or character in "\ufffe\uffff"


def _rows(text: str, separator: str, strict: bool = True) -> Iterator[Row]:
    """The rows that hold anything."""
    text = re.sub(r"\r\n?", "\n", text.replace("\ufeff", "").replace("\x00", "").rstrip("\x1a"))
    # Columns that were lined up have spaces after a closing quote, which the csv module takes for a mistake.
    text = re.sub(rf'" +(?=[{separator}\n]|$)', '"', text)
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=strict)
        for number, cells in enumerate(reader, 1):
            if not "".join(cells).strip(SEPARATORS + " "):  # a spreadsheet may save thousands of these
                continue
            if number > MOST_ROWS:
                raise Row(number, ()).fault(f"a list must end by row {MOST_ROWS:,}.")
            row = Row(number, tuple(cell and tidied(cell) for cell in cells))
            if "".join(row.cells).strip(SEPARATORS + " -=") and not _SEPARATOR_HINT.fullmatch(row.cells[0]):
                yield row
    except csv.Error:
        if strict:
            raise Row(number + 1, ()).fault(
                "a quotation mark is not closed at the end of its cell."
            ) from None


def _likeliest(text: str) -> str:
    """The separator that makes the most cells."""
    return max(SEPARATORS, key=lambda it: sum(len(row.cells) for row in _rows(text, it, strict=False)))


def _is_comment(row: Row) -> bool:
    return row.cells[0].startswith(("#", "```"))


def _below(header: Row, rows: Iterator[Row]) -> list[Row]:
    """Lists that were joined repeat their header."""
    headings = folded(" ".join(header.cells))
    return [
        row
        for row in rows
        if row.number > header.number and not _is_comment(row) and folded(" ".join(row.cells)) != headings
    ]


def _gaps(rows: list[Row]) -> list[int]:
    return [index for index in range(1, len(rows)) if rows[index].number > rows[index - 1].number + 1]


def _single(row: Row) -> Row:
    item, *more = [cell for cell in row.cells if cell]
    if more:
        raise row.fault(
            f"{quoted(', '.join([item, *more]))} may be one item or several. "
            "Give each its own row, put it in quotation marks, or name the columns in a header."
        )
    return Row(row.number, (_BULLET.sub("", item),))


def _squared(header: Row, rows: list[Row]) -> Listing:
    """Without the columns that are empty or only count the rows."""
    if wide := next((row for row in (header, *rows) if any(row.cells[MOST_COLUMNS:])), None):
        raise wide.fault(f"there are over {MOST_COLUMNS} columns.")
    width = min(MOST_COLUMNS, max(len(row.cells) for row in (header, *rows)))
    header, *rows = (Row(row.number, (row.cells + ("",) * width)[:width]) for row in (header, *rows))
    kept: dict[str, int] = {}
    for index, heading in enumerate(header.cells):
        filled, key = [row for row in rows if row.cells[index]], folded(heading)
        if key in _COUNTERS and len(filled) == len(rows) and all(it.cells[index].isdigit() for it in rows):
            continue
        if not key and filled:
            raise filled[0].fault(
                f"{quoted(filled[0].cells[index])} is under no heading. "
                "Name its column, or put a cell that holds a separator in quotation marks."
            )
        if key in kept:
            raise header.fault(f"two columns are called {quoted(heading)}.")
        if key:
            kept[key] = index
    header, *rows = (Row(it.number, tuple(it.cells[at] for at in kept.values())) for it in (header, *rows))
    return Listing(header, tuple(rows))
