"""Weo Ovare as numbers. An action is a move; a learner may answer a question in free words, but puts none."""

from fabletop.games.weo_ovare.rules import REPLIES, WeoOvare
from fabletop.kit.learning import Bag, Encoding, Index, OneOf, Row, derived


def encoding(game: WeoOvare) -> Encoding:
    cards = game.cards.values()
    fields = {
        "secrets": Row(2, OneOf(cards)),
        "picked": Row(2),
        "suspects": Row(2, Bag(cards)),
        "asked": Row(2 * (len(cards) + len(game.holders) + game.options.free_questions)),
        "words": Index([*game.cards, *game.holders, ...]),
        "reply": OneOf(REPLIES),
    }
    names = [f"{verb} {name}" for verb in ("pick", "guess") for name in game.cards]
    return derived(game, [*REPLIES, *names, *(f"ask {trait}" for trait in game.holders)], fields)
