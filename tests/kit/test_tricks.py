from collections import Counter
from random import Random

import pytest

from fabletop.kit.tricks import Gap, Order, deal_unseen

CARDS = [f"{suit}{rank}" for suit in "abcd" for rank in range(1, 14)]
SUIT = {card: card[0] for card in CARDS}
ORDER = Order({**SUIT, "joker": "d"}, {**{card: int(card[1:]) for card in CARDS}, "joker": 99}, "d")


def trick(cards):
    return tuple(enumerate(cards.split()))


@pytest.mark.parametrize(
    ("played", "playable"),
    [("", "a1 a9 b2 joker"), ("a5", "a1 a9"), ("a5 b3", "a1 a9"), ("c5", "a1 a9 b2 joker"), ("d2", "joker")],
)
def test_follow_suit_if_you_can(played, playable):
    assert ORDER.playable(("a1", "a9", "b2", "joker"), trick(played)) == tuple(playable.split())


@pytest.mark.parametrize(
    ("played", "winner"), [("a2 a9 a5", 1), ("a2 b13 c13", 0), ("a13 d1 a12", 1), ("a1 d13 joker d2", 2)]
)
def test_the_highest_trump_wins_or_else_the_highest_of_the_suit_led(played, winner):
    assert ORDER.winning(trick(played))[0] == winner


def test_not_following_shows_a_void():
    assert ORDER.voids([trick("a1 b1 a2"), trick("joker d1 c1"), ()], 3) == [set(), {"a"}, {"d"}]


@pytest.mark.parametrize("seed", range(40))
def test_the_unseen_cards_are_dealt_however_tight_the_voids(seed):
    rng = Random(seed)
    cards = rng.sample(CARDS, 18)
    hands = [cards[start::6] for start in range(6)]
    gaps = [Gap(3, set("abcd") - {SUIT[card] for card in hand}) for hand in hands]
    dealt = deal_unseen(cards, gaps, SUIT, rng)
    assert sorted(card for hand in dealt for card in hand) == sorted(cards)
    for hand, gap in zip(dealt, gaps, strict=True):
        assert len(hand) == 3
        assert not {SUIT[card] for card in hand} & gap.voids


def test_the_deals_that_fit_one_void_are_equally_likely():
    rng, gaps = Random(1), [Gap(1), Gap(1, "a")]
    seen = Counter(repr(deal_unseen(["a1", "b1", "c1"], gaps, SUIT, rng)) for _ in range(2000))
    assert len(seen) == 4
    assert all(430 < count < 570 for count in seen.values())


def test_voids_that_no_deal_fits_are_an_error():
    with pytest.raises(ValueError, match="No deal"):
        deal_unseen(["a1", "b1"], [Gap(1, "a"), Gap(1, "a")], SUIT, Random(1))
