"""Small changes to the tuples that immutable facts are made of."""

from typing import TypeVar

T = TypeVar("T")


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The same, but for the item at this index."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[T, ...], item: T) -> tuple[T, ...]:
    """The same, less the first of this item."""
    index = items.index(item)
    return items[:index] + items[index + 1 :]
