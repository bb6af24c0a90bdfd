"""Random hands in step with OpenSpiel: the same cards may follow, and the same seat takes each trick."""

import re
from random import Random

import pytest

import fabletop
from fabletop.core import State
from fabletop.games.corners import table as corners
from tests.kit.universal import dealt

pyspiel = pytest.importorskip("pyspiel", reason="OpenSpiel has no wheel for this platform")

HANDS = 1000
SUITS = dict(zip("CDHS", "AWEF", strict=True))


def universal(name):
    """OpenSpiel's S2 to SA are our F1 to F13."""
    return f"{SUITS[name[0]]}{'23456789TJQKA'.index(name[1]) + 1}"


def offered(theirs):
    return {theirs.action_to_string(action): action for action in theirs.legal_actions()}


def random_hand(game, rng):
    """Each step of a random hand as the seat, what it was offered, and what it chose; and the last state."""
    theirs, steps = game.new_initial_state(), []
    while not theirs.is_terminal():
        if theirs.is_chance_node():
            action = rng.choice(theirs.legal_actions())
            steps.append((None, (), theirs.action_to_string(action)))
        else:
            name, action = rng.choice(sorted((actions := offered(theirs)).items()))
            steps.append((theirs.current_player(), tuple(actions), name))
        theirs.apply_action(action)
    return steps, theirs


def is_card(name):
    return re.fullmatch("[CDHS][2-9TJQKA]", name)


def card_plays(steps, count):
    return [step for step in steps if step[0] is not None and is_card(step[2])][-count:]


def in_step(state, plays, spell, first=0, any_lead=False):
    """Returns our state at the end. Their seat `first` is our seat 0."""
    for seat, cards, card in plays:
        assert state.to_act == ((seat - first) % state.game.players,)
        theirs, ours = set(map(spell, cards)), set(state.moves())
        assert theirs <= ours if any_lead and not state.facts.table.trick else theirs == ours
        state = state.play(spell(card))
    return state


def laid_out(name, plays, players, trump, **options):
    first = plays[0][0]
    seats = [(first + place) % players for place in range(players)]
    hands = "\n".join(" ".join(universal(card) for by, _, card in plays if by == seat) for seat in seats)
    return dealt(name, hands, "0 " * players, turned=trump, **options), seats


def test_elements_plays_its_tricks_as_oh_hell_does():
    rng = Random(1)
    for _ in range(HANDS):
        players, size = rng.randint(3, 6), rng.randint(1, 8)
        steps, theirs = random_hand(
            pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": size}), rng
        )
        turned = [name for seat, _, name in steps if seat is None][-1]
        plays = card_plays(steps, players * size)
        state, seats = laid_out("elements", plays, players, universal(turned))
        (result,) = in_step(state, plays, universal, seats[0]).facts.table.results
        won = re.search(r"Tricks Won: +(.*)", str(theirs))[1].split()
        assert result.won == tuple(int(won[seat]) for seat in seats)


def test_unity_plays_its_tricks_as_spades_does_except_that_trumps_may_always_be_led():
    rng, game = Random(2), pyspiel.load_game("spades")
    for _ in range(HANDS):
        steps, theirs = random_hand(game, rng)
        plays = card_plays(steps, 52)
        state, seats = laid_out("unity", plays, 4, "F1")
        (result,) = in_step(state, plays, universal, seats[0], any_lead=True).facts.table.results
        won = re.search(r"Tricks taken:\s+North +East +South +West\s+(.*)", str(theirs))[1].split()
        assert result.won == tuple(int(won[seat]) for seat in seats)


def test_corners_plays_its_tricks_as_euchre_does():
    rng, game, ours, alone = Random(3), pyspiel.load_game("euchre"), fabletop.load("corners"), 0
    for _ in range(HANDS):
        steps, theirs = random_hand(game, rng)
        lone = bool(theirs.declarer_go_alone())
        plays = card_plays(steps, 15 if lone else 20)
        trump = next(name[0] for _, _, name in steps if name in ("Clubs", "Diamonds", "Hearts", "Spades"))
        hands = tuple(tuple(card[::-1] for by, _, card in plays if by == seat) for seat in range(4))
        contract = corners.Contract(theirs.declarer(), trump, lone)
        table = corners.Table(theirs.dealer(), "9C", plays[0][0], "play", contract=contract)
        state = State.imagined(ours, corners.Deal(table, hands), bytes(32))
        (result,) = in_step(state, plays, lambda name: name[::-1]).facts.table.results
        assert result.points == theirs.returns()[result.side]
        alone += lone
    assert 0 < alone < HANDS
