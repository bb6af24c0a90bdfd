"""Small changes to the tuples that immutable facts are made of."""

from typing import Any, Protocol, TypeVar, cast

T = TypeVar("T")


class _Maker(Protocol):
    def __call__(self, kind: type[T], fields: tuple[Any, ...], /) -> T: ...


made = cast(_Maker, tuple.__new__)
"""A named tuple from all its fields, unchecked, in half the usual time. For what is made at every move."""


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The same, but for the item at this index."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same, less the first of this item."""
    rest = list(items)
    rest.remove(item)
    return tuple(rest)
