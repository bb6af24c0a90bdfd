"""Tables laid out for tests."""

from collections import Counter
from functools import cache

import fabletop
from fabletop.core import State
from fabletop.games.fictional_wars.cards import read_cards
from fabletop.games.fictional_wars.facts import Figure, Side, War

CARDS = read_cards(None)
load = cache(fabletop.load)


def side(table="", hand="", discards="", life=20, **more):
    facts = {"characters": ("puck",) * 9, "sources": ("punch",) * 6, **more}
    return table.split(), Side(
        life, True, hand=tuple(sorted(hand.split())), discards=tuple(discards.split()), **facts
    )


def table(*sides, round=2, **options):
    """It is the first side's turn, and they have drawn."""
    laid, copies = [], Counter()
    for seat, (ids, facts) in enumerate(sides):
        figures = []
        for id in ids:
            copies[id] += 1
            figures.append(Figure(id if copies[id] == 1 else f"{id}.{copies[id]}", id, seat))
        cast = tuple(it for it in figures if it.card in CARDS.characters)
        laid.append(facts._replace(cast=cast, shelf=tuple(it for it in figures if it not in cast)))
    game = load("fictional-wars", players=len(sides), **options)
    return State.imagined(game, War(tuple(laid), "main", round=round), bytes(32))


def play(state, *moves, dice=(6, 1)):
    """A bout is rolled with these dice, and every draw takes the first card."""
    for move in moves:
        rolled = [it - 1 for it in dice] if state.facts.bout and state.facts.bout.defender else []
        state = state.replay(move, chance=iter([*rolled, *[0] * 40]))
    return state


def cast(state, seat):
    return [it.tag for it in state.facts.sides[seat].cast]


def lives(state):
    return [it.life for it in state.facts.sides]
