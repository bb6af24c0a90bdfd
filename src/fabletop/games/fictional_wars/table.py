"""What happens to cards and to life while one move is played out."""

from typing import Any

from fabletop.core import Turn, counted, listed, who
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.facts import Cue, Figure, Plays, Side, War, deed_of, tally
from fabletop.games.fictional_wars.vocabulary import Plain, Research, Toll
from fabletop.kit.effects import Counted
from fabletop.kit.tuples import replaced, without

MOST_PLAYS = 3
"""Of each kind in a turn, so that no designer's cards can make one endless."""
EXTRA_PLAYS = {"publish": 0, "invite": 1, "encore": 2}


class Table:
    """`war` is the facts so far."""

    def __init__(self, cards: Cards, war: War, turn: Turn) -> None:
        self.cards, self.war, self.turn = cards, war, turn

    def set(self, **changes: Any) -> None:
        self.war = self.war._replace(**changes)

    def change(self, seat: int, **changes: Any) -> None:
        self.set(sides=replaced(self.war.sides, seat, self.side(seat)._replace(**changes)))

    def side(self, seat: int) -> Side:
        return self.war.sides[seat]

    def name(self, id: str) -> str:
        return self.cards.all[id].name

    def draw(self, seat: int, count: int, pile: str) -> list[str]:
        """From "characters" or "sources". An empty deck is made anew from the discards of its kind."""
        drawn: list[str] = []
        for _ in range(0 if self.side(seat).silenced else count):
            side = self.side(seat)
            deck, discards = getattr(side, pile), side.discards
            if not deck:
                deck = tuple(sorted(id for id in discards if id in getattr(self.cards, pile)))
                discards = tuple(id for id in discards if id not in deck)
            if deck:
                drawn.append(id := self.turn.pick(deck))
                hand = tuple(sorted((*side.hand, id)))
                self.change(seat, hand=hand, discards=discards, **{pile: without(deck, id)})
        return drawn

    def deal(self, seat: int, characters: int, sources: int) -> None:
        drawn = self.draw(seat, characters, "characters") + self.draw(seat, sources, "sources")
        if drawn:
            self.turn.tell(
                lambda: f"{who(seat)} drew {listed(map(self.name, drawn))}.",
                to=(seat,),
                others=f"{who(seat)} drew {counted(len(drawn), 'card')}.",
            )
        else:
            self.turn.tell(f"{who(seat)} could draw nothing.")

    def take_from_hand(self, seat: int, id: str) -> None:
        side = self.side(seat)
        known = without(side.known, id) if id in side.known else side.known
        self.change(seat, hand=without(side.hand, id), known=known)

    def put_in_hand(self, seat: int, id: str) -> None:
        side = self.side(seat)
        self.change(seat, hand=tuple(sorted((*side.hand, id))), known=(*side.known, id))

    def discard(self, seat: int, id: str) -> None:
        self.take_from_hand(seat, id)
        self.change(seat, discards=(*self.side(seat).discards, id))
        self.turn.tell(f"{who(seat)} discarded {self.name(id)}.", reveals=True)

    def lift(self, tag: str) -> tuple[int, Figure]:
        found = self.war.find(tag)
        assert found, tag
        seat, figure = found
        row = "cast" if figure.card in self.cards.characters else "shelf"
        self.change(seat, **{row: without(getattr(self.side(seat), row), figure)})
        return found

    def alter(self, tag: str, **changes: Any) -> None:
        if found := self.war.find(tag):
            cast = self.side(found[0]).cast
            self.change(found[0], cast=replaced(cast, cast.index(found[1]), found[1]._replace(**changes)))

    def destroy(self, tag: str, why: str = "was destroyed") -> None:
        seat, figure = self.lift(tag)
        self.change(figure.owner, discards=(*self.side(figure.owner).discards, figure.card))
        self.turn.tell(f"{self.name(figure.card)} {why}.")
        self.trigger(seat, figure, "falls")

    def send_home(self, tag: str) -> None:
        _, figure = self.lift(tag)
        self.put_in_hand(figure.owner, figure.card)
        self.turn.tell(f"{self.name(figure.card)} went back to {who(figure.owner)}'s hand.")

    def trigger(self, seat: int, figure: Figure, when: str, foe: int | None = None) -> None:
        """Outside a bout, the enemy is the next player."""
        if when in self.cards.all[figure.card].abilities:
            cue = Cue(seat, self.war.after(seat) if foe is None else foe, figure, when)
            self.set(cues=(*self.war.cues, cue))

    def hurt(self, cue: Cue, seat: int, damage: int) -> None:
        side, card = self.side(seat), self.cards.all[cue.figure.card]
        if side.life <= 0:
            return
        self.change(seat, life=max(0, side.life - damage))
        self.turn.tell(f"{card.name} dealt {damage} damage to {who(seat)}.")
        if damage and seat != cue.seat and getattr(card, "drains", False):
            self.heal(cue, cue.seat, damage)
        if side.life <= damage:
            self.knock_out(seat)

    def heal(self, cue: Cue, seat: int, life: int) -> None:
        if self.side(seat).life > 0:
            self.change(seat, life=self.side(seat).life + life)
            self.turn.tell(f"{self.name(cue.figure.card)} gave {who(seat)} {life} life.")

    def knock_out(self, seat: int) -> None:
        """If the game goes on, the loser's cards leave the table without a word."""
        self.turn.tell(f"{who(seat)} was written out.")
        if len(self.war.living) > 1:
            for figure in self.side(seat).cast + self.side(seat).shelf:
                self.lift(figure.tag)
                self.change(figure.owner, discards=(*self.side(figure.owner).discards, figure.card))

    def resolve(self, choice: str | None = None) -> None:
        """The first waiting effect happens, and the next of its ability takes its place."""
        cue, *rest = self.war.cues
        last = cue.place + 1 == len(self.cards.all[cue.figure.card].abilities[cue.ability])
        self.set(cues=(*rest,) if last else (cue._replace(place=cue.place + 1), *rest))
        deed = deed_of(self.cards, cue)
        if choice:
            self._aimed(cue, deed.do, choice)
        elif isinstance(deed, Counted):
            self._counted(cue, deed.do, cue.seat if deed.whom == "you" else cue.foe, deed.count)
        elif isinstance(deed, Research):
            self.deal(cue.seat, 0, deed.count)
        elif isinstance(deed, Toll):
            counts = tally(self.cards, self.side(cue.seat), self.side(cue.foe), deed.what)
            self.hurt(cue, cue.foe, min(deed.count, counts))
        elif isinstance(deed, Plain):
            self._plain(cue, deed.do)

    def _counted(self, cue: Cue, do: str, seat: int, count: int) -> None:
        match do:
            case "draw":
                self.deal(seat, count, 0)
            case "discard":
                for _ in range(min(count, len(self.side(seat).hand))):
                    self.discard(seat, self.turn.pick(self.side(seat).hand))
            case "harm":
                self.hurt(cue, seat, count)
            case "heal":
                self.heal(cue, seat, count)

    def _aimed(self, cue: Cue, do: str, choice: str) -> None:
        seat, by = cue.seat, self.name(cue.figure.card)
        match do:
            case "recall":
                self.change(seat, discards=without(self.side(seat).discards, choice))
                self.put_in_hand(seat, choice)
                self.turn.tell(f"{by} brought {self.name(choice)} back to {who(seat)}'s hand.")
            case "shed":
                self.discard(seat, choice)
            case "slay" | "burn":
                self.destroy(choice, f"was destroyed by {by}")
            case "shelve":
                self.send_home(choice)
            case "lull":
                self.alter(choice, sleep=2)
                self.turn.tell(f"{by} put {self.name(self.war.figure(choice).card)} to sleep.")
            case "seize":
                _, figure = self.lift(choice)
                self.change(seat, cast=(*self.side(seat).cast, figure))
                self.turn.tell(f"{by} won {self.name(figure.card)} over to {who(seat)}.")

    def _plain(self, cue: Cue, do: str) -> None:
        war, tag, name = self.war, cue.figure.tag, self.name(cue.figure.card)
        present, defended, own_turn = war.find(tag), war.find(cue.defender), cue.seat == war.seat
        match do:
            case "attack" | "bounce" if cue.defender:
                if defended:
                    (self.destroy if do == "attack" else self.send_home)(cue.defender)
            case "attack" | "wound":
                self.hurt(cue, cue.foe, cue.power)
            case "mend":
                self.heal(cue, cue.seat, cue.power)
            case "escape" if present:
                self.send_home(tag)
            case "perish" if present:
                self.destroy(tag, "came to a sad end")
            case "grow" if present:
                self.alter(tag, grown=present[1].grown + 1)
                self.turn.tell(f"{name} grew stronger.")
            case "silence":
                self.change(cue.foe, silenced=2 if cue.foe == war.seat else 1)
                self.turn.tell(f"{name} stopped {who(cue.foe)} from drawing.")
            case "hoard" if own_turn:
                self.set(hoarding=True)
                self.turn.tell(f"{name} let {who(cue.seat)} keep every card.")
            case "publish" | "invite" | "encore" if own_turn and war.allowed[EXTRA_PLAYS[do]] < MOST_PLAYS:
                kind = EXTRA_PLAYS[do]
                self.set(allowed=Plays(*replaced(war.allowed, kind, war.allowed[kind] + 1)))
                self.turn.tell(
                    f"{name} allowed {who(cue.seat)} another {('Source', 'Character', 'bout')[kind]}."
                )
