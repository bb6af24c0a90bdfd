"""Drawing cards, and carrying out what they say."""

from collections.abc import Iterable
from typing import NamedTuple

from fabletop.core import Turn, counted, who
from fabletop.games.knights_oaths import vocabulary as word
from fabletop.games.knights_oaths.cards import Cards
from fabletop.games.knights_oaths.facts import CENTRE, LOOP, Quest
from fabletop.games.knights_oaths.vocabulary import WAYS, Doing
from fabletop.kit.effects import Discard, Draw, Gain, Harm, Heal, Lose
from fabletop.kit.tuples import without
from fabletop.kit.words import signed

SUCCESS = 4


class Happening(NamedTuple):
    """The cards in use, and the move in which they take effect."""

    cards: Cards
    turn: Turn

    def draw(self, quest: Quest, deck: Iterable[str]) -> tuple[Quest, str | None]:
        """A card that is not in play. The spent ones are shuffled back when there is no other."""
        held = {item for knight in quest.knights for item in knight.hand} | {id for _, id in quest.standing}
        free = [id for id in deck if id not in held]
        fresh = [id for id in free if id not in quest.spent]
        if not fresh:
            fresh, quest = free, quest._replace(spent=tuple(id for id in quest.spent if id not in free))
        return quest, self.turn.pick(fresh) if fresh else None

    def draw_challenge(self, quest: Quest) -> tuple[Quest, str]:
        quest, card = self.draw(quest, (it.id for it in self.cards.challenge))
        assert card, "the schema asks for more challenges than there are squares"
        return quest, card

    def find_item(self, quest: Quest, seat: int) -> Quest:
        quest, item = self.draw(quest, self.cards.items)
        if item is None:
            self.turn.tell(f"{who(seat)} found nothing: every item is taken.")
            return quest
        name = self.cards.items[item].name
        self.turn.tell(
            f"{who(seat)} found an item: {name}.", to=(seat,), others=f"{who(seat)} found an item."
        )
        return handed(quest, seat, item)

    def lose_item(self, quest: Quest, seat: int, item: str, how: str) -> Quest:
        self.turn.tell(f"{who(seat)} {how} {self.cards.items[item].name}.", reveals=True)
        return quest.changed(seat, hand=without(quest.knights[seat].hand, item))._replace(
            spent=(*quest.spent, item)
        )

    def carry_out(self, quest: Quest, effects: Iterable[Doing], you: int, foe: int) -> Quest:
        for effect in effects:
            seat, other = (foe, you) if getattr(effect, "whom", "you") == "foe" else (you, foe)
            quest = self._to_knight(quest, effect, seat, other) or self._to_table(quest, effect, you, foe)
        return quest

    def _to_knight(self, quest: Quest, effect: Doing, seat: int, other: int) -> Quest | None:
        knight, tell = quest.knights[seat], self.turn.tell
        match effect:
            case Draw(count=count):
                for _ in range(count):
                    quest = self.find_item(quest, seat)
                return quest
            case Discard(count=count):
                for _ in range(min(count, len(knight.hand))):
                    quest = self.lose_item(quest, seat, self.turn.pick(quest.knights[seat].hand), "lost")
                return quest
            case Harm(count=count):
                tell(f"{who(seat)} took {counted(count, 'mark')}.")
                return quest.changed(seat, marks=knight.marks + count)
            case Heal(count=count) if knight.marks:
                tell(f"{who(seat)} recovered from {counted(min(count, knight.marks), 'mark')}.")
                return quest.changed(seat, marks=max(0, knight.marks - count))
            case Gain(count=count) | Lose(count=count):
                points = count if isinstance(effect, Gain) else -count
                tell(f"{who(seat)}: {signed(points)} honour.")
                return quest.changed(seat, renown=knight.renown + points)
            case word.Ride(squares=squares):
                tell(f"{who(seat)} went {'on' if squares > 0 else 'back'} {counted(abs(squares), 'square')}.")
                return ridden(quest, seat, squares)
            case word.Sleep():
                tell(f"{who(seat)} will miss a turn.")
                return quest.changed(seat, asleep=True)
            case word.Omen(dice=dice):
                tell(f"{who(seat)} had an omen: {signed(dice)} to the dice of their next challenge.")
                return quest.changed(seat, omen=knight.omen + dice)
            case word.Room():
                tell(f"{who(seat)} made room for another item.")
                return quest.changed(seat, room=knight.room + 1)
            case word.Steal() if quest.knights[other].hand and other != seat:
                item = self.turn.pick(quest.knights[other].hand)
                theft = f"{who(seat)} took {{}} from {who(other)}."
                tell(
                    theft.format(self.cards.items[item].name),
                    to=(seat, other),
                    others=theft.format("an item"),
                )
                return handed(quest.changed(other, hand=without(quest.knights[other].hand, item)), seat, item)
        return None

    def _to_table(self, quest: Quest, effect: Doing, you: int, foe: int) -> Quest:
        """An effect with nothing to act on, such as a ward with no threat, does nothing."""
        encounter, threat = quest.encounter, quest.threat
        match effect:
            case word.Swap():
                self.turn.tell(f"{who(you)} changed places with {who(foe)}.")
                mine, theirs = quest.knights[you].square, quest.knights[foe].square
                return quest.changed(you, square=theirs).changed(foe, square=mine)
            case word.Gamble(success=success, failure=failure):
                face = self.turn.roll()
                self.turn.tell(
                    f"{who(you)} rolled {face}: {'a success' if face >= SUCCESS else 'a failure'}."
                )
                return self.carry_out(quest, success if face >= SUCCESS else failure, you, foe)
            case word.Ward(do=ward) if threat:
                return quest._replace(threat=threat._replace(ward=ward))
            case word.Knack(do=knack) if encounter:
                return quest._replace(encounter=encounter._replace(knacks=(*encounter.knacks, knack)))
            case word.Dice(count=count, way=way, about=about) if encounter:
                fits = about in (None, *self.cards.challenges[encounter.card].traits)
                gains = [count if fits and way in (None, it) else 0 for it in WAYS]
                extra = tuple(had + gain for had, gain in zip(encounter.extra, gains, strict=True))
                return quest._replace(encounter=encounter._replace(extra=extra))
            case word.Exchange() if encounter and encounter.square != CENTRE:
                quest, card = self.draw_challenge(quest)
                self.turn.tell(f"Another challenge came instead: {self.cards.challenges[card].name}.")
                standing = tuple((at, card if at == encounter.square else id) for at, id in quest.standing)
                spent = (*quest.spent, encounter.card)
                return quest._replace(encounter=encounter._replace(card=card), standing=standing, spent=spent)
        return quest


def handed(quest: Quest, seat: int, item: str) -> Quest:
    return quest.changed(seat, hand=tuple(sorted((*quest.knights[seat].hand, item))))


def ridden(quest: Quest, seat: int, squares: int) -> Quest:
    """Reaching the start again finishes a lap. Nobody goes back beyond it."""
    knight = quest.knights[seat]
    laps, square = divmod(max(0, knight.square + squares), len(LOOP))
    return quest.changed(seat, square=square, lapped=knight.lapped or laps > 0)
