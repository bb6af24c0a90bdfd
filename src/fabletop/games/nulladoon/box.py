"""What comes in the box: units, maps, suits and cards. A designer's file replaces the kinds that it holds."""

import re
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field, field_validator

from fabletop.core import BadOption, nearest, quoted
from fabletop.games.nulladoon.land import from_rows
from fabletop.games.nulladoon.vocabulary import LEXICON, Ability, Bonus, Knack, Name, Spoil, Trait
from fabletop.kit.datafile import Data, parse
from fabletop.kit.effects import printed
from fabletop.kit.tricks import Order

LONGEST_NAME = 20
Figure = Literal[
    "archers", "bear-cavalry", "drake", "gnomes", "ice-drake", "norren",
    "norren-swordsmen", "scouts", "slingers", "sorcerer", "spearmen", "swordsmen",
]  # fmt: skip


def _spellable(name: str) -> str:
    """Names go into moves and position text."""
    if len(name) > LONGEST_NAME:
        raise ValueError(f"a name has at most {LONGEST_NAME} letters")
    if not re.fullmatch(r"[^\W\d_]+(?:[ '’-][^\W\d_]+)*", name):
        raise ValueError("a name is words of letters, with single spaces, hyphens or apostrophes between")
    return name


class Named(Data):
    name: Annotated[Name, AfterValidator(_spellable)]
    quip: str = Field("", max_length=120)

    @cached_property
    def word(self) -> str:
        """The name as a move spells it."""
        return self.name.lower()


class Kind(Named):
    figure: Figure = "swordsmen"
    cost: int = Field(ge=1, le=20)
    attack: int = Field(ge=0, le=9)
    defence: int = Field(ge=0, le=9)
    health: int = Field(ge=1, le=12)
    move: int = Field(ge=1, le=8)
    range: int = Field(1, ge=1, le=6)
    abilities: tuple[Ability, ...] = Field((), max_length=3)

    @field_validator("figure", mode="before")
    @classmethod
    def _as_a_unit_is_named(cls, figure: object) -> object:
        return "-".join(figure.lower().split()) if isinstance(figure, str) else figure

    @cached_property
    def traits(self) -> frozenset[str]:
        return frozenset(it.do for it in self.abilities if isinstance(it, Trait))

    @cached_property
    def bonuses(self) -> tuple[Bonus, ...]:
        return tuple(it for it in self.abilities if isinstance(it, Bonus))

    def knack(self, name: str) -> int:
        return sum(it.count for it in self.abilities if isinstance(it, Knack) and it.do == name)

    @cached_property
    def rule(self) -> str:
        dry = ["Cannot attack over water."] * (self.range > 1 and "lob" not in self.traits)
        return " ".join([printed(self.abilities, LEXICON), *dry]).strip()


class Map(Named):
    rows: tuple[str, ...]

    @field_validator("rows")
    @classmethod
    def _playable(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        from_rows(rows)
        return rows


class Suit(Named):
    emblem: Literal["axes", "shields", "tracks", "herbs"]
    boon: Spoil


class Card(Named):
    suit: Name
    rank: int = Field(ge=1, le=20)
    taken: tuple[Spoil, ...] = Field((), max_length=2)
    """What happens to whoever takes it in a trick."""

    @property
    def notation(self) -> str:
        return f"{self.suit.lower()} {self.rank}"


class Contents(Data):
    unit: tuple[Kind, ...] = Field((), max_length=18)
    map: tuple[Map, ...] = Field((), max_length=50)
    suit: tuple[Suit, ...] = Field((), max_length=8)
    card: tuple[Card, ...] = Field((), max_length=120)


class Box:
    """Everything by the word that a move uses for it."""

    def __init__(self, own: Contents) -> None:
        ours = _standard()
        self.kinds = {it.word: it for it in own.unit or ours.unit}
        self.maps = own.map or ours.map
        self.named_maps = {it.word: it for it in (*ours.map, *own.map)}
        self.suits = {it.word: it for it in own.suit or ours.suit}
        self.cards: dict[str, Card] = {}
        for kind in self.kinds.values():
            for foe in (foe for bonus in kind.bonuses for foe in bonus.against):
                _require_known(f"Unit {quoted(kind.name)}, field against", foe, list(self.kinds))
        for card in own.card or ours.card:
            _require_known(f"Card {quoted(card.name)}, field suit", card.suit, list(self.suits))
            if (twin := self.cards.setdefault(card.notation, card)) is not card:
                raise BadOption(
                    f"Card {quoted(card.name)}, field rank: {quoted(twin.name)} is {card.notation}."
                )
        suits = {word: card.suit.lower() for word, card in self.cards.items()}
        self.order = Order(suits, {word: card.rank for word, card in self.cards.items()}, None)

    def suit_of(self, card: str) -> Suit:
        return self.suits[self.order.suit[card]]

    def spoils(self, led: str, answer: str) -> tuple[Spoil, ...]:
        """What the taker of a trick gets: the boon of the suit led, and whatever both cards bring."""
        return self.suit_of(led).boon, *self.cards[led].taken, *self.cards[answer].taken

    def cheapest(self, count: int, copies: int, bought: list[str]) -> int | None:
        """The least that so many more units can cost, or None if there are not so many to be had."""
        costs = sorted(it.cost for word, it in self.kinds.items() for _ in range(copies - bought.count(word)))
        return sum(costs[:count]) if len(costs) >= count else None


@lru_cache(maxsize=16)
def opened(text: str | None) -> Box:
    """Raises `BadOption`, naming the unit, map or card and its field."""
    own = Contents() if text is None else parse(Contents, text)
    if text is not None and own == Contents():
        raise BadOption("The file holds no [[unit]], [[map]], [[suit]] or [[card]].")
    return Box(own)


@cache
def _standard() -> Contents:
    files = (Path(__file__).parent / f"{name}.toml" for name in ("units", "maps", "cards"))
    return parse(Contents, "\n".join(file.read_text(encoding="utf-8") for file in files))


def _require_known(place: str, name: str, known: list[str]) -> None:
    if name.lower() not in known:
        raise BadOption(f"{place}: there is no {quoted(name)}. {nearest(name.lower(), known)}")
