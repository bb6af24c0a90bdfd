"""The text of a PGN file, cut into games: tags, the main line and a result. It knows no rule.

python-chess's own reader passes over words that it does not know, and ends a game at any blank line, so a
slip in a file would silently become some other game.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from fabletop.core import BadRecord
from fabletop.core.collection import require_few
from fabletop.core.text import straightened
from fabletop.kit.tag_pairs import TAG, Tag, Tags, tokens

_RESULTS = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "½-½": "1/2-1/2", "1/2": "1/2-1/2", "*": "*"}
_TOKEN = re.compile(
    TAG
    + r"""
    |(?P<noise>\{[^}]*\}|;.*|^%.*|\$[0-9]+|e\.p\.|[.…]+)
    |(?P<number>[0-9]{1,9})(?:[^\S\n]*[.…]+|(?=\s))
    |(?P<bracket>[()])
    |(?P<word>[^\s\[{();$]+)
    |(?P<broken>\S)""",
    re.X | re.M,
)
_ASSESSMENT = re.compile(r"[-+=/!?±∓⩲⩱∞□]+|N")
_BROKEN = {"{": "a comment is never closed", "[": 'a tag should look like [Event "name"]'}


class Written(NamedTuple):
    text: str
    line: int


@dataclass
class Score:
    """One game as it is written down."""

    tags: Tags = field(default_factory=Tags)
    moves: list[Written] = field(default_factory=list)
    result: str | None = None
    branched: bool = False


def result_in(text: str) -> str | None:
    return _RESULTS.get(straightened(text).strip())


def scores(text: str) -> list[Score]:
    games = [Score()]
    opened: list[int] = []
    for token, line in tokens(_TOKEN, text):
        game, word = games[-1], token["word"]
        require_few(len(games) - 1)
        if token["broken"]:
            raise BadRecord(f"Line {line}: {_BROKEN.get(token['broken'], 'a $ has no number')}.")
        if token["bracket"] == "(":
            opened.append(line)
            game.branched = True
        elif token["bracket"]:
            if not opened:
                raise BadRecord(f"Line {line}: a variation is closed that was never opened.")
            opened.pop()
        elif opened:
            if token["tag"]:
                break
        elif token["tag"]:
            tag = Tag.of(token, text, line)
            if game.moves or game.result or (tag.key.lower() == "event" and "event" in game.tags):
                games.append(game := Score())
            game.tags.add(tag)
        elif word and result_in(word):
            game.result = result_in(word)
        elif token["number"] or (word and (word == "--" or not _ASSESSMENT.fullmatch(word))):
            if game.result or (
                token["number"] == "1" and len(game.moves) > 1 and not game.tags.filled("FEN")
            ):
                games.append(game := Score())
            game.moves += [Written(word, line)] if word else []
    if opened:
        raise BadRecord(f"Line {opened[0]}: a variation is never closed.")
    return [game for game in games if game.tags or game.moves or game.result]
