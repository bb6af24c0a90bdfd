import pytest

import fabletop
from fabletop.core import IllegalMove
from fabletop.kit.universal.deck import DECK, ORDERS
from fabletop.kit.universal.faces import TONES
from fabletop.scene import Desk, draw
from tests.kit.universal import after, dealt

HANDS = """
    W9  A3 AW
    W13 W2 E5
    FE  F2 E9
"""


def bid(moves="", hands=HANDS, **more):
    return dealt("elements", hands, f"0 0 0 {moves}", **more)


def test_four_suits_of_thirteen_and_two_universals():
    assert len(set(DECK)) == 54
    assert {card for card in DECK if not card[1].isdigit()} == {"AW", "FE"}


def test_air_is_gold_water_blue_fire_red_and_earth_black():
    air, water, fire, earth = (tuple(bytes.fromhex(TONES[suit].body[1:])) for suit in "AWFE")
    assert min(air[:2]) > 5 * air[2]
    assert water[2] > 1.5 * max(water[:2])
    assert fire[0] > 3 * max(fire[1:])
    assert max(earth) < 50


@pytest.mark.parametrize(("trump", "best"), [("A", "AW FE"), ("W", "AW FE"), ("F", "FE AW"), ("E", "FE AW")])
def test_the_universals_head_the_trumps_and_the_trumps_own_is_higher(trump, best):
    order = ORDERS[trump]
    trumps = sorted((card for card in DECK if order.suit[card] == trump), key=order.rank.get, reverse=True)
    assert trumps[:4] == [*best.split(), f"{trump}13", f"{trump}12"]


def test_the_turned_card_names_trumps_and_is_in_no_hand():
    for seed in range(20):
        table, hands = fabletop.load("elements", players=6).start(seed).facts
        assert table.trump == (table.turned[0] if table.turned[1].isdigit() else None)
        assert len({table.turned, *sum(hands, ())}) == 49


def test_the_dealer_picks_a_suit_of_a_turned_universal():
    state = dealt("elements", "W9\nW13\nF2", turned="AW")
    assert (state.to_act, state.moves()) == ((2,), ("trump air", "trump water"))
    with pytest.raises(IllegalMove, match="picks one of its suits"):
        state.play("trump fire")
    state = state.play("trump water")
    assert (state.facts.table.trump, state.to_act) == ("W", (0,))


def test_the_dealers_left_bids_first_and_leads_first():
    state = dealt("elements", HANDS)
    assert [after(state, moves).to_act for moves in ("", "0", "0 0", "0 0 0")] == [(0,), (1,), (2,), (0,)]


def test_follow_suit_if_you_can_and_otherwise_play_anything():
    assert bid("W9").moves() == ("W13", "W2")
    assert bid("W9 W2").moves() == ("E9", "F2", "FE")


def test_the_highest_of_the_suit_led_wins_and_leads_next():
    assert bid("W9 W13 E9").to_act == (1,)
    assert bid("A3 W13 E9").to_act == (0,)


def test_the_smallest_trump_beats_any_other_suit():
    assert bid("W9 W13 F2").facts.table.won == (0, 0, 1)


def test_a_universal_follows_as_a_trump_and_not_as_its_colours():
    assert bid("AW").moves() == ("E5", "W13", "W2")
    assert bid("AW W2").moves() == ("F2", "FE")
    assert bid("AW W2 FE").facts.table.won == (0, 0, 1)
    assert bid("W9 W13 E9 W2 F2").moves() == ("A3", "AW")


@pytest.mark.parametrize(
    ("moves", "move", "why"),
    [
        ("", "W9", "Everyone bids before"),
        ("", "bid 4", "more tricks than the hand has, which is 3"),
        ("", "blind", "You have seen your cards"),
        ("0 0 0", "bid 1", "bidding is over"),
        ("0 0 0", "E13", "do not hold the 13 of Earth"),
        ("0 0 0 W9", "E5", "follow Water, since you can"),
        ("0 0 0 AW W2", "E9", "a universal counts as a trump"),
    ],
)
def test_a_refusal_says_why(moves, move, why):
    with pytest.raises(IllegalMove, match=why):
        dealt("elements", HANDS, moves).play(move)


@pytest.mark.parametrize(("typed", "move"), [("9w", "W9"), ("w9", "W9"), ("aw", "AW")])
def test_other_spellings(typed, move):
    assert bid().play(typed).step.move == move


def test_no_imagined_deal_gives_a_suit_to_one_who_has_shown_a_void():
    state = bid("W9 W13 E9")
    for seed in range(40):
        assert not any(card[0] == "W" for card in state.game.imagine(state.view(0), seed).facts.hands[2])


@pytest.mark.parametrize("players", [3, 4, 6])
def test_every_card_and_bid_is_a_thumbs_width_from_the_next_on_a_phone(players):
    state = fabletop.load("unity", players=players).start(3)
    scene = draw(state.view(state.to_act[0]), Desk("tall"))
    things = [thing for thing in scene.things() if thing.choice]
    assert len(things) == 2 * state.facts.table.size + 1
    for index, thing in enumerate(things):
        assert 0 <= thing.x - thing.w * thing.scale / 2 < thing.x + thing.w * thing.scale / 2 <= 390
        assert all(max(abs(thing.x - it.x), abs(thing.y - it.y)) >= 39 for it in things[:index])
