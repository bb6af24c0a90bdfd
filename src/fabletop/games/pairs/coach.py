"""Why a touch is refused, and what is to be said for a hit or a fold."""

from typing import cast

from fabletop.core import Move, View
from fabletop.games.pairs.rules import Pairs, Table, lowest_card, next_cards, odds_of_pairing
from fabletop.kit.advice import refused


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    return refused(view, choices[-1]) if choices[-1] in ("hit", "fold") else None


def reason(view: View[Table], move: Move) -> str | None:
    table, game = view.sight, cast(Pairs, view.game)
    if len(view.moves) == 1:
        return None
    odds, low, cards = odds_of_pairing(table, table.seat), lowest_card(table), next_cards(table)
    if move == "fold":
        return f"A hit pairs {odds:.0%} of the time, and folding costs {'only ' * (low <= 4)}{low}."
    if not odds:
        return "No card that can come next would pair your stack."
    if sum(table.scored[table.seat]) + low >= game.target:
        return f"Folding would lose the game, and a hit is safe {1 - odds:.0%} of the time."
    cost = sum(rank * cards.count(rank) for rank in table.stacks[table.seat]) / len(cards)
    return f"A hit is safe {1 - odds:.0%} of the time and costs {cost:.1f} on average; folding costs {low}."
