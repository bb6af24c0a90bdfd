"""Bots for Pairs.

`easy` goes by its nerves. `medium` knows the odds of a fresh deck, and weighs a hit against a fold in points.
`strong` counts the cards, looks round the table and back, and weighs them by its chance of losing the game.
"""

from collections import Counter
from functools import lru_cache
from math import exp, sqrt
from typing import cast

from fabletop.core import Move, Thought, View
from fabletop.games.pairs.rules import DECK, Cards, Pairs, Table, lowest_card, next_cards
from fabletop.kit.tuples import replaced

TURNS_WORTH = 0.9
"""In continuous play, the points that a turn costs on average, and so what getting through one is worth."""


def choose(view: View[Table], thought: Thought) -> Move:
    if len(view.moves) == 1:
        return view.moves[0]
    table, game = view.sight, cast(Pairs, view.game)
    stack, low = table.stacks[table.seat], lowest_card(table)
    odds = Odds(game, table, next_cards(table) if thought.level == "strong" else DECK)
    if thought.level == "easy":
        folds = len(stack) > 1 and sum(stack) > thought.rng.gauss(22, 6) and not odds.loses(table.seat, low)
    elif thought.level == "medium":
        folds = odds.would_fold(table.seat, stack, low)
    elif game.options.continuous:
        folds = odds.should_start_afresh(stack, low)
    else:
        folds = odds.peril(table.seat, low) < odds.after_hit(stack, low, laps=1)
    return "fold" if folds else "hit"


class Odds:
    """The sums of the seat whose turn it is. They take the next few cards to be as likely as the next one."""

    def __init__(self, game: Pairs, table: Table, cards: Cards) -> None:
        self.table = table
        self.chances = Counter({card: count / len(cards) for card, count in Counter(cards).items()})
        self.needs = tuple(game.target - score for score in game.scores(table))
        self.others = [(table.seat + step) % game.players for step in range(1, game.players)]

    def loses(self, seat: int, points: int) -> bool:
        return points >= self.needs[seat]

    def would_fold(self, seat: int, stack: Cards, low: int) -> bool:
        """Fold when that costs less than a hit does on average, and never fold to lose."""
        return low < sum(self.chances[card] * card for card in stack) and not self.loses(seat, low)

    def peril(self, scorer: int, points: int) -> float:
        """Our chance of losing the game, once a seat has scored these points."""
        return chance_of_losing(replaced(self.needs, scorer, self.needs[scorer] - points), self.table.seat)

    def after_hit(self, stack: Cards, low: int, laps: int) -> float:
        """Our peril if we hit, looking this many times round the table."""
        return sum(
            chance * self.peril(self.table.seat, card)
            if card in stack
            else chance * self.after_others((*stack, card), min(low, card), laps)
            for card, chance in self.chances.items()
        )

    def after_others(self, stack: Cards, low: int, laps: int) -> float:
        """Our peril as play goes round: someone else may end the round, or it may come back to us."""
        peril, unended = 0.0, 1.0
        for seat in self.others:
            theirs = self.table.stacks[seat]
            if self.would_fold(seat, theirs, low):
                return peril + unended * self.peril(seat, low)
            peril += unended * sum(self.chances[card] * self.peril(seat, card) for card in theirs)
            unended *= 1 - sum(self.chances[card] for card in theirs)
        folding = self.peril(self.table.seat, low)
        return peril + unended * (min(folding, self.after_hit(stack, low, laps - 1)) if laps else folding)

    def should_start_afresh(self, stack: Cards, low: int) -> bool:
        """In continuous play every stack is paid for in the end, so a safe hit only puts the fold off."""
        me = self.table.seat
        worse_than_folding = sum(
            self.chances[it] * (self.peril(me, it) - self.peril(me, low)) for it in stack
        )
        a_point = (self.peril(me, low) - self.peril(me, 0)) / low
        return worse_than_folding > TURNS_WORTH * a_point


@lru_cache(maxsize=1024)
def chance_of_losing(needs: tuple[int, ...], seat: int) -> float:
    """A guess, from how many points each is short of the target."""
    if min(needs) <= 0:
        return float(needs[seat] <= 0)
    spread = 2 + sqrt(min(needs))
    return exp(-needs[seat] / spread) / sum(exp(-need / spread) for need in needs)
