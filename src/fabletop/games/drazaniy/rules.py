"""Drazaniy: charades, in which every drink is a roll of a die that keeps shrinking."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random

from fabletop.core import Game, IllegalMove, Move, Outcome, Timer, Turn, listed, quoted, who
from fabletop.games.drazaniy.clues import LONGEST, Clue, deck, gist
from fabletop.games.drazaniy.options import DrazaniyOptions
from fabletop.games.drazaniy.palette import PICTURES
from fabletop.games.drazaniy.party import OUT, Charade, Guess, Party, Roll
from fabletop.kit.lists import tidied
from fabletop.kit.tuples import replaced

GUESTS = ("Anya", "Boris", "Cveta", "Dmitar", "Elka", "Fyodor", "Galina", "Havel", "Irina", "Jakov")
PAGE = 24
"""The clues on a page of the book from which a guess may be picked."""


class Drazaniy(Game[DrazaniyOptions, Party, Party]):
    options_type = DrazaniyOptions

    @property
    def seat_names(self) -> tuple[str, ...]:
        return GUESTS[: self.players]

    @cached_property
    def deck(self) -> tuple[Clue, ...]:
        return deck(self.options.clues)

    @cached_property
    def book(self) -> dict[Move, int]:
        """Every clue as a guess. Listing them all gives none away."""
        return {f"guess {clue.text}": index for index, clue in enumerate(self.deck)}

    def setup(self, turn: Turn) -> Party:
        none = (0,) * self.players
        return self.offer(Party(Charade(0), (self.options.ceiling,) * self.players, none, none), 0, turn)

    def offer(self, party: Party, actor: int, turn: Turn) -> Party:
        """The actor is dealt clues that have not been acted, until too few of those are left."""
        if len(self.deck) - len(party.used) < max(2, self.options.offered):
            party = party._replace(used=())
        fresh = self.fresh(party)
        offer = tuple(fresh.pop(turn.below(len(fresh))) for _ in range(self.options.offered))
        turn.tell(f"{who(actor)} took the stage.")
        return party._replace(charade=Charade(actor, offer=offer))

    def fresh(self, party: Party) -> list[int]:
        return sorted(set(range(len(self.deck))) - set(party.used))

    def acting(self, facts: Party) -> tuple[int, ...]:
        charade = facts.charade
        if charade.stage != "mime":
            return (charade.actor,)
        guessers = [seat for seat in facts.guessing if charade.pictures and seat not in charade.waiting]
        return tuple(sorted(guessers + [charade.actor] * (not charade.done)))

    def legal(self, sight: Party, seat: int) -> Sequence[Move]:
        charade = sight.charade
        if charade.stage == "choose":
            verbs = ("act", "mime") if self.options.venue == "room" else ("mime",)
            return [f"{verb} {number + 1}" for verb in verbs for number in range(len(charade.offer))]
        if charade.stage != "mime":
            return ("guessed", "stop" if charade.stage == "act" else "missed")
        if seat == charade.actor:
            return [*(f"show {name}" for name in PICTURES), "done"]
        untried = set(self.untried(sight))
        guesses = [move for move, clue in self.book.items() if clue in untried]
        return [*guesses, *(() if charade.done else ("wait",)), "give up"]

    def untried(self, party: Party) -> list[int]:
        tried = {gist(guess.words) for guess in party.charade.wrong}
        return [clue for clue in self.fresh(party) if not tried & self.deck[clue].answers]

    def timer(self, facts: Party) -> Timer | None:
        """When the minute is up a mime ends, and an actor in the room is asked for the verdict."""
        actor, stage = facts.charade[:2]
        if stage not in ("mime", "act"):
            return None
        last = "done" if stage == "mime" else "stop"
        return Timer(
            self.options.seconds, {it: last if it == actor else "give up" for it in self.acting(facts)}
        )

    def phase(self, facts: Party) -> Hashable:
        return facts.round, facts.charade.stage

    def apply(self, facts: Party, seat: int, move: Move, turn: Turn) -> Party:
        charade, (verb, _, words) = facts.charade, move.partition(" ")
        if charade.stage == "choose":
            return facts._replace(charade=self.choose(charade, verb, charade.offer[int(words) - 1], turn))
        if move == "stop":
            turn.tell("The time was up.")
            return facts._replace(charade=charade._replace(stage="verdict"))
        if charade.stage != "mime":
            return self.drink(facts, move == "guessed", turn)
        step = self.mime if seat == charade.actor else self.watch
        party = facts._replace(charade=step(charade, seat, move, turn))
        # A right guess does not end the mime, so that a quick bot robs nobody of their minute.
        if party.guessing and party.charade.pictures:
            return party
        return self.drink(party, bool(party.charade.solved), turn)

    def choose(self, charade: Charade, verb: str, clue: int, turn: Turn) -> Charade:
        """The actor selects a clue without showing it."""
        kind = self.deck[clue].kind if self.options.hint else ""
        begun = f"{who(charade.actor)} began to {verb}" + (f": {kind}." if kind else ".")
        turn.tell(begun, reveals=True)
        return Charade(charade.actor, "act" if verb == "act" else "mime", clue=clue, kind=kind)

    def mime(self, charade: Charade, seat: int, move: Move, turn: Turn) -> Charade:
        """Whatever the actor does calls back those who were waiting."""
        shown = move.split()[1:]
        turn.tell(
            f"{who(seat)} showed: {', '.join(shown)}." if shown else f"{who(seat)} took a bow.", reveals=True
        )
        pictures = (*charade.pictures, *shown)
        return charade._replace(
            pictures=pictures, done=not shown or len(pictures) == self.options.pictures, waiting=()
        )

    def watch(self, charade: Charade, seat: int, move: Move, turn: Turn) -> Charade:
        if move == "wait":
            turn.tell(f"{who(seat)} waited for more.")
            return charade._replace(waiting=(*charade.waiting, seat))
        if move == "give up":
            turn.tell(f"{who(seat)} was stumped.")
            return charade._replace(stumped=(*charade.stumped, seat))
        words = move.removeprefix("guess ")
        assert charade.clue is not None
        if gist(words) in self.deck[charade.clue].answers:
            turn.tell(f"{who(seat)} got it!", reveals=True)
            return charade._replace(solved=(*charade.solved, seat))
        turn.tell(f"{who(seat)} tried “{words}”.", reveals=True)
        charade = charade._replace(wrong=(*charade.wrong, Guess(seat, words, len(charade.pictures))))
        return (
            charade
            if self.guesses_left(charade, seat)
            else charade._replace(stumped=(*charade.stumped, seat))
        )

    def guesses_left(self, charade: Charade, seat: int) -> int:
        return self.options.guesses - sum(guess.seat == seat for guess in charade.wrong)

    def drinkers(self, party: Party) -> list[int]:
        """The actor when guessed, and otherwise the audience. An actor who shows nothing always drinks."""
        charade = party.charade
        idle = charade.done and not charade.pictures
        return (
            [charade.actor]
            if idle or charade.guessed == (self.options.drinks == "written")
            else party.audience
        )

    def drink(self, party: Party, guessed: bool, turn: Turn) -> Party:
        """The clue is told, the drinkers roll, and the stage passes clockwise."""
        charade = party.charade._replace(stage="drink", guessed=guessed)
        assert charade.clue is not None
        solves = tuple(count + (seat in charade.solved) for seat, count in enumerate(party.solves))
        party = party._replace(charade=charade, solves=solves, used=(*party.used, charade.clue), rolls=())
        drinkers = self.drinkers(party)
        verdict = f"“{self.deck[charade.clue].text}” was {'guessed' if guessed else 'not guessed'}"
        turn.tell(f"{verdict}, so {listed(map(who, drinkers))} drank.", reveals=True, show=party, hold=2.4)
        for seat in drinkers:
            party = roll(party, seat, turn)
        if len(party.standing) == 1:
            return party
        return self.offer(party._replace(round=party.round + 1), party.standing[0], turn)

    def judge(self, facts: Party) -> Outcome | None:
        if len(facts.out) < self.players - 1:
            return None
        return Outcome.won(facts.standing, self.players, "the last one standing", self.scores(facts))

    def scores(self, facts: Party) -> Sequence[float]:
        """How many players each has outlasted, so the loser has 0."""
        return [
            facts.out.index(seat) if seat in facts.out else len(facts.out) for seat in range(self.players)
        ]

    def sight(self, facts: Party, seat: int | None) -> Party:
        charade = facts.charade
        knows = seat == charade.actor or seat in charade.solved or charade.stage == "drink"
        offer, clue = charade.offer if seat == charade.actor else (), charade.clue if knows else None
        return Party(Charade(charade.actor, charade.stage, offer, clue, *charade[4:]), *facts[1:])

    def suppose(self, sight: Party, seat: int | None, rng: Random) -> Party:
        charade = sight.charade
        if charade.stage == "choose" and not charade.offer:
            charade = charade._replace(offer=tuple(rng.sample(self.fresh(sight), self.options.offered)))
        elif charade.stage != "choose" and charade.clue is None:
            charade = charade._replace(clue=rng.choice(self.possible(sight)))
        return sight._replace(charade=charade)

    def possible(self, party: Party) -> list[int]:
        """The clues that it may be, for all that the audience has been told."""
        return [
            it
            for it in self.untried(party)
            if not self.options.hint or self.deck[it].kind == party.charade.kind
        ]

    def open_form(self, sight: Party, seat: int, text: str) -> Move | None:
        """`guess` with any words, and `show` with several pictures at once."""
        charade, (verb, _, words) = sight.charade, tidied(text).partition(" ")
        if charade.stage != "mime" or verb.lower() != ("show" if seat == charade.actor else "guess"):
            return None
        if seat == charade.actor:
            names = words.lower().split()
            if not names or not set(names) <= PICTURES.keys():
                raise IllegalMove(f"An actor uses no words, and the palette has no {quoted(words)}.")
            if len(charade.pictures) + len(names) > self.options.pictures:
                raise IllegalMove(f"A mime has room for no more than {self.options.pictures} pictures.")
            return " ".join(["show", *names])
        if not gist(words) or len(words) > LONGEST:
            raise IllegalMove(f"A guess has some words, and at most {LONGEST} letters.")
        if any(gist(words) == gist(guess.words) for guess in charade.wrong):
            raise IllegalMove(f"{quoted(words)} has been tried already.")
        return f"guess {words}"

    def path(self, sight: Party, seat: int, move: Move) -> tuple[str, ...]:
        verb, _, words = move.partition(" ")
        if verb == "show":
            return f"shelf {PICTURES[words].shelf}", move
        if verb == "guess":
            return "book", f"page {self.book[move] // PAGE}", move
        if verb in ("act", "mime"):
            return (f"clue {words}", verb) if self.options.venue == "room" else (f"clue {words}",)
        return (move,)

    def refusal(self, sight: Party, seat: int, move: Move) -> str:
        charade = sight.charade
        if charade.stage == "choose":
            if move.startswith("act ") and self.options.venue == "apart":
                return "The audience is not in the room: `mime` your clue with pictures."
            return f"Choose a clue by its number: {listed(self.legal(sight, seat), 'or')}."
        if charade.stage != "mime":
            return f"Say how the charade went: {listed(self.legal(sight, seat), 'or')}."
        if seat == charade.actor:
            return "An actor does not speak: `show` a picture, or say `done`."
        if move == "wait":
            return "The mime is finished, so there is nothing to wait for: guess, or give up."
        return "The audience may `guess` some words, `wait` for another picture, or `give up`."


def roll(party: Party, seat: int, turn: Turn) -> Party:
    """A drinker rolls out of their last roll, and a 1 puts them out."""
    sides = party.ceilings[seat]
    face = turn.roll(sides)
    party = party._replace(
        ceilings=replaced(party.ceilings, seat, face),
        drinks=replaced(party.drinks, seat, party.drinks[seat] + 1),
        out=(*party.out, seat) if face == OUT else party.out,
        rolls=(*party.rolls, Roll(seat, sides, face)),
    )
    fate = "" if face != OUT else ", and was the loser" if len(party.out) == 1 else ", and was out"
    turn.tell(f"{who(seat)} rolled {face} out of {sides}{fate}.", show=party, hold=2.2 if fate else 1.4)
    return party
