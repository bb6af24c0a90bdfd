"""The text of a PTN file, cut into games: tags, the main line and a result. It knows no rule."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from fabletop.core import BadRecord, quoted
from fabletop.core.collection import require_few
from fabletop.core.text import straightened
from fabletop.kit.tag_pairs import TAG, Tag, Tags, tokens

RESULTS = ("R-0", "0-R", "F-0", "0-F", "1-0", "0-1", "1/2-1/2", "0-0")

_TOKEN = re.compile(
    TAG
    + r"""
    |(?P<comment>\{[^}]*\})
    |(?P<label>(?:[0-9]++-[0-9]++\.)++(?=[0-9]+\.))
    |(?P<number>[0-9]{1,9})(?:\.+|…)
    |(?P<word>[^\s\[{]+)
    |(?P<broken>[\[{])""",
    re.X,
)
_BRANCH = re.compile(r"\{[0-9]+[wb][0-9]+(/[0-9]+[wb][0-9]+)*\}")
_NOTHING = re.compile(r"""--+|—|\.+|…|[*'"!?]+""")


class Written(NamedTuple):
    """A move or a result, with where it stands."""

    text: str
    line: int
    turn: int | None = None


@dataclass
class Score:
    """One game as it is written down."""

    tags: Tags = field(default_factory=Tags)
    moves: list[Written] = field(default_factory=list)
    result: Written | None = None
    turn: int | None = None
    branched: bool = False
    """The main line is over, and what follows is passed by."""

    @property
    def begun(self) -> bool:
        return bool(self.moves or self.result or self.branched)


def result_in(text: str) -> str | None:
    plain = straightened(text).strip().upper().replace("½", "1/2")
    return plain if plain in RESULTS else None


def scores(text: str) -> list[Score]:
    games = [Score()]
    for token, line in tokens(_TOKEN, text):
        game = games[-1]
        require_few(len(games) - 1)
        if token["tag"]:
            tag = Tag.of(token, text, line)
            size = game.tags.filled("Size") if tag.key.lower() == "size" else None
            if game.begun or (size and size.text != tag.text):
                games.append(game := Score())
            game.tags.add(tag)
        elif token["broken"] == "{":
            raise BadRecord(f"Line {line}: a comment opens with {{ and never closes.")
        elif token["broken"]:
            shown = quoted(text[token.start() :][:60].partition("\n")[0])
            raise BadRecord(f'Line {line}: a tag is written [Key "value"], not {shown}.')
        elif token["label"] or (game.moves and _BRANCH.fullmatch(token[0])):
            game.branched = True
        elif game.branched or token["comment"]:
            continue
        elif token["number"]:
            turn = int(token["number"])
            game.branched = _labelled(token) and _goes_back(game, turn)
            if game.result and turn == 1 and not game.branched:
                games.append(game := Score())
            game.turn = turn
        elif result := result_in(token["word"]):
            game.result = Written(result, line)
        elif not _NOTHING.fullmatch(token["word"]):
            if game.result:
                raise BadRecord(f"Line {line}: {quoted(token['word'])} comes after the game's result.")
            game.moves.append(Written(token["word"], line, game.turn))
    return [game for game in games if game.tags or game.moves]


def _goes_back(game: Score, turn: int) -> bool:
    """Whether the main line has ended, or has already had both moves of this turn."""
    return (
        bool(game.result)
        or turn < (game.turn or 0)
        or [move.turn for move in game.moves[-2:]] == [turn, turn]
    )


def _labelled(number: re.Match[str]) -> bool:
    """Whether a comment stands just before a turn's number: a branch may be given any name."""
    return number.string[max(0, number.start() - 20) : number.start()].rstrip().endswith("}")
