"""The words that cards are written in: genres, statistics, effects, and the parts of a portrait."""

from typing import Annotated, Any, ClassVar, Literal, TypeAlias, get_args

from pydantic import BeforeValidator, Field

from fabletop.core import counted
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
IN_BOUTS = ("attack", "wound", "mend", "bounce")
OF_ITSELF = ("escape", "grow", "perish")


def _spelled(effects: Any) -> Any:
    """ "harm foe 2, draw" as the tables that it is short for."""
    if not isinstance(effects, str):
        return effects
    tables = []
    for do, *words in filter(None, map(str.split, effects.lower().split(","))):
        table = {"do": do}
        for word in words:
            field = "whom" if word in ("you", "foe") else "what" if word.isalpha() else "count"
            if field in table:
                raise ValueError("put a comma between one effect and the next")
            table[field] = word
        tables.append(table)
    return tables


Deeds: TypeAlias = Annotated[
    tuple[Annotated[Deed, Field(discriminator="do")], ...], Field(max_length=3), BeforeValidator(_spelled)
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
    return [dict(zip(("part", "colour"), word.split(":", 1), strict=False)) for word in look.lower().split()]


Look: TypeAlias = Annotated[tuple[Part, ...], Field(min_length=1, max_length=8), BeforeValidator(_layered)]
