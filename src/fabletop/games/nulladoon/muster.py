"""Before the battle: the stakes, the tiles and the armies."""

from fabletop.core import IllegalMove, counted
from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import GRASS, HILL, HOMES, MIDLAND, WATER, is_connected, laid
from fabletop.games.nulladoon.options import NulladoonOptions
from fabletop.games.nulladoon.table import Table

NO_NULLA = "nothing"
USUAL_NULLA = ("a healing", "some silverwork", "a dozen arrow points", "a bearskin", NO_NULLA)
LONGEST_NULLA = 40
LAID = {"water": WATER, "elevation": HILL}


def named_nulla(words: str) -> str:
    if len(words) > LONGEST_NULLA or not words.isprintable():
        raise IllegalMove(f"Name your nulla in at most {LONGEST_NULLA} ordinary letters.")
    return words.lower() if words.lower() in USUAL_NULLA else words


def tiles_left(options: NulladoonOptions, land: str) -> dict[str, int]:
    """Both players lay from one heap."""
    heap = {"water": options.water, "elevation": options.elevation}
    return {
        name: count - land.count(LAID[name]) if options.map == "laid" else 0 for name, count in heap.items()
    }


def bad_tile(land: str, tile: str, square: int) -> str | None:
    if square not in MIDLAND:
        return "The home ranks stay grassland."
    if land[square] != GRASS:
        return "A tile has been laid there already."
    if tile == WATER and not is_connected(laid(land, square, WATER)):
        return "Water there would cut off some of the land."
    return None


def purse(box: Box, options: NulladoonOptions, table: Table, seat: int) -> int:
    return options.budget - sum(box.kinds[unit.kind].cost for unit in table.army(seat))


def bad_buy(box: Box, options: NulladoonOptions, table: Table, seat: int, word: str) -> str | None:
    """A side must always be able to afford the rest of its army."""
    bought, kind = [unit.kind for unit in table.army(seat)], box.kinds[word]
    if bought.count(word) >= options.copies:
        return f"An army may have only {options.copies} of {kind.name}."
    more, left = options.army - len(bought) - 1, purse(box, options, table, seat)
    if kind.cost + (box.cheapest(more, options.copies, [*bought, word]) or 0) > left:
        rest = f" for this and {counted(more, 'more unit')}" if more else ""
        return f"You cannot afford {kind.name} at {kind.cost}: you have {left} left{rest}."
    return None


def free_home(table: Table, seat: int) -> list[int]:
    return [square for square in HOMES[seat] if not table.unit_on(square)]
