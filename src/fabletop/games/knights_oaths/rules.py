"""The Knights Oaths: who decides what, and who wins. The draft and the journey have modules of their own."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random
from typing import Self

from pydantic import Field, model_validator

from fabletop.core import FileText, Game, Move, Options, Outcome, Turn, listed, who
from fabletop.games.knights_oaths import draft
from fabletop.games.knights_oaths.cards import Cards, read_cards
from fabletop.games.knights_oaths.facts import CENTRE, HIDDEN, Knight, Quest
from fabletop.games.knights_oaths.happenings import Happening
from fabletop.games.knights_oaths.honour import deeds_of, reckon, stops, way_of
from fabletop.games.knights_oaths.journey import Journey, usable
from fabletop.games.knights_oaths.vocabulary import WAYS

KNIGHTS = ("Sir Gules", "Dame Azure", "Sir Vert", "Dame Sable")


class OathsOptions(Options):
    oaths: int = Field(3, ge=1, le=5, description="How many oaths each knight swears.")
    rounds: int = Field(40, ge=5, le=60, description="The rounds after which the journey ends anyway.")
    hand: int = Field(3, ge=1, le=4, description="How many items a knight may hold.")
    marks: int = Field(3, ge=2, le=5, description="The marks that send a knight back to the start.")
    prize: int = Field(50, ge=0, le=100, description="The honour for resolving the Final Challenge.")
    cards: FileText = Field(None, description="Your own cards, in the form of the game's cards.toml.")

    @model_validator(mode="after")
    def _leaves_a_choice(self) -> Self:
        if shortage := draft.shortage(read_cards(self.cards), self.players, self.oaths):
            raise ValueError(shortage)
        return self


class KnightsOaths(Game[OathsOptions, Quest, Quest]):
    options_type = OathsOptions

    @cached_property
    def cards(self) -> Cards:
        return read_cards(self.options.cards)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return KNIGHTS[: self.players]

    def setup(self, turn: Turn) -> Quest:
        first = turn.below(self.players)
        turn.tell(f"The lot fell to {who(first)} to ride first, and so to swear last.")
        quest = Quest((Knight(),) * self.players, first, first)
        return quest._replace(seat=draft.picker(quest))

    def laden(self, quest: Quest) -> tuple[int, ...]:
        """Those with an item too many, who discard before anything else happens."""
        limit = self.options.hand
        return tuple(seat for seat, it in enumerate(quest.knights) if len(it.hand) > limit + it.room)

    def acting(self, facts: Quest) -> tuple[int, ...]:
        asked = tuple(seat for seat, answer in enumerate(facts.answers) if answer is None)
        chooser = facts.threat.victim if facts.stage == "answer" and facts.threat else facts.seat
        return self.laden(facts) or asked or (chooser,)

    def phase(self, facts: Quest) -> Hashable:
        return facts.round, facts.seat, facts.stage, bool(self.laden(facts))

    def legal(self, sight: Quest, seat: int) -> Sequence[Move]:
        knight, cards = sight.knights[seat], self.cards
        if self.laden(sight):
            return [f"drop {item}" for item in knight.hand]
        uses = [f"use {item}" for item in usable(cards, sight, seat)]
        match sight.stage:
            case "draft":
                offered = draft.on_offer(cards, sight, self.options.oaths)
                return [f"swear {id}" for id in offered if not draft.clash(cards, knight.oaths, id)]
            case "ride":
                rivals = [rival + 1 for rival in range(self.players) if rival != seat]
                return ["ride", *["enter"] * knight.lapped, *(f"{use} {it}" for use in uses for it in rivals)]
            case "halt":
                return [f"go {squares}" for squares in (*stops(sight), sight.die)]
            case "answer" if sight.threat:
                return [f"answer {it.manner}" for it in cards.traps[sight.threat.card].answers]
            case "approach":
                return [*WAYS, *uses]
            case "forfeit":
                return ["bear", *(f"pay {item}" for item in knight.hand)]
        return ["pass", *uses]

    def path(self, sight: Quest, seat: int, move: Move) -> tuple[str, ...]:
        """A card is touched and then confirmed, so that it can be read without being played."""
        verb, *words = move.split()
        if verb in ("swear", "use", "pay", "drop"):
            return words[0], " ".join([verb, *words[1:]])
        return (move,)

    def refusal(self, sight: Quest, seat: int, move: Move) -> str:
        verb, id, *_ = [*move.lower().split(), "", ""]
        knight, cards = sight.knights[seat], self.cards
        if self.laden(sight):
            return "You hold one item too many, and must drop one first."
        if (sight.stage, verb) == ("draft", "swear") and id in cards.oaths:
            if clash := draft.clash(cards, knight.oaths, id):
                return f"You have sworn “{cards.oaths[clash].name}”, which has the same Dichotomy."
            if any(id in other.oaths for other in sight.knights):
                return "That oath is sworn already."
            return f"This pick must be {listed(draft.PICKS[self.options.oaths][len(knight.oaths)], 'or')}."
        if (sight.stage, verb) == ("ride", "enter"):
            return "Only a knight who has ridden a full lap may enter the centre."
        if (sight.stage, verb) == ("halt", "go"):
            return f"You rolled {sight.die}: ride exactly that far, or stop early at a challenge."
        if verb in ("use", "pay") and id in cards.items and id not in knight.hand:
            return "You do not hold that item."
        if verb == "use" and id in knight.hand and id not in usable(cards, sight, seat):
            item = cards.items[id]
            return f"{item.name} is used {item.timing}."
        return super().refusal(sight, seat, move)

    def apply(self, facts: Quest, seat: int, move: Move, turn: Turn) -> Quest:
        verb, *words = move.split()
        journey = Journey(self.cards, turn, self.options.rounds, self.options.marks, self.options.prize)
        if verb == "drop":
            return Happening(self.cards, turn).lose_item(facts, seat, words[0], "dropped")
        if verb == "swear":
            return self.swear(facts, seat, words[0], turn)
        if facts.answers:
            return journey.answer(facts, seat, "".join(words))
        quest = reckon(self.cards, facts, seat, deeds_of(self.cards, facts, seat, move), turn)
        match verb, *words:
            case ("ride",):
                return journey.ride(quest)
            case ("enter",):
                return journey.meet(quest, CENTRE)
            case "go", squares:
                return journey.arrive(quest, int(squares))
            case "use", item, rival:
                return journey.attack(quest, item, int(rival) - 1)
            case "use", item:
                return journey.gear(quest, item)
            case "answer", manner:
                return journey.reply(quest, seat, manner)
            case ("bear",):
                return journey.bear(quest)
            case "pay", item:
                return journey.pay(quest, item)
        return journey.attempt(quest, way_of(verb))

    def swear(self, quest: Quest, seat: int, oath: str, turn: Turn) -> Quest:
        turn.tell(f"{who(seat)} swore “{self.cards.oaths[oath].name}”.")
        quest = quest.changed(seat, oaths=(*quest.knight.oaths, oath), kept=(*quest.knight.kept, 0))
        if all(len(knight.oaths) == self.options.oaths for knight in quest.knights):
            return quest._replace(stage="ride", seat=quest.first)
        return quest._replace(seat=draft.picker(quest))

    def scores(self, facts: Quest) -> list[int]:
        return [knight.honour for knight in facts.knights]

    def baggage(self, knight: Knight) -> int:
        return sum(self.cards.items[item].value for item in knight.hand)

    def judge(self, facts: Quest) -> Outcome | None:
        """The most honour wins, and of those tied, the one whose items are worth least."""
        if facts.stage != "over":
            return None
        ranks = [(knight.honour, -self.baggage(knight)) for knight in facts.knights]
        best = [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
        scores = self.scores(facts)
        if len(best) == self.players:
            return Outcome.drawn(self.players, "equal honour", scores)
        if scores.count(max(scores)) > len(best):
            return Outcome.won(best, self.players, "equal honour and lighter baggage", scores)
        return Outcome.won(
            best, self.players, "most honour" + " at season's end" * (not facts.encounter), scores
        )

    def sight(self, facts: Quest, seat: int | None) -> Quest:
        """Hands are shown at the end, for the tie-break."""
        knights = tuple(
            it if at == seat or facts.stage == "over" else it._replace(hand=(HIDDEN,) * len(it.hand))
            for at, it in enumerate(facts.knights)
        )
        answers = tuple(it if it is None or at == seat else HIDDEN for at, it in enumerate(facts.answers))
        return facts._replace(knights=knights, answers=answers)

    def suppose(self, sight: Quest, seat: int | None, rng: Random) -> Quest:
        seen = {*sight.spent, *(item for knight in sight.knights for item in knight.hand)}
        unseen = [item for item in self.cards.items if item not in seen]
        rng.shuffle(unseen)
        quest = sight
        for at, knight in enumerate(sight.knights):
            quest = quest.changed(
                at, hand=tuple(sorted(unseen.pop() if it == HIDDEN else it for it in knight.hand))
            )
        asked = range(self.players) if not sight.threat or sight.threat.attacker is None else ()
        answers = [
            rng.choice(["", *(usable(self.cards, quest, at) if at in asked else ())]) if it == HIDDEN else it
            for at, it in enumerate(sight.answers)
        ]
        return quest._replace(answers=tuple(answers))
