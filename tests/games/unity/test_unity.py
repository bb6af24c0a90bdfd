import pytest

import fabletop
from fabletop.core import IllegalMove, State, Turn
from fabletop.kit.universal.deck import DECK
from fabletop.kit.universal.table import Result
from fabletop.scene import Desk, draw, present, to_text
from tests.kit.universal import after, dealt

SOUTH, WEST, NORTH, EAST = range(4)
SEVEN = """
    F13 F12 F11 F10 A1 A2 A3
    W1  W2  W3  W4  W5 W6 W7
    E1  E2  E3  E4  {}
    E5  E6  E7  E8  {}
"""
ONE = "F13\nW1\nE1\nA1"


def played_out(state):
    hands = len(state.facts.table.results)
    while len(state.facts.table.results) == hands:
        state = state.play(max(state.moves(), key=lambda card: (card[0] == "F", card[0] == "E", card)))
    return state


def took_seven(bids):
    return played_out(dealt("unity", SEVEN.format("A11 A12 A13", "A4 A5 A6"), bids))


def took_four(bids):
    return played_out(dealt("unity", SEVEN.format("A4 A5 A6", "A11 A12 A13"), bids))


def behind(points, players=4, **options):
    game = fabletop.load("unity", players=players, **options)
    return State.imagined(game, game.deal(players - 1, points, (), Turn(bytes(32))), bytes(32))


def test_bid_five_and_take_seven_for_52():
    table = took_seven("3 1 2 1").facts.table
    assert (table.results[0].won, table.points[0]) == ((4, 0, 3, 0), 52)


def test_bid_five_and_take_four_to_lose_50():
    table = took_four("3 1 2 1").facts.table
    assert (table.results[0].won, table.points[0]) == ((4, 0, 0, 3), -50)


def test_the_score_sheet_explains_each_hand():
    state = took_seven("3 0 2 1")
    text = to_text(draw(state.view(0)), state.game)
    assert "bid 5, took 7: 50 + 2 = +52" in text
    assert "bid 1, took 0: −10; West's zero held: +100" in text


@pytest.mark.parametrize(
    ("bids", "won", "blind", "points"),
    [
        ((0, 4), (0, 4), (), 140),
        ((0, 4), (0, 3), (), 60),
        ((0, 4), (1, 4), (), -59),
        ((0, 4), (1, 3), (), -60),
        ((0, 0), (0, 2), (), 2),
        ((0, 4), (0, 4), (SOUTH,), 240),
        ((0, 4), (1, 3), (SOUTH,), -160),
    ],
)
def test_a_zero_is_worth_100_either_way_a_blind_one_200_and_its_tricks_count(bids, won, blind, points):
    result = Result((bids[0], 3, bids[1], 3), (won[0], 3, won[1], 3), blind)
    assert fabletop.load("unity").gain(result, 0) == points


def test_the_stakes_are_options():
    game = fabletop.load("unity", trick=5, zero=30, blind_zero=70)
    result = Result((0, 0, 4, 2), (0, 0, 5, 8), (WEST,))
    assert (game.gain(result, 0), game.gain(result, 1)) == (51, 86)


@pytest.mark.parametrize(
    ("players", "size", "teams", "out"),
    [
        (3, 17, ((0,), (1,), (2,)), {"A1"}),
        (4, 13, ((0, 2), (1, 3)), set()),
        (6, 8, ((0, 3), (1, 4), (2, 5)), {"A1", "W1", "F1", "E1"}),
    ],
)
def test_all_but_two_cards_are_dealt_and_partners_sit_opposite(players, size, teams, out):
    game = fabletop.load("unity", players=players)
    table, hands = game.start(1).facts
    assert (game.teams, set(map(len, hands)), set(DECK) - set(game.deck)) == (teams, {size}, out)
    undealt = set(game.deck) - set(sum(hands, ()))
    assert len(undealt) == 2
    assert table.turned in undealt


