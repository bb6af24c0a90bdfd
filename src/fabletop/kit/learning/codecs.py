"""What a game declares of a field whose type does not say enough: which words, how many items, what squares.

As an `item`, None means "as its type says", and a tuple of codecs stands for a tuple of values.
Among a codec's `values`, `...` stands for any other.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Sequence
from inspect import isfunction
from typing import Any, ClassVar, Protocol, TypeAlias, get_type_hints

import numpy as np

from fabletop.core import counted, quoted
from fabletop.kit.learning.forms import BadEncoding, Form, Numbers, Slot, joined

Declared: TypeAlias = "Codec | tuple[Declared, ...] | None"


class Site(Protocol):
    """A place in a sight, with its type."""

    @property
    def path(self) -> str: ...

    def squares(self) -> int: ...

    def form(self, declared: Declared) -> Form: ...

    def item(self) -> Site: ...

    def typed(self, kind: Any) -> Site: ...


class Codec(ABC):
    blank_for_none: ClassVar[bool] = False
    """Zeros mean None, so an optional value needs no flag."""

    @abstractmethod
    def form(self, site: Site) -> Form: ...


class _Listed(Codec):
    blank_for_none = True

    def __init__(self, values: Iterable[Hashable]) -> None:
        self.places = {value: place for place, value in enumerate(dict.fromkeys(values))}

    def finder(self, site: Site) -> Callable[[Hashable], int]:
        places, other, path = self.places, self.places.get(...), site.path

        def find(value: Hashable) -> int:
            place = places.get(value, other)
            if place is None:
                raise BadEncoding(f"{path} holds {quoted(value)}, which is not among its declared values.")
            return place

        return find

    def marker(self, site: Site) -> Callable[[Any, Numbers, int], None]:
        find = self.finder(site)

        def write(value: Hashable, out: Numbers, at: int) -> None:
            if value is not None:
                out[at + find(value)] = 1

        return write

    def slots(self, sign: str, flag: bool) -> list[Slot]:
        return [Slot(f"{sign}{'...' if it is ... else it}", flag, place) for it, place in self.places.items()]


class OneOf(_Listed):
    """A flag for each of the values."""

    def form(self, site: Site) -> Form:
        return Form(len(self.places), self.slots("=", flag=True), self.marker(site))


class Index(_Listed):
    """One number: the place among the values, from 1. It suits long lists, and an embedding."""

    def form(self, site: Site) -> Form:
        find = self.finder(site)

        def write(value: Hashable, out: Numbers, at: int) -> None:
            if value is not None:
                out[at] = 1 + find(value)

        return Form(1, [Slot("@", False, 0)], write)


class Square(_Listed):
    """A plane with one square marked. The values name the squares, row by row."""

    def form(self, site: Site) -> Form:
        if len(self.places) != site.squares():
            raise BadEncoding(f"{site.path} names {len(self.places)} squares, of a board's {site.squares()}.")
        return Form(len(self.places), [Slot("", True, np.arange(len(self.places)))], self.marker(site))


class Bag(_Listed):
    """How many there are of each value, for a set or a sorted hand. Any order is lost: see `pile`."""

    blank_for_none = False

    def form(self, site: Site) -> Form:
        find = self.finder(site)

        def write(values: Iterable[Hashable], out: Numbers, at: int) -> None:
            for value in values:
                out[at + find(value)] += 1

        return Form(len(self.places), self.slots("#", flag=False), write)


class Row(Codec):
    """A sequence's length, and room for `most` items. One that has no bound may keep its `latest`."""

    def __init__(self, most: int, item: Declared = None, *, latest: bool = False) -> None:
        self.most, self.item, self.latest = most, item, latest

    def form(self, site: Site) -> Form:
        item, most = site.item().form(self.item), self.most

        def write(values: Sequence[Any], out: Numbers, at: int) -> None:
            if len(values) > most and not self.latest:
                raise BadEncoding(f"{site.path} holds {counted(len(values), 'item')}, in a Row of {most}.")
            out[at] = len(values)
            for place, value in enumerate(values[max(0, len(values) - most) :]):
                item.write(value, out, at + 1 + place * item.size)

        slots = [slot for place in range(most) for slot in item.moved(f"[{place}]", 1 + place * item.size)]
        return Form(1 + most * item.size, [Slot(".length", False, 0), *slots], write)


class Cells(Codec):
    """Planes, from an item for each square, row by row; or from things whose squares `place` gives."""

    def __init__(self, item: Declared = None, *, place: Callable[[Any], int] | None = None) -> None:
        self.item, self.place = item, place

    def form(self, site: Site) -> Form:
        item, squares, place = site.item().form(self.item), site.squares(), self.place

        def write(values: Iterable[Any], out: Numbers, at: int) -> None:
            for square, value in ((place(it), it) for it in values) if place else enumerate(values):
                if not 0 <= square < squares:
                    raise BadEncoding(f"{site.path} has an item on square {square}, which is off the board.")
                item.write(value, out, at + square * item.size)

        starts = item.size * np.arange(squares)
        return Form(squares * item.size, [it._replace(source=it.source + starts) for it in item.slots], write)


class Packed(Codec):
    """On a board, each number fills a plane. These take a square each instead."""

    def __init__(self, item: Declared = None) -> None:
        self.item = item

    def form(self, site: Site) -> Form:
        item, squares, planes = site.form(self.item), site.squares(), []
        for start in range(0, len(item.slots), squares):
            labels, flags, sources = zip(*item.slots[start : start + squares], strict=True)
            padding = [item.size] * (squares - len(sources))
            planes.append(Slot(f": {', '.join(labels)}", all(flags), np.array([*sources, *padding])))
        return Form(item.size + 1, planes, item.write)


class Shown(Codec):
    """What a function makes of the value. Its return annotation is the type."""

    def __init__(self, function: Callable[[Any], Any], item: Declared = None) -> None:
        self.function, self.item = function, item

    def form(self, site: Site) -> Form:
        kind = get_type_hints(self.function).get("return", Any) if isfunction(self.function) else Any
        return joined([("", self.function, site.typed(kind).form(self.item))])


class Each(Codec):
    """The same value in several ways."""

    def __init__(self, *ways: Declared) -> None:
        self.ways = ways

    def form(self, site: Site) -> Form:
        return joined(("", lambda value: value, site.form(way)) for way in self.ways)


def pile(values: Iterable[Hashable], most: int) -> Codec:
    """A `Bag`, and the order too."""
    values = tuple(values)
    return Each(Bag(values), Row(most, Index(values)))
