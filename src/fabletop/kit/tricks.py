"""Trick play, whatever the deck: a game says how its cards rank by giving an `Order`."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple, TypeAlias

Card: TypeAlias = str
"""A card is its notation."""
Suit: TypeAlias = str
Hand: TypeAlias = tuple[Card, ...]
Trick: TypeAlias = tuple[tuple[int, Card], ...]
"""Each seat and its card, in the order played."""


class Order(NamedTuple):
    """How the cards stand in one deal."""

    suit: Mapping[Card, Suit]
    """The suit that each card follows as, which need not be the one on its face."""
    rank: Mapping[Card, int]
    """Within a suit, the higher wins."""
    trump: Suit | None

    def led(self, trick: Trick) -> Suit:
        return self.suit[trick[0][1]]

    def playable(self, hand: Hand, trick: Trick) -> Hand:
        """Follow the suit that was led if you can; otherwise play anything."""
        if not trick:
            return hand
        suit, following = self.suit, []
        led = suit[trick[0][1]]
        for card in hand:
            if suit[card] == led:
                following.append(card)
        return tuple(following) or hand

    def can_follow(self, hand: Hand, trick: Trick) -> bool:
        return any(self.suit[card] == self.led(trick) for card in hand)

    def power(self, card: Card) -> tuple[bool, int]:
        """A key that sorts cards from weak to strong: every trump is above every other."""
        return self.suit[card] == self.trump, self.rank[card]

    def beats(self, card: Card, best: Card) -> bool:
        """The best card so far falls to a higher one of its suit, or to a first trump."""
        suit = self.suit[card]
        if suit == self.suit[best]:
            return self.rank[card] > self.rank[best]
        return suit == self.trump

    def winning(self, trick: Trick) -> tuple[int, Card]:
        """The seat and card that take the trick as it stands."""
        best = trick[0]
        for play in trick[1:]:
            if self.beats(play[1], best[1]):
                best = play
        return best

    def voids(self, tricks: Iterable[Trick], players: int) -> list[set[Suit]]:
        """The suits that each seat has shown it lacks, by not following them."""
        lacking: list[set[Suit]] = [set() for _ in range(players)]
        for trick in tricks:
            for seat, card in trick:
                if self.suit[card] != self.led(trick):
                    lacking[seat].add(self.led(trick))
        return lacking


class Gap(NamedTuple):
    """The part of a hand or a kitty that an onlooker cannot see."""

    size: int
    voids: Collection[Suit] = ()


def deal_unseen(
    unseen: Sequence[Card], gaps: Sequence[Gap], suit: Mapping[Card, Suit], rng: Random
) -> list[list[Card]]:
    """Cards at random for each gap, none of a suit that it lacks. It succeeds whenever any such deal exists.

    The most limited gap is filled first. That makes all deals equally likely when one gap's voids include
    the next's, and nearly so otherwise.
    """
    free = list(unseen)
    dealt: list[list[Card]] = [[] for _ in gaps]

    def make_room(needy: int, asked: set[int]) -> bool:
        """Find one more card for a gap: a free one, or one from another gap that can find a replacement."""
        asked.add(needy)
        for other, cards in [(None, free), *enumerate(dealt)]:
            fitting = [card for card in cards if suit[card] not in gaps[needy].voids]
            if fitting and (other is None or (other not in asked and make_room(other, asked))):
                cards.remove(card := rng.choice(fitting))
                dealt[needy].append(card)
                return True
        return False

    for index, (size, voids) in sorted(enumerate(gaps), key=lambda gap: -len(gap[1].voids)):
        fitting = [card for card in free if suit[card] not in voids] if voids else free
        dealt[index] += rng.sample(fitting, min(size, len(fitting)))
        for card in dealt[index]:
            free.remove(card)
        while len(dealt[index]) < size:
            if not make_room(index, set()):
                raise ValueError("No deal of the unseen cards fits these voids.")
    return dealt
