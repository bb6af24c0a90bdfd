"""The Knights Oaths as numbers. An action is a move."""

from itertools import product
from typing import get_args

from fabletop.games.knights_oaths.facts import HIDDEN, LOOP, Feat
from fabletop.games.knights_oaths.journey import MARKERS
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.vocabulary import DEEDS, WAYS, Manner
from fabletop.kit.learning import Bag, Each, Encoding, Index, OneOf, Row, Shown, derived, pile

FEATS_A_ROUND = 6
"""For each knight. A journey that made more would keep only its latest in order, but count them all."""
MOST_KNACKS = 20
DIE = 6


def encoding(game: KnightsOaths) -> Encoding:
    cards, options, seats = game.cards, game.options, range(game.players)
    met = [Feat(deed, card.traits, id) for id, card in cards.challenges.items() for deed in DEEDS]
    feats = Row(FEATS_A_ROUND * options.rounds, Index([*map(Feat, DEEDS), *met]), latest=True)
    deck = [*cards.items, *cards.traps, *cards.challenges]
    fields = {
        "knights": Row(game.players),
        "knights.square": OneOf(range(len(LOOP))),
        "hand": Bag([*cards.items, HIDDEN]),
        "oaths": Row(options.oaths, OneOf(cards.oaths)),
        "kept": Row(options.oaths),
        "feats": Each(Shown(lambda feats: [it.deed for it in feats], Bag(DEEDS)), feats),
        "first seat victim attacker": OneOf(seats),
        "standing": Row(MARKERS + 1, (None, OneOf(cards.challenges))),
        "vanished": pile(range(len(LOOP)), len(LOOP)),
        "final": OneOf(["", *(card.id for card in cards.final)]),
        "spent": pile(deck, len(deck)),
        "encounter.card": OneOf(cards.challenges),
        "threat.card": OneOf([*cards.items, *cards.traps]),
        "extra": Row(len(WAYS)),
        "knacks": Row(MOST_KNACKS, latest=True),
        "rolled": Row(DIE),
        "answers": Row(game.players, OneOf(["", HIDDEN, *cards.items])),
    }
    actions = [
        *("ride", "enter", "pass", "bear", *WAYS),
        *(f"go {squares + 1}" for squares in range(DIE)),
        *(f"answer {manner}" for manner in get_args(Manner)),
        *(f"swear {oath}" for oath in cards.oaths),
        *(f"{verb} {item}" for item, verb in product(cards.items, ("use", "pay", "drop"))),
        *(f"use {item} {seat + 1}" for seat, item in product(seats, cards.items)),
    ]
    return derived(game, actions, fields)
