"""Dealt secrets, and a typed guess as an open form."""

from typing import NamedTuple

from fabletop.core import Game, Outcome, who

WORDS = ("anvil", "bramble", "cinder", "dagger", "ember", "falcon")
MOST_GUESSES = 30


class Words(NamedTuple):
    words: tuple  # in a sight, None for another's
    guesses: tuple = ()
    winner: int | None = None


class Riddle(Game):
    def setup(self, turn):
        words = tuple(turn.pick(WORDS) for _ in range(self.players))
        for seat, word in enumerate(words):
            turn.tell(f"Your word was {word}.", to=(seat,))
        return Words(words)

    def acting(self, facts):
        return (len(facts.guesses) % self.players,)

    def sight(self, facts, seat):
        words = tuple(word if at == seat else None for at, word in enumerate(facts.words))
        return Words(words, facts.guesses, facts.winner)

    def suppose(self, sight, seat, rng):
        return sight._replace(words=tuple(word or rng.choice(WORDS) for word in sight.words))

    def legal(self, sight, seat):
        return [f"guess {word}" for word in WORDS]

    def open_form(self, sight, seat, text):
        return text.lower() if text.startswith("guess ") and len(text) < 60 else None

    def apply(self, facts, seat, move, turn):
        guess = move.removeprefix("guess ")
        right = guess == facts.words[(seat + 1) % self.players]
        turn.tell(f"{who(seat)} guessed {guess}: {'right' if right else 'wrong'}.", reveals=True)
        return Words(facts.words, (*facts.guesses, guess), seat if right else None)

    def judge(self, facts):
        if facts.winner is not None:
            return Outcome.won([facts.winner], self.players, "guessed")
        return Outcome.drawn(self.players, "stumped") if len(facts.guesses) == MOST_GUESSES else None
