"""A home: one player's half of the board, as laid behind the screen.

Its cells run from 0 to 31 as the owner sees them, from the left and from the rank beside the screen, so
the same text is the same home for either seat.
"""

from collections.abc import Iterator
from typing import NamedTuple

from fabletop.core import counted, listed
from fabletop.games.cyvasse import board
from fabletop.games.cyvasse.board import KIND_NAMES, KINDS, LETTERS, NAMES, SIZE, TILE_NAMES, TILE_SIGNS
from fabletop.games.cyvasse.options import CyvasseOptions

ROWS = 4
CELLS = range(ROWS * SIZE)
LONGEST_RIDGE = 2
GRASS, FOREST, WATER, MOUNTAIN, FORTRESS = tuple(TILE_SIGNS[: board.RUIN])
NOBODY, DRAGON = LETTERS[board.NOBODY], LETTERS[board.DRAGON]
ARMY = LETTERS[:0:-1]
"""In the order of laying: the King first."""

BESIDE = tuple(
    tuple(it for it in CELLS if abs(it % SIZE - cell % SIZE) + abs(it // SIZE - cell // SIZE) == 1)
    for cell in CELLS
)


class Home(NamedTuple):
    """A sign for each cell. Whatever is not laid with another tile is grass."""

    tiles: str = GRASS * len(CELLS)
    pieces: str = NOBODY * len(CELLS)

    @classmethod
    def read(cls, text: str) -> "Home":
        """Raises `ValueError` with a sentence. The home may still break a rule."""
        fields = text.split()
        if len(fields) != 2:
            raise ValueError("A home is four rows of tiles, a space, and four rows of pieces.")
        tiles = board.read_rows(fields[0], ROWS, TILE_SIGNS[: board.RUIN], "tiles")
        return cls(tiles, board.read_rows(fields[1].upper(), ROWS, LETTERS, "pieces"))

    def __str__(self) -> str:
        return f"{board.write_rows(self.tiles)} {board.write_rows(self.pieces, counted=True)}"

    def laid(self, sign: str, cell: int) -> "Home":
        """With this tile or piece on the cell."""
        if sign in ARMY:
            return Home(self.tiles, self.pieces[:cell] + sign + self.pieces[cell + 1 :])
        return Home(self.tiles[:cell] + sign + self.tiles[cell + 1 :], self.pieces)

    def tiles_swapped(self, one: int, other: int) -> "Home":
        return Home(_swapped(self.tiles, one, other), self.pieces)

    def pieces_swapped(self, one: int, other: int) -> "Home":
        return Home(self.tiles, _swapped(self.pieces, one, other))


class Fault(NamedTuple):
    why: str
    cells: tuple[int, ...] = ()


def square_of(cell: int, seat: int) -> int:
    row, column = divmod(cell, SIZE)
    square = (ROWS - 1 - row) * SIZE + column
    return board.SQUARES - 1 - square if seat else square


def name_of(cell: int, seat: int) -> str:
    return NAMES[square_of(cell, seat)]


def word_for(sign: str) -> str:
    """What a placement calls the tile or piece."""
    return board.slug(LETTERS.index(sign)) if sign in ARMY else TILE_NAMES[TILE_SIGNS.index(sign)]


def title_of(sign: str) -> str:
    """What a sentence calls it."""
    return KIND_NAMES[LETTERS.index(sign)] if sign in ARMY else word_for(sign)


def stock(options: CyvasseOptions) -> dict[str, int]:
    """The tiles other than grass, in the order of laying."""
    return {FORTRESS: 1, MOUNTAIN: options.mountains, WATER: options.water, FOREST: options.forests}


def still_to_lay(home: Home, options: CyvasseOptions) -> str:
    """The signs of what is missing, in the order of laying. Empty once the home is finished."""
    tiles = "".join(sign * (count - home.tiles.count(sign)) for sign, count in stock(options).items())
    return tiles + "".join(letter for letter in ARMY if letter not in home.pieces)


def ridge(tiles: str, cell: int) -> list[int]:
    """The cell, and the mountains that are joined to it side to side."""
    joined = [cell]
    for reached in joined:
        joined.extend([it for it in BESIDE[reached] if tiles[it] == MOUNTAIN and it not in joined])
    return joined


def objection(home: Home, sign: str, cell: int) -> str | None:
    """Why this tile or piece may not be laid there.

    No placement is a dead end: a mountain bars at most four cells to the next, on average, so seven
    mountains and the fortress leave room for an eighth, and everything else goes on any free cell.
    """
    if sign in ARMY:
        if home.pieces[cell] != NOBODY:
            return f"Your {title_of(home.pieces[cell])} stands there already."
        if home.tiles[cell] == MOUNTAIN and sign != DRAGON:
            return "Only the Dragon can stand on a mountain."
    elif home.tiles[cell] != GRASS:
        return f"A {title_of(home.tiles[cell])} tile lies there already."
    elif sign == MOUNTAIN and len(ridge(home.tiles, cell)) > LONGEST_RIDGE:
        return "No more than two mountains may stand side by side."
    return None


def places(home: Home, sign: str) -> list[int]:
    return [cell for cell in CELLS if objection(home, sign, cell) is None]


def miscounts(home: Home, options: CyvasseOptions) -> Iterator[Fault]:
    for sign, count in stock(options).items():
        if (laid := home.tiles.count(sign)) != count:
            yield Fault(f"A home has {counted(count, f'{title_of(sign)} tile')}, and this one has {laid}.")
    for kind in KINDS:
        if (laid := home.pieces.count(LETTERS[kind])) != 1:
            yield Fault(f"A home has one {KIND_NAMES[kind]}, and this one has {laid or 'none'}.")


def walls(tiles: str, seat: int) -> Iterator[Fault]:
    for cell in CELLS:
        if tiles[cell] == MOUNTAIN and len(joined := ridge(tiles, cell)) > LONGEST_RIDGE:
            names = listed(sorted(name_of(it, seat) for it in joined))
            yield Fault(f"No more than two mountains may stand side by side, but {names} do.", tuple(joined))


def faults(home: Home, options: CyvasseOptions, seat: int) -> Iterator[Fault]:
    """The rules that a whole home breaks."""
    yield from miscounts(home, options)
    yield from walls(home.tiles, seat)
    for cell, (tile, piece) in enumerate(zip(home.tiles, home.pieces, strict=True)):
        if tile == MOUNTAIN and piece not in (NOBODY, DRAGON):
            climber = f"your {title_of(piece)} on {name_of(cell, seat)}"
            yield Fault(f"Only the Dragon can stand on a mountain, not {climber}.", (cell,))


def _swapped(signs: str, one: int, other: int) -> str:
    row = list(signs)
    row[one], row[other] = row[other], row[one]
    return "".join(row)
