import tomllib
from collections import Counter
from pathlib import Path

import pytest

import fabletop
from fabletop import IllegalMove
from fabletop.checker import random_game
from fabletop.games import knights_oaths
from fabletop.games.knights_oaths.facts import LOOP
from fabletop.games.knights_oaths.honour import pool
from fabletop.games.knights_oaths.story import story
from fabletop.scene import draw, to_text
from tests.games.knights_oaths.setups import CARDS, GAME, knight, meeting, play, quest, state

TROLL = "the-bridge-troll"  # Face: 3 dice, need 2. Flee: 2, need 1. Fell: 4, need 2.


@pytest.mark.parametrize(("oaths", "complex"), [(1, {0}), (2, {0}), (3, {1}), (4, {2}), (5, {2, 3})])
def test_the_draft_gives_one_core_no_shared_dichotomy_and_complex_oaths_by_the_table(oaths, complex):
    game, counts = fabletop.load("knights-oaths", players=4, oaths=oaths, rounds=5), set()
    for seed in range(12):
        for sworn in random_game(game, seed)[-1].facts.knights:
            cards = [CARDS.oaths[id] for id in sworn.oaths]
            assert (len(cards), sum(it.core for it in cards)) == (oaths, 1)
            assert max(Counter(it.dichotomy or it.id for it in cards).values()) == 1
            counts.add(sum(it.worth < 0 for it in cards))
    assert counts == complex


def test_the_loop_has_four_kinds_of_square():
    assert Counter(LOOP) == {".": 8, "i": 6, "t": 6, "c": 12}
    assert play(quest(), "ride", dice=(2,)).knights[0] == knight(square=2)
    assert len(play(quest(), "ride", dice=(1,)).knights[0].hand) == 1
    assert play(quest(), "ride", "go 4", dice=(4,), card="a-pit").knights[0].marks == 1
    assert play(quest(), "ride", dice=(3,), card=TROLL).encounter.card == TROLL


def test_a_fourth_item_means_dropping_one_unless_a_card_made_room():
    hand = ("after-you", "barn-door", "boar-spear")
    laden = state(play(quest(knight(hand=hand)), "ride", dice=(1,)))
    assert (laden.to_act, len(laden.moves(0))) == ((0,), 4)
    assert laden.play("drop barn-door").to_act == (1,)
    assert state(play(quest(knight(hand=hand, room=1)), "ride", dice=(1,))).to_act == (1,)


def test_dice_succeed_on_four_five_and_six():
    assert play(meeting(TROLL), "face", dice=(4, 6, 1)).vanished == (3,)
    assert play(meeting(TROLL), "face", dice=(3, 6, 3)).vanished == ()


@pytest.mark.parametrize("way", ["face", "fell"])
def test_a_challenge_faced_or_felled_vanishes_and_is_not_replaced(way):
    after = play(play(meeting(TROLL), way), "ride", dice=(3,))
    assert (after.standing, after.encounter, after.knights[1].square) == ((), None, 3)


def test_a_challenge_fled_is_set_and_another_knight_may_stop_early_to_meet_it():
    rolled = play(play(meeting(TROLL), "flee"), "ride", dice=(5,))
    assert state(rolled).moves(1) == ("go 3", "go 5")
    assert play(rolled, "go 3").encounter.card == TROLL


def test_a_knight_may_stop_early_at_a_new_challenge_but_not_where_one_has_vanished():
    rolled = play(quest(knight(square=4)), "ride", dice=(6,))
    assert state(rolled).moves(0) == ("go 2", "go 4", "go 6")
    assert play(rolled, "go 4", card=TROLL).encounter[:2] == (TROLL, 8)
    assert state(rolled._replace(vanished=(6,))).moves(0) == ("go 4", "go 6")


