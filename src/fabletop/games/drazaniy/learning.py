"""Drazaniy as numbers. An action is a move, and a guess is one of the book's."""

from fabletop.games.drazaniy.palette import PICTURES
from fabletop.games.drazaniy.rules import Drazaniy
from fabletop.kit.learning import Encoding, Index, OneOf, Row, derived, pile


def encoding(game: Drazaniy) -> Encoding:
    options, seats, clues = game.options, range(game.players), range(len(game.deck))
    fields = {
        "actor seat": OneOf(seats),
        "offer": Row(options.offered, OneOf(clues)),
        "clue": OneOf(clues),
        "kind": OneOf(["", *(clue.kind for clue in game.deck)]),
        "pictures": pile(PICTURES, options.pictures),
        "wrong": Row(options.guesses * (game.players - 1)),
        "words": Index([*(clue.text for clue in game.deck), ...]),
        "solved stumped waiting out": pile(seats, game.players),
        "ceilings drinks solves rolls": Row(game.players),
        "used": pile(clues, len(clues)),
    }
    actions = [
        *(f"{verb} {number + 1}" for number in range(options.offered) for verb in ("mime", "act")),
        *("guessed", "missed", "stop", "done", "wait", "give up"),
        *(f"show {name}" for name in PICTURES),
        *game.book,
    ]
    return derived(game, actions, fields)
