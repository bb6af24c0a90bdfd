"""Weo Ovare: each picks a secret figure, and the first to name the other's wins."""

from collections.abc import Sequence
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple, Self

from pydantic import Field, model_validator

from fabletop.core import FileText, Game, IllegalMove, Move, Options, Outcome, Turn, quoted, who
from fabletop.games.weo_ovare.court import TITLES, Court, court
from fabletop.kit.lists import folded, tidied
from fabletop.kit.tuples import replaced

OPEN_QUESTIONS = ("who", "whose", "what", "whats", "which", "where", "when", "why", "how")
REPLIES = ("yes", "no", "pass")
LONGEST_QUESTION = 100
NO_TITLES = "You may not ask about the title: find another way to tell them apart."


class WeoOvareOptions(Options):
    roster: FileText = Field(
        None, description="Your own court, as CSV: a Name, a Title, and a column for each trait."
    )
    free_questions: int = Field(
        20, ge=0, le=50, description="How many questions each player may put in their own words."
    )
    turn_down: bool = Field(True, description="The game turns down the portraits that an answer rules out.")

    @model_validator(mode="after")
    def _readable(self) -> Self:
        court(self.roster)
        return self


class Asked(NamedTuple):
    """A turn: the trait, the name or the free words that were put, and the reply, once there is one."""

    seat: int
    verb: Literal["ask", "guess", "question"]
    words: str
    reply: str | None


class Gallery(NamedTuple):
    secrets: tuple[int | None, ...]
    """Each seat's card. In a sight, None for another's until the game is over."""
    picked: tuple[bool, ...]
    suspects: tuple[frozenset[int], ...]
    """For each seat, the cards that the other's may still be, by the game's own answers."""
    asked: tuple[Asked, ...] = ()
    seat: int = 0
    """Whose turn it is to ask."""
    winner: int | None = None

    @property
    def pending(self) -> Asked | None:
        """A question in free words that waits for its reply."""
        return self.asked[-1] if self.asked and self.asked[-1].reply is None else None

    def put(self, seat: int, verb: str) -> list[str]:
        return [it.words for it in self.asked if (it.seat, it.verb) == (seat, verb)]


