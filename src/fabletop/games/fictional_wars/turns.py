"""The course of a turn: drawing, playing, a bout, what follows from them, and the discard."""

from itertools import count

from fabletop.core import Turn, who
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.decks import Deck
from fabletop.games.fictional_wars.facts import (
    Bout,
    Cue,
    Figure,
    Plays,
    War,
    bonus,
    candidates,
    deed_of,
    defenders,
    starving,
    strength,
)
from fabletop.games.fictional_wars.options import WarsOptions
from fabletop.games.fictional_wars.table import Table

UNSUSTAINED = "could not be sustained, and was destroyed"


class Turns(Table):
    def __init__(self, cards: Cards, options: WarsOptions, war: War, turn: Turn) -> None:
        super().__init__(cards, war, turn)
        self.options = options

    def bring(self, seat: int, deck: Deck) -> None:
        """When all have a deck, each draws a hand of Characters and the lot says who starts."""
        ids = sorted(deck.elements())
        characters = tuple(id for id in ids if id in self.cards.characters)
        sources = tuple(id for id in ids if id in self.cards.sources)
        self.change(seat, ready=True, characters=characters, sources=sources)
        if all(side.ready for side in self.war.sides):
            first = self.turn.below(len(self.war.sides))
            self.set(stage="main", first=first)
            self.turn.tell(f"The lot fell to {who(first)} to begin.")
            for each in range(len(self.war.sides)):
                self.deal(each, self.options.hand, 0)
            self.begin(first)

    def begin(self, seat: int) -> None:
        """A turn starts with a card from each deck."""
        war = self.war
        self.war = War(war.sides, "main", war.first, seat, seat, war.round, latest=war.latest)
        cast = self.side(seat).cast
        if any(it.sleep for it in cast):
            self.change(seat, cast=tuple(it._replace(sleep=max(0, it.sleep - 1)) for it in cast))
        self.deal(seat, 1, 1)
        for figure in self.side(seat).shelf + self.side(seat).cast:
            self.trigger(seat, figure, "dawn")

    def play(self, id: str) -> None:
        seat, made = self.war.seat, self.war.made
        tags = (id if number == 1 else f"{id}.{number}" for number in count(1))
        figure = Figure(next(tag for tag in tags if not self.war.find(tag)), id, seat)
        self.take_from_hand(seat, id)
        if id in self.cards.sources:
            self.change(seat, shelf=(*self.side(seat).shelf, figure))
            made = made._replace(sources=made.sources + 1)
        else:
            self.change(seat, cast=(*self.side(seat).cast, figure))
            made = made._replace(characters=made.characters + 1)
        # A newcomer may take the tag of one that fought and left.
        self.set(made=made, latest=figure.tag, fought=tuple(it for it in self.war.fought if it != figure.tag))
        self.turn.tell(f"{who(seat)} played {self.name(id)}.", reveals=True, show=self.war, hold=0.6)
        self.trigger(seat, figure, "arrives")

    def challenge(self, tag: str, foe: int) -> None:
        """The opponent must defend if they can, and is asked only if they have a choice."""
        war, attacker = self.war, self.war.figure(tag)
        made = war.made._replace(bouts=war.made.bouts + 1)
        self.set(bout=Bout(tag, foe), made=made, fought=(*war.fought, tag), latest=tag)
        self.turn.tell(f"{who(war.seat)} challenged {who(foe)} with {self.name(attacker.card)}.")
        able = defenders(self.cards, attacker, self.side(foe))
        if len(able) > 1:
            self.set(stage="defend", chooser=foe)
        else:
            self.defend(able[0].tag if able else None)

    def defend(self, tag: str | None) -> None:
        bout = self.war.bout
        assert bout
        self.set(bout=bout._replace(defender=tag), stage="statistic", chooser=self.war.seat)
        defence = f"defended with {self.name(self.war.figure(tag).card)}" if tag else "had no defender"
        self.turn.tell(f"{who(bout.foe)} {defence}.")

    def fight(self, statistic: str) -> None:
        """The higher die wins, and the attacker on a tie or with nobody in the way."""
        bout, seat = self.war.bout, self.war.seat
        assert bout
        attacker, won = self.war.figure(bout.attacker), True
        chose = f"{self.name(attacker.card)} fought on {statistic.title()}"
        if bout.defender:
            defender = self.war.figure(bout.defender)
            added = statistic if self.options.bout == "statistics" else None
            dice = self.turn.roll(), self.turn.roll()
            ours = dice[0] + bonus(self.cards, self.side(seat), attacker, True, added)
            theirs = dice[1] + bonus(self.cards, self.side(bout.foe), defender, False, added)
            won = ours >= theirs
            self.set(bout=bout._replace(statistic=statistic, dice=dice, totals=(ours, theirs)))
            result = f"{'won' if won else 'was foiled'}, {ours} to {theirs}"
            self.turn.tell(f"{chose} and {result}.", show=self.war, hold=1.8)
            if not won:
                self.trigger(bout.foe, defender, "foils", seat)
        else:
            self.turn.tell(f"{chose} and won unopposed.")
        if won and self.cards.all[attacker.card].abilities[statistic]:
            power = strength(self.cards, self.side(seat), attacker, statistic)
            self.set(cues=(Cue(seat, bout.foe, attacker, statistic, 0, power, bout.defender),))
        self.set(bout=None)

    def settle(self) -> War:
        """Carry on until somebody has a decision to make."""
        while self.war.stage not in ("decks", "over") and not self.war.bout:
            war = self.war
            if len(war.living) < 2:
                self.set(stage="over", cues=())
            elif (hungry := self._hungry()) is not None:
                doomed = starving(self.cards, self.side(hungry))
                if len(doomed) > 1:
                    return war._replace(stage="starve", chooser=hungry)
                self.destroy(doomed[0].tag, UNSUSTAINED)
            elif war.cues:
                if self._must_ask(war.cues[0]):
                    return war._replace(stage="choose", chooser=war.cues[0].seat)
            elif self.side(war.seat).life <= 0:
                self._pass_on()
            elif not war.ending and war.made != war.allowed:
                return war._replace(stage="main", chooser=war.seat)
            elif len(self.side(war.seat).hand) > self.options.hand and not war.hoarding:
                return war._replace(stage="discard", chooser=war.seat)
            else:
                self._pass_on()
        return self.war

    def _hungry(self) -> int | None:
        return next((at for at, side in enumerate(self.war.sides) if starving(self.cards, side)), None)

    def _must_ask(self, cue: Cue) -> bool:
        """Otherwise the effect is dealt with. A price that cannot be paid cancels what it would buy."""
        deed = deed_of(self.cards, cue)
        among = candidates(self.cards, self.war, cue.seat, deed)
        if self.side(cue.seat).life <= 0 or (deed.do == "shed" and not among):
            self.set(cues=self.war.cues[1:])
        elif among and (len(among) > 1 or deed.do == "shed"):
            # Not to ask about a hand would tell the table that its Sources are all alike.
            return True
        else:
            self.resolve(among[0] if among else None)
        return False

    def _pass_on(self) -> None:
        war, players = self.war, len(self.war.sides)
        if silenced := self.side(war.seat).silenced:
            self.change(war.seat, silenced=silenced - 1)
        following = war.after(war.seat)
        if (following - war.first) % players <= (war.seat - war.first) % players:
            if war.round == self.options.rounds:
                self.turn.tell("The last page was turned.")
                self.set(stage="over", made=Plays())
                return
            self.set(round=war.round + 1)
        self.begin(following)
