"""The laws of what comes with the rules: the defaults, the art, the rules page and the lesson."""

import re
from xml.etree import ElementTree

from fabletop.checker.law import LawBroken, located, require
from fabletop.coach import lessons
from fabletop.core import AnyGame, Entry, listed
from fabletop.registry import rulebook
from fabletop.scene import art

_STYLED = re.compile(r"<style\b|\sstyle\s*=")


def check_defaults(game: AnyGame) -> None:
    counts = listed(map(str, game.entry.players), "or")
    require(
        game.players in game.entry.players,
        f"game.toml allows {counts} players, but the default is {game.players}. "
        f"Give its Options a field `players: int = {game.entry.players[0]}`.",
    )


def check_art(entry: Entry) -> None:
    for file in sorted(entry.folder.glob("art/*.svg")):
        try:
            ElementTree.parse(file)
        except ElementTree.ParseError as error:
            raise LawBroken(f"art/{file.name} is not valid SVG: {error}.") from None
        require(
            file.name == art.COVER or not _STYLED.search(file.read_text("utf-8", "replace")),
            f"art/{file.name} uses `style`, which the page's security policy forbids. "
            "Use attributes such as `fill`.",
        )
    with located(entry, lambda: f"It happened in art/{art.COVER}, which must be UTF-8 and end with </svg>."):
        ElementTree.fromstring(art.cover(entry))


def check_rules_page(entry: Entry) -> None:
    with located(entry, lambda: "It happened in a diagram of rules.md."):
        rulebook.html(entry, "")
        rulebook.diagrams(entry)


def check_lesson(entry: Entry) -> None:
    with located(entry, lambda: f"It happened in {lessons.FILE}."):
        for chapter in lessons.chapters(entry):
            lessons.follow(entry, chapter, ())
