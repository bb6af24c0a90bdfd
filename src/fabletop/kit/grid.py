"""The names of the squares of a rectangular board."""

from collections.abc import Iterator
from string import ascii_lowercase


class Grid:
    """Square `rank * stride + file`, from 0 at a1. A stride wider than the board suits bitboards."""

    def __init__(self, files: int, ranks: int | None = None, stride: int | None = None) -> None:
        self.files = files
        self.ranks = ranks or files
        self.stride = stride or files
        self._names = {
            self.at(file, rank): f"{ascii_lowercase[file]}{rank + 1}"
            for rank in range(self.ranks)
            for file in range(files)
        }
        self._squares = {name: square for square, name in self._names.items()}

    def __iter__(self) -> Iterator[int]:
        """Every square: a1, b1, and so on."""
        return iter(self._names)

    def at(self, file: int, rank: int) -> int:
        return rank * self.stride + file

    def place(self, square: int) -> tuple[int, int]:
        """The file and the rank, from 0."""
        return square % self.stride, square // self.stride

    def name(self, square: int) -> str:
        return self._names[square]

    def find(self, name: str) -> int | None:
        """The square of that name, in either case, if the board has one."""
        return self._squares.get(name.lower())

    def step(self, square: int, files: int, ranks: int) -> int | None:
        """The square so far to the right and up, if the board has one."""
        file, rank = self.place(square)
        file, rank = file + files, rank + ranks
        return self.at(file, rank) if 0 <= file < self.files and 0 <= rank < self.ranks else None
