"""Fictional Wars as numbers. An action is a move, and a deck is one of the ready ones."""

from collections.abc import Sequence
from itertools import product

from fabletop.games.fictional_wars.decks import CHARACTERS, COPIES, SOURCES
from fabletop.games.fictional_wars.facts import SOME_CHARACTER, SOME_SOURCE, Figure
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.games.fictional_wars.table import MOST_PLAYS
from fabletop.games.fictional_wars.vocabulary import STATISTICS
from fabletop.kit.learning import Bag, Each, Encoding, Index, OneOf, Row, Shown, derived, pile


def encoding(game: FictionalWars) -> Encoding:
    cards, seats, deck = game.cards, range(game.players), CHARACTERS + SOURCES
    copies = ["", *(f".{number + 1}" for number in range(1, COPIES * game.players))]
    tags = [id + copy for copy, id in product(copies, cards.all)]
    cast = [id + copy for copy, id in product(copies, cards.characters)]
    fields = {
        "sides": Row(game.players),
        "sides.characters": Bag([*cards.characters, SOME_CHARACTER]),
        "sides.sources": Bag([*cards.sources, SOME_SOURCE]),
        "hand": Bag([*cards.all, SOME_CHARACTER, SOME_SOURCE]),
        "known discards": pile(cards.all, deck),
        # Characters can be won over, and Sources cannot.
        "cast": Each(Shown(_cards, Bag(cards.characters)), Row(CHARACTERS * game.players)),
        "shelf": Each(Shown(_cards, Bag(cards.sources)), Row(SOURCES)),
        "tag attacker defender latest": Index(tags),
        "card": Index(cards.all),
        "sight.first sight.seat chooser bout.foe": OneOf(seats),
        "fought": Row(MOST_PLAYS, Index(tags)),
        "statistic": OneOf(STATISTICS),
        "dice totals": Row(2),
        "cues": Row(deck),
        "ability": Index(name for card in cards.all.values() for name in card.abilities),
    }
    actions = [
        *("end", *STATISTICS),
        *(f"deck {genre}" for genre in cards.ready),
        *(f"{verb} {id}" for verb, id in product(("play", "discard"), cards.all)),
        *(f"choose {tag}" for tag in tags),
        *(f"{verb} {tag}" for verb, tag in product(("defend", "lose"), cast)),
        *(f"bout {tag} {seat + 1}" for seat, tag in product(seats, cast)),
    ]
    return derived(game, actions, fields)


def _cards(figures: Sequence[Figure]) -> list[str]:
    return [figure.card for figure in figures]
