"""The schema of cards.toml, and each card's printed rule, which is made from it."""

import re
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, TypeAlias

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from fabletop.core import BadOption, counted, listed, quoted
from fabletop.games.fictional_wars import decks
from fabletop.games.fictional_wars.sustaining import Points
from fabletop.games.fictional_wars.vocabulary import (
    GENRES,
    IN_BOUTS,
    LEXICON,
    OF_ITSELF,
    STATISTICS,
    Deed,
    Deeds,
    Genre,
    Look,
    Statistic,
)
from fabletop.kit.datafile import Data, parse
from fabletop.kit.effects import printed

OURS = Path(__file__).with_name("cards.toml").read_text(encoding="utf-8")
TRIGGERS = {
    "arrives": "When played",
    "dawn": "As your turn starts",
    "foils": "When it foils a bout",
    "falls": "When destroyed",
}
LOVE_DIE, LOVE_STATISTIC = 1, 2

AnyCase = BeforeValidator(lambda word: word.strip().lower() if isinstance(word, str) else word)
GenreName: TypeAlias = Annotated[Genre, AnyCase]


class Card(Data):
    name: str = Field(min_length=1, max_length=28)
    genres: tuple[GenreName, ...] = Field(min_length=1, max_length=5)
    look: Look
    flavour: str = Field("", max_length=90)
    arrives: Deeds = ()
    dawn: Deeds = ()
    falls: Deeds = ()

    @field_validator("name")
    @classmethod
    def _fits_a_list(cls, name: str) -> str:
        name = " ".join(name.split())
        if re.search("[,;#]|//", name) or not name.isprintable() or not any(map(str.isalpha, name)):
            raise ValueError("it needs a letter, and no comma, semicolon, # or //, which deck lists use")
        return name

    @field_validator("genres", mode="before")
    @classmethod
    def _each_once(cls, genres: Any) -> Any:
        """ "Comedy/Fantasy" will do for a list."""
        words = re.findall(r"\w+", genres) if isinstance(genres, str) else genres
        return [*dict.fromkeys(str(it).lower() for it in words)] if isinstance(words, list) else words

    @field_validator(*TRIGGERS, check_fields=False)
    @classmethod
    def _fits_its_moment(cls, deeds: tuple[Deed, ...], info: ValidationInfo) -> tuple[Deed, ...]:
        for deed in deeds:
            if deed.do in IN_BOUTS:
                raise ValueError(f"{deed.do} belongs to a statistic")
            if deed.do in OF_ITSELF and (info.field_name == "falls" or "cost" not in cls.model_fields):
                raise ValueError(f"{deed.do} needs a Character that is still on the table")
        return deeds

    @cached_property
    def id(self) -> str:
        """Its name in moves."""
        return decks.slug(self.name)

    @cached_property
    def mask(self) -> int:
        """Its genres, a bit each."""
        return sum(1 << GENRES.index(genre) for genre in set(self.genres))

    @cached_property
    def abilities(self) -> dict[str, tuple[Deed, ...]]:
        """Its effects, by the trigger or the statistic that sets them off."""
        return {when: deeds for when in TRIGGERS if (deeds := getattr(self, when, ()))}

    @property
    def kind(self) -> str:
        return f"{'/'.join(map(str.title, self.genres))} {type(self).__name__}"

    @property
    def traits(self) -> list[str]:
        """What is always true of it."""
        return []

    @property
    def rule(self) -> str:
        """All that it prints apart from its statistics."""
        triggered = [(TRIGGERS[when], deeds) for when, deeds in self.abilities.items() if when in TRIGGERS]
        return " ".join([*self.traits, *(f"{when}: {printed(deeds, LEXICON)}" for when, deeds in triggered)])

    @cached_property
    def text(self) -> str:
        return self.rule


class Score(Data):
    """A statistic, and what winning a bout by it does. "3 attack, draw" is short for both."""

    value: int = Field(ge=0, le=9)
    effects: Deeds = ()

    @model_validator(mode="before")
    @classmethod
    def _spelled(cls, score: Any) -> Any:
        if isinstance(score, dict):
            return score
        if found := re.match(r"\s*(-?\d+)(?![.,]?\d)[\s:–-]*(.*)", str(score), re.S):
            return {"value": found[1], "effects": found[2]}
        raise ValueError('it should begin with a whole number, as in "3 attack"')

    @property
    def rule(self) -> str:
        return printed(self.effects, LEXICON)


