"""Machine code on disk, in the user's cache folder (or in `FABLETOP_CACHE`).

Numba's own cache watches only a function's own file, and shares an index that two processes can tear. Here
each file is named by a hash of everything that went into it and appears in one step: it is right or absent.
"""

import inspect
import os
import pickle
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any
from uuid import uuid4

import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps
from platformdirs import user_cache_path

STALE_SECONDS = 30 * 24 * 3600
_SEAL = sha256().digest_size


def cache_folder() -> Path:
    return Path(os.environ.get("FABLETOP_CACHE") or user_cache_path("fabletop", appauthor=False)) / "kernels"


class KernelCache(NullCache):
    """A cache that cannot be read or written only makes the kernel compile again."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function
        self._name = f"{function.__module__}.{function.__name__}"
        # Read now, as Python just did: the file may be replaced while this process runs.
        _source(function.__code__.co_filename)

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        try:
            data = self._file(signature, context).read_bytes()
        except OSError:
            return None
        if sha256(data[_SEAL:]).digest() != data[:_SEAL]:
            return None
        return CompileResult._rebuild(context, *pickle.loads(data[_SEAL:]))  # type: ignore[no-untyped-call]

    def save_overload(self, signature: Any, compiled: Any) -> None:
        if compiled.library.has_dynamic_globals:
            return  # It holds addresses in this process, as of a global array over a megabyte.
        file = self._file(signature, compiled.target_context)
        data = dumps(compiled._reduce())  # type: ignore[no-untyped-call]
        draft = file.with_name(f"{self._name}-{uuid4().hex}.draft")
        with suppress(OSError):
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            draft.write_bytes(sha256(data).digest() + data)
            draft.replace(file)
            for other in file.parent.glob(f"{self._name}-*"):
                if other.stat().st_mtime < time.time() - STALE_SECONDS:
                    other.unlink()

    def _file(self, signature: Any, context: Any) -> Path:
        tools = (sys.version, numba.__version__, np.__version__, context.codegen().magic_tuple())
        flags = _source(str(Path(__file__).with_name("kernels.py")))
        key = sha256(repr((tools, flags, signature, fingerprint(self._function))).encode())
        return cache_folder() / f"{self._name}-{key.hexdigest()[:32]}.bin"


@cache
def fingerprint(function: Callable[..., Any]) -> str:
    """A hash of the function's module, of the constants that it reads, and so on for all that it calls."""
    # A field may share a function's name, so functions can seem to call one another in a circle.
    reached, parts = [function], []
    for each in reached:
        names = sorted(set(_names(each.__code__)))
        parts += [_source(each.__code__.co_filename), each.__qualname__]
        parts += [
            _described(each.__globals__[name], names, reached) for name in names if name in each.__globals__
        ]
    return sha256(repr(parts).encode()).hexdigest()


def _described(value: Any, names: list[str], reached: list[Callable[..., Any]]) -> str:
    function = getattr(value, "py_func", None) or getattr(value, "_defn", None)  # a kernel, or an intrinsic
    if inspect.isfunction(function):
        if function not in reached:
            reached.append(function)
        return f"function {reached.index(function)}"
    if isinstance(value, ModuleType):
        used = [vars(value)[name] for name in names if name in vars(value)]
        return repr([_described(it, names, reached) for it in used if not isinstance(it, ModuleType)])
    if isinstance(value, np.ndarray):
        return repr((value.dtype, value.shape, sha256(value.tobytes()).hexdigest()))
    if isinstance(value, tuple):
        return repr([_described(item, names, reached) for item in value])
    return repr(value) if isinstance(value, int | float | str | np.generic | np.dtype) else ""


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names(constant)


@cache
def _source(file: str) -> str:
    return sha256(Path(file).read_bytes()).hexdigest()
