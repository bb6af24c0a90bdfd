"""Exploding Snap as numbers. An action is a move, so a tap counts as made at the last moment."""

from fabletop.games.exploding_snap.races import untimed_taps
from fabletop.games.exploding_snap.rules import SEALED, ExplodingSnap
from fabletop.games.exploding_snap.table import PICTURES
from fabletop.kit.learning import Bag, Encoding, OneOf, Row, derived, pile


def encoding(game: ExplodingSnap) -> Encoding:
    seats, pictures, places = range(game.players), range(len(PICTURES)), len(game.start(0).facts.cards)
    answers = ["ready", "wait", *untimed_taps(game.options)]
    fields = {
        "scores taps": Row(game.players),
        "answers": Row(game.players, OneOf([*answers, SEALED, ...])),
        "deck": Bag(pictures),
        "cards": Row(places, OneOf(pictures)),
        "result.cards fuses": Row(places),
        "centre": OneOf(pictures),
        "seat": OneOf(seats),
        "winners": Bag(seats),
        "up": pile(range(places), 2),
    }
    turns = [f"turn {place + 1}" for place in range(places)]
    return derived(game, ["ready", *turns] if game.options.variant == "patience" else answers, fields)
