"""Why a question cannot be put, and how much one would tell."""

from typing import cast

from fabletop.core import Move, View
from fabletop.games.weo_ovare.rules import Gallery, WeoOvare


def why_not(view: View[Gallery], choices: tuple[str, ...]) -> str | None:
    game, gallery, seat = cast(WeoOvare, view.game), view.sight, view.seat or 0
    cards = {f"card {card}": name for name, card in game.cards.items()}
    if choices[0] == "guess" and choices[-1] in cards:
        return game.refusal(gallery, seat, f"guess {cards[choices[-1]]}")
    if not choices[-1].startswith("ask ") or choices[-1] in view.moves:
        return None
    if not gallery.picked[seat]:
        return "First touch a portrait, to pick your own secret card."
    if gallery.pending:
        return "First answer the question that you have been asked."
    return game.refusal(gallery, seat, choices[-1])


def reason(view: View[Gallery], move: Move) -> str | None:
    game, gallery, seat = cast(WeoOvare, view.game), view.sight, view.seat or 0
    (verb, _, words), suspects = move.partition(" "), gallery.suspects[seat]
    if verb == "ask" and 0 < (yes := len(suspects & game.holders[words])) < len(suspects):
        no = len(suspects) - yes
        return f"Of the {yes + no} that it may be, a yes leaves {yes} and a no leaves {no}."
    if verb != "guess" or game.cards[words] not in suspects:
        return None
    if len(suspects) == 1:
        return f"Only {words} fits every answer."
    chance = f"{words} is one of the {len(suspects)} that it may be"
    if len(gallery.suspects[1 - seat]) == 1:
        return f"{chance}, and your own card has been found out, so there is no time to ask."
    return f"{chance}."
