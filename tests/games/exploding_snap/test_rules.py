import json
from collections import Counter
from statistics import median

import pytest

import fabletop
from fabletop.core import IllegalMove
from fabletop.games.exploding_snap.races import LETTERS, gap, twins
from fabletop.games.exploding_snap.table import PICTURES
from fabletop.scene import draw, present

OWL, TOAD, HAT, KEY = map(PICTURES.index, ("owl", "toad", "hat", "key"))


def snap(variant="classical", **options):
    return fabletop.load("exploding-snap", variant=variant, **options).start(1)


def answer(state, *moves, turning=None):
    """Each seat answers, with `wait` if no move is given. `turning` is the picture that comes next."""
    for seat in state.to_act:
        move = moves[seat] if seat < len(moves) else state.moves(seat)[0]
        if turning is None or len(state.to_act) > 1:
            state = state.play(move, seat)
        else:
            state = state.replay(move, seat, iter([state.facts.deck.index(turning)]))
    return state


def turned(*pictures, **options):
    state = snap(**options)
    for picture in pictures:
        state = answer(state, turning=picture)
    return state


def news(state):
    return state.events()[-1].text


# Classical


def test_classical_is_the_default_with_forty_cards_of_ten_pictures():
    state = fabletop.load("exploding-snap").start(1)
    assert Counter(state.facts.deck) == dict.fromkeys(range(10), 4)
    assert state.timer is None and state.moves(0) == ("ready",)


def test_cards_go_onto_three_piles_in_rotation_and_a_covered_one_matches_nothing():
    facts = turned(OWL, TOAD, HAT, OWL).facts
    assert (facts.cards, twins(facts)) == ((OWL, TOAD, HAT), ())


def test_the_first_to_touch_two_identical_cards_gets_a_point():
    state = answer(turned(OWL, TOAD, OWL), "tap 480", "tap 410")
    assert (state.facts.scores, state.facts.cards) == ((0, 1), (None, TOAD, None))
    assert news(state) == "Player 2 snapped the owls in 410 ms."


def test_the_order_of_arrival_counts_for_nothing_and_equal_times_both_score():
    state = turned(OWL, OWL)
    assert state.play("tap 500", 1).play("tap 400", 0).facts.scores == (1, 0)
    assert answer(state, "tap 400", "tap 400").facts.scores == (1, 1)


def test_an_answer_is_sealed_until_all_are_in():
    tapped, waited = (turned(OWL, OWL).play(move, 0) for move in ("tap 400", "wait"))
    assert tapped.view(1) == waited.view(1) and tapped.events(1) == waited.events(1)


def test_a_false_tap_costs_a_point():
    state = answer(turned(OWL, TOAD), "tap 400")
    assert (state.facts.scores, state.facts.cards) == ((-1, 0), (OWL, TOAD, None))
    assert news(state) == "Player 1 tapped falsely, and lost 1 point."


def test_only_a_plausible_time_can_win():
    state = turned(OWL, OWL, first_gap=1, last_gap=1)
    assert answer(state, "tap 149", "tap 150").facts.scores == (-1, 1)
    assert answer(state, "tap 1001", "wait").facts.scores == (0, 0)
    assert answer(state, "tap 999", "tap").facts.scores == (1, 0)


def test_a_missed_match_explodes():
    state = answer(turned(OWL, OWL))
    assert (news(state), state.facts.exploded, state.facts.cards) == (
        "Bang! The owls exploded.",
        1,
        (None,) * 3,
    )
    assert sum("blast" in (it.key or "") for it in draw(state.view(0)).things()) == 2


@pytest.mark.parametrize(("pace", "times"), [("normal", 1), ("slow", 2)])
def test_the_cards_come_faster_from_a_second_and_a_half_to_half_a_second(pace, times):
    state, gaps = answer(snap(pace=pace)), []
    while state.to_act:
        timer = state.timer
        assert set(timer.defaults.values()) == {"wait"}
        if state.facts.stage == "race":
            gaps.append(gap(state.facts, state.game.options))
            matched = bool(twins(state.facts))
            assert timer.seconds == pytest.approx(times * max(gaps[-1], matched), abs=0.001)
            assert timer.strict != matched
        state = answer(state)
    assert gaps == pytest.approx([1.5 - n / 39 for n in range(40)])


def test_most_points_win_and_alone_you_must_beat_the_explosions():
    def ending(players, *moves):
        state = answer(turned(0, 0, players=players, pictures=2, copies=2), *moves)
        return answer(answer(answer(state, turning=1), turning=1), *moves).outcome

    assert ending(3, "tap 500", "tap 400").winners == (1,)
    assert ending(2).is_draw
    assert (ending(1, "tap 400").payoffs, ending(1).payoffs) == ((1,), (-1,))


@pytest.mark.parametrize("variant", ["classical", "patience", "bavarian"])
def test_nothing_of_a_card_exists_before_it_is_turned(variant):
    game = fabletop.load("exploding-snap", variant=variant)
    assert game.start(1).facts == game.start(2).facts
    assert not any(picture in json.dumps(present(game.start(1).view(0))) for picture in ("owl", "toad"))


