"""The game that docs/adding-a-game.md builds, assembled from that page's own blocks."""

import re
from pathlib import Path

PAGE = (Path(__file__).parents[2] / "docs" / "adding-a-game.md").read_text(encoding="utf-8")


def files():
    """A block names its file after its language. Blocks for one file follow one another."""
    found = {}
    for _, path, text in re.findall(r"^(````?)\w+ (\S+)\n(.*?)^\1\n", PAGE, re.M | re.S):
        found[path] = f"{found[path]}\n\n{text}" if path in found else text
    return found


def write_frogs(folder):
    """Over what `fabletop new frogs` wrote."""
    for path, text in files().items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(text, encoding="utf-8")
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")
