"""The text of a PGN file, cut into games: tags, the main line and a result. It knows no rule.

python-chess's own reader passes over words that it does not know, and ends a game at any blank line, so a
slip in a file would silently become some other game.
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from fabletop.core import BadRecord
from fabletop.core.text import straightened

_RESULTS = {"1-0": "1-0", "0-1": "0-1", "1/2-1/2": "1/2-1/2", "½-½": "1/2-1/2", "1/2": "1/2-1/2", "*": "*"}
_TOKEN = re.compile(
    r"""(?P<tag>\[[^\S\n]*(?P<key>\w[\w+#=:-]*)[^\S\n]*(?P<quote>["'])
        (?P<value>(?:\\.|[^\\\n]){0,2000}?|[^\n]{0,2000}?)(?P=quote)[^\S\n]*\])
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

    tags: dict[str, Written] = field(default_factory=dict)
    moves: list[Written] = field(default_factory=list)
    result: str | None = None
    branched: bool = False

    def tag(self, key: str) -> Written | None:
        found = (it for name, it in self.tags.items() if name.lower() == key.lower() and it.text.strip())
        return next(found, None)


def result_in(text: str) -> str | None:
    return _RESULTS.get(straightened(text).strip())


def scores(text: str) -> list[Score]:
    games, plain = [Score()], straightened(text)
    opened: list[int] = []
    line, counted = 1, 0
    for token in _TOKEN.finditer(plain):
        line, counted = line + plain.count("\n", counted, token.start()), token.start()
        game, word = games[-1], token["word"]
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
            if game.moves or game.result or token["key"] == "Event" in game.tags:
                games.append(game := Score())
            # From the text as it was saved, so that a name keeps its own quotes and dashes.
            value = re.sub(r'\\([\\"“”„])', r"\1", text[token.start("value") : token.end("value")])
            game.tags[token["key"]] = Written(value, line)
        elif word and result_in(word):
            game.result = result_in(word)
        elif token["number"] or (word and (word == "--" or not _ASSESSMENT.fullmatch(word))):
            if game.result or (token["number"] == "1" and len(game.moves) > 1 and not game.tag("FEN")):
                games.append(game := Score())
            game.moves += [Written(word, line)] if word else []
    if opened:
        raise BadRecord(f"Line {opened[0]}: a variation is never closed.")
    return [game for game in games if game.tags or game.moves or game.result]
