"""fabletop new"""

import json
import re
import shlex
import shutil
import sys
import unicodedata
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated

import typer

from fabletop import registry
from fabletop.core import BadOption, FabletopError, UnknownGame, quoted
from fabletop.core.entry import NAME

TEMPLATE = Path(__file__).with_name("template")
LONGEST_NAME = 40


def new(name: Annotated[str, typer.Argument(metavar="NAME", help="The new game's name.")]) -> None:
    """Write a package with a small working game, to change into your own."""
    given = Path(name)
    slug, title = _names(given.name)
    folder, package = given.with_name(slug), f"fabletop_{slug.replace('-', '_')}"
    _require_free(slug, folder)
    words = {"name": slug, "title": title, "package": package, "version": version("fabletop")}
    _write(folder, package, words | {"quoted_title": json.dumps(title, ensure_ascii=False)})
    print(f"Wrote {title} in {folder}. Its rules are in {folder / 'src' / package / 'rules.py'}. Next:\n")
    print(f"  {install_command(folder)}\n  fabletop check {slug}\n  fabletop")


def install_command(folder: Path) -> str:
    """What puts the package in this folder on the shelf. An environment that uv made has no pip."""
    python, target = sys.executable, f"{folder.absolute()}[test]"
    if find_spec("pip"):
        return shlex.join([python, "-m", "pip", "install", "-e", target])
    beside = shutil.which("uv", path=Path(sys.prefix).parent / ".tools" / "bin")  # where scripts/play puts it
    uv = "uv" if shutil.which("uv") or not beside else beside
    return shlex.join([uv, "pip", "install", "--python", python, "-e", target])


def _names(text: str) -> tuple[str, str]:
    """A name for programs, and a title for people."""
    bare = re.sub("['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", text).casefold())
    slug = "-".join(re.findall(r"[^\W_]+", bare))
    if not re.fullmatch(NAME, slug) or len(slug) > LONGEST_NAME or not text.isprintable():
        raise BadOption(
            f"A game's name begins with a letter, and has up to {LONGEST_NAME} letters from a to z, digits "
            f"and spaces; not {quoted(text)}. Its title, in game.toml, may then be anything."
        )
    return slug, re.sub("[-_]", " ", text).strip().capitalize() if text.islower() else text.strip()


def _require_free(slug: str, folder: Path) -> None:
    if folder.exists():
        raise BadOption(f"{folder} is there already, and was left alone. Choose another name.")
    try:
        rival = registry.find(slug)
    except UnknownGame:
        return
    raise BadOption(f"The name {slug!r} is taken by {rival.title}. Choose another.")


def _write(folder: Path, package: str, words: dict[str, str]) -> None:
    """Whole or not at all."""
    renamed, made = {"package": package, "gitignore": ".gitignore"}, False
    try:
        folder.mkdir(parents=True)
        made = True
        for source in TEMPLATE.rglob("*.in"):
            parts = source.relative_to(TEMPLATE).with_suffix("").parts
            target = folder.joinpath(*(renamed.get(part, part) for part in parts))
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(Template(source.read_text("utf-8")).substitute(words), "utf-8")
    except OSError as error:
        if made:
            shutil.rmtree(folder, ignore_errors=True)
        raise FabletopError(f"{folder} cannot be written: {error.strerror}.") from None
