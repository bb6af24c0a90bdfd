"""Position text, for the moment when a round opens. Its six parts are split by semicolons:

the rows from the top, split by /
Red's units, and Blue's: archers c1 3, drake d1 5 (health may be left out)
Red's hand, and Blue's: axes 1, herbs 4
the side to lead (r or b), the round, both sides' points, and both sides' arguments: r 1 0 0 3 3
"""

import re

from fabletop.core import BadPosition, quoted
from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import NAMES, WATER, from_rows, to_rows
from fabletop.games.nulladoon.options import NulladoonOptions
from fabletop.games.nulladoon.table import SEATS, Facts, Table, Unit
from fabletop.kit.tricks import Hand

_UNIT = re.compile(r"(.+) ([a-h][1-8])(?: ([0-9]{1,2}))?")
_COUNTS = re.compile(r"([rb]) ([0-9]{1,2}) (-?[0-9]{1,5}) (-?[0-9]{1,5}) ([0-9]{1,5}) ([0-9]{1,5})")


def write(facts: Facts) -> str | None:
    table = facts.table
    if table.stage != "trick" or table.trick:
        return None
    armies = (
        ", ".join(f"{it.kind} {NAMES[it.square]} {it.health}" for it in table.army(seat)) for seat in SEATS
    )
    counts = " ".join(map(str, ("rb"[table.seat], table.round, *table.points, *table.arguments)))
    return "; ".join(("/".join(to_rows(table.land)), *armies, *map(", ".join, facts.hands), counts))


def read(box: Box, options: NulladoonOptions, text: str) -> Facts:
    parts = [" ".join(part.split()) for part in text.lower().split(";")]
    if len(parts) != 6:
        raise BadPosition(
            "A position has six parts, split by ';': the map, two armies, two hands, the counts."
        )
    try:
        land = from_rows(parts[0].split("/"))
    except ValueError as fault:
        raise BadPosition(f"The map will not do: {fault}.") from None
    units: list[Unit] = []
    for seat in SEATS:
        if len(army := _items(parts[1 + seat])) > options.army:
            raise BadPosition(f"An army has at most {options.army} units, not {len(army)}.")
        for item in army:
            units.append(_unit(box, land, units, seat, item))
    hands = _hands(box, options, parts[3:5])
    if not (counts := _COUNTS.fullmatch(parts[5])):
        raise BadPosition(f"The counts should be like 'r 1 0 0 3 3', not {quoted(parts[5])}.")
    number, *pairs = map(int, counts.groups()[1:])
    if not 1 <= number <= options.rounds:
        raise BadPosition(f"The rounds run from 1 to {options.rounds}, so there is no round {number}.")
    table = Table("trick", "rb".index(counts[1]), land, tuple(pairs[2:]), tuple(units))
    return Facts(table._replace(points=tuple(pairs[:2]), round=number, held=len(hands[0])), hands)


def _items(part: str) -> list[str]:
    return [item.strip() for item in part.split(",")]


def _unit(box: Box, land: str, others: list[Unit], seat: int, item: str) -> Unit:
    found = _UNIT.fullmatch(item)
    if not found or found[1] not in box.kinds:
        raise BadPosition(f"{quoted(item)} should be a unit's name and its square, such as 'archers c1'.")
    kind, square = box.kinds[found[1]], NAMES.index(found[2])
    health = int(found[3] or kind.health)
    if not 1 <= health <= kind.health:
        raise BadPosition(f"The health of {kind.name} runs from 1 to {kind.health}, not {health}.")
    if any(it.square == square for it in others):
        raise BadPosition(f"Two units stand on {found[2]}.")
    if land[square] == WATER and "fly" not in kind.traits:
        raise BadPosition(f"{kind.name} cannot stand on the water at {found[2]}.")
    return Unit(len(others), seat, kind.word, square, health)


def _hands(box: Box, options: NulladoonOptions, parts: list[str]) -> tuple[Hand, ...]:
    hands = tuple(tuple(sorted(_items(part))) for part in parts)
    cards = hands[0] + hands[1]
    for card in cards:
        if card not in box.cards or cards.count(card) > 1:
            raise BadPosition(f"The deck has {'only one' if card in box.cards else 'no'} {quoted(card)}.")
    if not len(hands[0]) == len(hands[1]) <= options.hand:
        raise BadPosition(f"The hands should be of one size, at most {options.hand}.")
    return hands