def test_the_next_card_does_not_travel_with_a_result():
    state = answer(turned(OWL, OWL), "tap 400")
    assert (state.facts.stage, state.facts.turned, state.step.chance) == ("pause", 2, ())


# Patience


def tries(*cards, **options):
    """Turn each (place, picture)."""
    state = answer(snap("patience", **options))
    for place, picture in cards:
        new = state.facts.cards[place - 1] is None
        state = state.replay(
            f"turn {place}", chance=iter([state.facts.deck.index(picture), 0, 0] if new else [0, 0])
        )
    return state


def test_patience_has_twenty_cards_that_are_turned_in_twos():
    assert len(tries().moves()) == 20
    assert (tries((1, OWL)).facts.up, tries((1, OWL)).to_act) == ((0,), (0,))
    state = tries((1, OWL), (2, TOAD))
    assert (state.facts.up, state.to_act) == ((), (1,))
    assert "owl" not in json.dumps(present(state.view(0)))


def test_two_identical_pictures_score_and_earn_another_try():
    state = tries((1, OWL), (2, TOAD), (3, OWL), (1, OWL))
    assert (state.facts.scores, state.to_act, len(state.moves())) == ((0, 1), (1,), 18)


def test_a_card_lasts_five_tries_after_it_is_first_seen_and_takes_its_twin_with_it():
    seen, dither = [(1, OWL), (2, TOAD)], [(3, HAT), (4, KEY)]
    assert tries(*seen).facts.fuses[:3] == (5, 5, 0)
    assert tries(*seen, *dither * 4).facts.fuses[:4] == (1, 1, 2, 2)
    state = tries(*seen, *dither * 5)
    assert news(state) == "Bang! The owls and the toads exploded."
    assert len(state.moves()) == 16 and not {OWL, TOAD} & set(state.facts.deck)


def test_a_pair_found_on_its_last_try_is_saved():
    state = tries((1, OWL), (2, TOAD), *[(3, HAT), (4, KEY)] * 4, (20, OWL), (1, OWL))
    assert (sum(state.facts.scores), news(state)) == (1, "Bang! The toads exploded.")


def test_a_card_turns_itself_for_a_player_who_hesitates():
    timer = tries((1, OWL)).timer
    assert (timer.seconds, timer.defaults) == (6, {0: "turn 2"})


# Bavarian


def ring(**options):
    return answer(answer(snap("bavarian", **options)))


def twin(state, aside=0):
    return LETTERS[(twins(state.facts)[0].place + aside) % 8]


def test_eight_lie_in_a_ring_and_the_twin_of_one_comes_to_the_centre():
    facts = ring().facts
    assert len(set(facts.cards)) == 8 and facts.centre in facts.cards


def test_the_quickest_on_the_right_card_scores_and_the_wrong_card_costs():
    state = ring(players=3)
    moves = f"tap {twin(state, 1)} 500", f"tap {twin(state)} 900", f"tap {twin(state)} 800"
    assert answer(state, *moves).facts.scores == (-1, 0, 1)


def test_a_twin_that_is_not_tapped_in_time_explodes_them_all():
    state = ring()
    assert state.timer.seconds == 2.5
    state = answer(state, f"tap {twin(state)} 2501")
    assert (news(state), state.facts.cards) == ("Bang! The whole ring exploded.", (None,) * 8)
    assert news(answer(state)) == "Ring 2 was dealt."


def test_there_are_three_rounds_of_eight():
    state = ring()
    while state.to_act:
        state = answer(state, *[f"tap {twin(state)} 700"] if state.facts.stage == "race" else [])
    assert state.outcome.scores == (24, 0)


# Refusals and bots


@pytest.mark.parametrize(
    ("state", "move", "why"),
    [
        (snap, "tap 300", "until everyone has said"),
        (lambda: turned(OWL), "tap a 300", "as in 'tap 450'"),
        (lambda: turned(OWL), "tap -5", "as in 'tap 450'"),
        (lambda: answer(turned(OWL, OWL)), "tap 300", "nothing to tap"),
        (ring, "tap i 300", "from a to h"),
        (lambda: tries((1, OWL)), "turn 1", "lies face down"),
    ],
)
def test_a_refusal_says_why(state, move, why):
    with pytest.raises(IllegalMove, match=why):
        state().play(move, 0)


def test_bots_react_and_err_as_people_do():
    def answers(level, state):
        player = fabletop.bot(level, 1, effort=1)
        return [player.choose(state.view(0)) for _ in range(400)]

    times = {}
    for level in ("easy", "medium", "strong"):
        taps = [int(move[4:]) for move in answers(level, turned(OWL, OWL)) if move != "wait"]
        assert 280 < len(taps) < 400 and min(taps) > 200 and len(set(taps)) > 100
        times[level] = median(taps)
    assert times["easy"] > times["medium"] > times["strong"] > 400
    assert 360 < answers("easy", turned(OWL, TOAD)).count("wait") < 400


def test_a_strong_bot_remembers_a_twin_that_an_easy_one_often_forgets():
    view = tries((1, OWL), (2, TOAD), (3, OWL)).view(1)
    easy, strong = (
        sum(fabletop.bot(level, seed, effort=1).choose(view) == "turn 1" for seed in range(100))
        for level in ("easy", "strong")
    )
    assert 30 < easy < 65 and strong > 90
