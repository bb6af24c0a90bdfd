"""fabletop print"""

import os
from itertools import count
from pathlib import Path
from typing import Annotated

import typer

from fabletop.cli.arguments import GameName, Settings, load_game
from fabletop.core import FabletopError

_LARGEST_OF_OURS = 200_000_000


def print_game(
    game: GameName,
    option: Settings = None,
    paper: Annotated[
        str | None, typer.Option(metavar="a4|letter", help="By default, the one of this computer's country.")
    ] = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="By default, GAME.pdf or the next free name.")
    ] = None,
) -> None:
    """Make a PDF for a real table: rules, board, pieces, cards and score sheets."""
    from fabletop import press

    sheet = press.local_paper() if paper is None else press.paper_named(paper)
    rules = load_game(game, option)
    file = output or _free_name(rules.name)
    try:
        _require_room(file, press.MARK)
        _write(file, press.pdf(rules, sheet))
    except OSError as error:
        raise FabletopError(f"{file} cannot be written: {error.strerror}.") from None
    print(f"Wrote {file}, for {sheet.title} paper. Print it at actual size.")


def _free_name(name: str) -> Path:
    files = (Path(f"{name}-{number}.pdf" if number > 1 else f"{name}.pdf") for number in count(1))
    return next(file for file in files if not (file.exists() or file.is_symlink()))


def _require_room(file: Path, mark: str) -> None:
    """Only a PDF that we made, and can make again, is ever replaced."""
    if file.is_dir():
        raise FabletopError(f"{file} is a folder. Give --output the name of a file.")
    if not file.parent.is_dir():
        raise FabletopError(f"{file} cannot be written: there is no folder {file.parent}.")
    if file.exists():
        data = file.read_bytes() if file.is_file() and file.stat().st_size < _LARGEST_OF_OURS else b""
        if not (data.startswith(b"%PDF") and mark.encode() in data):
            raise FabletopError(
                f"{file} exists, and Fabletop did not print it. Remove it, or choose another name."
            )


def _write(file: Path, data: bytes) -> None:
    """Whole or not at all."""
    draft = file.with_name(f".fabletop-{os.getpid()}.pdf")
    try:
        draft.write_bytes(data)
        draft.replace(file)
    finally:
        draft.unlink(missing_ok=True)
