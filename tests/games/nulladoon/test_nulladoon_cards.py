"""The trick and the argument."""

import pytest

from fabletop.core import IllegalMove
from fabletop.games.nulladoon.argument import CLAIMS, truths
from fabletop.games.nulladoon.box import opened
from fabletop.games.nulladoon.spoils import granted
from fabletop.games.nulladoon.table import Boons
from tests.games.nulladoon.fields import BLUE, RED, after, field, health, rolled

ARMIES = "b3 n5 / . / . / B2 N5"
# What changes when Red takes the card. Health is named by square: Red has a1 and b1, and Blue a4 and b4.
CARDS = {
    "axes 1": {"b1": -1},
    "axes 2": {"red points": -1},
    "axes 3": {"red attack": 1},
    "axes 4": {"b4": -1},
    "axes 5": {"blue arguments": 1},
    "axes 6": {"red points": -2},
    "shields 1": {"blue attack": 1},
    "shields 2": {"red points": 1},
    "shields 3": {"red points": -2},
    "shields 4": {"red defence": 1},
    "shields 5": {"red points": -1, "a1": 1},
    "shields 6": {"red points": -1, "blue move": 1},
    "tracks 1": {"red points": -3},
    "tracks 2": {"red move": 1},
    "tracks 3": {"blue defence": 1},
    "tracks 4": {"red points": 2},
    "tracks 5": {"blue points": 1},
    "tracks 6": {"red points": -2, "red order": 1},
    "herbs 1": {"b1": -2},
    "herbs 2": {"red arguments": 1},
    "herbs 3": {"a1": 1},
    "herbs 4": {"a4": 2},
    "herbs 5": {"blue points": -1},
    "herbs 6": {"red points": -2, "a1": 2},
}
BOONS = {
    "axes": {"red attack": 2},
    "shields": {"red defence": 2},
    "tracks": {"red move": 1},
    "herbs": {"a1": 2},
}


def trick(red, blue, diagram=ARMIES):
    return field(diagram, hands=(red, blue), table={"stage": "trick"})


def measures(state):
    table, found = state.facts.table, {square: health(state, square) for square in ("a1", "b1", "a4", "b4")}
    for seat, side in enumerate(("red", "blue")):
        counts = table.boons[seat]._asdict() | {
            "points": table.points[seat],
            "arguments": table.arguments[seat],
        }
        found |= {f"{side} {name}": count for name, count in counts.items()}
    return found


def test_every_card_has_a_case():
    assert CARDS.keys() == opened(None).cards.keys()


@pytest.mark.parametrize("card", CARDS)
def test_the_taker_gets_the_boon_of_the_suit_led_and_what_both_cards_bring(card):
    thrown = "axes 2" if card.startswith("tracks") else "tracks 1"
    before = trick(card, thrown)
    expected = measures(before)
    for changes in (BOONS[card.split()[0]], CARDS[card], CARDS[thrown]):
        for name, change in changes.items():
            expected[name] += change
    assert measures(after(before, f"play {card}", f"play {thrown}")) == expected


def test_follow_suit_if_you_can():
    state = trick("axes 2, herbs 1", "axes 1, tracks 6")
    assert state.play("play axes 2").moves() == ("play axes 1",)
    assert len(state.play("play herbs 1").moves()) == 2
    with pytest.raises(IllegalMove, match="must follow Axes"):
        after(state, "play axes 2", "play tracks 6")
    with pytest.raises(IllegalMove, match="do not hold the 6 of Axes"):
        state.play("play axes 6")


def test_the_higher_card_moves_first_and_the_loser_leads_next_when_the_boon_has_lapsed():
    state = after(trick("axes 2, herbs 1", "axes 3, tracks 6"), "play axes 2", "play axes 3")
    assert (state.to_act, state.facts.table.boons[BLUE].attack) == ((BLUE,), 3)
    state = after(state, *["pass"] * 4)
    assert (state.to_act, state.facts.table.boons) == ((RED,), (Boons(), Boons()))


def test_boons_reach_the_battle():
    state = field("N . . . n", table={"boons": (Boons(attack=1, move=1), Boons(defence=2))})
    assert rolled(state, "a1-d1xe1").facts.table.combat.modifiers == (3, 3)
    assert after(trick("tracks 6", "axes 2"), "play tracks 6", "play axes 2").facts.table.orders == (3, 2)


def test_empty_hands_are_dealt_five_more():
    state = after(trick("axes 2", "axes 3"), "play axes 2", "play axes 3", *["pass"] * 4)
    assert len({*state.facts.hands[RED], *state.facts.hands[BLUE]}) == 10


