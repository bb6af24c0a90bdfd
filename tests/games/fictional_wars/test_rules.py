"""The source and the rulings, a sentence at a time."""

from itertools import product
from random import Random

import pytest

import fabletop
from fabletop import IllegalMove
from fabletop.games.fictional_wars.sustaining import shares, shortfall
from fabletop.scene import Desk, draw
from tests.games.fictional_wars.setups import CARDS, cast, lives, play, side, table

FANTASY, SCIENCE = 2, 8
EXAMPLE = ((FANTASY, 3), (FANTASY | SCIENCE, 2))
DUEL = side("odyssey sinbad", "puck"), side("odyssey mulan")
EVEN = side("odyssey sinbad"), side("odyssey aladdin")


@pytest.mark.parametrize(
    ("costs", "sustained"),
    [
        (((FANTASY, 1),) * 5, True),
        (((FANTASY, 5),), True),
        (((SCIENCE, 2),), True),
        (((SCIENCE, 3),), False),
        (((FANTASY, 1),) * 6, False),
    ],
)
def test_the_sources_example_of_sustaining(costs, sustained):
    assert (shortfall(costs, EXAMPLE) is None) == sustained


def test_points_are_moved_where_a_greedy_check_would_give_up():
    """Served first from the first Source that fits, Sinbad would use up the only Science."""
    state = table(side("time-machine le-morte-darthur sinbad", "phileas-fogg"), side())
    assert "play phileas-fogg" in state.moves()
    assert shares([(FANTASY, 3), (SCIENCE, 2)], EXAMPLE[::-1]) == [[1, 1], [0, 0, 0]]
    names = {it.name for it in draw(state.play("play phileas-fogg").view(0)).things()}
    assert {"The Time Machine, sustaining Phileas Fogg", "Le Morte d'Arthur, sustaining Sinbad"} <= names


def test_the_check_and_the_threads_agree_with_trying_every_way():
    rng = Random(1)
    for _ in range(200):
        costs, sources = (tuple((rng.randint(1, 7), rng.randint(1, n)) for _ in range(3)) for n in (2, 3))
        fits = [[at for at, it in enumerate(sources) if it[0] & mask] for mask, n in costs for _ in range(n)]
        possible = any(all(way.count(at) <= it[1] for at, it in enumerate(sources)) for way in product(*fits))
        assert (shortfall(costs, sources) is None) == possible
        assert (sum(map(len, shares(costs, sources))) == len(fits)) == possible


def test_a_card_that_cannot_be_sustained_says_why():
    state = table(side("time-machine le-morte-darthur", "time-traveller"), side())
    why = "your Science Characters would need 3 points, and your Sources give them 2"
    with pytest.raises(IllegalMove, match=why):
        state.play("play time-traveller")
    scene = draw(state.view(0), Desk("tall", draft="look hand time-traveller"))
    assert any(why in (it.name or "") for it in scene.things())


@pytest.mark.parametrize(
    ("tag", "words"),
    [
        ("beowulf", "Sustained by Le Morte d'Arthur and The Time Machine."),
        ("le-morte-darthur", "It sustains Beowulf, with nothing to spare."),
        ("time-machine", "It sustains Beowulf, with 1 point to spare."),
        ("sonnets", "It sustains nobody, with 2 points to spare."),
    ],
)
def test_a_card_held_up_says_what_sustains_whom(tag, words):
    state = table(side(), side("le-morte-darthur time-machine sonnets beowulf"))
    assert words in {it.name for it in draw(state.view(0), Desk("tall", draft=f"look table {tag}")).things()}


def test_the_defender_can_be_read_before_the_statistic_is_picked():
    view = table(*DUEL).play("bout sinbad 2").view(0)
    *_, defender = (it for it in draw(view).things() if it.name == "Mulan")
    *_, large, _, _ = draw(view, Desk("tall", draft=defender.draft)).things()
    assert large.name.startswith("Mulan, Fantasy Character. Cost 3.")


