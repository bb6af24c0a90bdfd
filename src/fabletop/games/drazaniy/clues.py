"""The clues to be acted: ours, or a player's own list."""

import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fabletop.core import BadOption, quoted
from fabletop.games.drazaniy.palette import PICTURES
from fabletop.kit.lists import Row, folded, lines, table

FEWEST, MOST, LONGEST = 3, 480, 60
CLUE = ("clue", "clues", "charade", "charades", "word", "words", "phrase", "phrases", "answer", "answers")
KIND = ("kind", "category", "type", "theme")
SYNONYMS = ("synonyms", "synonym", "also", "aliases", "alternatives", "accept")
MIME = ("pictures", "picture", "mime")
SUBJECTS = ("clues", "charades", "drazaniy")


class Clue(NamedTuple):
    text: str
    kind: str
    """What the audience is told beforehand, or nothing."""
    answers: frozenset[str]
    """The `gist` of the clue and of each synonym."""
    pictures: tuple[str, ...]
    """What it brings to a bot's mind, the most telling first."""


@lru_cache(maxsize=4096)
def gist(guess: str) -> str:
    """Forgives case, accents, punctuation, spacing, a leading article and a plural."""
    words = re.sub(r"^(a|an|the|to) ", "", folded(guess)).replace(" ", "")
    return re.sub(r"(?<=...)(es|s|e)$", "", re.sub(r"(?<=..)ies$", "y", re.sub(r"ss$", "sse", words)))


@lru_cache(maxsize=16)
def deck(text: str | None) -> tuple[Clue, ...]:
    """The clues in a list's text, or ours, in the order of the alphabet. Raises `BadOption`."""
    ours = text is None
    rows = _rows(Path(__file__).with_name("clues.csv").read_text(encoding="utf-8") if text is None else text)
    found: dict[str, tuple[Row, Clue]] = {}
    for row in rows:
        clue = _clue(row)
        clue = clue if ours or clue.pictures else clue._replace(pictures=_brought_to_mind(row))
        first, same = found.setdefault(gist(clue.text), (row, clue))
        if same[1:] != clue[1:]:
            raise row.fault(f"{quoted(clue.text)} is in row {first.number} too, with other details.")
    if not FEWEST <= len(found) <= MOST:
        raise BadOption(f"A list has {FEWEST} to {MOST} different clues, and this one has {len(found)}.")
    return tuple(sorted((clue for _, clue in found.values()), key=lambda clue: folded(clue.text)))


def _rows(text: str) -> list[Row]:
    """Each with four cells: the clue, its kind, its synonyms and its pictures."""
    listing = table(text, CLUE)
    if listing is None:
        return [Row(row.number, (*row.cells, "", "", "")) for row in lines(text, SUBJECTS)]
    if len(listing.header.cells) == 1 and _in_mid_list(listing.header, text):
        raise listing.header.fault(
            f"{quoted(listing.header.cells[0])} may be a clue or a header. "
            "Begin a title above it with #, or make the first row 'Clue'."
        )
    columns = [listing.column(headings) for headings in (CLUE, KIND, SYNONYMS, MIME)]
    return [
        Row(it.number, tuple("" if at is None else it.cells[at] for at in columns)) for it in listing.rows
    ]


def _in_mid_list(header: Row, text: str) -> bool:
    """Whether a lone heading that could as well be a clue, such as "word", has other rows above it."""
    above = [row for row in text.splitlines()[: header.number - 1] if folded(row) and not row.startswith("#")]
    return bool(above) and folded(header.cells[0]) not in ("clue", "clues")


def _clue(row: Row) -> Clue:
    text, kind, synonyms, mime = row.cells
    if not gist(text):
        raise row.fault("the clue has no words.")
    if max(len(text), len(kind)) > LONGEST:
        raise row.fault(f"a clue or its kind has at most {LONGEST} letters.")
    pictures = tuple(dict.fromkeys(folded(mime).split()))
    if unknown := [name for name in pictures if name not in PICTURES]:
        raise row.fault(f"the palette has no picture called {quoted(unknown[0])}.")
    answers = frozenset(filter(None, map(gist, (text, *re.split("[/,;|]", synonyms)))))
    return Clue(text, kind.lower(), answers, pictures)


def _brought_to_mind(row: Row) -> tuple[str, ...]:
    """For a clue with no pictures given: those that its words name, then those of our clues in it."""
    text, _, synonyms, _ = row.cells
    words = [gist(word) for word in (text, *folded(f"{text} {synonyms}").split())]
    names = {gist(name): name for name in PICTURES}
    named = [names[word] for word in words if word in names]
    known = [clue.pictures for word in words for clue in deck(None) if word in clue.answers]
    return tuple(dict.fromkeys([*named, *(name for pictures in known for name in pictures[:4])]))
