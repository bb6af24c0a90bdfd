"""Compiled functions. Importing this module imports Numba, so only compiled games do.

`@kernel` compiles a function on its first call, with bounds checks on and the GIL released, and keeps the
machine code on disk. `@helper` is the same for a small function that only kernels call: it is inlined, and
compiles sooner.

- A kernel allocates nothing ("NRT required but not enabled"), so arrays pass between kernels for free. Keep
  scratch space in the record or in bitboards, or write `@allocating` instead and pay for reference counts.
- Never recurse: it works until the code is read back from the disk. Keep an explicit stack.
- `uint64` mixed with a plain integer turns signed or float. Wrap the constants, as `kit.bits` does.
- Module-level numbers, tuples and arrays are frozen into the code. Options belong in the record.
- `NUMBA_DISABLE_JIT=1` runs kernels as plain Python, for a debugger.
"""

import sys
from collections.abc import Callable
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from types import ModuleType
from typing import Any, TypeAlias, TypeVar, cast

from numba.core import config, types
from numba.core.registry import CPUDispatcher

from fabletop.kit.kernel_cache import KernelCache

F = TypeVar("F", bound=Callable[..., Any])

Board: TypeAlias = Any
"""A NumPy record with named fields. A kernel reads and writes it in place, as `board.field`."""
Array: TypeAlias = Any

INTERPRETED = bool(vars(config)["DISABLE_JIT"])


class _Kernel(CPUDispatcher):
    def get_call_template(self, args: Any, kws: Any) -> Any:
        # Numba would otherwise compile the function again for each constant that it is passed.
        return super().get_call_template(tuple(map(types.unliteral, args)), kws)


class _Helper(_Kernel):
    def __call__(self, *args: Any) -> Any:
        raise TypeError(f"Only kernels can call the helper {self.py_func.__name__}: make it a kernel.")


def kernel(function: F) -> F:
    return _compiled(_Kernel, function, _nrt=False)


def helper(function: F) -> F:
    return _compiled(_Helper, function, _nrt=False, forceinline=True, no_cpython_wrapper=True)


def allocating(function: F) -> F:
    """A kernel that may make arrays for its own use."""
    return _compiled(_Kernel, function, _nrt=True)


def holding(function: F) -> F:
    """A brief kernel that keeps the GIL, and so may use `kit.objects`."""
    return _compiled(_Kernel, function, _nrt=False, nogil=False)


def bound(template: str, owner: ModuleType, **names: Any) -> ModuleType:
    """A copy of the module `template` for one game, in which these global names are that game's.

    Passing kernels as arguments, or closing over them, would defeat both inlining and the disk cache.
    """
    name = f"{owner.__name__}_{template.rpartition('.')[2]}"
    found = find_spec(template)
    spec = found and spec_from_file_location(name, found.origin)
    assert spec and spec.loader
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    vars(module).update(names)
    # Numba finds a function's globals by its module's name when it reads the function back.
    sys.modules[name] = module
    return module


def _compiled(kind: Any, function: F, **flags: bool) -> F:
    if INTERPRETED:
        return function
    usual = {"nopython": True, "nogil": True, "boundscheck": True, "no_cfunc_wrapper": True}
    dispatcher = kind(py_func=function, locals={}, targetoptions={**usual, **flags})
    dispatcher._cache = KernelCache(function)
    return cast(F, dispatcher)