def test_when_sources_fall_short_their_player_chooses_among_those_affected():
    state = table(
        side("extraordinary-voyages extraordinary-voyages martian-tripod"),
        side("odyssey wizard-of-oz sonnets sinbad mulan ophelia"),
    )
    state = play(state, "bout martian-tripod 2", "defend mulan", "mental", "choose wizard-of-oz")
    assert state.moves(1) == ("lose sinbad", "lose mulan")
    assert cast(play(state, "lose mulan"), 1) == ["sinbad", "ophelia"]


def test_decks_are_chosen_at_once_and_in_secret():
    start = fabletop.load("fictional-wars").start(1)
    assert start.to_act == (0, 1)
    one, other = start.play("deck comedy", 0), start.play("deck science", 0)
    assert (one.view(1), one.events(1)) == (other.view(1), other.events(1))


def test_each_starts_with_twenty_life_and_five_cards_and_a_turn_draws_from_both_decks():
    war = fabletop.load("fictional-wars", deck1="comedy", deck2="romance").start(1).facts
    first, second = war.sides[war.seat], war.sides[1 - war.seat]
    assert (second.life, len(second.hand), len(second.characters), len(second.sources)) == (20, 5, 25, 12)
    assert (first.life, len(first.hand), len(first.characters), len(first.sources)) == (20, 7, 24, 11)


def test_one_source_one_character_and_one_bout_make_a_turn():
    state = table(side("", "odyssey le-morte-darthur puss-in-boots puss-in-boots"), side())
    state = play(state, "play odyssey", "play puss-in-boots")
    for move, why in (("play le-morte-darthur", "your Source"), ("play puss-in-boots", "your Character")):
        with pytest.raises(IllegalMove, match=why):
            state.play(move)
    assert play(state, "bout puss-in-boots 2", "physical").to_act == (1,)


def test_nobody_is_challenged_before_their_first_turn():
    state = table(side("odyssey sinbad"), side("odyssey mulan"), side(), round=1)
    with pytest.raises(IllegalMove, match="before their first turn"):
        state.play("bout sinbad 2")
    assert [it for it in play(state, "end").moves() if "bout" in it] == ["bout mulan 1"]


def test_the_opponent_names_a_defender_and_then_the_attacker_a_statistic():
    state = table(DUEL[0], side("odyssey aladdin robin-hood")).play("bout sinbad 2")
    assert state.moves(1) == ("defend aladdin", "defend robin-hood")
    assert state.play("defend aladdin").moves(0) == ("physical", "mental", "social", "spiritual")


@pytest.mark.parametrize(("dice", "left"), [((4, 3), []), ((3, 3), []), ((3, 4), ["aladdin"])])
def test_the_higher_die_wins_and_the_attacker_on_a_tie(dice, left):
    state = play(table(*EVEN), "bout sinbad 2", "physical", dice=dice)
    assert (cast(state, 0), cast(state, 1), lives(state)) == (["sinbad"], left, [20, 20])


def test_statistics_may_be_added_to_the_dice():
    state = table(*EVEN, bout="statistics")
    assert cast(play(state, "bout sinbad 2", "physical", dice=(3, 4)), 1) == []
    assert cast(play(state, "bout sinbad 2", "physical", dice=(3, 5)), 1) == ["aladdin"]


def test_an_undefended_attack_deals_the_statistic_and_no_life_loses():
    assert lives(play(table(DUEL[0], side()), "bout sinbad 2", "physical")) == [20, 17]
    assert play(table(DUEL[0], side(life=3)), "bout sinbad 2", "physical").outcome.winners == (0,)


def test_a_player_who_is_out_leaves_the_table_and_is_passed_over():
    state = play(table(DUEL[0], side("odyssey mulan", life=2), side()), "bout sinbad 2", "social", "end")
    assert (cast(state, 1), state.to_act) == ([], (2,))


