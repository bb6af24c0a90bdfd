"""A small neural network in whole numbers, so that it judges alike on every machine.

It is a table with a column for each hidden unit. The first row holds the biases, then comes a row for each
feature, and the last row holds what each unit adds to the score while it is above zero.
"""

from pathlib import Path
from typing import Any

import numpy as np
from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils, types
from numba.extending import intrinsic

from fabletop.kit.kernels import INTERPRETED, Array

FILE = Path(__file__).with_name("network.txt")
UNITS = 32
SCALE = 512
"""The table's number for 1. Units are summed in 16 bits, so they must stay within ±64."""


def read(file: Path = FILE) -> Array:
    return np.loadtxt(file, np.int16)


def _plainly(network: Array, features: tuple[int, ...]) -> int:
    units = (np.array([1, *features]) @ network[:-1]).astype(np.int16)
    return int(np.maximum(units, 0).astype(np.int64) @ network[-1])


def _in_vectors(typing: Any, network: Any, features: Any) -> Any:
    """All the units at once. Numba's loops would want an array for them, and a kernel cannot make one."""
    narrow, wide = (ir.VectorType(ir.IntType(bits), UNITS) for bits in (16, 32))

    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        table = builder.bitcast(
            context.make_array(network)(context, builder, args[0]).data, narrow.as_pointer()
        )
        word, zeros = ir.IntType(64), narrow(None)

        def row(index: Any) -> Any:
            return builder.load(builder.gep(table, [index]), align=2)

        given = cgutils.alloca_once_value(builder, args[1])  # type: ignore[no-untyped-call]
        sums = cgutils.alloca_once_value(builder, row(word(0)))  # type: ignore[no-untyped-call]
        with cgutils.for_range(builder, word(len(features)), intp=word) as loop:
            value = builder.trunc(builder.load(builder.gep(given, [word(0), loop.index])), narrow.element)
            values = builder.shuffle_vector(builder.insert_element(zeros, value, word(0)), zeros, wide(None))
            share = builder.mul(values, row(builder.add(loop.index, word(1))))
            builder.store(builder.add(builder.load(sums), share), sums)
        units = builder.load(sums)
        units = builder.select(builder.icmp_signed(">", units, zeros), units, zeros)
        shares = builder.mul(builder.sext(units, wide), builder.sext(row(word(1 + len(features))), wide))
        total = builder.module.declare_intrinsic(
            f"llvm.vector.reduce.add.v{UNITS}i32", fnty=ir.FunctionType(wide.element, [wide])
        )
        return builder.sext(builder.call(total, [shares]), word)

    return types.int64(network, types.UniTuple(types.int64, len(features))), code  # type: ignore[no-untyped-call]


weigh: Any = _plainly if INTERPRETED else intrinsic(_in_vectors)
"""`weigh(network, features)`, in a kernel: the logarithm of the odds of winning, times SCALE squared."""
