"""The gallery: the court's portraits, the questions to ask, and both secret cards."""

from math import ceil
from typing import cast

from fabletop.core import View, who
from fabletop.games.weo_ovare.portraits import emblem, portrait
from fabletop.games.weo_ovare.rules import Asked, Gallery, WeoOvare
from fabletop.kit.tavern import BLACK, CREAM, EMBER, GOLD, GREEN, Tavern
from fabletop.kit.words import capital
from fabletop.scene import (
    Ask,
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Scene,
    Sheet,
    Sprite,
    Zone,
    box,
    paragraph,
)

CARD_W, CARD_H = 106, 148
CHIPS = 12
"""The traits that fit on the table. Any more are buttons."""
REPLY = {"yes": "Yes", "no": "No", "pass": "Pass", None: "…"}


def draw(view: View[Gallery], desk: Desk) -> Scene:
    return Salon(view, desk).scene()


class Salon(Tavern):
    def __init__(self, view: View[Gallery], desk: Desk) -> None:
        super().__init__(view, desk)
        self.gallery, self.game = view.sight, cast(WeoOvare, view.game)
        self.court, self.rival = self.game.court, 1 - self.viewer
        self.cards = range(len(self.court.figures))
        self.picking = bool(view.moves) and not self.gallery.picked[self.viewer]
        self.asking = bool(view.moves) and not self.picking and not self.gallery.pending
        self.guessing = desk.chosen == ("guess",)
        self.by_hand = {card for card in self.cards if str(card) in desk.draft.split(",")}
        ruled_out = set(self.cards) - self.gallery.suspects[self.viewer]
        self.by_game = ruled_out if self.game.options.turn_down else set()

    def scene(self) -> Scene:
        elements: list[Element] = [
            *self.room(),
            Zone("The court", self.portraits()),
            Zone("Secret cards", [*self.corner(self.viewer), *self.corner(self.rival)]),
            Zone("Questions", self.chips()),
            Zone("The last turns", self.talk()),
        ]
        free = self.asking and self.game.questions_left(self.gallery, self.viewer)
        return Scene(
            self.width,
            self.height,
            elements,
            self.prompt(),
            self.buttons(),
            Ask("Or ask in your own words", "question ", "Ask") if free else None,
            self.sheets(),
            [Badge(f"{len(suspects)} left") for suspects in self.gallery.suspects],
            previews=True,
            private=True,
        )

    def prompt(self) -> str:
        gallery = self.gallery
        if gallery.winner is not None:
            return f"{who(gallery.winner)} won: it was {gallery.asked[-1].words}."
        if self.picking:
            return f"Pick the secret card that {who(self.rival)} must find."
        if self.view.moves and gallery.pending:
            return f"{who(self.rival)} asks of your card: “{gallery.pending.words}”"
        if self.guessing:
            return f"Touch the portrait that you think {who(self.rival)} holds."
        return "Your turn: ask about a trait, or guess who it is." if self.asking else ""

    def buttons(self) -> list[Button]:
        sure = len(set(self.cards) - self.by_game - self.by_hand) == 1
        return [
            Button("Guess who", "guess", primary=sure),
            *(Button(f"{capital(it.name)}?", f"ask {it.name}") for it in self.court.traits[CHIPS:]),
            Button("Yes", "yes"),
            Button("No", "no"),
            Button("I can't say", "pass"),
            *([Button("Turn mine back up", draft="")] if self.by_hand and not self.view.outcome else []),
        ]

    def portraits(self) -> list[Drawn]:
        left, top, w, h = (6, 76, 378, 354) if self.tall else (34, 22, 690, 716)

        def fitted(columns: int) -> float:
            return min(w / columns / (CARD_W + 5), h / ceil(len(self.cards) / columns) / (CARD_H + 5))

        columns = max(range(2, 9), key=fitted)
        rows = ceil(len(self.cards) / columns)
        places = [divmod(card, columns) for card in self.cards]
        return [
            self.hung(
                card, left + w * (column + 0.5) / columns, top + h * (row + 0.5) / rows, fitted(columns)
            )
            for card, (row, column) in enumerate(places)
        ]

    def hung(self, card: int, x: float, y: float, scale: float) -> Group:
        """A portrait in the gallery. A touch picks it, guesses it or turns it over, as the moment asks."""
        figure, down = self.court.figures[card], card in self.by_game | self.by_hand
        name = f"{figure.title} {figure.name}".strip()
        parts = self.back(figure.name) if down else self.face(card)
        thing = Group(self.unveiled(card) if self.view.outcome else parts, x, y, CARD_W, CARD_H, scale=scale)
        thing.key, thing.effect = f"card {card}", "flip"
        thing.name, thing.about = name + (", turned down" if down else ""), self.about(card)
        thing.choice = f"pick {figure.name}" if self.picking else f"card {card}"
        thing.mark = "lift" if self.picking or not down else "none"
        if self.gallery.picked[self.viewer] and card not in self.by_game and not self.view.outcome:
            thing.draft = ",".join(map(str, sorted(self.by_hand ^ {card})))
        return thing

    def unveiled(self, card: int) -> list[Drawn]:
        """At the end every portrait is turned up again, in shadow, but for the one that was sought."""
        if card == self.gallery.secrets[self.rival]:
            return [box(0, 0, CARD_W + 6, CARD_H + 6, 9, fill=CREAM, effect="pulse"), *self.face(card)]
        return [*self.face(card), box(0, 0, CARD_W, CARD_H, 6, fill="#120e0a99")]

    def about(self, card: int) -> str:
        figure, traits = self.court.figures[card], ", ".join(self.court.traits_of(card))
        return f"{figure.title} {figure.name}: {traits or 'none of the traits'}. {figure.notes}".strip()

    def face(self, card: int) -> list[Drawn]:
        return [
            box(2, 3, CARD_W, CARD_H, 6, fill="#00000066"),
            box(0, 0, CARD_W, CARD_H, 6, fill="url(#wo-gold)"),
            box(0, 0, CARD_W - 5, CARD_H - 5, 4, fill=BLACK),
            Group(portrait(self.court, card), 0, -11),
            box(0, 49, 101, 1.5, fill=GOLD),
            Label(self.court.figures[card].name, 0, 60, self.size(16, 14), CREAM, 96, bold=True),
        ]

    def back(self, name: str = "") -> list[Drawn]:
        parts: list[Drawn] = [Sprite("wo-back", 0, 0, CARD_W, CARD_H)]
        if name:
            parts += [
                box(0, 0, CARD_W, CARD_H, 6, fill="#120e0aa6"),
                box(0, 59, 88, 20, 3, fill=BLACK),
                Label(name, 0, 59, self.size(15, 13), "#b3a27f", 84),
            ]
        return parts

    def corner(self, seat: int) -> list[Drawn]:
        """A seat's secret card, and how far the other has got towards it."""
        mine, card = seat == self.viewer, self.gallery.secrets[seat]
        x, y, scale = ((46 if mine else 344), 41, 0.42) if self.tall else ((825 if mine else 990), 132, 1.2)
        if not self.gallery.picked[seat]:
            thing: Drawn = box(x, y, CARD_W * scale, CARD_H * scale, 6, stroke="#a87c26", weight=2, dash=6)
        else:
            thing = Group(self.back() if card is None else self.face(card), x, y, CARD_W, CARD_H, scale=scale)
            thing.key, thing.effect = f"secret {seat}", "flip"
            thing.name = f"{who(seat)}'s card: {'hidden' if card is None else self.court.figures[card].name}"
            thing.about = "Name this card before your own is named." if card is None else self.about(card)
        if self.tall:
            return [thing]
        left = len(self.gallery.suspects[1 - seat])
        return [thing, self.plate(seat, (x, 260), f"one of {left}" if left > 1 else "found out", w=150)]

    def chips(self) -> list[Drawn]:
        """Each trait, to be asked; and once asked, its answer."""
        replies = {it.words: it.reply for it in self.gallery.asked if it[:2] == (self.viewer, "ask")}
        columns, left, top, w, h = (4, 9, 432, 93, 40.5) if self.tall else (2, 744, 416, 162, 50)
        things: list[Drawn] = []
        for index, trait in enumerate(self.court.traits[:CHIPS]):
            reply, picture = replies.get(trait.name), emblem(trait.name)
            colour = GREEN if reply == "yes" else EMBER if reply else GOLD
            inset, size = h * 0.74 if picture else 0, self.size(12, 19)
            words = f"{capital(trait.name)}?" + (f"\n{capital(reply)}" if reply else "")
            parts: list[Drawn] = [
                box(0, 0, w - 3, h - 3, 7, fill=BLACK if reply else "#33240e", stroke=colour, weight=1.3),
                Group(picture, -w / 2 + h * 0.45, -0.5, scale=(h - 6) / 120),
                Label(words, inset / 2, 0, size, colour if reply else CREAM, w - inset - 9),
            ]
            row, column = divmod(index, columns)
            chip = Group(
                parts, left + w * (column + 0.5), top + h * (row + 0.5), w - 3, h, key=f"chip {index}"
            )
            chip.name, chip.choice, chip.mark = words.replace("\n", " "), f"ask {trait.name}", "lift"
            chip.about = (
                self.split(trait.holders) if not reply else f"You have asked this, and heard {reply}."
            )
            chip.opacity = 1 if reply or (self.asking and not self.guessing) else 0.55
            things.append(chip)
        return things

    def split(self, holders: frozenset[int]) -> str:
        standing = set(self.cards) - self.by_game - self.by_hand
        return f"The answer is yes for {len(standing & holders)} of the {len(standing)} portraits that stand."

    def talk(self) -> list[Drawn]:
        """Each seat's last question, with its answer."""
        x, top, w, h = (195, 11, 240, 31) if self.tall else (908, 302, 326, 56)
        things: list[Drawn] = []
        for line, asked in enumerate(self.gallery.asked[-2:]):
            colour = {"yes": GREEN, "no": EMBER}.get(asked.reply or "", CREAM)
            text, size = f"{who(asked.seat)}: {question(asked)}", self.size(12, 18)
            if len(text) > 30:
                text = text if len(text) < 56 else text[:54] + "…"
                size = self.size(11, 15)
            parts: list[Drawn] = [
                box(0, 0, w, h - 3, 7, fill="#120e0ae6", stroke="#6b5222"),
                paragraph(text, -w / 2 + 9, 0, w * 0.77, size, align="start"),
                Label(REPLY[asked.reply], w / 2 - 9, 0, h * 0.46, colour, w * 0.17, align="end", bold=True),
            ]
            number = len(self.gallery.asked[:-2]) + line
            things.append(Group(parts, x, top + h * (line + 0.5), key=f"talk {number}", effect="pop"))
        return things or [Label("Who is it?", x, top + h, self.size(26, 44), GOLD, italic=True)]

    def sheets(self) -> list[Sheet]:
        rows = [(who(it.seat), question(it), REPLY[it.reply]) for it in self.gallery.asked]
        return [Sheet("Questions", ("Player", "Asked", "Answer"), rows)] if rows else []


def question(asked: Asked) -> str:
    if asked.verb == "question":
        return asked.words
    return f"Is it {asked.words}?" if asked.verb == "guess" else f"{capital(asked.words)}?"
