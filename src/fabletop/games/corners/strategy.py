"""Bots for Corners.

`easy` counts its trumps and plays its biggest card. `medium` bids timidly, by rule of thumb, and tries each
card on a few imagined deals. `strong` starts from the rules of thumb, tries its likely bids and cards on as
many deals as it can, and believes the others' bids.
"""

from dataclasses import replace
from functools import partial
from math import sqrt, tanh
from random import Random

from fabletop.bots.deals import DealSearch
from fabletop.core import Move, Thought, View
from fabletop.games.corners.deck import DECK, ORDERS, SUITS
from fabletop.games.corners.habits import ENOUGH_ALONE, ENOUGH_TO_BID, bid, gain, habit, power, prospects
from fabletop.games.corners.rules import BIDS, CornersOptions
from fabletop.games.corners.table import SEATS, Deal, Sight, side
from fabletop.kit.tricks import Card
from fabletop.kit.tuples import without

USUAL_PLAYOUTS = 500
MEDIUM_DEALS = 6
MEDIUM_CAUTION = 0.4
"""In tricks."""
BID_TRUST = 14
"""A bid's rule of thumb is as good a guide as this many deals."""
LONG_SHOT = 1.0
"""A bid that looks this many points worse than the best is not worth trying."""
CARD_TRUST = 1.5
"""The points, over all the deals, by which another card must beat the habitual one."""
LEEWAY = 0.35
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
        starts = head_starts(view, view.seat)
        search = DealSearch(habit, worth, partial(credence, view.seat))
        return search.choose(replace(view, moves=tuple(starts)), thought, USUAL_PLAYOUTS, head_start=starts)
    if table.stage == "play":
        return DealSearch(habit, worth).choose(view, thought, USUAL_PLAYOUTS, MEDIUM_DEALS)
    if table.stage == "discard":
        return habit(view.sight, view.seat, view.moves)
    return bid(view.sight, view.seat, view.moves, MEDIUM_CAUTION)


def head_starts(view: View[Sight], seat: int) -> dict[Move, float]:
    """The moves that are worth trying, and how far the rules of thumb put each ahead."""
    sight, table = view.sight, view.sight.table
    options: CornersOptions = view.game.options
    we_need, they_need = (options.target - table.points[side(it)] for it in (seat, seat + 1))
    point = (outlook(we_need - 1, they_need) - outlook(we_need, they_need - 1)) / 2
    if table.stage in ("play", "discard"):
        usual = habit(sight, seat, view.moves)
        moves = unlike(sight, view.moves, usual) if table.stage == "play" else view.moves
        return {move: CARD_TRUST * point * (move == usual) for move in moves}
    lone_pays = min(we_need, options.lone_march) > options.march
    gains = {move: gain(sight, seat, move) for move in view.moves if lone_pays or "alone" not in move}
    best = max(gains.values())
    return {move: BID_TRUST * point * it for move, it in gains.items() if it > best - LONG_SHOT}


def unlike(sight: Sight, cards: tuple[Card, ...], usual: Card) -> list[Card]:
    """One card from each run. Two cards are as good as one if nothing still in play lies between them."""
    table, order = sight.table, sight.table.order
    gone = {card for trick in table.taken for _, card in trick}
    others = [card for card in DECK if card not in gone and card not in sight.hand]
    runs = {(order.suit[card], sum(order.beats(it, card) for it in others)): card for card in (*cards, usual)}
    return list(runs.values())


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
    """Our outlook, once this hand is scored."""
    if len(deal.table.results) == hands_before:
        return None
    return outlook(target - deal.table.points[ours], target - deal.table.points[1 - ours])


def outlook(we_need: int, they_need: int) -> float:
    """A guess at the game's result from −1 to 1: a late lead counts for more."""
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
            needed = ENOUGH_ALONE if contract.alone else ENOUGH_TO_BID[place]
            odd = prospects(hand, seat, table, contract.trump) < needed - LEEWAY
        else:
            offered = [suit for suit in SUITS if (suit == table.turned[1]) == (place < len(SEATS))]
            odd = any(prospects(hand, seat, table, it) > ENOUGH_TO_BID[place] + LEEWAY for it in offered)
        belief *= SURPRISE if odd else 1
    return belief