@pytest.mark.parametrize(
    ("square", "kept"),
    [(6, [(15, 0), (0, -10), (0, -10)]), (8, [(0, 0), (15, 0), (0, -10)]), (3, [(0, 0)] * 3)],
)
def test_oaths_about_stopping_care_only_for_a_set_challenge(square, kept):
    sworn = knight("finish-what-they-began", "pass-by-no-peril", square=4)
    rolled = play(quest(sworn, standing=((square, TROLL),)), "ride", dice=(6,))
    assert [play(rolled, f"go {far}").knights[0].kept for far in (2, 4, 6)] == kept


def test_a_defeat_costs_an_item_or_a_mark_and_the_challenge_stays():
    beaten = play(meeting(TROLL, knight(hand=("barn-door",))), "flee", dice=(1,))
    assert state(beaten).moves(0) == ("bear", "pay barn-door")
    paid, marked = play(beaten, "pay barn-door"), play(beaten, "bear")
    assert [(it.knights[0].marks, len(it.knights[0].hand)) for it in (paid, marked)] == [(0, 0), (1, 1)]
    assert paid.standing == ((3, TROLL),)


def test_three_marks_send_a_knight_to_the_start_with_marks_and_lap_cleared():
    after = play(meeting(TROLL, knight(square=3, marks=2, lapped=True)), "fell", dice=(1,)).knights[0]
    assert (after.square, after.marks, after.lapped) == (0, 0, False)


def test_a_sixth_set_challenge_takes_the_oldest_ones_marker():
    five = tuple(zip((6, 11, 15, 18, 22), (card.id for card in CARDS.challenge[-5:]), strict=True))
    after = play(quest(standing=five), "ride", "flee", dice=(3, 6), card=TROLL)
    assert after.standing == (*five[1:], (3, TROLL))


def test_a_pool_holds_one_to_six_dice_and_the_odds_are_exact():
    encounter = meeting(TROLL).encounter
    assert [pool(CARDS, encounter._replace(extra=(it,) * 3), "face").dice for it in (-9, 0, 9)] == [1, 3, 6]
    assert pool(CARDS, encounter, "fell").chance == 11 / 16
    assert pool(CARDS, encounter._replace(knacks=("luck", "reroll")), "flee").chance == pytest.approx(80 / 81)


def test_reroll_luck_ease_and_shield_change_the_roll():
    def attempt(item, *dice):
        return play(meeting(TROLL, knight(hand=(item,))), f"use {item}", "face", dice=dice)

    assert attempt("second-thoughts", 1, 1, 1, 6).vanished == (3,)
    assert attempt("round-of-ale", 3).vanished == (3,)
    assert attempt("travelling-herald", 4, 1).vanished == (3,)
    assert attempt("padded-underthings", 1).knights[0].marks == 0


def test_everyone_with_any_item_is_asked_at_once_and_in_secret():
    start = meeting(TROLL, knight(hand=("barn-door",)), knight(hand=("shouted-advice",)))
    asked = state(start).play("fell")
    assert (asked.moves(0), asked.moves(1)) == (("pass",), ("pass", "use shouted-advice"))
    assert asked.play("pass", 1).view(0) == asked.play("use shouted-advice", 1).view(0)
    assert "shouted" not in asked.view(0).to_json() + asked.view(None).to_json()
    aided = asked.play("use shouted-advice", 1).play("pass", 0)
    assert len(aided.step.chance) == 4 + 2


