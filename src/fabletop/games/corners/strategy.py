"""Bots for Corners.

`easy` counts its trumps and plays its biggest card. `medium` bids by rule of thumb and tries each card on a
few imagined deals. `strong` tries its bids too, on as many deals as it can, and believes the others' bids.
"""

from functools import partial
from math import sqrt, tanh
from random import Random

from fabletop.bots.deals import DealSearch
from fabletop.core import Move, Thought, View
from fabletop.games.corners.deck import ORDERS, SUITS
from fabletop.games.corners.habits import ENOUGH_ALONE, ENOUGH_TO_BID, habit, power, prospects
from fabletop.games.corners.rules import BIDS
from fabletop.games.corners.table import SEATS, Deal, Sight, side
from fabletop.kit.tuples import without

USUAL_PLAYOUTS = 500
MEDIUM_DEALS = 6
LEEWAY = 0.25
"""The tricks by which another player's judgement may differ from ours."""
SURPRISE = 0.15
"""The credence left to a deal for each bid that it does not explain."""


def choose(view: View[Sight], thought: Thought) -> Move:
    assert view.seat is not None
    table = view.sight.table
    if thought.level == "easy":
        return beginner(view, thought.rng)
    worth = partial(standing, side(view.seat), view.game.options.target, len(table.results))
    if thought.level == "strong":
        return DealSearch(habit, worth, partial(credence, view.seat)).choose(view, thought, USUAL_PLAYOUTS)
    if table.stage == "play":
        return DealSearch(habit, worth).choose(view, thought, USUAL_PLAYOUTS, MEDIUM_DEALS)
    return habit(view.sight, view.seat, view.moves)


def beginner(view: View[Sight], rng: Random) -> Move:
    """Bids on any three trumps, never alone, and takes every trick it can, even from a partner."""
    table, hand, order = view.sight.table, view.sight.hand, view.sight.table.order
    if table.stage == "discard":
        return min(view.moves, key=lambda move: power(order, move.removeprefix("discard ")))
    if table.stage == "play":
        cards = sorted(view.moves, key=lambda card: (power(order, card), rng.random()))
        hopeless = table.trick and not order.beats(cards[-1], order.winning(table.trick)[1])
        return cards[0] if hopeless else cards[-1]

    def trumps(move: Move) -> int:
        trump = BIDS[move].suit or table.turned[1]
        mine = (*hand, table.turned) if move == "order" and view.seat == table.dealer else hand
        return sum(ORDERS[trump].suit[card] == trump for card in mine)

    best = max((move for move in view.moves if move in BIDS and not BIDS[move].alone), key=trumps)
    return best if trumps(best) >= 3 or "pass" not in view.moves else "pass"


def standing(ours: int, target: int, hands_before: int, deal: Deal) -> float | None:
    """Once this hand is scored, a guess at the game's result from −1 to 1: a late lead counts for more."""
    if len(deal.table.results) == hands_before:
        return None
    we_need, they_need = target - deal.table.points[ours], target - deal.table.points[1 - ours]
    if min(we_need, they_need) <= 0:
        return 1 if we_need <= 0 else -1
    return tanh(0.6 * (they_need - we_need) / sqrt(we_need + they_need))


def credence(viewer: int, deal: Deal) -> float:
    """Those who passed are unlikely to hold a strong hand, or a willing maker a weak one."""
    table, contract, belief = deal.table, deal.table.contract, 1.0
    for place in range(table.passes + bool(contract)):
        seat = (table.dealer + 1 + place) % len(SEATS)
        if seat == viewer:
            continue
        hand = (*deal.hands[seat], *table.played(seat))
        if seat == table.dealer and table.picked_up:
            hand = without((*hand, deal.discard) if deal.discard else hand, table.turned)
        if contract and place == table.passes:
            stuck = place == 2 * len(SEATS) - 1
            needed = ENOUGH_ALONE if contract.alone else ENOUGH_TO_BID - stuck
            odd = prospects(hand, seat, table, contract.trump) < needed - LEEWAY
        else:
            offered = [suit for suit in SUITS if (suit == table.turned[1]) == (place < len(SEATS))]
            odd = any(prospects(hand, seat, table, suit) > ENOUGH_TO_BID + LEEWAY for suit in offered)
        belief *= SURPRISE if odd else 1
    return belief
