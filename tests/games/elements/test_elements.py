from types import SimpleNamespace

import pytest

import fabletop
from fabletop.checker import random_game
from fabletop.core import IllegalMove
from fabletop.games.elements import playtest
from fabletop.scene import draw, to_text
from tests.kit.universal import after, dealt

HANDS = """
    F13 F12
    W2  W3
    E2  E3
"""
PLAY = "F13 W2 E2 F12 W3 E3"


@pytest.mark.parametrize("players", [2, 6])
def test_the_hands_shrink_from_eight_to_one_and_grow_again_and_the_deal_passes_left(players):
    tables = [state.facts.table for state in random_game(fabletop.load("elements", players=players), 1)]
    hands = list({table.number: table for table in tables}.values())
    assert [table.size for table in hands[:15]] == [8, 7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7, 8]
    assert [(it.dealer - hands[0].dealer) % players for it in hands] == [
        n % players for n in range(len(hands))
    ]


def test_the_dealer_may_not_bring_the_bids_to_the_number_of_tricks():
    state = dealt("elements", HANDS, "1 0")
    assert state.moves() == ("bid 0", "bid 2")
    with pytest.raises(IllegalMove, match="would add up to the hand's 2 tricks"):
        state.play("bid 1")


def test_nobody_else_is_so_bound_nor_a_dealer_when_the_bids_are_too_many_already():
    assert len(dealt("elements", HANDS, "1").moves()) == 3
    assert len(dealt("elements", HANDS, "2 1").moves()) == 3
    assert len(dealt("elements", HANDS, "1 0", uneven_bids=False).moves()) == 3


@pytest.mark.parametrize(("bids", "points"), [("2 0 1", (12, 10, 0)), ("1 0 0", (0, 10, 10))])
def test_an_exact_bid_scores_ten_and_its_number_and_any_other_nothing(bids, points):
    assert dealt("elements", HANDS, f"{bids} {PLAY}").facts.table.points == points


def test_the_bonus_is_an_option():
    assert dealt("elements", HANDS, f"2 0 1 {PLAY}", bonus=5).facts.table.points == (7, 5, 0)


def test_the_most_points_after_fifteen_hands_wins():
    assert dealt("elements", HANDS, f"2 0 1 {PLAY}", played=13).outcome is None
    outcome = dealt("elements", HANDS, f"2 0 1 {PLAY}", played=14, points=(50, 53, 61)).outcome
    assert (outcome.winners, outcome.scores) == ((1,), (62, 63, 61))


def test_after_a_tie_for_first_all_play_on_with_seven_and_then_six():
    state = dealt("elements", HANDS, f"2 0 1 {PLAY}", played=14, points=(50, 52, 0))
    assert [len(hand) for hand in state.facts.hands] == [7, 7, 7]
    assert dealt("elements", HANDS, f"2 0 1 {PLAY}", played=15, points=(50, 52, 0)).facts.table.size == 6
    assert dealt("elements", HANDS, f"2 0 1 {PLAY}", played=15, points=(52, 52, 0)).outcome.winners == (0,)


@pytest.mark.parametrize(
    ("bids", "counts"), [("2 0 0", [1, 1, 0, 0]), ("2 0 1", [1, 0, 1, 1]), ("1 1 0", [1, 0, 2, 0])]
)
def test_the_lab_counts_the_missed_bids(bids, counts):
    state = dealt("elements", HANDS, uneven_bids=False)
    ended = after(state, f"{bids} {PLAY}")
    record = SimpleNamespace(final=ended, at=lambda _: state)
    assert list(playtest.counts(record).values()) == counts


def test_the_lab_follows_the_deal_round_the_table():
    states = list(random_game(fabletop.load("elements", players=3, cards=4), 1))
    dealers = {state.facts.table.number: state.facts.table.dealer for state in states}.values()
    hands = zip(dealers, states[-1].facts.table.results, strict=True)
    counts = playtest.counts(states[-1].record())
    assert counts["Hands"] == len(dealers) >= 7
    assert counts["Bids missed by the dealer"] == sum(it.bids[seat] != it.won[seat] for seat, it in hands)


def test_the_score_sheet_explains_each_hand():
    state = dealt("elements", HANDS, f"2 0 1 {PLAY}")
    text = to_text(draw(state.view(0)), state.game)
    assert "bid 2, took 2: 10 + 2 = +12" in text
    assert "bid 1, took 0: 0" in text


@pytest.mark.parametrize("level", ["easy", "medium", "strong"])
def test_bots_bid_from_their_cards(level):
    def bid(hand):
        state = dealt("elements", f"{hand}\nW5 W6 W7 W8\nE5 E6 E7 E8")
        return int(fabletop.bot(level, 1, effort=20).choose(state.view(0))[4:])

    assert (bid("FE AW F13 F12"), bid("A1 A2 W1 E1")) == (4, 0)


@pytest.mark.parametrize("level", ["medium", "strong"])
@pytest.mark.parametrize(("bid", "card"), [(0, "W2"), (2, "W12")])
def test_bots_play_to_their_bid(level, bid, card):
    state = dealt("elements", "W9 E1 A9\nW3 E2 A8\nW12 W2 " + ("FE" if bid else "A1"), f"2 2 {bid} W9 W3")
    view = state.view(2)
    assert fabletop.bot(level, 1, effort=20).choose(view) == card