def test_a_card_neither_destroys_nor_heals_past_whole():
    state = field("N1 n")
    box, table = state.game.box, state.facts.table
    assert granted(box, table, RED, box.cards["herbs 1"].taken[0]) == table
    assert granted(box, table, BLUE, box.suits["herbs"].boon) == table


def test_no_imagined_hand_holds_a_suit_that_was_not_followed_or_a_card_that_is_gone():
    state = after(
        trick("axes 2, herbs 1, herbs 2", "tracks 1, tracks 2, tracks 3"), "play axes 2", "play tracks 1"
    )
    imagined = {
        card for seed in range(80) for card in state.game.imagine(state.view(RED), seed).facts.hands[BLUE]
    }
    assert {card.split()[0] for card in imagined} == {"shields", "tracks", "herbs"}
    assert not imagined & {"tracks 1", "herbs 1", "herbs 2"}


DEBATE = """
    .  .  .  . . . . G
    .  .  .  . . . . .
    .  .  .  . . . . .
    .  .  .  . . . . .
    .  .  .  . . . . .
    S^ s4 p4 . . . . .
    A^ P^ .  . . . . L^
"""


def argued(dice, red, blue, **options):
    state = rolled(field(DEBATE, arguments=(3, 3), **options), "a2xb2", *dice).play("argue")
    return state.play(f"claim {red}", RED).play(f"claim {blue}", BLUE)


def test_a_claim_is_as_strong_as_it_is_true_up_to_three():
    state = rolled(field(DEBATE, arguments=(3, 3)), "a2xb2", 1, 6)
    red, blue = (truths(state.game.box, state.game.options, state.facts.table, seat) for seat in (RED, BLUE))
    assert red == {"ground": 3, "numbers": 3, "fallen": 1, "daring": 1, "wounds": 0}
    assert blue == {"ground": 0, "numbers": 2, "fallen": 3, "daring": 2, "wounds": 2}


def test_a_norren_argues_its_own_fight_better():
    def ground(diagram):
        state = rolled(field(diagram, arguments=(3, 3)), "a1xb1", 1, 6)
        return truths(state.game.box, state.game.options, state.facts.table, RED)["ground"]

    assert (ground("N s"), ground("S s N")) == (2, 0)


@pytest.mark.parametrize(("dice", "asked"), [((1, 6), RED), ((2, 2), None), ((4, 1), BLUE)])
def test_an_attacker_who_misses_may_argue_and_so_may_a_defender_about_to_fall(dice, asked):
    table = rolled(field(DEBATE, arguments=(1, 1)), "a2xb2", *dice).facts.table
    assert (table.seat if table.stage == "dispute" else None) == asked
    assert rolled(field(DEBATE), "a2xb2", *dice).facts.table.stage == "order"


def test_accepting_lets_the_dice_stand_and_costs_nothing():
    state = rolled(field(DEBATE, arguments=(3, 3)), "a2xb2", 6, 1).play("accept")
    assert (health(state, "b2"), state.facts.table.arguments) == (None, (3, 3))


@pytest.mark.parametrize(
    ("dice", "red", "blue", "left", "points"),
    [
        ((1, 6), "ground", "daring", 1, (1, 0)),
        ((1, 6), "wounds", "fallen", 4, (0, 1)),
        ((1, 6), "ground", "fallen", 4, (0, 0)),
        ((6, 1), "ground", "fallen", None, (3, 0)),
        ((6, 1), "ground", "numbers", 4, (0, 1)),
        ((6, 1), "daring", "fallen", None, (4, 0)),
    ],
)
def test_the_stronger_claim_scores_and_changes_the_combat(dice, red, blue, left, points):
    state = argued(dice, red, blue)
    assert (health(state, "b2"), state.facts.table.points) == (left, points)
    assert state.facts.table.arguments == ((2, 3) if dice == (1, 6) else (3, 2))


def test_each_claim_answers_one_and_is_answered_by_one():
    assert sorted(claim.answers for claim in CLAIMS.values()) == sorted(CLAIMS)
    assert not any(CLAIMS[claim.answers].answers == word for word, claim in CLAIMS.items())


def test_the_answer_and_the_sway_are_options():
    assert health(argued((6, 1), "ground", "numbers", answer=0), "b2") is None
    assert health(argued((1, 6), "ground", "daring", sway=1), "b2") == 3


def test_claims_are_picked_at_once_and_in_secret():
    state = rolled(field(DEBATE, arguments=(3, 3)), "a2xb2", 1, 6).play("argue")
    assert state.to_act == (RED, BLUE)
    picks = [state.play(move, RED) for move in state.moves(RED)]
    for onlooker in (BLUE, None):
        assert len({(it.view(onlooker).to_json(), *map(str, it.events(onlooker))) for it in picks}) == 1