def test_a_hand_is_discarded_down_to_five_and_sources_count():
    state = play(table(side("", "puck puck puck hamlet hamlet odyssey"), side()), "end")
    assert state.moves(0) == ("discard hamlet", "discard odyssey", "discard puck")
    assert play(state, "discard odyssey").to_act == (1,)


def test_an_empty_deck_is_made_anew_from_the_discards_of_its_kind():
    after = play(table(side(), side(discards="hamlet odyssey juliet", characters=())), "end").facts.sides[1]
    assert (after.hand, after.characters, after.discards) == (("hamlet", "punch"), ("juliet",), ("odyssey",))


def test_after_the_last_round_the_most_life_wins():
    assert play(table(side(life=4), side(life=5), round=60), "end", "end").outcome.winners == (1,)
    assert play(table(side(), side(), round=60), "end", "end").outcome.is_draw


def test_a_stolen_card_goes_back_to_its_owner():
    state = table(side("odyssey odyssey count-dracula"), side("odyssey sinbad"))
    state = play(state, "bout count-dracula 2", "mental", "end", "end", "bout sinbad 2", "spiritual")
    assert "sinbad" in state.facts.sides[1].hand
    assert "sinbad" in state.view(0).sight.sides[1].hand


def test_a_sleeper_misses_a_turn_and_cannot_defend_in_the_next():
    state = play(table(side("odyssey sinbad", "castle-of-otranto"), DUEL[1]), "play castle-of-otranto", "end")
    with pytest.raises(IllegalMove, match="Mulan is asleep"):
        state.play("bout mulan 1")
    state = play(state, "end", "bout sinbad 2", "physical", "end")
    assert lives(state) == [20, 17]
    assert "bout mulan 1" in state.moves()


SURVIVORS = {
    "victor-frankenstein": [(3, "draw"), (1, ""), (2, "recall")],
    "count-dracula": [(3, "seize"), (5, "attack"), (4, "escape")],
    "prospero": [(4, "research"), (4, "shed slay"), (1, "hoard")],
    "hal": [(5, "bounce"), (2, "attack"), (1, "escape")],
    "metroid": [(2, "attack"), (2, "attack"), (1, "attack")],
}


@pytest.mark.parametrize("id", SURVIVORS)
def test_the_surviving_cards_match_their_source(id):
    card = CARDS.characters[id]
    scores = card.mental, card.social, card.spiritual
    assert [(it.value, " ".join(deed.do for deed in it.effects)) for it in scores] == SURVIVORS[id]
    assert all(getattr(deed, "count", None) in (None, 1) for it in scores for deed in it.effects)
    assert not any(getattr(deed, "count", None) for it in scores for deed in it.effects if deed.do[0] == "s")
    assert card.rule == {
        "count-dracula": "You gain as much life as it deals damage to a player.",
        "hal": "When played: The enemy draws nothing through their next turn.",
        "metroid": "It attacks only with another Science Character on the table.",
    }.get(id, "")


def test_hal_stops_one_turn_of_draws():
    state = play(table(side("extraordinary-voyages time-machine", "hal"), side()), "play hal", "end")
    assert state.facts.sides[1].hand == ()
    assert len(play(state, "end", "end").facts.sides[1].hand) == 2


def test_metroid_needs_anyones_science_character_to_attack_but_none_to_defend():
    with pytest.raises(IllegalMove, match="another Science Character"):
        table(side("flatland metroid"), side()).play("bout metroid 2")
    assert "bout metroid 2" in table(side("flatland metroid"), side("flatland tik-tok")).moves()
    assert table(DUEL[0], side("flatland metroid")).play("bout sinbad 2").facts.bout.defender == "metroid"


def test_prospero_destroys_nothing_without_a_source_to_discard():
    state = play(table(side("odyssey prospero", "puck"), DUEL[1]), "bout prospero 2", "social")
    assert cast(state, 1) == ["mulan"]
