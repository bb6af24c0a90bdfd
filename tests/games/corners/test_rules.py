import pytest

import fabletop
from fabletop.checker import random_game
from fabletop.coach.advice import why_not
from fabletop.core import IllegalMove, State
from fabletop.games.corners.deck import DECK, ORDERS
from fabletop.games.corners.table import Deal, Table
from fabletop.scene import draw, to_text

SOUTH, WEST, NORTH, EAST = range(4)
MIXED = """
    JH AH AC KC 9S
    JD KD QC TS QS
    QH AD TD AS 9C
    KH TH 9D KS TC
"""
UNBEATABLE = """
    JH JD AH KH QH
    9C TC JC QC KC
    9S TS JS QS KS
    9D TD QD KD AD
"""


def corners(hands=MIXED, moves="", points=(0, 0), **options):
    """South's, West's, North's and East's cards. East dealt, and turned up the Nine of hearts."""
    held = tuple(tuple(sorted(hand.split())) for hand in hands.strip().splitlines())
    facts = Deal(Table(dealer=EAST, turned="9H", seat=SOUTH, points=points), held)
    state = State.imagined(fabletop.load("corners", **options), facts, bytes(32))
    for move in filter(None, moves.split(", ")):
        state = state.play(move)
    return state


def played_out(state):
    hands = len(state.facts.table.results)
    while len(state.facts.table.results) == hands:
        state = state.play(state.moves(state.to_act[0])[0])
    return state


HEARTS = "order, discard TC"
TURNED_DOWN = "pass, pass, pass, pass"


def test_five_each_from_a_deck_of_nines_to_aces_and_the_dealers_left_speaks_first():
    facts = fabletop.load("corners").start(1).facts
    assert len(DECK) == 24
    assert [len(hand) for hand in facts.hands] == [5] * 4
    assert len({facts.table.turned, *sum(facts.hands, ())}) == 21
    assert facts.table.seat == (facts.table.dealer + 1) % 4


@pytest.mark.parametrize(
    ("trump", "suit", "ranking"),
    [("H", "H", "JH JD AH KH QH TH 9H"), ("H", "D", "AD KD QD TD 9D"), ("H", "S", "AS KS QS JS TS 9S"),
     ("C", "C", "JC JS AC KC QC TC 9C")],
)  # fmt: skip
def test_the_bowers_head_the_trumps(trump, suit, ranking):
    order = ORDERS[trump]
    cards = [card for card in DECK if order.suit[card] == suit]
    assert sorted(cards, key=order.rank.get, reverse=True) == ranking.split()


def test_the_dealer_takes_an_ordered_card_and_discards_in_secret():
    assert corners(moves="order").to_act == (EAST,)
    state = corners(moves=HEARTS)
    assert set(state.facts.hands[EAST]) == {"KH", "TH", "9H", "9D", "KS"}
    assert state.to_act == (SOUTH,)
    assert state.events(EAST)[0].text == "East discarded the Ten of clubs."
    for seat in (SOUTH, WEST, NORTH, None):
        assert state.events(seat)[0].text == "East discarded a card."
        assert "TC" not in state.view(seat).to_json()


def test_in_the_second_round_any_other_suit_may_be_called():
    moves = corners(moves=TURNED_DOWN, going_alone=False).moves(SOUTH)
    assert moves == ("call clubs", "call diamonds", "call spades", "pass")
    table = corners(moves=f"{TURNED_DOWN}, pass, call spades").facts.table
    assert (table.contract, table.stage, table.seat) == ((WEST, "S", False), "play", SOUTH)


def test_the_left_bower_takes_a_trick_from_the_ace_and_its_player_leads():
    state = corners(moves=f"{HEARTS}, AH, JD, QH, KH")
    assert state.to_act == (WEST,)
    assert state.revealed
    assert len(state.events(SOUTH)[-1].view.sight.table.trick) == 4


def test_a_low_trump_beats_an_ace():
    assert corners(moves=f"{HEARTS}, AC, QC, 9C, 9H").to_act == (EAST,)


def test_a_lone_makers_partner_sits_out():
    state = corners(moves="order alone, discard TC, AC, QC")
    assert state.to_act == (EAST,)
    assert len(state.play("9D").facts.table.taken) == 1
    assert corners(moves="pass, pass, order alone, discard TC").to_act == (WEST,)


def test_a_dealer_who_sits_out_leaves_the_turned_card():
    state = corners(moves="pass, order alone")
    assert (state.facts.table.stage, state.to_act) == ("play", (SOUTH,))
    assert "9H" not in state.facts.hands[EAST]


@pytest.mark.parametrize(
    ("moves", "options", "points"),
    [
        ("order", {}, (2, 0)),
        ("order alone", {}, (4, 0)),
        ("pass, order", {}, (2, 0)),
        ("pass, order alone", {}, (2, 0)),
        ("order", {"march": 3}, (3, 0)),
        ("order alone", {"lone_march": 5}, (5, 0)),
        ("pass, order", {"euchre": 3}, (3, 0)),
    ],
)
def test_a_march_scores_two_or_four_alone_and_a_euchre_two(moves, options, points):
    table = played_out(corners(UNBEATABLE, moves, **options)).facts.table
    assert (table.points, table.dealer) == (points, SOUTH)


