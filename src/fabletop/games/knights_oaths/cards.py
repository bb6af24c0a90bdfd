"""The schema of cards.toml, and each card's printed rule, which is made from it."""

import re
from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Literal, Self, TypeAlias

from pydantic import Field, model_validator

from fabletop.core import listed
from fabletop.games.knights_oaths.facts import CHALLENGE, LOOP
from fabletop.games.knights_oaths.vocabulary import Deed, Doing, Manner, Plight, Trait, Way, deed_words
from fabletop.kit.datafile import Data, parse
from fabletop.kit.effects import Lexicon, printed
from fabletop.kit.words import signed

Tag: TypeAlias = Literal["trap", "challenge", "defence", "offence", "supplement"]
Slot: TypeAlias = Literal["core", "honour", "complex"]
Emblem: TypeAlias = Literal["sword", "shield", "flask", "scroll", "horseshoe", "pie", "boot", "purse", "lute"]

OURS = Path(__file__).with_name("cards.toml").read_text(encoding="utf-8")
CHALLENGE_SQUARES = LOOP.count(CHALLENGE)
TIMINGS = {
    "trap": "when a trap is sprung",
    "challenge": "once in a challenge of your own, before you choose a way",
    "defence": "against a trap or an item aimed at you",
    "offence": "once in your turn, before you ride",
    "supplement": "just before the dice of any challenge",
}


def lexicon(foe: str = "the next knight") -> Lexicon:
    marks = ("mark", "marks")
    return Lexicon(("item", "items"), marks, marks, ("honour", "honour"), foe)


class Card(Data):
    name: str = Field(min_length=1, max_length=32, pattern=r"[A-Za-z0-9]")
    flavour: str = Field("", max_length=110)

    @cached_property
    def id(self) -> str:
        """Its name in moves."""
        return "-".join(re.findall(r"[a-z0-9]+", self.name.lower().replace("'", "")))


class Oath(Card):
    """An Honour card gives points for a deed, and a Complex Honour card takes them."""

    when: Deed
    about: Trait | None = None
    plight: Plight | None = None
    points: int = Field(10, ge=1, le=50)
    core: bool = False
    dichotomy: str | None = Field(None, max_length=16)

    @property
    def worth(self) -> int:
        return self.points

    @property
    def slot(self) -> Slot:
        return "core" if self.core else "honour"

    @property
    def rule(self) -> str:
        plight = f" while {self.plight}" if self.plight else ""
        return f"{signed(self.worth)} when you {deed_words(self.when, self.about)}{plight}."


class ComplexOath(Oath):
    core: Literal[False] = False

    @property
    def worth(self) -> int:
        return -self.points

    @property
    def slot(self) -> Slot:
        return "complex"


class Item(Card):
    tags: tuple[Tag, ...] = Field(min_length=1)
    value: int = Field(ge=0, le=20)
    effects: tuple[Doing, ...] = Field(min_length=1, max_length=4)
    picture: Emblem = "purse"
    onlooker: bool = False
    """Its Trap tag answers another knight's trap, and not its holder's."""

    @property
    def timing(self) -> str:
        return listed((TIMINGS[tag] for tag in self.tags), "or")

    @property
    def rule(self) -> str:
        foes = {"offence": "your rival", "supplement": "the challenger"}
        foe = next((foes[tag] for tag in self.tags if tag in foes), "the other knight")
        return ("When another springs a trap: " if self.onlooker else "") + printed(
            self.effects, lexicon(foe)
        )


class Answer(Data):
    says: str = Field(max_length=32)
    manner: Manner
    effects: tuple[Doing, ...] = Field(max_length=3)

    @property
    def rule(self) -> str:
        return printed(self.effects, lexicon())


class Trap(Card):
    """It has effects, or two answers for its victim to choose between."""

    effects: tuple[Doing, ...] = Field((), max_length=4)
    answers: tuple[Answer, ...] = ()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if len({answer.manner for answer in self.answers}) != len(self.answers) or (
            (bool(self.effects), len(self.answers)) not in ((True, 0), (False, 2))
        ):
            raise ValueError("a trap has either effects, or two answers of different manners")
        return self

    @property
    def rule(self) -> str:
        return printed(self.effects, lexicon()) or " Or: ".join(answer.rule for answer in self.answers)


class Odds(Data):
    dice: int = Field(ge=1, le=6)
    need: int = Field(ge=1, le=6)
    then: tuple[Doing, ...] = Field((), max_length=3)
    """What success brings."""


class Challenge(Card):
    traits: tuple[Trait, ...] = Field(min_length=1, max_length=2)
    face: Odds
    flee: Odds
    fell: Odds

    def odds(self, way: Way) -> Odds:
        return {"face": self.face, "flee": self.flee, "fell": self.fell}[way]

    def reward(self, way: Way) -> str:
        return printed(self.odds(way).then, lexicon())


class Bonus(Data):
    """Honour for every knight, for each time that they did the deed on their journey."""

    each: Deed
    about: Trait | None = None
    points: int = Field(5, ge=1, le=50)

    @property
    def rule(self) -> str:
        return f"All score back: +{self.points} when you {deed_words(self.each, self.about)}."


class Final(Challenge):
    faced: Bonus
    felled: Bonus

    def bonus(self, way: Way) -> Bonus | None:
        return {"face": self.faced, "fell": self.felled}.get(way)

    def reward(self, way: Way) -> str:
        bonus = self.bonus(way)
        return " ".join(filter(None, (super().reward(way), bonus.rule if bonus else "")))


class Cards(Data):
    honour: tuple[Oath, ...] = Field(max_length=24)
    complex: tuple[ComplexOath, ...] = Field(max_length=20)
    item: tuple[Item, ...] = Field(min_length=1, max_length=200)
    trap: tuple[Trap, ...] = Field(min_length=1, max_length=200)
    challenge: tuple[Challenge, ...] = Field(min_length=CHALLENGE_SQUARES + 1, max_length=200)
    final: tuple[Final, ...] = Field(min_length=1, max_length=200)

    @model_validator(mode="after")
    def _named_apart(self) -> Self:
        cards = (*self.honour, *self.complex, *self.item, *self.trap, *self.challenge, *self.final)
        if twice := [id for id, count in Counter(card.id for card in cards).items() if count > 1]:
            raise ValueError(f"two cards would be called {listed(map(repr, twice[:3]))} in moves")
        return self

    @cached_property
    def oaths(self) -> dict[str, Oath]:
        return {card.id: card for card in (*self.honour, *self.complex)}

    @cached_property
    def items(self) -> dict[str, Item]:
        return {card.id: card for card in self.item}

    @cached_property
    def traps(self) -> dict[str, Trap]:
        return {card.id: card for card in self.trap}

    @cached_property
    def challenges(self) -> dict[str, Challenge]:
        """The Final ones too."""
        return {card.id: card for card in (*self.challenge, *self.final)}


def read_cards(text: str | None) -> Cards:
    return parse(Cards, text or OURS)
