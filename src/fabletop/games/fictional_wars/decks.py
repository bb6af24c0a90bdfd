"""Decks: what makes one legal, and lists of them as plain text."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches
from typing import TYPE_CHECKING, TypeAlias

from fabletop.core import IllegalMove, counted, listed, quoted
from fabletop.core.text import normalized

if TYPE_CHECKING:
    from fabletop.games.fictional_wars.cards import Cards

CHARACTERS, SOURCES, COPIES = 30, 12, 3
TITLE_LINES = 100

Deck: TypeAlias = Counter[str]

_COUNT = r"(?P<count>\d{1,3})(?:[.,]0+)?"
_FORMS = (
    re.compile(rf"[x×]?{_COUNT}(?:\s*[x×](?![a-z])|[\s,;:.)-])(?P<name>.+)", re.I),
    re.compile(rf"(?P<name>.+?)[\s,;:(]+[x×]?\s*{_COUNT}\s*[x×)]?", re.I),
)
_COUNTED = re.compile(r"^\d|(?<!\S)[x×(]?[1-3][x×)]?(?!\S)", re.I)
"""An unknown first line is a title, unless it seems to count copies."""
_HEADING = re.compile(r"(\d+-)?(characters?|sources?|deck|total)(-\d+)?")


class BadList(IllegalMove):
    """A deck list that cannot be read, or a deck that cannot be played."""


def slug(name: str) -> str:
    """A name without its case, accents, punctuation or leading article."""
    bare = re.sub("['’`\u0300-\u036f]", "", normalized("NFKD", name).casefold())
    bare = bare.replace("&", " and ")
    return "-".join(re.findall(r"[^\W_]+", bare)).removeprefix("the-")


def read(cards: Cards, text: str) -> Deck:
    """A card a line, its count before or after it. Comments, headings and a title are passed over."""
    deck: Deck = Counter()
    for number, entry in _entries(cards, text):
        count, name = _counted(cards, entry)
        id = slug(name)
        if id in cards.all:
            deck[id] += 1 if count is None else count
            if deck[id] > COPIES:
                many = f"that makes {deck[id]} of {cards.all[id].name}"
                raise BadList(f"Line {number}: {many}, and {COPIES} is the most.")
        elif id and not _HEADING.fullmatch(slug(entry)):
            close = get_close_matches(id[:60], cards.all, 1, 0.75) or [it for it in cards.all if id in it]
            if deck or close or number > TITLE_LINES or _COUNTED.search(entry):
                hint = f" Did you mean {cards.all[close[0]].name}?" if close else " Put # before a remark."
                raise BadList(f"Line {number}: no card is called {quoted(name.strip(' ,;'))}.{hint}")
    if not +deck:
        raise BadList("The list names no card. Write one a line, such as “3 Puck”.")
    return +deck


def _entries(cards: Cards, text: str) -> Iterator[tuple[int, str]]:
    for number, line in enumerate(text.replace("\ufeff", "").splitlines(), 1):
        line = re.sub(r'["“”]', "", re.split("#|//", line)[0]).strip().strip(",;\t -*•–")
        pieces = re.split("[,;]", line)
        several = all(
            slug(it) in cards.all or (re.search(r"\d", it) and re.search(r"[^\W\d]{2}", it)) for it in pieces
        )
        yield from ((number, it.strip()) for it in (pieces if several else [line]) if it)


def _counted(cards: Cards, entry: str) -> tuple[int | None, str]:
    entry = " ".join(entry.split())[:120]
    readings = [(int(found["count"]), found["name"]) for form in _FORMS if (found := form.fullmatch(entry))]
    if slug(entry) in cards.all or not readings:
        return None, entry
    return next((it for it in readings if slug(it[1]) in cards.all), readings[0])


def sizes(cards: Cards, deck: Deck) -> tuple[int, int]:
    """How many Characters, and how many Sources."""
    sources = sum(count for id, count in deck.items() if id in cards.sources)
    return deck.total() - sources, sources


def fault(cards: Cards, deck: Deck) -> str | None:
    """What must change before the deck can be played."""
    wanted = zip(sizes(cards, deck), (CHARACTERS, SOURCES), ("Character", "Source"), strict=True)
    changes = [
        f"{'add' if has < needs else 'take out'} {counted(abs(needs - has), kind)}"
        for has, needs, kind in wanted
        if has != needs
    ]
    return f"A deck is {CHARACTERS} Characters and {SOURCES} Sources: {listed(changes)}." if changes else None


def stranded(cards: Cards, deck: Deck) -> list[str]:
    """The Characters that all the deck's Sources together could not sustain. That is legal, but unwise."""
    sources = [cards.sources[id] for id in deck.elements() if id in cards.sources]
    return [
        card.id
        for card in cards.character
        if deck[card.id] and card.cost > sum(it.points for it in sources if it.mask & card.mask)
    ]


def whole(cards: Cards, deck: Deck) -> Deck:
    if why := fault(cards, deck):
        raise BadList(why)
    return deck


def write(cards: Cards, deck: Deck) -> str:
    sections = (("Characters", cards.character), ("Sources", cards.source))
    return "\n\n".join(
        "\n".join([f"# {title}", *(f"{deck[card.id]} {card.name}" for card in kind if deck[card.id])])
        for title, kind in sections
    )


def as_move(deck: Deck) -> str:
    return "deck " + ", ".join(f"{count} {id}" for id, count in sorted(deck.items()) if count)


def from_move(cards: Cards, words: str) -> Deck:
    """A move has lost its line ends, so there each count begins a line."""
    lines = re.sub(r"[,;]? (?=\d{1,2}x? )|[,;]|(?=# )", "\n", words)
    return whole(cards, read(cards, lines))
