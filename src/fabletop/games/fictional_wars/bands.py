"""A player's share of the table: life, Characters, Sources, and a thread for each point that sustains."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fabletop.core import counted, listed, who
from fabletop.games.fictional_wars import faces
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.faces import ALARM, GENRE_COLOURS, GOLD, PAPER, tone
from fabletop.games.fictional_wars.facts import Figure, Side, War, costs, points, starving, strength, unfit
from fabletop.games.fictional_wars.sustaining import shares
from fabletop.games.fictional_wars.vocabulary import STATISTICS
from fabletop.kit.card_table import card, fan, halo, shade, slip
from fabletop.scene import Drawn, Group, Label, Pose, Shape, Sprite, Zone, box

LOOK = "look "
"""A draft that holds a card up to be read."""


def values(cards: Cards, side: Side, figure: Figure) -> dict[str, int]:
    return {it: strength(cards, side, figure, it) for it in STATISTICS} if figure in side.cast else {}


def ties(cards: Cards, side: Side, figure: Figure) -> str:
    """Its threads, in words."""
    given = shares(costs(cards, side), points(cards, side))
    if figure in side.cast:
        at = side.cast.index(figure)
        books = [cards.all[it.card].name for it, kept in zip(side.shelf, given, strict=True) if at in kept]
        return f"Sustained by {listed(dict.fromkeys(books)) or 'nothing'}."
    kept = given[side.shelf.index(figure)]
    names = listed(dict.fromkeys(cards.all[side.cast[at].card].name for at in kept))
    free = cards.sources[figure.card].points - len(kept)
    return f"It sustains {names or 'nobody'}, with {counted(free, 'point') if free else 'nothing'} to spare."


@dataclass
class Band:
    """The strip from `top`, `h` high. The viewer's has its Sources below, and the others' above."""

    cards: Cards
    war: War
    seat: int
    width: float
    top: float
    h: float
    near: bool
    tall: bool

    def __post_init__(self) -> None:
        self.side = side = self.war.sides[self.seat]
        self.margin = 58 if self.tall else 150
        self.x, span = (self.width + self.margin) / 2 - 2, self.width - self.margin - 16
        self.book = min(46 if self.tall else 56, self.h * 0.27)
        gap = self.h * 0.1
        self.card = min((self.h - self.book - gap - 8) / 1.4, max(span / max(1, len(side.cast)) - 2, 44))
        inward = -1 if self.near else 1
        rim = self.top + self.h * self.near
        self.book_y = rim + inward * (self.book / 2 + 4)
        self.card_y = rim + inward * (self.h - 4 - 0.7 * self.card)
        self.inward = inward
        self.broad = min(84 if self.tall else 150, span / max(1, len(side.shelf)) - 3)
        self.cast = fan(len(side.cast), self.x, self.card_y, span - self.card, self.card * 1.1)
        self.shelf = fan(len(side.shelf), self.x, self.book_y, span, self.broad + 3)
        self.given = shares(costs(self.cards, side), points(self.cards, side))

    def elements(self) -> list[Drawn | Zone]:
        lit = self.war.seat == self.seat and self.war.stage != "over"
        mat = box(
            self.width / 2,
            self.top + self.h / 2,
            self.width - 10,
            self.h - 2,
            10,
            fill="#0d081066",
            stroke=GOLD + ("aa" if lit else "22"),
        )
        return [
            mat,
            *self._furniture(),
            self._plate(),
            *self._threads(),
            Zone(f"{who(self.seat)}'s Sources", list(self._sources())),
            Zone(f"{who(self.seat)}'s Characters", list(self._characters())),
        ]

    def _furniture(self) -> list[Drawn]:
        """A plank for the books, and a word where a row is empty."""
        span, size = self.width - self.margin - 12, 13 if self.tall else 19
        things: list[Drawn] = [
            box(self.x, self.book_y, span, self.book + 4, 4, fill="#2e1a0e", stroke="#6b4523"),
            box(self.x, self.book_y + self.book / 2, span, 5, 2, fill="#8a5a2c"),
        ]
        rows = (
            (self.side.shelf, self.book_y, "No Sources yet"),
            (self.side.cast, self.card_y, "No Characters"),
        )
        return things + [
            Label(words, self.x, y, size, "#a8957f", italic=True) for row, y, words in rows if not row
        ]

    def _plate(self) -> Group:
        side, size = self.side, min(self.h * 0.46, 46 if self.tall else 84)
        words = 11.5 if self.tall else 17
        note = "no draws" if side.silenced else f"{len(side.hand)} in hand"
        parts: list[Drawn] = [
            Label(who(self.seat), 0, -size / 2 - words * 0.6, words, w=self.margin - 8, bold=True),
            Sprite("part-heart", 0, 0, size, size, opacity=1 if side.life else 0.3),
            Label(str(side.life), 0, -size * 0.02, size * 0.44, "#fff", bold=True),
            Label(
                note, 0, size / 2 + words * 0.6, words, ALARM if side.silenced else GOLD, w=self.margin - 8
            ),
        ]
        name = f"{who(self.seat)}: {side.life} life, {counted(len(side.hand), 'card')} in hand"
        return Group(
            parts,
            self.margin / 2 + 6,
            self.top + self.h / 2,
            self.margin - 8,
            size * 1.6,
            name=name,
            about="A player with no life left is out.",
            key=f"life {self.seat}",
            effect="pop",
        )

    def _threads(self) -> Iterator[Drawn]:
        start, end = self.book_y + self.inward * self.book / 2, self.card_y - self.inward * self.card * 0.68
        middle = (start + end) / 2
        for figure, pose, sustained in zip(self.side.shelf, self.shelf, self.given, strict=True):
            source = self.cards.sources[figure.card]
            for at, count in Counter(sustained).items():
                genres = self.cards.all[self.side.cast[at].card].genres
                colour = tone(GENRE_COLOURS[next(it for it in source.genres if it in genres)]).trim
                ends = pose.x, start, pose.x, middle, self.cast[at].x, middle, self.cast[at].x, end
                curve = "M{:.0f} {:.0f}C{:.0f} {:.0f} {:.0f} {:.0f} {:.0f} {:.0f}".format(*ends)
                yield Shape(curve, stroke=colour, weight=(0.6 + count) * (1 if self.tall else 1.5))

    def _sources(self) -> Iterator[Drawn]:
        w, h = self.broad, self.book
        for figure, pose, sustained in zip(self.side.shelf, self.shelf, self.given, strict=True):
            source = self.cards.sources[figure.card]
            lit = figure.tag == self.war.latest
            parts = faces.volume(source, w, h, 11.5 if self.tall else 15, len(sustained), lit)
            names = listed(self.cards.all[self.side.cast[at].card].name for at in dict.fromkeys(sustained))
            name = f"{source.name}, sustaining {names or 'nobody'}"
            yield Group(parts, pose.x, pose.y, w, h, name=name, about=source.text, **self._touch(figure))

    def _characters(self) -> Iterator[Drawn]:
        war, bout, doomed = self.war, self.war.bout, starving(self.cards, self.side)
        for figure, pose in zip(self.side.cast, self.cast, strict=True):
            shown = self.cards.all[figure.card]
            face = faces.small(shown, self.card, values(self.cards, self.side, figure))
            fighting = bout and figure.tag in (bout.attacker, bout.defender)
            word = "asleep" if figure.sleep else f"+{figure.grown}" if figure.grown else ""
            face += [shade()] * bool(figure.sleep)
            if fighting or figure in doomed or figure.tag == war.latest:
                face.append(halo("#ff5d4a" if fighting or figure in doomed else PAPER + "88"))
            if word:
                face.append(
                    slip(
                        word, 0, 16 if self.card >= faces.NAMED_FROM else 52, max(17, 1000 / self.card), GOLD
                    )
                )
            why = unfit(self.cards, war, figure) if (war.stage, war.seat) == ("main", self.seat) else None
            name = f"{shown.name}{f', {word}' * bool(word)}"
            at = Pose(pose.x, pose.y + self.inward * 5 * bool(fighting), 7 * bool(figure.sleep))
            yield card(
                face,
                at,
                self.card,
                name=name,
                about=f"{why or ''} {shown.text}".strip(),
                **self._touch(figure),
            )

    def _touch(self, figure: Figure) -> dict[str, Any]:
        edge = self.x, self.top + (self.h + 70 if self.near else -40)
        id = f"table {figure.tag}"
        return {"key": id, "choice": id, "draft": LOOK + id, "origin": edge, "exit": edge, "mark": "none"}
