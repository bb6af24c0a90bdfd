"""The pictures that an actor may mime with."""

import csv
from pathlib import Path
from typing import NamedTuple


class Picture(NamedTuple):
    shelf: str
    name: str
    icon: str
    """Its name among the Material Design Icons."""
    ink: str
    ideas: tuple[str, ...]
    """What else it brings to mind. Pictures that share an idea can stand in for each other."""


def _read() -> dict[str, Picture]:
    _, *rows = csv.reader(Path(__file__).with_name("pictures.csv").read_text(encoding="utf-8").splitlines())
    return {
        name: Picture(shelf, name, icon, ink, tuple(ideas.split())) for shelf, name, icon, ink, ideas in rows
    }


PICTURES = _read()
SHELVES = {
    shelf: tuple(it.name for it in PICTURES.values() if it.shelf == shelf)
    for shelf in dict.fromkeys(it.shelf for it in PICTURES.values())
}
