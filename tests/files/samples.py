"""One clean file of each kind that Fabletop reads, and what a file of that kind means."""

from collections.abc import Callable
from typing import NamedTuple

from fabletop import BadOption, BadRecord, registry
from fabletop.core.text import decode
from fabletop.games.drazaniy.clues import deck
from fabletop.games.fictional_wars import cards as wars
from fabletop.games.knights_oaths import cards as oaths
from fabletop.games.nulladoon.box import opened
from fabletop.games.weo_ovare.court import court

RECORDS = {
    "json": """{
 "format": "fabletop",
 "version": 1,
 "game": "tak",
 "rules_version": 1,
 "options": {"size": 4, "komi": 0.5},
 "moves": ["a1", "d4", "Sb2", "c3", "b2>"],
 "ending": {"reason": "resigned", "losers": [1]},
 "tags": {"Player1": "Élodin", "Player2": "Bredon"}
}
""",
    "ptn": """[Player1 "Élodin"]
[Player2 "Bredon"]
[Size "5"]
[Komi "2"]
[Opening "swap"]
[Result "1-0"]

1. a1 e5
2. Cc3 Sc4 {a wall}
3. c3+* b4
4. 2c4>11 1-0
""",
    "pgn": """[Event "Common room"]
[White "Élodie"]
[Black "Ron"]
[Result "0-1"]

1. e4 e5 2. Nf3 {a knight} Nc6 (2... d6 3. d4) 3. Bb5 a6
4. Bxc6 bxc6 5. O-O $1 Qh4 0-1
""",
    "sgf": """(;FF[4]GM[1]SZ[9]KM[6.5]
PB[Élaida]PW[Morgase]RE[W+R]
AB[cc][gf:gg]
;W[ee]C[a (small\\] comment]
;B[ec]
(;W[ce];B[])
(;W[gc]))
""",
}


def games_in(data, filename=""):
    return [record.to_data(key=False) for record in registry.read_upload(data, filename)]


class OptionFile(NamedTuple):
    game: str
    option: str
    text: str
    parsed: Callable

    def meaning(self, data):
        """As `fabletop.load` reads it from a path."""
        try:
            text = decode(data)
        except BadRecord as error:
            raise BadOption(str(error)) from None
        return self.parsed(registry.build(registry.find(self.game), {self.option: text}).options)


def _ours(game, *names):
    return "\n".join((registry.find(game).folder / name).read_text(encoding="utf-8") for name in names)


def _deck_list():
    cards = wars.read_cards(None)
    return wars.decks.write(cards, cards.ready["mystery"]) + "\n"


def _head(text, lines):
    return "".join(text.splitlines(keepends=True)[:lines])


OPTION_FILES = {
    "deck.txt": OptionFile("fictional-wars", "list1", _deck_list(), lambda it: it.fixed(0)),
    "wars.toml": OptionFile(
        "fictional-wars",
        "cards",
        _ours("fictional-wars", "cards.toml"),
        lambda it: (wars.read_cards(it.cards).all, wars.read_cards(it.cards).ready),
    ),
    "oaths.toml": OptionFile(
        "knights-oaths",
        "cards",
        _ours("knights-oaths", "cards.toml"),
        lambda it: oaths.read_cards(it.cards).model_dump(),
    ),
    "box.toml": OptionFile(
        "nulladoon",
        "box",
        _ours("nulladoon", "units.toml", "maps.toml", "cards.toml"),
        lambda it: (opened(it.box).kinds, opened(it.box).maps, opened(it.box).cards),
    ),
    "court.csv": OptionFile(
        "weo-ovare", "roster", _ours("weo-ovare", "court.csv"), lambda it: court(it.roster)
    ),
    "clues.csv": OptionFile(
        "drazaniy", "clues", _head(_ours("drazaniy", "clues.csv"), 30), lambda it: deck(it.clues)
    ),
}
