"""Corners' strong bot against OpenSpiel's ISMCTS on `euchre`, with the same CPU time allowed a move.

    python benchmarks/euchre.py [--games N] [--seconds S] [--odds X] [--exploration C] [--voids] [--seed S]

Each game to ten points is played twice on the same deals, with the sides exchanged. Every hand runs in both
engines at once, which must agree on the cards that may be played and on the score.

The peer is the C++ bot, with random playouts. Where the houses differ, it has its own way: it decides to go
alone after the dealer's discard, while ours must say so with its bid.

OpenSpiel 2.0.2's resampler gives away the dealer's discard, and may deal a suit to a seat that has shown it
has none. The C++ bot takes no other from Python. So with --voids, once a void is shown, OpenSpiel's Python
bot plays instead, on deals that fit. It gets as many simulations as the C++ bot, however long they take.
"""

import argparse
from collections import defaultdict
from random import Random
from statistics import fmean
from time import process_time

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts

import fabletop
from fabletop.core import Deadline, Thought
from fabletop.games.corners.deck import SUITS
from fabletop.games.corners.rules import BIDS
from fabletop.games.corners.table import HAND, SEATS, imagined, side
from fabletop.lab.intervals import Sums, mean, rate

CORNERS = fabletop.load("corners")
EUCHRE = pyspiel.load_game("euchre")
DEALING = EUCHRE.new_initial_state().child(0)
ACTIONS = {DEALING.action_to_string(0, it): it for it in range(EUCHRE.num_distinct_actions())}
CARDS = {name[::-1]: action for name, action in ACTIONS.items() if len(name) == 2}
"""OpenSpiel writes a card's suit first."""


class CpuDeadline(Deadline):
    @property
    def passed(self):
        return process_time() >= self.at


class Strong:
    def __init__(self, seconds, seed):
        self.seconds, self.rng, self.spent = seconds, Random(seed), []

    def choose(self, state):
        if len(state.moves()) == 1:
            return state.moves()[0]
        began = process_time()
        thought = Thought("strong", self.rng, CpuDeadline(began + self.seconds))
        move = CORNERS.strategy(state.view(state.to_act[0]), thought)
        self.spent.append(process_time() - began)
        return move


class Ismcts:
    """Its own clock counts waiting too, so it gets the simulations that fill the CPU time allowed."""

    def __init__(self, seconds, exploration, voids, seed):
        self.seconds, self.exploration, self.voids = seconds, exploration, voids
        self.rng, self.spent, self.simulations = Random(seed), [], []
        self.pace = defaultdict(lambda: 50_000)
        """Simulations a second, at each stage of a hand."""

    def choose(self, state, hand):
        if len(hand.legal_actions()) == 1:
            return hand.legal_actions()[0]
        stage, seed = (hand.current_phase(), hand.num_cards_played()), self.rng.getrandbits(31)
        simulations = max(20, round(self.pace[stage] * self.seconds))
        playouts, policy = pyspiel.RandomRolloutEvaluator(1, seed), pyspiel.ISMCTSFinalPolicyType
        bot = pyspiel.ISMCTSBot(seed, playouts, self.exploration, simulations, -1, policy.MAX_VISIT_COUNT)
        began = process_time()
        action = bot.step(hand)
        self.spent.append(process_time() - began)
        self.simulations.append(simulations)
        self.pace[stage] += (simulations / self.spent[-1] - self.pace[stage]) / 4
        table = state.facts.table
        if self.voids and any(table.order.voids((*table.taken, table.trick), len(SEATS))):
            sight, stream = state.view(hand.current_player()).sight, np.random.RandomState(seed)
            bot = ismcts.ISMCTSBot(EUCHRE, Playouts(self.rng), self.exploration, simulations, -1, stream)
            bot.set_resampler(lambda _, seat: redealt(hand, imagined(sight, seat, self.rng)))
            return int(bot.step(hand))
        return action


class Playouts:
    """Random playouts for the Python bot. OpenSpiel's own are the same, and several times slower."""

    def __init__(self, rng):
        self.choice = rng.choice

    def evaluate(self, hand):
        hand = hand.clone()
        while not hand.is_terminal():
            hand.apply_action(self.choice(hand.legal_actions()))
        return hand.returns()

    def prior(self, hand):
        actions = hand.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]


def dealt(table, hands):
    """A deal in OpenSpiel, which gives one card at a time, from the dealer."""
    rounds = zip(*(hands[(table.dealer + place) % len(SEATS)] for place in SEATS), strict=True)
    hand = EUCHRE.new_initial_state()
    act(hand, table.dealer, *(CARDS[it] for cards in rounds for it in cards), CARDS[table.turned])
    return hand


