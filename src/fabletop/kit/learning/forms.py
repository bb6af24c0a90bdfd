"""Where a value's numbers go in an observation, and how they are written there."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

from numpy.typing import NDArray

from fabletop.core import FabletopError, quoted

Numbers: TypeAlias = NDArray[Any]

LARGEST = 2**24
"""Up to here, a float32 holds every whole number."""


class BadEncoding(FabletopError):
    """A game has no learning.py, or its views and moves do not fit what that declares."""


class Slot(NamedTuple):
    """One number of an observation, or one plane."""

    label: str
    flag: bool
    """It is only ever 0 or 1."""
    source: Any
    """Its place among the form's numbers; for a plane, an array with a place for each square."""


class Form(NamedTuple):
    size: int
    slots: Sequence[Slot]
    write: Callable[[Any, Numbers, int], None]
    """Given a value, an array of zeros, and the place of this form's first number."""

    def moved(self, prefix: str, start: int) -> list[Slot]:
        return [Slot(prefix + label, flag, source + start) for label, flag, source in self.slots]


NOTHING = Form(0, (), lambda value, out, at: None)


def number(path: str, flag: bool = False) -> Form:
    def write(value: float, out: Numbers, at: int) -> None:
        if not -LARGEST <= value <= LARGEST:
            raise BadEncoding(f"{path} is {quoted(value)}, which no observation holds exactly: split it up.")
        out[at] = value

    return Form(1, [Slot("", flag, 0)], write)


def joined(parts: Iterable[tuple[str, Callable[[Any], Any], Form]]) -> Form:
    """Forms side by side, each with its label and its way of reading the value."""
    size, slots, writers = 0, [], []
    for label, read, form in parts:
        slots += form.moved(label, size)
        writers.append((read, form.write, size))
        size += form.size

    def write(value: Any, out: Numbers, at: int) -> None:
        for read, write_part, start in writers:
            write_part(read(value), out, at + start)

    return Form(size, slots, write)


def optional(form: Form) -> Form:
    """A flag, and the value if there is one."""

    def write(value: Any, out: Numbers, at: int) -> None:
        if value is not None:
            out[at] = 1
            form.write(value, out, at + 1)

    return Form(1 + form.size, [Slot("?", True, 0), *form.moved("", 1)], write)
