"""Python objects in a kernel, which must be declared `@holding`."""
# mypy: disable-error-code="no-untyped-call"

from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba.core import cgutils, types
from numba.extending import NativeValue, box, intrinsic, models, register_model, unbox

from fabletop.kit.kernels import INTERPRETED, Array


class _Object(types.Opaque):
    """A kernel borrows one that it is passed, and may return only one that it has made."""


OBJECT = _Object("object")
register_model(_Object)(models.OpaqueModel)
unbox(_Object)(lambda kind, given, context: NativeValue(given))
box(_Object)(lambda kind, made, context: made)


def _plainly(items: tuple[Any, ...], places: Array, count: int) -> tuple[Any, ...]:
    return tuple(items[place] for place in places[:count])


def _picking(typing: Any, items: Any, places: Any, count: Any) -> Any:
    def code(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        python = context.get_python_api(builder)

        def call(name: str, result: Any, *given: Any) -> Any:
            kind = ir.FunctionType(result, [it.type for it in given])
            return builder.call(cgutils.get_or_insert_function(builder.module, kind, name), given)

        def found(name: str, *given: Any) -> Any:
            answer = call(name, python.pyobj, *given)
            with cgutils.if_unlikely(builder, cgutils.is_null(builder, answer)):
                context.call_conv.return_exc(builder)
            return answer

        data = context.make_array(places)(context, builder, args[1]).data
        chosen = found("PyTuple_New", args[2])
        with cgutils.for_range(builder, args[2]) as loop:
            place = builder.sext(builder.load(builder.gep(data, [loop.index])), loop.index.type)
            item = found("PyTuple_GetItem", args[0], place)
            python.incref(item)
            call("PyTuple_SetItem", ir.IntType(32), chosen, loop.index, item)
        return chosen

    return OBJECT(OBJECT, places, types.intp), code


picked: Any = _plainly if INTERPRETED else intrinsic(_picking)
"""`picked(items, places, count)` is the tuple of the items at `places[:count]`, for the kernel to return."""
