"""The tavern table: every stack, the scores against the target, and on request the odds."""

from typing import cast

from fabletop.core import View, counted, who
from fabletop.games.pairs.faces import LOOKS, face
from fabletop.games.pairs.rules import (
    Pairs,
    Play,
    Table,
    cards_left,
    fold_takes,
    lowest_card,
    odds_of_pairing,
    spoken,
)
from fabletop.kit.card_table import CARD_HEIGHT, DEALING_PACE, GOLD, CardTable, card, fan, halo, pile, slip
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Point,
    Scene,
    Sheet,
    Sprite,
    Zone,
    box,
)

ODDS = "odds"
RED, GREEN = "#ff6a55", "#9ccf7a"


def draw(view: View[Table], desk: Desk) -> Scene:
    return Inn(view, desk).scene()


class Inn(CardTable):
    def __init__(self, view: View[Table], desk: Desk) -> None:
        super().__init__(view, desk)
        self.view, self.table, self.game = view, view.sight, cast(Pairs, view.game)
        self.odds = desk.draft == ODDS
        self.look = self.game.options.deck
        self.plate_height = self.size(32, 50)
        room = self.places[0].h - self.plate_height - self.size(12, 22)
        self.card_width = min(room / CARD_HEIGHT, self.size(66 if self.game.players > 2 else 88, 112))
        self.pile_width = self.size(54 if self.game.players > 2 else 70, 104)
        across, down = (0, 47) if self.tall and self.game.players > 2 else (self.pile_width * 0.68, 0)
        self.deck, self.discards = (self.x - across, self.y - down), (self.x + across, self.y + down)
        last = self.table.last
        self.scoring = last if last and last.kind != "hit" and last.round == self.table.round else None

    def scene(self) -> Scene:
        game, table = self.game, self.table
        elements: list[Element] = [*self.furniture(), *self.clutter(), *self.middle()]
        for seat in range(game.players):
            elements += [self.plate(seat), Zone(f"In front of {who(seat)}", self.stack(seat))]
        fold = f"Fold for {lowest_card(table)}" if any(table.stacks) else "Fold"
        buttons = [
            Button("Hit", "hit", primary=True),
            Button(fold, "fold"),
            Button("Odds", draft="" if self.odds else ODDS, pressed=self.odds),
        ]
        badges = [Badge(f"{score} / {game.target}") for score in game.scores(table)]
        return Scene(self.width, self.height, elements, self.prompt(), buttons, None, self.sheets(), badges)

    def prompt(self) -> str:
        view, last = self.view, self.table.last
        if view.outcome and self.scoring:
            return f"{summary(self.scoring)} and lost: somebody has drinks to buy."
        if self.scoring:
            return f"{summary(self.scoring)}."
        if view.seat is None or not view.moves:
            return ""
        if "hit" not in view.moves:
            return "Your turn: no card is left to take, so fold."
        if not self.table.stacks[view.seat]:
            return "Your turn: your stack is empty, so a hit is safe."
        again = last and last.kind == "hit" and last.seat == view.seat
        opening = "A calamity, so go again" if again else "Your turn"
        return f"{opening}: hit and risk a pair, or fold for {counted(lowest_card(self.table), 'point')}."

    def clutter(self) -> list[Drawn]:
        size, inset = self.size(72, 150), self.size(46, 112)
        y = self.height - inset * 0.9
        return [Sprite("candle", inset, y, size, size), Sprite("ale", self.width - inset, y, size, size)]

    def middle(self) -> list[Drawn]:
        """The deck, which is touched to hit, and the discards."""
        table, back, width = self.table, LOOKS[self.look].back, self.pile_width
        left, (x, y) = counted(cards_left(table), "card"), self.deck
        about = f"{left} to deal before the next shuffle, and {table.burnt} burnt. Touch it to hit."
        deck = pile(cards_left(table), back, self.deck, width, name=f"The deck: {left}", about=about)
        deck.key, deck.choice, deck.mark = "deck", "hit", "glow"
        discarded = f"The discards: {counted(len(table.discards), 'card')}"
        discards = pile(len(table.discards), back, self.discards, width * 0.86, tidy=False, name=discarded)
        discards.about = "The stacks of past rounds. They are shuffled back when the deck runs out."
        words, size = f"{cards_left(table)} left", self.size(11.5, 17)
        count = slip(words, x, y + width * 0.5, size, "#f3e7cf", key="left", effect=None)
        return [discards, deck, count]

    def plate(self, seat: int) -> Group:
        """A seat's name, and its score as a measure that fills towards the target."""
        place, target, score = self.places[seat], self.game.target, sum(self.table.scored[seat])
        w, h = min(place.w - 6, self.size(190, 260)), self.plate_height
        lit, inner, size = seat in self.view.to_act, w - h * 0.6, h * 0.42
        danger = RED if target - score <= min(6, target / 3) else GOLD
        edge = RED if score >= target else GOLD if lit else "#ffffff26"
        parts: list[Drawn] = [
            box(0, 0, w, h, h * 0.28, fill="#140c07e6", stroke=edge, weight=2.5 if lit else 1.5),
            Label(who(seat), -inner / 2, -h * 0.14, size, w=inner * 0.6, align="start", bold=lit),
            Label(f"{score} / {target}", inner / 2, -h * 0.14, size, danger, align="end", bold=True),
            box(0, h * 0.27, inner, h * 0.14, h * 0.07, fill="#ffffff24"),
        ]
        if score:
            filled = inner * min(1, score / target)
            parts.append(box((filled - inner) / 2, h * 0.27, filled, h * 0.14, h * 0.07, fill=danger))
        return Group(parts, *self.plate_at(seat), w, h, key=f"plate {seat}")

    def plate_at(self, seat: int) -> Point:
        place = self.places[seat]
        return place.x, place.y + self.card_width * CARD_HEIGHT / 2 + self.size(2.5, 5)

    def stack(self, seat: int) -> list[Drawn]:
        table, place, last = self.table, self.places[seat], self.table.last
        scoring = self.scoring if self.scoring and self.scoring.seat == seat else None
        ranks = [*table.stacks[seat], *([scoring.card] if scoring else [])]
        # A long stack shrinks, so that every number still shows.
        room, y = place.w - self.size(8, 36), place.y - self.plate_height / 2 - self.size(2.5, 5)
        width = min(self.card_width, 2 * room / (len(ranks) + 1))
        things: list[Drawn] = []
        for index, pose in enumerate(fan(len(ranks), place.x, y, room - width, width * 1.06, 2)):
            rank, newest = ranks[index], index == len(ranks) - 1
            parts = face(self.look, rank)
            if scoring and rank == scoring.card:
                parts.append(halo(RED if scoring.kind == "pair" else GOLD))
            elif newest and last and (last.seat, last.kind) == (seat, "hit"):
                parts.append(halo(GOLD))
            if "fold" in self.view.moves and not self.odds and (seat, rank) == fold_takes(table, table.seat):
                parts.append(slip("Lowest", 0, 55, 17, GREEN, effect=None))
            about = f"The whole deck has {counted(rank, 'card')} of this rank. "
            about += f"A pair scores {rank}." if rank > 1 else "It can never pair."
            thing = card(parts, pose, width, name=str(rank), about=about, key=self.key(seat, rank))
            thing.origin, thing.exit = self.deck, self.discards
            if not last or last.round < table.round:
                thing.delay = 0.3 + 2 * DEALING_PACE * (seat + index * self.game.players)
            if scoring and newest:
                # A folded card keeps its key, and so is seen to cross the table.
                thing.key = "the pair" if scoring.source is None else self.key(scoring.source, rank)
                thing.exit = self.plate_at(seat)
            things.append(thing)
        return things + self.tag(seat, place.x, y + self.card_width * 0.58)

    def key(self, seat: int, rank: int) -> str:
        return f"{0 if self.game.options.continuous else self.table.round} {seat} {rank}"

    def tag(self, seat: int, x: float, y: float) -> list[Drawn]:
        """A slip across the foot of a stack: what has just been scored, or else the odds."""
        if self.scoring and self.scoring.seat == seat:
            text = f"{'Pair!' if self.scoring.kind == 'pair' else 'Fold'} +{self.scoring.card}"
            colour = RED if self.scoring.kind == "pair" else GOLD
        elif self.odds and not self.scoring:
            odds = odds_of_pairing(self.table, seat)
            text, colour = f"{odds:.0%} to pair", GREEN if odds < 0.2 else GOLD if odds < 0.35 else RED
        else:
            return []
        return [slip(text, x, y, self.size(12.5, 19), colour, key=f"tag {seat}", name=text)]

    def sheets(self) -> list[Sheet]:
        scored = enumerate(self.table.scored)
        rows = [(who(seat), " + ".join(map(str, cards))) for seat, cards in scored if cards]
        return [Sheet("Cards scored", ("Player", "Cards"), rows)] if rows else []


def summary(play: Play) -> str:
    what = f"paired {play.card}s" if play.kind == "pair" else f"folded for {spoken(play.card)}"
    return f"{who(play.seat)} {what}"
