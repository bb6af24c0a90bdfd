"""Recorded chance.

Draw number n is a hash of the game's secret key and n, so past draws say nothing of the next, and a
state needs no generator to carry. A replay reads the outcomes from the record instead.
"""

import secrets
from collections.abc import Callable, Iterator, Sequence
from hashlib import sha256, shake_256
from random import Random
from typing import Any, TypeVar

from fabletop.core.errors import BadRecord, quoted, whole

T = TypeVar("T")

KEY_BYTES = 32
_NOTHING_LEFT = object()


def make_key(seed: int | None) -> bytes:
    """The same key for the same seed; with no seed, one that cannot be guessed."""
    if seed is None:
        return secrets.token_bytes(KEY_BYTES)
    return sha256(f"fabletop {whole(seed, 'A seed')}".encode()).digest()


def make_stream(seed: int | None) -> Random:
    """Chance that no record keeps: a bot's, or an imagined state's."""
    return Random(None if seed is None else whole(seed, "A seed"))


class Chance:
    __slots__ = ("_key", "_script", "count", "drawn")

    def __init__(self, key: bytes, count: int = 0, script: Iterator[Any] | None = None) -> None:
        self._key = key
        self._script = script
        self.count = count
        self.drawn: tuple[Any, ...] = ()

    def below(self, limit: int) -> int:
        """A whole number from 0 to limit − 1."""
        if self._script is None:
            return self._keep(self._entropy(1) % limit)
        number: int = self._replay(lambda it: type(it) is int and 0 <= it < limit, f"a number below {limit}")
        return number

    def roll(self, sides: int = 6) -> int:
        """One die, from 1 to `sides`."""
        return self.below(sides) + 1

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffle(self, items: Sequence[T]) -> tuple[T, ...]:
        order = list(range(len(items)))
        if self._script is None:
            entropy = self._entropy(len(items))
            for last in range(len(order) - 1, 0, -1):
                entropy, other = divmod(entropy, last + 1)
                order[last], order[other] = order[other], order[last]
            self._keep(order)
        else:
            order = self._replay(lambda it: _is_order(it, len(items)), f"a shuffle of {len(items)}")
        return tuple([items[index] for index in order])

    def settle(self, simulate: Callable[[], T], plausible: Callable[[Any], bool]) -> T:
        """A result that another computer might not reproduce, such as where stones came to rest.

        It must be plain JSON. A replay does not simulate: it takes the recorded result, if `plausible`.
        """
        if self._script is None:
            return self._keep(simulate())
        result: T = self._replay(plausible, "the result of a throw")
        return result

    def _entropy(self, choices: int) -> int:
        # Sixteen spare bytes put the bias of the remainder below 2⁻¹²⁸.
        digest = shake_256(self._key + self.count.to_bytes(8, "big")).digest(16 + 4 * choices)
        return int.from_bytes(digest, "big")

    def _keep(self, outcome: T) -> T:
        self.count += 1
        self.drawn += (outcome,)
        return outcome

    def _replay(self, fits: Callable[[Any], bool], wanted: str) -> Any:
        outcome = next(self._script or iter(()), _NOTHING_LEFT)
        if outcome is _NOTHING_LEFT:
            raise BadRecord(f"The chance outcomes run out where the game needs {wanted}.")
        if not fits(outcome):
            raise BadRecord(f"Chance outcome {self.count + 1} should be {wanted}, not {quoted(outcome)}.")
        return self._keep(outcome)


def _is_order(outcome: Any, length: int) -> bool:
    numbers = isinstance(outcome, list) and all(type(index) is int for index in outcome)
    return numbers and sorted(outcome) == list(range(length))
