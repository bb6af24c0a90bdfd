"""Fictional Wars: who decides what, what each may see, and who wins. turns.py has the course of a turn."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from random import Random

from fabletop.core import Game, Move, Outcome, Turn, counted, listed, who
from fabletop.games.fictional_wars import decks
from fabletop.games.fictional_wars.cards import Cards, read_cards
from fabletop.games.fictional_wars.facts import (
    SOME_CHARACTER,
    SOME_SOURCE,
    Side,
    War,
    candidates,
    deed_of,
    defenders,
    helpless,
    starving,
    unfit,
    unplayable,
)
from fabletop.games.fictional_wars.options import WarsOptions
from fabletop.games.fictional_wars.turns import UNSUSTAINED, Turns
from fabletop.games.fictional_wars.vocabulary import STATISTICS

BOOKISH = ("Author", "Critic", "Editor", "Reader")
FIRST_THINGS = {
    "decks": "First choose a deck",
    "defend": "Name a defender",
    "statistic": "Pick the statistic for this bout",
    "choose": "An effect waits for your choice",
    "starve": "Your Sources fall short, so give up a Character that they fail",
    "discard": "Your hand is too full, so discard a card from it",
}


class FictionalWars(Game[WarsOptions, War, War]):
    options_type = WarsOptions

    @cached_property
    def cards(self) -> Cards:
        return read_cards(self.options.cards)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return BOOKISH[: self.players]

    def setup(self, turn: Turn) -> War:
        turns = Turns(self.cards, self.options, War((Side(self.options.life),) * self.players), turn)
        for seat in range(self.players):
            if deck := self.options.fixed(seat):
                turns.bring(seat, deck)
        return turns.settle()

    def acting(self, facts: War) -> tuple[int, ...]:
        if facts.stage == "decks":
            return tuple(seat for seat, side in enumerate(facts.sides) if not side.ready)
        return (facts.chooser,)

    def legal(self, sight: War, seat: int) -> Sequence[Move]:
        cards, side = self.cards, sight.sides[seat]
        match sight.stage:
            case "decks":
                return [f"deck {genre}" for genre in cards.ready]
            case "defend" if sight.bout:
                return [
                    f"defend {it.tag}" for it in defenders(cards, sight.figure(sight.bout.attacker), side)
                ]
            case "statistic":
                return STATISTICS
            case "choose":
                among = candidates(cards, sight, seat, deed_of(cards, sight.cues[0]))
                return [f"choose {it}" for it in among or ()]
            case "starve":
                return [f"lose {it.tag}" for it in starving(cards, side)]
            case "discard":
                return [f"discard {id}" for id in dict.fromkeys(side.hand)]
        plays = [f"play {id}" for id in dict.fromkeys(side.hand) if not unplayable(cards, sight, id)]
        foes = [foe + 1 for foe in sight.foes]
        bouts = [f"bout {it.tag} {foe}" for it in side.cast if not unfit(cards, sight, it) for foe in foes]
        return [*plays, *bouts, "end"]

    def open_form(self, sight: War, seat: int, text: str) -> Move | None:
        """A whole deck list."""
        verb, _, words = text.partition(" ")
        if sight.stage != "decks" or verb.lower() != "deck" or " " not in words:
            return None
        return decks.as_move(decks.from_move(self.cards, words))

    def path(self, sight: War, seat: int, move: Move) -> tuple[str, ...]:
        """A card is touched and then confirmed, so that it can be read without being played."""
        verb, *words = move.split()
        if verb == "deck" or not words:
            return (move,)
        do = deed_of(self.cards, sight.cues[0]).do if verb == "choose" else verb
        zone = {"play": "hand", "discard": "hand", "shed": "hand", "recall": "pile"}.get(do, "table")
        return f"{zone} {words[0]}", " ".join([verb, *words[1:]])

    def refusal(self, sight: War, seat: int, move: Move) -> str:
        verb, id, *_ = [*move.lower().split(), "", ""]
        side, cards, why = sight.sides[seat], self.cards, None
        own = next((it for it in side.cast if it.tag == id), None)
        if (sight.stage, verb) == ("main", "play"):
            why = unplayable(cards, sight, id) if id in side.hand else "You do not hold that card."
        elif (sight.stage, verb) in (("main", "bout"), ("defend", "defend")) and not own:
            why = "You have no such Character on the table."
        elif (sight.stage, verb) == ("main", "bout") and own:
            foes = listed((str(foe + 1) for foe in sight.foes), "or")
            why = unfit(cards, sight, own) or f"End the move with the opponent's number: {foes}."
        elif sight.stage == verb == "defend" and own and sight.bout:
            why = helpless(cards, sight.figure(sight.bout.attacker), own)
        elif sight.stage != "main":
            why = f"{FIRST_THINGS[sight.stage]}: {listed(map(repr, self.legal(sight, seat)[:5]), 'or')}."
        return why or super().refusal(sight, seat, move)

    def apply(self, facts: War, seat: int, move: Move, turn: Turn) -> War:
        turns = Turns(self.cards, self.options, facts, turn)
        match move.split(" ", 1):
            case "deck", words:
                turn.tell(f"{who(seat)} chose a deck.")
                turns.bring(seat, self.cards.ready.get(words) or decks.from_move(self.cards, words))
            case "play", id:
                turns.play(id)
            case "bout", words:
                tag, foe = words.split()
                turns.challenge(tag, int(foe) - 1)
            case "defend", tag:
                turns.defend(tag)
            case "choose", choice:
                turns.resolve(choice)
            case "lose", tag:
                turns.destroy(tag, UNSUSTAINED)
            case "discard", id:
                turns.discard(seat, id)
            case ["end"]:
                turn.tell(f"{who(seat)} ended the turn.")
                turns.set(ending=True)
            case _:
                turns.fight(move)
        return turns.settle()

    def scores(self, facts: War) -> list[int]:
        return [side.life for side in facts.sides]

    def judge(self, facts: War) -> Outcome | None:
        """The last one living wins, or after the last round, the most life."""
        if facts.stage != "over":
            return None
        lives = self.scores(facts)
        best = [seat for seat, life in enumerate(lives) if life == max(lives)]
        if len(facts.living) == 1:
            return Outcome.won(best, self.players, "the last one in print", lives)
        after = f"life after {counted(facts.round, 'round')}"
        if len(best) == self.players:
            return Outcome.drawn(self.players, f"equal {after}", lives)
        return Outcome.won(best, self.players, f"most {after}", lives)

    def sight(self, facts: War, seat: int | None) -> War:
        """A player knows what is left in their own decks. Of others they see the two kinds of back."""
        sides = tuple([side if at == seat else self._backs(side) for at, side in enumerate(facts.sides)])
        return facts._replace(sides=sides)

    def _backs(self, side: Side) -> Side:
        unknown = list(side.hand)
        for id in side.known:
            unknown.remove(id)
        backs = [SOME_SOURCE if id in self.cards.sources else SOME_CHARACTER for id in unknown]
        return side._replace(
            characters=(SOME_CHARACTER,) * len(side.characters),
            sources=(SOME_SOURCE,) * len(side.sources),
            hand=tuple(sorted([*backs, *side.known])),
        )

    def suppose(self, sight: War, seat: int | None, rng: Random) -> War:
        sides = tuple(it if at == seat else self._guess(sight, at, rng) for at, it in enumerate(sight.sides))
        return sight._replace(sides=sides)

    def _guess(self, sight: War, seat: int, rng: Random) -> Side:
        """A rival's deck is the one that options fix, or else the ready one most like what was seen."""
        side = sight.sides[seat]
        played = [it.card for each in sight.sides for it in each.cast + each.shelf if it.owner == seat]
        seen = Counter([*played, *side.discards, *side.known])
        likely = self._fixed[seat] or max(
            self.cards.ready.values(), key=lambda deck: (seen & deck).total() + rng.random()
        )
        unseen = sorted((likely - seen).elements())
        rng.shuffle(unseen)
        pools = {
            SOME_CHARACTER: [id for id in unseen if id in self.cards.characters],
            SOME_SOURCE: [id for id in unseen if id in self.cards.sources],
        }

        def faces(backs: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(sorted([pools[id].pop() if id in pools else id for id in backs]))

        return side._replace(
            hand=faces(side.hand), characters=faces(side.characters), sources=faces(side.sources)
        )

    @cached_property
    def _fixed(self) -> list[decks.Deck | None]:
        return [self.options.fixed(seat) for seat in range(self.players)]