class WeoOvare(Game[WeoOvareOptions, Gallery, Gallery]):
    options_type = WeoOvareOptions
    seat_names = ("Gold", "Black")

    @cached_property
    def court(self) -> Court:
        return court(self.options.roster)

    @cached_property
    def cards(self) -> dict[str, int]:
        return {figure.name: card for card, figure in enumerate(self.court.figures)}

    @cached_property
    def holders(self) -> dict[str, frozenset[int]]:
        return dict(self.court.traits)

    def setup(self, turn: Turn) -> Gallery:
        return Gallery((None, None), (False, False), (frozenset(self.cards.values()),) * 2)

    def acting(self, facts: Gallery) -> tuple[int, ...]:
        if not all(facts.picked):
            return tuple(seat for seat in (0, 1) if not facts.picked[seat])
        return (1 - facts.seat if facts.pending else facts.seat,)

    def legal(self, sight: Gallery, seat: int) -> Sequence[Move]:
        if not sight.picked[seat]:
            return [f"pick {name}" for name in self.cards]
        if sight.pending:
            return REPLIES
        asked, guessed = sight.put(seat, "ask"), sight.put(seat, "guess")
        return [
            *(f"ask {trait}" for trait in self.holders if trait not in asked),
            *(f"guess {name}" for name in self.cards if name not in guessed),
        ]

    def apply(self, facts: Gallery, seat: int, move: Move, turn: Turn) -> Gallery:
        verb, _, words = move.partition(" ")
        if verb == "pick":
            return self.pick(facts, seat, words, turn)
        if verb == "ask":
            return self.ask(facts, seat, words, turn)
        if verb == "guess":
            return self.guess(facts, seat, words, turn)
        if verb == "question":
            turn.tell(f"{who(seat)} asked: “{words}”")
            return facts._replace(asked=(*facts.asked, Asked(seat, "question", words, None)))
        return self.reply(facts, seat, move, turn)

    def pick(self, facts: Gallery, seat: int, name: str, turn: Turn) -> Gallery:
        """Both pick at once, each from a deck of their own, so they may pick the same figure."""
        turn.tell(f"You picked {name}.", to=(seat,), others=f"{who(seat)} picked a card.")
        secrets = replaced(facts.secrets, seat, self.cards[name])
        return facts._replace(secrets=secrets, picked=replaced(facts.picked, seat, True))

    def ask(self, facts: Gallery, seat: int, trait: str, turn: Turn) -> Gallery:
        """The game answers a question about a trait, so the answer is always true."""
        after = narrowed(facts, Asked(seat, "ask", trait, None), self.holders[trait])
        turn.tell(f"{who(seat)} asked “{trait}?” and heard {after.asked[-1].reply}.", reveals=True)
        return after

    def guess(self, facts: Gallery, seat: int, name: str, turn: Turn) -> Gallery:
        """A guess takes the turn, and the first right one wins."""
        after = narrowed(facts, Asked(seat, "guess", name, None), frozenset({self.cards[name]}))
        right = after.asked[-1].reply == "yes"
        turn.tell(f"{who(seat)} guessed {name}, and was {'right' if right else 'wrong'}.", reveals=True)
        return after._replace(winner=seat if right else None)

    def reply(self, facts: Gallery, seat: int, reply: str, turn: Turn) -> Gallery:
        """A question that gets no yes or no does not cost its asker the turn."""
        asked = (*facts.asked[:-1], facts.asked[-1]._replace(reply=reply))
        if reply == "pass":
            turn.tell(f"{who(seat)} could not say, so {who(facts.seat)} kept the turn.")
            return facts._replace(asked=asked)
        turn.tell(f"{who(seat)} answered {reply}.", reveals=True)
        return facts._replace(asked=asked, seat=seat)

    def judge(self, facts: Gallery) -> Outcome | None:
        return None if facts.winner is None else Outcome.won([facts.winner], 2, "named the card")

    def sight(self, facts: Gallery, seat: int | None) -> Gallery:
        over = facts.winner is not None
        secrets = tuple(card if over or owner == seat else None for owner, card in enumerate(facts.secrets))
        return Gallery(secrets, facts.picked, facts.suspects, facts.asked, facts.seat, facts.winner)

    def suppose(self, sight: Gallery, seat: int | None, rng: Random) -> Gallery:
        secrets = tuple(
            rng.choice(sorted(sight.suspects[1 - owner])) if card is None and sight.picked[owner] else card
            for owner, card in enumerate(sight.secrets)
        )
        return sight._replace(secrets=secrets)

    def open_form(self, sight: Gallery, seat: int, text: str) -> Move | None:
        """`question` and any words that can be answered yes or no."""
        verb, _, words = tidied(text).partition(" ")
        if verb.lower() != "question" or not sight.picked[seat] or sight.pending:
            return None
        if not self.questions_left(sight, seat):
            raise IllegalMove("You have no question in your own words left: ask about a trait, or guess.")
        if not folded(words) or len(words) > LONGEST_QUESTION:
            raise IllegalMove(f"A question has some words, and at most {LONGEST_QUESTION} letters.")
        if self.names_a_title(words):
            raise IllegalMove(NO_TITLES)
        if folded(words).split()[0] in OPEN_QUESTIONS:
            raise IllegalMove("Ask only what can be answered yes or no.")
        return f"question {words}"

    def questions_left(self, sight: Gallery, seat: int) -> int:
        return self.options.free_questions - len(sight.put(seat, "question"))

    def names_a_title(self, words: str) -> bool:
        titles = {*TITLES, *(folded(figure.title) for figure in self.court.figures)} - {""}
        return any(f" {title}{ending} " in f" {folded(words)} " for title in titles for ending in ("", "s"))

    def path(self, sight: Gallery, seat: int, move: Move) -> tuple[str, ...]:
        verb, _, name = move.partition(" ")
        return (verb, f"card {self.cards[name]}") if verb == "guess" else (move,)

    def refusal(self, sight: Gallery, seat: int, move: Move) -> str:
        verb, _, words = move.lower().partition(" ")
        if sight.pending:
            return "You have been asked a question: reply yes, no or pass."
        if verb in ("pick", "guess") and words not in map(str.lower, self.cards):
            return f"Nobody at this court is called {quoted(move.partition(' ')[2])}."
        if not sight.picked[seat]:
            return f"First pick your secret card, as in {quoted(self.legal(sight, seat)[0], 50)}."
        if verb == "pick":
            return "You have picked your card, and must keep it."
        if verb == "guess" or (verb == "ask" and words in self.holders):
            return "You have had the answer to that already."
        if verb == "ask":
            unknown = f"{quoted(words)} is not one of this court's traits. Put it as a `question`."
            return NO_TITLES if self.names_a_title(words) else unknown
        return "On your turn, `ask` about a trait, put a `question` in your own words, or `guess` a name."


def narrowed(facts: Gallery, asked: Asked, cards: frozenset[int]) -> Gallery:
    """Tell the asker whether the other's card is among these, and pass the turn."""
    seat, suspects = asked.seat, facts.suspects[asked.seat]
    yes = facts.secrets[1 - seat] in cards
    return facts._replace(
        suspects=replaced(facts.suspects, seat, suspects & cards if yes else suspects - cards),
        asked=(*facts.asked, asked._replace(reply="yes" if yes else "no")),
        seat=1 - seat,
    )
