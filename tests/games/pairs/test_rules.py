from collections import Counter

import pytest

import fabletop
from fabletop.checker import random_game
from fabletop.core import BadOption, IllegalMove, State
from fabletop.games.pairs.rules import DECK, Table, cards_left, odds_of_pairing
from fabletop.scene import Desk, draw, to_text


def pairs(stacks, scored=None, **given):
    """Stacks and scored cards as "5 9 | 3", with the first seat to play."""

    def cards(text):
        return tuple(tuple(map(int, stack.split())) for stack in text.split("|"))

    stacks = cards(stacks)
    scored = cards(scored) if scored else ((),) * len(stacks)
    unseen = Counter(DECK) - Counter(card for stack in stacks + scored for card in stack)
    facts = {name: given.pop(name) for name in Table._fields if name in given}
    table = Table(stacks, scored, tuple(unseen.elements()), burnt=5)._replace(**facts)
    return State.imagined(fabletop.load("pairs", players=len(stacks), **given), table, bytes(32))


def dealing(cards, unseen=DECK):
    """The chance outcomes that deal these cards."""
    unseen = list(unseen)
    for card in cards:
        yield unseen.index(card)
        unseen.remove(card)


def play(state, move, *cards):
    return state.replay(move, chance=dealing(cards, state.facts.unseen))


def start(*cards, **options):
    return fabletop.load("pairs", **options).restart(bytes(32), None, dealing(cards))


def test_the_deck_has_as_many_of_each_rank_as_the_rank():
    assert Counter(DECK) == {rank: rank for rank in range(1, 11)}


def test_five_are_burnt_each_is_dealt_one_and_the_lowest_starts():
    state = start(9, 4, 6, players=3)
    assert state.facts.stacks == ((9,), (4,), (6,))
    assert state.to_act == (1,)
    assert cards_left(state.facts) == 55 - 5 - 3


def test_those_tied_for_low_take_more_until_the_tie_breaks():
    state = start(4, 6, 4, 9, 9, 10, 8, players=3)
    assert state.facts.stacks == ((4, 9, 10), (6,), (4, 9, 8))
    assert state.to_act == (2,)


def test_a_pair_dealt_in_a_tie_is_replaced():
    facts = start(4, 4, 4, 8, 9, players=2).facts
    assert (facts.stacks, facts.discards, facts.scored) == (((4, 8), (4, 9)), (4,), ((), ()))


def test_a_tie_that_no_card_can_break_goes_to_the_first():
    state = pairs("10 | 3", unseen=(10, 10, 10), burnt=0).play("fold")
    assert (state.facts.stacks, state.to_act) == (((10,), (10,)), (0,))


def test_a_safe_hit_passes_the_turn_to_the_left():
    state = play(pairs("5 | 9 | 3"), "hit", 9)
    assert (state.facts.stacks, state.to_act) == (((5, 9), (9,), (3,)), (1,))


def test_a_pair_scores_its_rank_and_ends_the_round():
    facts = play(pairs("5 9 | 3"), "hit", 9, 8, 2).facts
    assert facts.scored == ((9,), ())
    assert (facts.stacks, sorted(facts.discards)) == (((8,), (2,)), [3, 5, 9])


def test_a_fold_scores_the_lowest_card_of_any_stack():
    facts = play(pairs("5 9 | 8 | 10 3"), "fold", 8, 2, 6).facts
    assert (facts.scored, sorted(facts.discards)) == (((3,), (), ()), [5, 8, 9, 10])


def test_the_pair_is_shown_before_it_is_cleared_away():
    event = play(pairs("5 9 | 3"), "hit", 9, 8, 2).events(1)[0]
    assert event.text == "Trouper paired 9s, and rose to 9 points."
    assert "In front of Trouper: 5, 9, 9, Pair! +9" in to_text(draw(event.view), event.view.game)


def test_the_deck_is_reshuffled_only_when_a_card_is_needed_and_five_are_burnt_again():
    emptied = play(pairs("1 | 2", unseen=(3, 4, 5, 6, 7, 8), discards=(9, 9, 9)), "hit", 3)
    assert (cards_left(emptied.facts), emptied.facts.discards) == (0, (9, 9, 9))
    facts = emptied.play("hit").facts
    assert (cards_left(facts), facts.burnt, facts.discards) == (2, 5, ())


