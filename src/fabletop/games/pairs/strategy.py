"""Bots for Pairs.

`easy` goes by its nerves, and minds how many cards it has more than what they are. `medium` has a feel for
the odds of a fresh deck, and weighs a hit against a fold in points. `strong` counts the cards, imagines the
rest of the round, and weighs them by its chance of losing the game.
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import exp, prod
from operator import mul
from random import Random
from typing import cast

from fabletop.core import Move, Thought, View
from fabletop.games.pairs.rules import CALAMITY, DECK, RANKS, Cards, Pairs, Table, lowest_card, next_cards
from fabletop.kit.tuples import replaced

NERVE = (2.2, 1.0)
"""The cards at which `easy` takes fright: the mean, and the spread."""
MISJUDGEMENT = 0.3
"""The deviation of the logarithm of the risk that `medium` feels."""
USUAL_ROUNDS, MOST_ROUNDS = 200, 400
TURNS_WORTH = 0.9
"""In continuous play, the points that a turn costs on average, and so what getting through one is worth."""
TAKEN = dict(zip(RANKS, (0.11, 0.17, 0.15, 0.08, 0.06, 0.06, 0.06, 0.09, 0.1, 0.12), strict=True))
"""How often a round costs somebody each number of points, among sound players."""
TICKS, TICK = 100, 0.2
"""For `chance_of_losing`: so many moments, in each of which a player scores this often."""


def choose(view: View[Table], thought: Thought) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    table, game, rng = view.sight, cast(Pairs, view.game), thought.rng
    stack, low = table.stacks[table.seat], lowest_card(table)
    if game.scores(table)[table.seat] + low >= game.target:
        return "hit"
    if thought.level == "easy":
        folds = len(stack) > 1 and len(stack) + sum(stack) / 50 > rng.gauss(*NERVE)
    elif thought.level == "medium":
        folds = low < cost_of_a_hit(stack, DECK) * rng.lognormvariate(0, MISJUDGEMENT) and len(stack) > 1
    else:
        folds = Odds(game, table).favour_folding(thought)
    return "fold" if folds else "hit"


def cost_of_a_hit(stack: Cards, cards: Cards) -> float:
    return sum(cards.count(card) * card for card in stack) / len(cards)


class Odds:
    """The sums of the seat whose turn it is."""

    def __init__(self, game: Pairs, table: Table) -> None:
        self.game, self.table, self.cards = game, table, next_cards(table)
        self.needs = needs = tuple(game.target - score for score in game.scores(table))
        self.perils = [
            [chance_of_losing(replaced(needs, seat, need - points), table.seat) for points in (0, *RANKS)]
            for seat, need in enumerate(needs)
        ]
        """Our chance of losing the game, by who scores next and how many points."""

    def favour_folding(self, thought: Thought) -> bool:
        if self.game.options.continuous:
            return self.should_start_afresh()
        folding = self.perils[self.table.seat][lowest_card(self.table)]
        gain = squares = 0.0
        for done in thought.rounds(USUAL_ROUNDS, MOST_ROUNDS):
            difference = self.after_hit(thought.rng) - folding
            gain, squares = gain + difference, squares + difference**2
            if done >= 8 and gain**2 > 8 * squares:
                break
        return gain > 0

    def after_hit(self, rng: Random) -> float:
        """Our peril over one run of safe cards. Each chance of a pair on the way is summed, not drawn."""
        table, cards = self.table, list(self.cards)
        stacks, seat, low = list(table.stacks), table.seat, lowest_card(table)
        peril, unended = 0.0, 1.0
        while True:
            stack, perils = stacks[seat], self.perils[seat]
            chances = [(cards.count(card) / len(cards), card) for card in stack]
            if len(cards) < len(self.cards) and self.would_fold(seat, chances, low):
                return peril + unended * perils[low]
            peril += unended * sum([chance * perils[card] for chance, card in chances])
            safe = [card for card in cards if card not in stack]
            if not safe:
                return peril
            unended *= len(safe) / len(cards)
            cards.remove(card := rng.choice(safe))
            if not cards:  # the reshuffle is too far off to matter
                return peril + unended * perils[0]
            stacks[seat], low = (*stack, card), min(low, card)
            if not (self.game.options.calamities and card == CALAMITY):
                seat = self.game.left_of(seat)

    def would_fold(self, seat: int, chances: list[tuple[float, int]], low: int) -> bool:
        """Fold when that costs less than a hit does on average, and never fold to lose."""
        if seat != self.table.seat:
            return low < sum([chance * card for chance, card in chances]) and low < self.needs[seat]
        perils = self.perils[seat]
        return perils[low] - perils[0] < sum([chance * (perils[it] - perils[0]) for chance, it in chances])

    def should_start_afresh(self) -> bool:
        """In continuous play every stack is paid for in the end, so a safe hit only puts the fold off."""
        table, cards = self.table, self.cards
        perils, low = self.perils[table.seat], lowest_card(table)
        worse = sum(cards.count(it) * (perils[it] - perils[low]) for it in table.stacks[table.seat])
        return worse / len(cards) > TURNS_WORTH * (perils[low] - perils[0]) / low


def chance_of_losing(needs: tuple[int, ...], seat: int) -> float:
    """From how many points each is short of the target, if each is as likely as another to score."""
    if min(needs) <= 0:
        return float(needs[seat] <= 0)
    return _first_out(needs[seat], tuple(sorted(needs[:seat] + needs[seat + 1 :])))


@lru_cache(maxsize=1 << 15)
def _first_out(need: int, others: tuple[int, ...]) -> float:
    """Scoring in random order is the same as each scoring alone at random times, so they are independent."""
    own, theirs = _lasting(need), list(map(prod, zip(*map(_lasting, others), strict=True)))
    return sum([(own[at] - own[at + 1]) * (theirs[at] + theirs[at + 1]) for at in range(TICKS)]) / 2


@cache
def _lasting(need: int) -> tuple[float, ...]:
    """At each moment, the chance that a player who is this short of the target has not reached it."""
    short = [_short(need, times) for times in range(need)]
    return tuple(sum(map(mul, _scorings(at), short)) for at in range(TICKS + 1))


@cache
def _scorings(at: int) -> list[float]:
    """The chance of having scored no time, once, twice and so on by this moment: Poisson's."""
    return list(accumulate(range(1, 41), lambda last, n: last * at * TICK / n, initial=exp(-at * TICK)))


@cache
def _short(need: int, times: int) -> float:
    """The chance that so many scorings come to less than this."""
    if need <= times or not times:
        return float(need > times)
    return sum([share * _short(need - points, times - 1) for points, share in TAKEN.items()])