def redealt(hand, facts):
    """The hand as far as it has been played, had the unseen cards lain as in these facts."""
    table, moves = facts.table, hand.history()[2 + HAND * len(SEATS) :]
    hands = [[*facts.hands[seat], *table.played(seat)] for seat in SEATS]
    if table.picked_up:
        hands[table.dealer][hands[table.dealer].index(table.turned)] = facts.discard
    if table.contract.trump == table.turned[1]:
        # There, even a dealer who sits out discards.
        moves[table.passes + 1] = CARDS[facts.discard or hands[table.dealer][0]]
    other = dealt(table, hands)
    act(other, *moves)
    return other


def act(hand, *actions):
    for action in actions:
        hand.apply_action_with_legality_check(action)


def bid(state, hand, player):
    """Make a pass or a call in OpenSpiel, and return it as our move."""
    table = state.facts.table
    if isinstance(player, Strong):
        move = player.choose(state)
        act(hand, ACTIONS["Pass" if move == "pass" else SUITS[BIDS[move].suit or table.turned[1]].title()])
        return move
    act(hand, action := player.choose(state, hand))
    word = hand.action_to_string(0, action).lower()
    return word if word == "pass" else "order" if table.stage == "order" else f"call {word}"


def card(state, hand, player):
    """Play or discard a card in OpenSpiel, and return that as our move."""
    moves = {CARDS[move[-2:]]: move for move in state.moves()}
    assert state.to_act == (hand.current_player(),)
    assert sorted(moves) == hand.legal_actions()
    action = CARDS[player.choose(state)[-2:]] if isinstance(player, Strong) else player.choose(state, hand)
    act(hand, action)
    return moves[action]


def play_hand(state, sides):
    hand, dealer = dealt(state.facts.table, state.facts.hands), state.facts.table.dealer
    while (call := bid(state, hand, maker := sides[side(state.to_act[0])])) == "pass":
        state = state.play(call)
    plain = call.removesuffix(" alone")
    discard = card(state.play(plain), hand, sides[side(dealer)]) if plain == "order" else None
    alone = call != plain if isinstance(maker, Strong) else maker.choose(state, hand) == ACTIONS["Alone"]
    act(hand, ACTIONS["Alone" if alone else "Partner"])
    state = state.play(f"{plain} alone" if alone else plain)
    if state.facts.table.stage == "discard":
        state = state.play(discard)
    while not hand.is_terminal():
        state = state.play(card(state, hand, sides[side(state.to_act[0])]))
    result = state.facts.table.results[-1]
    assert result.points == hand.returns()[result.side]
    return state


def play_game(seed, ours, theirs, our_side):
    """Whether we won, our lead in points, and the hands played."""
    state, sides = CORNERS.start(seed), (theirs, ours) if our_side else (ours, theirs)
    while state.to_act:
        state = play_hand(state, sides)
    points, hands = state.facts.table.points, len(state.facts.table.results)
    return our_side in state.outcome.winners, points[our_side] - points[1 - our_side], hands


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.01)
    parser.add_argument("--odds", type=float, default=1, help="the peer's time, as a multiple of ours")
    parser.add_argument("--exploration", type=float, default=2, help="the peer's UCT constant")
    parser.add_argument("--voids", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.games < 4 or asked.games % 2:
        parser.error("games come in pairs, and an interval needs two of those")
    ours = Strong(asked.seconds, asked.seed)
    theirs = Ismcts(asked.seconds * asked.odds, asked.exploration, asked.voids, asked.seed)
    # The two games of a pair share their luck, so the pair is one observation.
    wins, leads = Sums(), Sums()
    for seed in range(asked.seed, asked.seed + asked.games // 2):
        pair = [play_game(seed, ours, theirs, our_side) for our_side in (0, 1)]
        won, lead, hands = map(sum, zip(*pair, strict=True))
        wins.add(won, len(pair))
        leads.add(lead, hands)
    print("strong won {:.0%} ({:.0%} to {:.0%}) of {} games".format(*rate(wins), asked.games))
    print("its lead was {:+.2f} points a hand ({:+.2f} to {:+.2f})".format(*mean(leads)))
    print(
        f"CPU time a move: strong {1000 * fmean(ours.spent):.1f} ms; "
        f"ISMCTS {1000 * fmean(theirs.spent):.1f} ms, for {fmean(theirs.simulations):,.0f} simulations"
    )