def test_a_short_deck_burns_fewer():
    facts = pairs("1 | 2", unseen=(8, 8), burnt=2, discards=(8,)).play("hit").facts
    assert (facts.stacks[0], facts.burnt) == ((1, 8), 2)


def test_with_no_card_at_all_you_fold():
    with pytest.raises(IllegalMove, match="no card left"):
        pairs("1 | 2", unseen=(), burnt=0).play("hit")


@pytest.mark.parametrize(("players", "target"), list(enumerate([31, 21, 16, 13, 11, 9, 8], 2)))
def test_the_target_is_sixty_over_the_players_plus_one(players, target):
    assert fabletop.load("pairs", players=players).target == target


def test_whoever_reaches_the_target_loses_and_the_rest_survive():
    assert pairs("5 | 2 | 9", "10 8 | 4 |").play("fold").outcome is None
    outcome = pairs("5 | 3 | 9", "10 8 | 4 |").play("fold").outcome
    assert (outcome.winners, outcome.scores) == ((1, 2), (21, 4, 0))


def test_the_target_is_an_option():
    assert pairs("5 | 3", "8 |", target=11).play("fold").outcome.winners == (1,)
    with pytest.raises(BadOption, match="target"):
        fabletop.load("pairs", target=0)


def test_continuous_clears_only_the_stack_of_whoever_scores():
    state = play(pairs("5 9 | 3 | 8", continuous=True), "hit", 5)
    assert (state.facts.stacks, state.to_act) == (((), (3,), (8,)), (1,))


@pytest.mark.parametrize(
    ("before", "after"), [("3 9 | 3 | 8", ((), (3,), (8,))), ("9 | 8 3 | 3", ((), (8,), (3,)))]
)
def test_a_continuous_fold_takes_your_own_low_card_or_the_nearest(before, after):
    assert pairs(before, continuous=True).play("fold").facts.stacks == after


def test_with_no_card_in_play_you_hit():
    with pytest.raises(IllegalMove, match="no card in play"):
        pairs(" | ", continuous=True).play("fold")


@pytest.mark.parametrize("calamities", [True, False])
def test_a_calamity_starts_and_keeps_the_turn(calamities):
    assert start(7, 1, players=2, calamities=calamities).to_act == (0 if calamities else 1,)
    assert play(pairs("5 | 3", calamities=calamities), "hit", 7).to_act == (0 if calamities else 1,)


def test_a_calamity_is_not_lowest_for_a_fold():
    assert pairs("7 | 3", calamities=True).play("fold").facts.scored == ((3,), ())


@pytest.mark.parametrize("continuous", [False, True])
def test_no_card_is_lost_and_the_longest_game_ends(continuous):
    for seed in range(10):
        for state in random_game(fabletop.load("pairs", players=8, target=40, continuous=continuous), seed):
            facts = state.facts
            assert tuple(sorted(sum(facts.stacks + facts.scored, facts.unseen + facts.discards))) == DECK


def test_the_odds_count_the_unseen_cards_and_are_shown_on_request():
    state = pairs("5 10 | 10")
    assert odds_of_pairing(state.facts, 0) == (4 + 8) / 52
    assert "23% to pair" in to_text(draw(state.view(0), Desk(draft="odds")), state.game)
    assert "%" not in to_text(draw(state.view(0)), state.game)


@pytest.mark.parametrize("level", ["medium", "strong"])
@pytest.mark.parametrize(
    ("stacks", "scored", "move"),
    [("8 9 10 | 1", None, "fold"), ("4 | 9", None, "hit"), ("8 9 10 | 1", "10 10 10 |", "hit")],
)
def test_bots_fold_when_it_is_cheap_but_never_to_lose(level, stacks, scored, move):
    assert fabletop.bot(level, 1).choose(pairs(stacks, scored).view(0)) == move


def test_strong_clearly_beats_random():
    game, survived = fabletop.load("pairs", players=2), 0
    for seed in range(40):
        state, bots = (
            game.start(seed),
            [fabletop.bot(level, seed, effort=5) for level in ("strong", "random")],
        )
        while state.to_act:
            state = state.play(bots[state.to_act[0]].choose(state.view(state.to_act[0])))
        survived += state.outcome.winners == (0,)
    assert survived >= 36
