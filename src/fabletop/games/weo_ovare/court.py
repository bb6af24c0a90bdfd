"""The figures on the cards and the traits that tell them apart: our court, or a player's roster."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from fabletop.core import BadOption, quoted
from fabletop.kit.lists import Listing, Row, folded, table, yes_or_no

FEWEST, MOST, MOST_TRAITS, LONGEST = 4, 24, 40, 40
NAME = ("name", "names", "full name", "figure", "character", "person")
TITLE = ("title", "titles", "rank")
TITLES = ("king", "queen", "palatine")
NOTES = ("notes", "note", "about", "description", "comment", "comments")


class Figure(NamedTuple):
    name: str
    title: str
    notes: str


class Trait(NamedTuple):
    name: str
    holders: frozenset[int]


class Court(NamedTuple):
    figures: tuple[Figure, ...]
    traits: tuple[Trait, ...]

    def traits_of(self, card: int) -> tuple[str, ...]:
        return tuple(trait.name for trait in self.traits if card in trait.holders)


@lru_cache(maxsize=16)
def court(roster: str | None) -> Court:
    """The court in a roster's text, or ours. Raises `BadOption`."""
    if roster is None:
        roster = Path(__file__).with_name("court.csv").read_text(encoding="utf-8")
    listing = table(roster, NAME)
    if listing is None:
        raise BadOption("The roster needs a header row, with a Name column and a column for each trait.")
    if not FEWEST <= len(listing.rows) <= MOST:
        raise BadOption(f"A roster has {FEWEST} to {MOST} figures, and this one has {len(listing.rows)}.")
    columns = [listing.column(headings) for headings in (NAME, TITLE, NOTES)]
    figures = [Figure(*("" if at is None else row.cells[at] for at in columns)) for row in listing.rows]
    _check_names(listing, figures)
    others = [index for index in range(len(listing.header.cells)) if index not in columns]
    traits = [it for index in others for it in _traits(listing, index) if 0 < len(it.holders) < len(figures)]
    found = Court(tuple(figures), tuple(traits))
    _check_traits(listing, found)
    _check_all_differ(listing, found)
    return found


def _check_names(listing: Listing, figures: list[Figure]) -> None:
    seen: dict[str, Row] = {}
    for row, figure in zip(listing.rows, figures, strict=True):
        if not folded(figure.name):
            raise row.fault("the figure has no name.")
        if max(len(figure.name), len(figure.title)) > LONGEST:
            raise row.fault(f"a name or a title has at most {LONGEST} letters.")
        if (first := seen.setdefault(folded(figure.name), row)) is not row:
            raise row.fault(f"{quoted(figure.name)} is in row {first.number} too.")


def _traits(listing: Listing, column: int) -> list[Trait]:
    """A column of yes and no is one trait. A column of words, such as Hair, is a trait for each word."""
    heading = listing.header.cells[column].rstrip("?: ").lower()
    cells = [row.cells[column] for row in listing.rows]
    answers, filled = [yes_or_no(cell) for cell in cells], [cell for cell in cells if cell]
    plain = sum(answer is not None for answer in answers)
    counts = plain < len(filled) and all(cell.isdigit() for cell in filled)
    sexes = {cell.lower() for cell in filled} == {"m", "f"}
    if counts or sexes or (plain < len(filled) and (2 * plain < len(filled) or True not in answers)):
        return _kinds(heading, cells)
    for row, cell, answer in zip(listing.rows, cells, answers, strict=True):
        # Where only the yeses are ticked, a blank is plainly a no.
        if answer is None and (cell or False in answers):
            what = quoted(cell) if cell else "a blank"
            raise row.fault(f"{what} under {quoted(listing.header.cells[column])} is neither yes nor no.")
    return [Trait(heading, frozenset(card for card, answer in enumerate(answers) if answer))]


def _kinds(heading: str, cells: list[str]) -> list[Trait]:
    kinds = {folded(cell): cell.lower() for cell in reversed(cells) if folded(cell) not in ("", "none", "no")}
    return [
        Trait(
            f"{kind} {heading}" if heading in ("hair", "eyes", "robe", "beard") else f"{heading} {kind}",
            frozenset(card for card, cell in enumerate(cells) if folded(cell) == key),
        )
        for key, kind in sorted(kinds.items())
    ]


def _check_traits(listing: Listing, found: Court) -> None:
    if len(found.traits) > MOST_TRAITS:
        raise listing.header.fault(f"the columns make {len(found.traits)} traits; the most is {MOST_TRAITS}.")
    everyone, titles = frozenset(range(len(found.figures))), [folded(it.title) for it in found.figures]
    names = [folded(trait.name) for trait in found.traits]
    for trait in found.traits:
        if len(trait.name) > LONGEST:
            raise listing.rows[min(trait.holders)].fault(
                f"the trait {quoted(trait.name)} is longer than {LONGEST} letters. Call its column Notes."
            )
        if names.count(folded(trait.name)) > 1:
            raise listing.header.fault(f"two columns give the trait {quoted(trait.name)}.")
        for title in filter(None, (*titles, *TITLES)):
            holders = frozenset(card for card in everyone if titles[card] == title)
            if trait.holders in (holders, everyone - holders) or folded(trait.name) == title:
                raise listing.header.fault(
                    f"to ask {quoted(trait.name)} would be to ask the title {quoted(title)}, "
                    "which the rules forbid. Take that trait out, or change who has it."
                )


def _check_all_differ(listing: Listing, found: Court) -> None:
    seen: dict[tuple[str, ...], int] = {}
    for card, row in enumerate(listing.rows):
        if (twin := seen.setdefault(found.traits_of(card), card)) != card:
            raise row.fault(
                f"no trait tells {quoted(found.figures[card].name)} from "
                f"{quoted(found.figures[twin].name)} in row {listing.rows[twin].number}."
            )
