"""The words that cards are written in: genres, statistics, effects, and the parts of a portrait."""

import re
from collections.abc import Collection
from difflib import get_close_matches
from typing import Annotated, Any, ClassVar, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from fabletop.core import counted, quoted
from fabletop.kit.datafile import Data
from fabletop.kit.effects import Discard, Draw, Effect, Harm, Heal, Lexicon

Genre: TypeAlias = Literal["comedy", "fantasy", "mystery", "science", "romance"]
Statistic: TypeAlias = Literal["physical", "mental", "social", "spiritual"]
GENRES: tuple[Genre, ...] = get_args(Genre)
STATISTICS: tuple[Statistic, ...] = get_args(Statistic)
LEXICON = Lexicon()

KEYWORDS = {
    "attack": "Attack destroys the defender or, with none, deals the statistic in damage.",
    "escape": "Escape returns this card to its owner's hand.",
    "wound": "Wound deals the statistic in damage, defended or not.",
    "mend": "Mend recovers the statistic in life.",
}


class Plain(Effect):
    """An effect that takes no number."""

    do: Literal[
        "attack", "escape", "wound", "mend", "bounce", "recall", "shed", "hoard", "silence", "encore",
        "invite", "publish", "grow", "perish", "shelve",
    ]  # fmt: skip
    WORDS: ClassVar[dict[str, str]] = {
        "bounce": "the defender goes back to its owner's hand",
        "recall": "take back a card from your discard pile",
        "shed": "discard a Source from your hand",
        "hoard": "skip your discard at the end of this turn",
        "silence": "the enemy draws nothing through their next turn",
        "encore": "you may fight another bout",
        "invite": "you may play another Character",
        "publish": "you may play another Source",
        "grow": "its statistics rise by 1",
        "perish": "it is destroyed",
        "shelve": "return a rival Source to its owner's hand",
    }

    def words(self, lexicon: Lexicon) -> str:
        return self.WORDS.get(self.do, self.do)


class Aimed(Effect):
    """Done to a rival's card of your choice. `count` is the most that it may cost, or give."""

    do: Literal["seize", "slay", "lull", "burn"]
    count: int | None = Field(None, ge=1, le=9)

    def words(self, lexicon: Lexicon) -> str:
        if self.do == "burn":
            return "destroy a rival Source" + (f" of {self.count} or less" if self.count else "")
        whom = "a rival Character" + (f" of cost {self.count} or less" if self.count else "")
        return {"seize": "take control of {}", "slay": "destroy {}", "lull": "put to sleep {}"}[
            self.do
        ].format(whom)


class Research(Effect):
    do: Literal["research"]
    count: int = Field(1, ge=1, le=5)

    def words(self, lexicon: Lexicon) -> str:
        return f"draw {counted(self.count, 'Source')}"


class Toll(Effect):
    """Damage by a tally, of which `count` is the most."""

    do: Literal["toll"]
    what: Literal["allies", "hand", "fallen", "sources"]
    count: int = Field(5, ge=1, le=20)

    def words(self, lexicon: Lexicon) -> str:
        each = {
            "allies": "Character of yours",
            "hand": "card in the enemy's hand",
            "fallen": "Character in your discard pile",
            "sources": "Source of yours",
        }[self.what]
        return f"deal 1 damage for each {each}, up to {self.count}"


Deed: TypeAlias = Plain | Aimed | Research | Toll | Draw | Discard | Harm | Heal
MOST_DEEDS = 3
IN_BOUTS = ("attack", "wound", "mend", "bounce")
OF_ITSELF = ("escape", "grow", "perish")


KINDS: dict[str, type[Effect]] = {
    do: kind for kind in get_args(Deed) for do in get_args(kind.model_fields["do"].annotation)
}
_DETAILS = {"count": "number", "whom": "'you' or 'foe'", "what": "further word"}


def _spelled(effects: Any) -> Any:
    """ "harm foe 2, draw", or a list of such, as the tables that it is short for."""
    if isinstance(effects, list) and all(isinstance(it, str) for it in effects):
        effects = ",".join(effects)
    if not isinstance(effects, str):
        return effects
    clauses = [words for it in re.split(r"[,;]|\.(?!\d)", effects.lower()) if (words := it.split())]
    if len(clauses) > MOST_DEEDS:
        raise ValueError(f"it has {len(clauses)} effects, and {MOST_DEEDS} is the most")
    return [_table(*words) for words in clauses]


def _table(do: str, *words: str) -> dict[str, str]:
    table = {"do": _known(do, KINDS, "effect")}
    for word in words:
        field = "whom" if word in ("you", "foe") else "what" if word.isalpha() else "count"
        if word in KINDS or field in table:
            raise ValueError(f"put a comma between one effect and the next, before {quoted(word)}")
        if field not in KINDS[do].model_fields:
            raise ValueError(f"{do} takes no {_DETAILS[field]}, but has {quoted(word)}")
        table[field] = word
    return table


def _known(word: str, words: Collection[str], kind: str) -> str:
    if word in words:
        return word
    close = get_close_matches(word[:40], words, 1, 0.7)
    hint = f"Did you mean {close[0]!r}?" if close else "The rules page lists them."
    raise ValueError(f"no {kind} is called {quoted(word)}. {hint}")


Deeds: TypeAlias = Annotated[
    tuple[Annotated[Deed, Field(discriminator="do")], ...],
    Field(max_length=MOST_DEEDS),
    BeforeValidator(_spelled),
]

Prop: TypeAlias = Literal[
    "sword", "glass", "rose", "skull", "flask", "wand", "quill", "candle", "cup", "heart", "clock", "anchor",
    "key", "bolt", "moon", "castle",
]  # fmt: skip
Feature: TypeAlias = Literal[
    "coat", "gown", "armour", "robe", "ruff", "cape", "man", "woman", "brute", "cat", "hound", "bird", "toad",
    "robot", "lens", "jelly", "dragon", "ghost", "bandages", "egg", "tripod", "short", "long", "bun",
    "curls", "wild", "beard", "moustache", "tophat", "bowler", "deerstalker", "crown", "cone", "helm", "cap",
    "tricorn", "bonnet", "veil", "jester", "turban", "horns", "ears", "wreath", "glasses", "mask",
    "fangs", "nose", "grin", "pipe",
]  # fmt: skip
Colour: TypeAlias = Literal[
    "fair", "olive", "dark", "pale", "black", "white", "grey", "brown", "tan", "gold", "ginger", "red",
    "pink", "purple", "blue", "teal", "green",
]  # fmt: skip


class Part(Data):
    """One layer of a picture."""

    part: Literal[Feature, Prop]
    colour: Colour = "gold"


def _layered(look: Any) -> Any:
    """ "coat:blue man:fair pipe" as the tables that it is short for."""
    if not isinstance(look, str):
        return look
    layers = (word.partition(":") for word in look.lower().replace(",", " ").split())
    return [
        {"part": _known(part, get_args(Feature) + get_args(Prop), "part"), "colour": colour or "gold"}
        for part, _, colour in layers
    ]


Look: TypeAlias = Annotated[tuple[Part, ...], Field(min_length=1, max_length=8), BeforeValidator(_layered)]
