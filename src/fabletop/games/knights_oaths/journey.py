"""Phases 2 and 3: the ride round the loop, its traps and challenges, and the Final Challenge."""

from dataclasses import dataclass

from fabletop.core import Turn, counted, who
from fabletop.games.knights_oaths.cards import Cards, Final, Tag
from fabletop.games.knights_oaths.facts import (
    CENTRE,
    CHALLENGE,
    ITEM,
    LOOP,
    TRAP,
    Encounter,
    Feat,
    Quest,
    Stage,
    Threat,
)
from fabletop.games.knights_oaths.happenings import Happening, ridden
from fabletop.games.knights_oaths.honour import SUCCESSES, deeds_of, met, pool, reckon, stops
from fabletop.games.knights_oaths.vocabulary import Way
from fabletop.kit.tuples import replaced
from fabletop.kit.words import signed

MARKERS = 5
_DONE = {"face": "faced", "flee": "fled from", "fell": "felled"}


def usable(cards: Cards, quest: Quest, seat: int) -> list[str]:
    """The items in hand whose tags suit this moment."""
    threat, tags = quest.threat, set[Tag]()
    onlooking = threat is not None and seat != threat.victim
    if quest.stage == "ride" and not quest.attacked:
        tags = {"offence"}
    elif quest.stage == "approach" and quest.encounter and not quest.encounter.geared:
        tags = {"challenge"}
    elif quest.stage == "aid":
        tags = {"supplement"}
    elif quest.stage == "ward" and threat:
        tags = {"trap"} if onlooking else {"trap", "defence"} if threat.attacker is None else {"defence"}
    items = [cards.items[id] for id in quest.knights[seat].hand]
    return [it.id for it in items if tags & set(it.tags) and (not threat or it.onlooker == onlooking)]


