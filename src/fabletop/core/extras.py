"""Libraries that only some users install."""

from importlib import import_module
from typing import Any

from fabletop.core.errors import FabletopError


class MissingExtra(FabletopError, ImportError):
    """An optional library is not installed."""


def extra(module: str, name: str, purpose: str) -> Any:
    """The module, or an error that gives the command which installs the extra of this name."""
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"{purpose} needs {error.name or module}, from the extra {name!r}: "
            f"pip install 'fabletop[{name}]', or in a clone, uv sync --inexact --extra {name}"
        ) from None
