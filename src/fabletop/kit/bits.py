"""Sets of up to 64 squares as `uint64`, and hashing, for kernels."""

from collections.abc import Iterator
from typing import Any, TypeAlias

import numpy as np
from numba.core import types
from numba.extending import intrinsic

from fabletop.kit.kernels import INTERPRETED, helper

Bits: TypeAlias = Any

NONE: Bits = np.uint64(0)
ONE: Bits = np.uint64(1)


@helper
def bit(index: int) -> Bits:
    return ONE << np.uint64(index)


@helper
def has(bits: Bits, index: int) -> bool:
    return bool((bits >> np.uint64(index)) & ONE)


@helper
def mix(number: Any) -> Bits:
    """SplitMix64: every bit of the answer depends on every bit of the number."""
    bits = np.uint64(number) + np.uint64(0x9E3779B97F4A7C15)
    bits = (bits ^ (bits >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    bits = (bits ^ (bits >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return bits ^ (bits >> np.uint64(31))


def members(bits: Bits) -> Iterator[int]:
    """The indices in a set, for plain Python."""
    number = int(bits)
    return (index for index in range(number.bit_length()) if number >> index & 1)


def _population(typing: Any, bits: Any) -> Any:
    return types.int64(types.uint64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _lowest(typing: Any, bits: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.uint64), code


def _highest(typing: Any, bits: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        zeros = builder.ctlz(args[0], context.get_constant(types.boolean, False))
        return builder.sub(context.get_constant(types.int64, 63), zeros)

    return types.int64(types.uint64), code


population: Any = (lambda bits: int(bits).bit_count()) if INTERPRETED else intrinsic(_population)
"""How many bits are set."""
lowest: Any = (lambda bits: next(members(bits), 64)) if INTERPRETED else intrinsic(_lowest)
"""The index of the lowest set bit, or 64."""
highest: Any = (lambda bits: int(bits).bit_length() - 1) if INTERPRETED else intrinsic(_highest)
"""The index of the highest set bit, or −1."""