def test_every_count_of_tricks_scores_as_the_rules_say():
    game = fabletop.load("corners")
    results = [it for seed in range(60) for it in random_game(game, seed)[-1].facts.table.results]
    scored = {(it.tricks, it.contract.alone, it.side == it.contract.maker % 2, it.points) for it in results}
    assert scored == {
        *((tricks, alone, False, 2) for tricks in (0, 1, 2) for alone in (False, True)),
        *((tricks, alone, True, 1) for tricks in (3, 4) for alone in (False, True)),
        (5, False, True, 2),
        (5, True, True, 4),
    }


def test_ten_points_win_for_the_partnership():
    assert played_out(corners(UNBEATABLE, "order", points=(7, 9))).outcome is None
    state = played_out(corners(UNBEATABLE, "order", points=(8, 9)))
    assert (state.outcome.winners, state.outcome.scores) == ((SOUTH, NORTH), (10, 9, 10, 9))
    assert state.events(WEST)[-1].text == "South and North took all five tricks and scored 2 points."


@pytest.mark.parametrize(
    ("before", "move", "reason"),
    [
        ("", "call spades", "only hearts can be trumps"),
        ("", "JH", "Trumps must be made"),
        (TURNED_DOWN, "call hearts", "turned hearts down"),
        (TURNED_DOWN, "order", "turned hearts down"),
        (f"{TURNED_DOWN}, pass, pass, pass", "pass", "the dealer must call"),
        ("order", "discard 9H", "just picked up"),
        ("order", "TC", "say 'discard TC'"),
        (HEARTS, "pass", "bidding is over"),
        (HEARTS, "AS", "do not hold the Ace of spades"),
        (HEARTS, "discard AC", "Only a dealer"),
        (f"{HEARTS}, AC", "KD", "must follow clubs, since you can"),
        (f"{HEARTS}, AH", "KD", "must follow hearts: the Jack of diamonds is the left bower"),
        (
            f"{HEARTS}, 9S, TS, AS, KS, AD, 9D, AH",
            "JD",
            "must follow diamonds: the Jack of diamonds is the left",
        ),
    ],
)
def test_a_refusal_says_why(before, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        corners(moves=before).play(move)


def test_going_alone_can_be_barred():
    with pytest.raises(IllegalMove, match="Nobody may go alone"):
        corners(going_alone=False).play("order alone")


@pytest.mark.parametrize("text", ["discard 10c", "Discard tc", "discard 10♣"])
def test_a_card_may_be_spelled_as_people_do(text):
    assert corners(moves="order").play(text).step.move == "discard TC"


def test_no_imagined_deal_forgets_a_void_or_the_turned_card():
    state = corners(moves=f"{HEARTS}, AC, QC, 9C, 9D")
    twins = [state.game.imagine(state.view(SOUTH), seed).facts for seed in range(50)]
    for twin in twins:
        assert "9H" in twin.hands[EAST]
        assert not any(card.endswith("C") for card in twin.hands[EAST])
        assert len({*sum(twin.hands, ()), twin.discard, "AC", "QC", "9C", "9D"}) == 21
    assert len({twin.hands for twin in twins}) > 40


def test_a_card_that_was_turned_down_is_imagined_in_no_hand():
    state = corners(moves=TURNED_DOWN)
    for seed in range(30):
        assert "9H" not in sum(state.game.imagine(state.view(None), seed).facts.hands, ())


def test_the_table_says_who_made_what_and_why_a_card_is_barred():
    state = corners(moves=f"{HEARTS}, AH")
    scene = draw(state.view(WEST))
    assert "Trumps: hearts, made by South" in to_text(scene, state.game)
    assert scene.prompt == "Your turn: follow hearts."
    assert "left bower" in why_not(state.view(WEST), ["KD"])


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_bots_bid_from_their_cards(level):
    bot = fabletop.bot(level, 1, effort=30)
    assert bot.choose(corners(UNBEATABLE).view(SOUTH)) == "order alone"
    assert bot.choose(corners(UNBEATABLE, "pass").view(WEST)) == "pass"


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_bots_do_not_trump_a_partners_ace(level):
    view = corners(moves=f"{HEARTS}, 9S, TS, AS, KS, AD, 9D").view(SOUTH)
    assert fabletop.bot(level, 1, effort=30).choose(view) in ("AC", "KC")


def test_strong_beats_random():
    game = fabletop.load("corners")
    for seed in range(10):
        state, ours = game.start(seed), game.teams[seed % 2]
        bots = [
            fabletop.bot("strong" if seat in ours else "random", seed + seat, effort=8) for seat in range(4)
        ]
        while state.to_act:
            state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
        assert state.outcome.winners == ours


def test_the_tricks_are_counted_to_those_who_won_them():
    state, seen = fabletop.load("corners").start(1), set()
    while state.to_act:
        state = state.play(state.moves()[0])
        table = state.facts.table
        assert table.winners() == [table.order.winning(trick)[0] for trick in table.taken]
        seen.add(len(table.taken))
    assert seen == {0, 1, 2, 3, 4, 5}