class Character(Card):
    cost: int = Field(ge=1, le=9)
    physical: Score
    mental: Score
    social: Score
    spiritual: Score
    foils: Deeds = ()
    edge: int = Field(0, ge=-3, le=3)
    guard: int = Field(0, ge=-3, le=3)
    fearsome: int | None = Field(None, ge=1, le=9)
    elusive: int | None = Field(None, ge=1, le=9)
    aloof: bool = False
    drains: bool = False
    needs: GenreName | None = None
    loves: str | None = None

    @cached_property
    def scores(self) -> dict[str, Score]:
        return {statistic: getattr(self, statistic) for statistic in STATISTICS}

    @cached_property
    def abilities(self) -> dict[str, tuple[Deed, ...]]:
        triggered = {when: deeds for when in TRIGGERS if (deeds := getattr(self, when))}
        return {**{name: score.effects for name, score in self.scores.items()}, **triggered}

    @cached_property
    def beloved(self) -> str | None:
        return self.loves and decks.slug(self.loves)

    @property
    def traits(self) -> list[str]:
        traits = [
            (self.edge, f"{self.edge:+} to its die in attack."),
            (self.guard, f"{self.guard:+} to its die in defence."),
            (self.fearsome, f"Characters of cost {self.fearsome} or less cannot defend against it."),
            (self.elusive, f"Characters of cost {self.elusive} or more cannot defend against it."),
            (self.aloof, "It cannot defend."),
            (self.drains, "You gain as much life as it deals damage to a player."),
            (self.needs, f"It attacks only with another {str(self.needs).title()} Character on the table."),
            (
                self.loves,
                f"+{LOVE_DIE} to its die and +{LOVE_STATISTIC} to its statistics beside {self.loves}.",
            ),
        ]
        return [words for holds, words in traits if holds]

    @cached_property
    def text(self) -> str:
        scores = (f"{name.title()} {it.value}: {it.rule or 'Nothing.'}" for name, it in self.scores.items())
        return f"Cost {self.cost}. {' '.join(scores)} {self.rule}".strip()


class Source(Card):
    points: int = Field(ge=1, le=9)
    boosts: Annotated[Statistic, AnyCase] | None = None

    @property
    def traits(self) -> list[str]:
        sustains = f"Sustains {counted(self.points, 'point')} of {listed(map(str.title, self.genres), 'or')}."
        return [sustains, *([f"Your Characters have +1 {self.boosts.title()}."] if self.boosts else [])]


class Ready(Data):
    """A ready deck, called by its genre in moves and options."""

    name: str = Field(min_length=1, max_length=28)
    genre: GenreName
    plan: str = Field("", max_length=90)
    cards: str = Field(max_length=4000)


class Cards(Data):
    character: tuple[Character, ...] = Field(min_length=1, max_length=300)
    source: tuple[Source, ...] = Field(min_length=1, max_length=100)
    deck: tuple[Ready, ...] = Field(min_length=1, max_length=len(GENRES))

    @cached_property
    def characters(self) -> dict[str, Character]:
        return {card.id: card for card in self.character}

    @cached_property
    def sources(self) -> dict[str, Source]:
        return {card.id: card for card in self.source}

    @cached_property
    def all(self) -> dict[str, Card]:
        return {**self.characters, **self.sources}

    @cached_property
    def weights(self) -> dict[str, Points]:
        """Each card as sustaining sees it."""
        costs = {card.id: (card.mask, card.cost) for card in self.character}
        return costs | {card.id: (card.mask, card.points) for card in self.source}

    @cached_property
    def ready(self) -> dict[str, decks.Deck]:
        found: dict[str, decks.Deck] = {}
        for deck in self.deck:
            if deck.genre in found:
                raise BadOption(
                    f"Deck {quoted(deck.name)}, field genre: there is a {deck.genre} deck already."
                )
            try:
                found[deck.genre] = decks.whole(self, decks.read(self, deck.cards))
            except decks.BadList as error:
                raise BadOption(f"Deck {quoted(deck.name)}, field cards: {error}") from None
        return found


def read_cards(text: str | None) -> Cards:
    cards = parse(Cards, text or OURS)
    for twin in (*cards.character, *cards.source):
        if (other := cards.all[twin.id]) is not twin:
            raise BadOption(
                f"{type(twin).__name__} {quoted(twin.name)}, field name: "
                f"a deck list could not tell it from {quoted(other.name)}."
            )
    for card in cards.character:
        if card.loves and (card.beloved not in cards.characters or card.beloved == card.id):
            raise BadOption(
                f"Character {quoted(card.name)}, field loves: no other card is called {quoted(card.loves)}."
            )
    _ = cards.ready  # Reading the decks checks them.
    return cards