@pytest.mark.parametrize(
    ("facts", "move", "reason"),
    [
        (quest(), "enter", "full lap"),
        (quest(), "use barn-door", "do not hold"),
        (quest(knight(hand=("barn-door",))), "use barn-door", "against a trap or an item aimed at you"),
        (quest(knight(hand=("amended-map",)), attacked=True), "use amended-map 2", "once in your turn"),
        (
            quest(knight("live-to-tell-it", "brother-in-arms"), stage="draft"),
            "swear show-no-back",
            "Dichotomy",
        ),
        (quest(stage="draft"), "swear ride-alone", "must be core"),
    ],
)
def test_a_refusal_says_why(facts, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        state(facts).play(move)


def test_oaths_score_the_choice_and_its_result():
    sworn = knight("never-ask-the-odds", "words-before-swords", "never-parley")
    assert play(meeting(TROLL, sworn), "face").knights[0].kept == (10, 10, -5)
    assert play(meeting(TROLL, sworn), "face", dice=(1,)).knights[0].kept == (10, 0, -5)
    assert play(meeting(TROLL, sworn), "fell").knights[0].kept == (0, 0, 0)


def test_a_lap_opens_the_centre_and_the_final_challenge_gives_fifty_and_a_bonus_to_all():
    assert play(quest(knight(square=30)), "ride", "go 2", dice=(2,)).knights[0].lapped
    after = play(meeting(TROLL, theirs=knight(lapped=True)), "fell", "enter", "fell", card="the-usurper")
    outcome = GAME.judge(after)
    assert (outcome.winners, outcome.scores) == ((1,), (5, 55))
    assert story(CARDS, after.knights[0]) == "Felled the Bridge Troll."


@pytest.mark.parametrize(("way", "face"), [("fell", 1), ("flee", 6)])
def test_a_final_challenge_that_is_not_resolved_waits_for_anyone(way, face):
    lapped = knight(lapped=True)
    failed = play(quest(lapped, lapped), "enter", way, dice=(face,), card="the-usurper")
    assert play(failed, "enter").encounter.card == "the-usurper"


def test_a_tie_goes_to_the_lowest_hand_and_forty_rounds_end_the_journey():
    last = quest(knight(hand=("mirror-polish",)), knight(hand=("moth-in-a-box", "mislaid-rake")), round=40)
    assert GAME.judge(play(last, "ride", dice=(2,))) is None
    assert GAME.judge(play(last, "ride", "ride", dice=(2,))).winners == (1,)


def test_the_table_shows_the_odds_and_what_each_oath_would_give_or_take():
    view = state(meeting(TROLL, knight("never-ask-the-odds", "show-no-back"))).view(0)
    text = to_text(draw(view), GAME)
    assert "Face: 3 dice, need 2, 50%. +10 Never Ask the Odds" in text
    assert "Flee: 2 dice, need 1, 75%. −10 Show No Back" in text


def test_the_diagram_on_the_rules_page_shows_a_challenge_with_oaths_at_stake():
    page = Path(knights_oaths.__file__).with_name("rules.md").read_text(encoding="utf-8")
    diagram = tomllib.loads(page.split("```diagram")[1].split("```")[0])
    now = GAME.start(diagram["seed"])
    for move in diagram["moves"]:
        now = now.play(move)
    assert "50%. +15 Courtly to a Fault" in to_text(draw(now.view(0)), GAME)


def test_a_bot_takes_the_worse_odds_because_of_its_oath():
    def choice(*oaths):
        view = state(meeting("the-black-knights-intern", knight(*oaths))).view(0)
        way = fabletop.bot("strong", 1, effort=300).choose(view)
        return way, pool(CARDS, view.sight.encounter, way).chance

    assert choice() == ("fell", 0.875)
    assert choice("never-ask-the-odds") == ("face", 0.5)


def test_a_bot_leaves_the_final_challenge_alone_when_resolving_it_would_lose():
    def ends_it(rival):
        facts = play(quest(knight(lapped=True), knight(renown=rival)), "enter", card="the-usurper")
        return fabletop.bot("medium", 1, effort=25).choose(state(facts).view(0)) != "flee"

    assert (ends_it(30), ends_it(70)) == (True, False)


def test_strong_beats_random():
    wins = 0
    for seed in range(20):
        now, bots = GAME.start(seed), [fabletop.bot(level, seed, effort=15) for level in ("strong", "random")]
        while now.to_act:
            now = now.play(bots[now.to_act[0]].choose(now.view(now.to_act[0])), now.to_act[0])
        wins += now.outcome.winners == (0,)
    assert wins >= 15