def test_a_side_bids_at_most_the_tricks_there_are_and_the_dealer_may_make_them_even():
    state = dealt("unity", SEVEN.format("A4 A5 A6", "A7 A8 A9"), "5 1")
    assert state.moves() == ("bid 0", "bid 1", "bid 2")
    with pytest.raises(IllegalMove, match="partner bid 5 of the 7 tricks, so you may bid at most 2"):
        state.play("3")
    assert after(state, "0 1").facts.table.total_bid == 7


def test_only_a_side_more_than_200_behind_may_bid_blind():
    assert behind((0, 200)).facts.table.face_down == ()
    assert behind((0, 201)).facts.table.face_down == (SOUTH, NORTH)
    assert behind((0, 51), deficit=50).facts.table.face_down == (SOUTH, NORTH)
    assert behind((150, 0, 300), players=6).facts.table.face_down == (1, 4)


def test_a_blind_zero_is_declared_before_the_hand_is_in_view():
    state = behind((0, 300))
    assert state.moves(SOUTH) == ("look", "blind")
    for seat in (SOUTH, NORTH):
        view = state.view(seat)
        shown = view.to_json() + str(present(view, Desk()))
        assert not any(f'"{card}"' in shown or f"'{card}'" in shown for card in state.facts.hands[seat])
    with pytest.raises(IllegalMove, match="still face down"):
        state.play("bid 0")
    for move in ("look", "blind"):
        assert state.play(move).view(SOUTH).sight.hand == state.facts.hands[SOUTH]
        assert state.play(move).revealed


def test_one_who_bid_blind_bids_no_more_and_one_who_looked_cannot_go_blind():
    state = after(behind((0, 300)), "blind look")
    assert (state.to_act, state.facts.table.bids[SOUTH]) == ((WEST,), 0)
    with pytest.raises(IllegalMove, match="You have seen your cards"):
        after(state, "3 blind")
    assert played_out(after(state, "3 3 3")).facts.table.results[0].blind == (SOUTH,)


@pytest.mark.parametrize(
    ("points", "options", "winners"),
    [
        ((389, 0), {}, None),
        ((390, 0), {}, (SOUTH, NORTH)),
        ((390, 411), {}, (WEST, EAST)),
        ((390, 410), {}, None),
        ((0, -589), {}, None),
        ((-400, -590), {}, (SOUTH, NORTH)),
        ((0, 30), {"hands": 1}, (WEST, EAST)),
        ((0, 20), {"hands": 1}, ()),
        ((0, 0), {"target": 100}, (SOUTH, NORTH)),
    ],
)
def test_the_game_ends_at_500_or_minus_500_or_the_last_hand(points, options, winners):
    """South's side gains 110 here, and West's 90."""
    outcome = dealt("unity", ONE, "1 0 0 1 F13 W1 E1 A1", points=points, **options).outcome
    assert (outcome and outcome.winners) == winners


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_leaves_its_partners_trick_alone(level):
    state = dealt("unity", "W1 E1\nW12 E2\nW3 E3\nW13 W2", "1 1 1 1 W1 W12 W3")
    assert fabletop.bot(level, 1, effort=20).choose(state.view(EAST)) == "W2"


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_overtakes_to_save_its_partners_zero(level):
    state = dealt("unity", "W1 E1\nW12 E2\nW3 E3\nW13 W2", "1 0 1 1 W1 W12 W3")
    assert fabletop.bot(level, 1, effort=20).choose(state.view(EAST)) == "W13"


def test_a_bot_goes_blind_only_when_the_game_is_all_but_lost():
    choose = fabletop.bot("strong", 1, effort=1).choose
    assert choose(behind((0, 250)).view(SOUTH)) == "look"
    assert choose(behind((200, 460)).view(SOUTH)) == "blind"
    assert choose(behind((200, 460)).play("blind").view(NORTH)) == "look"
