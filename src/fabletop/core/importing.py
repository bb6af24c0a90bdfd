"""A user's own class, named on the command line. A web page or a record never names one."""

import sys
from importlib import import_module
from pathlib import Path
from typing import Any

from fabletop.core.errors import BadOption, nearest, quoted


def import_class(name: str) -> type[Any]:
    """The class that `module:Class` or `folder/file.py:Class` names. The current folder is searched too."""
    where, _, wanted = name.strip().rpartition(":")
    if not where or not wanted.isidentifier():
        raise BadOption(f"A class is written module:Class, not {quoted(name)}.")
    folder = Path.cwd()
    if where.endswith(".py"):
        if not Path(where).is_file():
            raise BadOption(f"There is no file {where}.")
        folder, where = Path(where).resolve().parent, Path(where).stem
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
    try:
        module = import_module(where)
    except Exception as error:  # someone else's code can fail in any way
        raise BadOption(f"{where} cannot be imported: {type(error).__name__}: {error}") from error
    classes = {key: value for key, value in vars(module).items() if isinstance(value, type)}
    if wanted not in classes:
        hint = nearest(wanted, classes) if classes else f"It was found at {getattr(module, '__file__', '')}."
        raise BadOption(f"{where} has no class {quoted(wanted)}. {hint}")
    return classes[wanted]