@dataclass(frozen=True)
class Journey:
    """One move's worth of the journey. Each step goes on until somebody has something to decide."""

    cards: Cards
    turn: Turn
    rounds: int
    most_marks: int
    prize: int

    @property
    def happening(self) -> Happening:
        return Happening(self.cards, self.turn)

    def ride(self, quest: Quest) -> Quest:
        """Roll one die. A knight may stop early at a challenge."""
        quest = quest._replace(die=self.turn.roll())
        self.turn.tell(f"{who(quest.seat)} rolled {quest.die}.", show=quest._replace(stage="halt"), hold=0.7)
        return quest._replace(stage="halt") if stops(quest) else self.arrive(quest, quest.die)

    def arrive(self, quest: Quest, squares: int) -> Quest:
        seat, before = quest.seat, quest.knight
        quest = ridden(quest, seat, squares)
        square = quest.knight.square
        lap = ", and finished a lap" if before.lapped != quest.knight.lapped else ""
        if lap or quest.stage == "halt":
            self.turn.tell(f"{who(seat)} rode {counted(squares, 'square')}{lap}.")
        if LOOP[square] == TRAP:
            return self.spring(quest)
        if LOOP[square] == CHALLENGE and square not in quest.vanished:
            return self.meet(quest, square)
        return self.end_turn(self.happening.find_item(quest, seat) if LOOP[square] == ITEM else quest)

    # Traps and attacks.

    def spring(self, quest: Quest) -> Quest:
        quest, trap = self.happening.draw(quest, self.cards.traps)
        assert trap
        quest = quest._replace(threat=Threat(trap, quest.seat), spent=(*quest.spent, trap))
        self.turn.tell(
            f"{who(quest.seat)} sprang a trap: {self.cards.traps[trap].name}.", show=quest, hold=2.2
        )
        quest = reckon(self.cards, quest, quest.seat, [Feat("trapped")], self.turn)
        return self.ask(quest, "ward", range(len(quest.knights)))

    def attack(self, quest: Quest, item: str, victim: int) -> Quest:
        """One Offence a turn, before riding. Only its victim may answer."""
        quest = self.happening.lose_item(quest, quest.seat, item, "used")
        quest = quest._replace(threat=Threat(item, victim, quest.seat), attacked=True)
        self.turn.tell(f"It was aimed at {who(victim)}.", show=quest, hold=2.0)
        return self.ask(quest, "ward", range(victim, victim + 1))

    def ask(self, quest: Quest, stage: Stage, seats: range) -> Quest:
        """Ask at one time all of these who hold any item, so that being asked betrays nothing."""
        answers = tuple(None if seat in seats and it.hand else "" for seat, it in enumerate(quest.knights))
        return self.hear(quest._replace(stage=stage, answers=answers))

    def answer(self, quest: Quest, seat: int, item: str) -> Quest:
        quest = quest._replace(answers=replaced(quest.answers, seat, item))
        if None in quest.answers:
            self.turn.tell(f"{who(seat)} was ready.")
        elif not any(quest.answers):
            self.turn.tell("No item was used.", reveals=True)
        return self.hear(quest)

    def hear(self, quest: Quest) -> Quest:
        """Once all have answered, the items take effect once round the table."""
        if None in quest.answers:
            return quest
        answers, quest = quest.answers, quest._replace(answers=())
        for seat in (*range(quest.seat, len(answers)), *range(quest.seat)):
            if (item := answers[seat]) and item in quest.knights[seat].hand:
                quest = reckon(self.cards, quest, seat, deeds_of(self.cards, quest, seat, "use"), self.turn)
                quest = self.use(quest, seat, item)
        return self.roll(quest) if quest.stage == "aid" else self.strike(quest)

    def use(self, quest: Quest, seat: int, item: str) -> Quest:
        """An item's other knight is the one whose turn it is; in one's own trap, the next to play."""
        other = quest.left_of(seat) if seat == quest.seat and quest.stage != "aid" else quest.seat
        quest = self.happening.lose_item(quest, seat, item, "used")
        return self.happening.carry_out(quest, self.cards.items[item].effects, seat, other)

    def strike(self, quest: Quest) -> Quest:
        assert quest.threat
        card, victim, attacker, ward = quest.threat
        if ward == "deflect":
            victim, attacker = (quest.left_of(victim), None) if attacker is None else (attacker, victim)
        if ward:
            self.turn.tell("It missed." if ward == "cancel" else f"It struck {who(victim)} instead.")
        if attacker is not None:
            effects = () if ward == "cancel" else self.cards.items[card].effects
            quest = self.happening.carry_out(quest._replace(threat=None), effects, attacker, victim)
            return self.rout(quest)._replace(stage="ride")
        if ward != "cancel" and self.cards.traps[card].answers:
            return quest._replace(stage="answer", threat=Threat(card, victim))
        effects = () if ward == "cancel" else self.cards.traps[card].effects
        return self.end_turn(self.happening.carry_out(quest, effects, victim, quest.left_of(victim)))

    def reply(self, quest: Quest, seat: int, manner: str) -> Quest:
        """Choose between a trap's two answers."""
        assert quest.threat
        chosen = next(it for it in self.cards.traps[quest.threat.card].answers if it.manner == manner)
        self.turn.tell(f"{who(seat)} chose: {chosen.says}.")
        return self.end_turn(self.happening.carry_out(quest, chosen.effects, seat, quest.left_of(seat)))

    # Challenges.

    def meet(self, quest: Quest, square: int) -> Quest:
        """A set challenge, and a Final one that was not overcome, wait for whoever comes next."""
        card = quest.final if square == CENTRE else dict(quest.standing).get(square)
        if not card and square == CENTRE:
            card = self.turn.pick([final.id for final in self.cards.final])
            quest = quest._replace(final=card)
        elif not card:
            quest, card = self.happening.draw_challenge(quest)
            quest = quest._replace(standing=(*quest.standing, (square, card)))
        encounter = Encounter(card, square, (quest.knight.omen,) * 3)
        quest = quest.changed(quest.seat, omen=0)._replace(stage="approach", encounter=encounter)
        self.turn.tell(f"{who(quest.seat)} met {self.cards.challenges[card].name}.", show=quest, hold=1.2)
        return quest

    def gear(self, quest: Quest, item: str) -> Quest:
        """One Challenge item, before choosing a way."""
        assert quest.encounter
        return self.use(quest._replace(encounter=quest.encounter._replace(geared=True)), quest.seat, item)

    def attempt(self, quest: Quest, way: Way) -> Quest:
        assert quest.encounter
        self.turn.tell(f"{who(quest.seat)} chose to {way.capitalize()}.")
        chosen = quest._replace(encounter=quest.encounter._replace(way=way))
        return self.ask(chosen, "aid", range(len(quest.knights)))

    def roll(self, quest: Quest) -> Quest:
        encounter, seat = quest.encounter, quest.seat
        assert encounter and encounter.way
        way, card = encounter.way, self.cards.challenges[encounter.card]
        dice, need, least, reroll = pool(self.cards, encounter, way)
        faces = [self.turn.roll() for _ in range(dice)]
        faces = [self.turn.roll() if reroll and face < least else face for face in faces]
        hits = sum(face >= least for face in faces)
        quest = quest._replace(encounter=encounter._replace(rolled=tuple(faces)))
        result = f"{_DONE[way] if hits >= need else 'was defeated by'} {card.name}"
        score = f"{counted(hits, 'success', 'successes')} against {need} needed"
        self.turn.tell(f"{who(seat)} {result}, with {score}.", show=quest, hold=2.4)
        deed = met(self.cards, quest, SUCCESSES[way] if hits >= need else "defeated")
        quest = reckon(self.cards, quest, seat, [deed], self.turn)
        if hits < need:
            return self.end_turn(quest) if "shield" in encounter.knacks else self.defeated(quest)
        quest = self.happening.carry_out(quest, card.odds(way).then, seat, quest.left_of(seat))
        if way == "flee":
            return self.end_turn(quest)
        return self.finale(quest, card, way) if isinstance(card, Final) else self.vanish(quest, encounter)

    def vanish(self, quest: Quest, encounter: Encounter) -> Quest:
        standing = tuple(it for it in quest.standing if it[0] != encounter.square)
        vanished, spent = (*quest.vanished, encounter.square), (*quest.spent, encounter.card)
        return self.end_turn(quest._replace(standing=standing, vanished=vanished, spent=spent))

    def defeated(self, quest: Quest) -> Quest:
        """Lose an item or take a mark. With no item there is no choice, and so no deed."""
        return quest._replace(stage="forfeit") if quest.knight.hand else self.bear(quest)

    def bear(self, quest: Quest) -> Quest:
        self.turn.tell(f"{who(quest.seat)} took a mark.")
        return self.end_turn(quest.changed(quest.seat, marks=quest.knight.marks + 1))

    def pay(self, quest: Quest, item: str) -> Quest:
        return self.end_turn(self.happening.lose_item(quest, quest.seat, item, "gave up"))

    def finale(self, quest: Quest, card: Final, way: Way) -> Quest:
        """The prize to the one who resolved it, and to all a bonus that depends on the way."""
        bonus = card.bonus(way)
        assert bonus
        for seat, knight in enumerate(quest.knights):
            times = sum(it.deed == bonus.each and bonus.about in (None, *it.traits) for it in knight.feats)
            glory = times * bonus.points + self.prize * (seat == quest.seat)
            self.turn.tell(f"The Final Challenge gave {who(seat)} {signed(glory)} honour.", reveals=True)
            quest = quest.changed(seat, glory=glory)
        return quest._replace(stage="over")

    # Between turns.

    def rout(self, quest: Quest) -> Quest:
        """Three marks send a knight to the start, with marks and lap cleared."""
        for seat, knight in enumerate(quest.knights):
            if knight.marks >= self.most_marks:
                self.turn.tell(f"{who(seat)} was carried back to the start.")
                quest = reckon(self.cards, quest, seat, [Feat("routed")], self.turn)
                quest = quest.changed(seat, square=0, marks=0, lapped=False)
        return quest

    def end_turn(self, quest: Quest) -> Quest:
        quest = self.rout(quest)._replace(stage="ride", encounter=None, threat=None, attacked=False)
        if len(quest.standing) > MARKERS:
            (_, oldest), *rest = quest.standing
            self.turn.tell(f"With no marker left for it, {self.cards.challenges[oldest].name} wandered off.")
            quest = quest._replace(standing=tuple(rest), spent=(*quest.spent, oldest))
        while True:
            seat = quest.left_of(quest.seat)
            if seat == quest.first and quest.round == self.rounds:
                self.turn.tell("The questing season ended.", reveals=True)
                return quest._replace(stage="over")
            quest = quest._replace(seat=seat, round=quest.round + (seat == quest.first))
            if not quest.knight.asleep:
                return quest
            self.turn.tell(f"{who(seat)} missed a turn.")
            quest = quest.changed(seat, asleep=False)
