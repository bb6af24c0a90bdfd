"""The tavern: the stage at the back, the drinkers at the front, and between them what the viewer may use."""

from collections.abc import Sequence
from dataclasses import replace
from math import log

from fabletop.core import View, counted, listed, who
from fabletop.games.drazaniy.palette import SHELVES
from fabletop.games.drazaniy.rules import PAGE, Party
from fabletop.games.drazaniy.stage import INK, Stage, picture, vellum
from fabletop.kit.layout import abreast
from fabletop.kit.tavern import BLACK, CREAM, GOLD, GREEN, LIVERIES, badge
from fabletop.scene import (
    Ask,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Scene,
    Shape,
    Sheet,
    Sprite,
    Zone,
    box,
    line,
    open_choices,
    paragraph,
)

Cell = tuple[float, float, float, float]


def draw(view: View[Party], desk: Desk) -> Scene:
    return Taproom(view, desk).scene()


class Taproom(Stage):
    def scene(self) -> Scene:
        party, charade = self.party, self.charade
        elements: list[Element] = [
            *self.room(self.horizon),
            Zone("The stage", self.stage()),
            Zone("On the table", self.middle()),
            Zone("The company", [self.drinker(seat) for seat in range(self.players)]),
        ]
        # The line stays put between pictures, so that nothing half typed is lost.
        guesses = "give up" in self.view.moves
        return Scene(
            self.width,
            self.height,
            elements,
            self.prompt(),
            self.buttons(),
            Ask("Your guess", "guess ", "Guess") if guesses else None,
            self.sheets(),
            [
                badge(seat, self.standing(seat), counted(count, "drink"))
                for seat, count in enumerate(party.drinks)
            ],
            previews=True,
            private=charade.stage != "drink" and (self.acts or charade.clue is not None),
        )

    def prompt(self) -> str:
        party, charade, seat, actor = self.party, self.charade, self.view.seat, who(self.charade.actor)
        if self.view.outcome:
            over = charade.stage == "drink"
            return f"{who(party.standing[0])} won, and {who(party.out[0])} was the loser." if over else ""
        if charade.stage == "choose":
            if self.acts and self.desk.chosen:
                return "Act it out for the room, or mime it with pictures?"
            return (
                "Your turn to act: choose a clue, and the clock starts."
                if self.acts
                else f"{actor} is choosing a clue."
            )
        if charade.stage == "act":
            return (
                "Act it out without a word, and say when it is guessed."
                if self.acts
                else f"Watch {actor}, and call out your guesses."
            )
        if charade.stage == "verdict":
            return (
                "Time is up: did they guess it?" if self.acts else f"Time is up: {actor} gives the verdict."
            )
        if self.acts and not charade.done:
            return (
                "Touch a picture to show it."
                if self.desk.chosen
                else "Mime your clue: open a drawer of pictures."
            )
        if seat is not None and self.view.moves:
            left = counted(self.game.guesses_left(charade, seat), "guess", "guesses")
            return f"What is {actor} miming? You have {left}."
        if seat in charade.solved:
            return "You got it! Keep it to yourself while the others try."
        return "" if charade.done or charade.stage == "drink" else f"Watch the stage: {actor} is miming."

    def buttons(self) -> list[Button]:
        buttons = [
            Button("Act it out", "act", primary=True),
            Button("Mime with pictures", "mime"),
            Button("They guessed it", "guessed", primary=True),
            Button("They are stumped", "stop"),
            Button("They did not", "missed"),
            Button("Take a bow" if self.charade.pictures else "Give up and drink", "done"),
            Button("Clue book", "book"),
            Button("Wait for more", "wait"),
            Button("Give up", "give up"),
        ]
        if self.acts and self.desk.shared and self.charade.stage == "act":
            buttons.append(Button("Peek", draft=self.peek if self.veiled else "", pressed=not self.veiled))
        return buttons

    def cells(self, across: int, down: int, skip: float = 0, most: float = 1000) -> list[Cell]:
        """The table between the stage and the company, less `skip` at the top, as a grid."""
        top, margin = self.horizon + self.size(5, 12) + skip, self.size(7, 40)
        bottom = self.row_top - self.size(3, 96)
        w, h = (self.width - 2 * margin) / across, min(most, (bottom - top) / down)
        gap = self.size(3, 8)
        return [
            (margin + w * (column + 0.5), top + h * (row + 0.5), w - gap, h - gap)
            for row in range(down)
            for column in range(across)
        ]

    def middle(self) -> list[Drawn]:
        charade, chosen = self.charade, self.desk.chosen
        if charade.offer and not self.view.outcome:
            return self.offer()
        if "done" in self.view.moves:
            return self.drawer(chosen[0].removeprefix("shelf ")) if chosen else self.drawers()
        if chosen[:1] == ("book",):
            return self.book()
        if charade.stage == "mime" or (
            charade.stage == "drink" and not self.party.rolls and charade.pictures
        ):
            return self.calls()
        return self.tankards()

    def offer(self) -> list[Drawn]:
        things: list[Drawn] = []
        cells = self.cells(1, 3, most=86) if self.tall else self.cells(3, 1, 24, 160)
        for index, (clue, cell) in enumerate(zip(self.charade.offer, cells, strict=False)):
            slip = self.scroll(self.game.deck[clue].text, self.game.deck[clue].kind, *cell)
            slip.key, slip.choice, slip.mark = f"clue {self.party.round} {index}", f"clue {index + 1}", "lift"
            slip.origin, slip.delay = (self.stage_x, self.stage_y), 0.15 * index
            things.append(slip)
        return things

    def drawers(self) -> list[Drawn]:
        """The palette shut: each drawer with a few of its pictures."""
        things: list[Drawn] = []
        for (shelf, names), (x, y, w, h) in zip(
            SHELVES.items(), self.cells(*((2, 4) if self.tall else (4, 2))), strict=True
        ):
            size = min(h * 0.52, w / 5.6)
            parts = [vellum(w, h), Label(shelf, 0, h * 0.32, self.size(13, 20), INK, bold=True)]
            parts += [
                picture(name, (at - 2) * size * 1.06, -h * 0.15, size) for at, name in enumerate(names[::5])
            ]
            things.append(
                Group(parts, x, y, w, h, key=shelf, name=shelf, choice=f"shelf {shelf}", mark="none")
            )
        return things

    def drawer(self, opened: str) -> list[Drawn]:
        """One drawer's pictures, under a tab for each of the drawers."""
        things: list[Drawn] = []
        tabs = self.size(42, 54)
        for (shelf, names), (x, y, w, h) in zip(SHELVES.items(), self.cells(8, 1, most=tabs), strict=True):
            parts = [vellum(w, h), picture(names[0], self.size(0, -w * 0.3), self.size(-6, 0), h * 0.6)]
            parts.append(
                Label(shelf, self.size(0, w * 0.14), self.size(12, 0), self.size(11.5, 18), INK, w - 3)
            )
            tab = Group(
                parts, x, y, w, h, key=f"tab {shelf}", name=shelf, choice=f"shelf {shelf}", mark="none"
            )
            tab.opacity = 1 if shelf == opened else 0.6
            things.append(tab)
        cells = self.cells(*((6, 4) if self.tall else (12, 2)), skip=tabs + 2)
        for name, (x, y, w, h) in zip(SHELVES[opened], cells, strict=True):
            parts = [vellum(w, h), picture(name, 0, 0, min(w, h) * 0.84)]
            things.append(
                Group(parts, x, y, w, h, key=f"show {name}", name=name, choice=f"show {name}", mark="none")
            )
        return things

    def book(self) -> list[Drawn]:
        """Every clue by the alphabet, for those who would sooner pick than type."""
        choices = open_choices(self.view, self.desk.chosen)
        if len(self.desk.chosen) > 1:
            return self.slips(choices, [choice.removeprefix("guess ") for choice in choices])
        pages = [self.game.deck[int(choice.removeprefix("page ")) * PAGE :][:PAGE] for choice in choices]
        return self.slips(
            choices, [" – ".join(page[end].text.split()[0] for end in (0, -1)) for page in pages]
        )

    def slips(self, choices: Sequence[str], labels: Sequence[str]) -> list[Drawn]:
        many = len(choices) > 8
        cells = self.cells(*((4, 6) if many else (2, 4)) if self.tall else ((6, 4) if many else (4, 2)))
        ((x, y, w, h),) = self.cells(1, 1)
        binding: list[Drawn] = [
            box(0, 0, w + 12, h + 10, 8, fill="#5c1418", stroke="#c8962e", weight=1.5),
            box(0, 0, w + 2, h, 4, fill="url(#dz-vellum)"),
            box(0, 0, w / 9, h, fill="url(#dz-gutter)"),
        ]
        things: list[Drawn] = [Group(binding, x, y, key="book")]
        for choice, label, (x, y, w, h) in zip(choices, labels, sorted(cells), strict=False):
            rule = line([(8 - w / 2, 0.44 * h), (w / 2 - 8, 0.44 * h)], stroke="#b9862b88")
            parts: list[Drawn] = [
                rule,
                paragraph(label, 0, 0, w - 6, self.size(13 if many else 16, 20), fill=INK),
            ]
            things.append(
                Group(parts, x, y, w, h, key=f"book {choice}", name=label, choice=choice, mark="none")
            )
        return things

    def calls(self) -> list[Drawn]:
        """What the audience has called out: the latest wrong guesses, and who has it."""
        charade = self.charade
        calls = [(f"wrong {at}", it.seat, f"{it.words}?", CREAM) for at, it in enumerate(charade.wrong)]
        calls += [(f"right {seat}", seat, "Got it!", GREEN) for seat in charade.solved]
        cells = self.cells(*((3, 4) if self.tall else (4, 3)))
        things: list[Drawn] = []
        for (key, seat, words, paper), (x, y, w, cell) in zip(calls[-len(cells) :], cells, strict=False):
            h, livery = cell - 8, LIVERIES[seat]
            tail = 0.25 * w * max(-1, min(1, (self.row()[seat][0] - x) / w))
            parts: list[Drawn] = [
                box(0, 0, w - 6, h, h / 2.6, fill=paper, stroke=livery.body, weight=3),
                Shape(
                    f"M-8 -2L{tail / 4:.0f} 10L8 -2", tail, h / 2, fill=paper, stroke=livery.body, weight=2
                ),
                Label(who(seat), 0, -h * 0.25, self.size(11.5, 15), livery.edge, w - 16),
                Label(words, 0, h * 0.14, self.size(16, 25), INK, w - 18, bold=True),
            ]
            key, name = f"{self.party.round} {key}", f"{who(seat)}: {words}"
            tilt = (-1.5, 1, -0.5, 1.5)[len(things) % 4]
            things.append(Group(parts, x, y - 2, w, h, angle=tilt, key=key, name=name, effect="pop"))
        return things or self.tankards()

    def tankards(self) -> list[Drawn]:
        """Who drinks if it is guessed, and on a phone the tankards that have no room by the seats."""
        ((x, y, w, h),) = self.cells(1, 1)
        party = self.party
        actor, audience = who(self.charade.actor), "the audience"
        first, second = (actor, audience) if self.game.options.drinks == "written" else (audience, actor)
        words = f"If it is guessed, {first} drinks.\nIf it is not, {second} drinks."
        if self.charade.stage == "drink":
            rolled = [f"{who(it.seat)} {it.face}" for it in party.rolls]
            words = f"The clue was “{self.clue}”." + (f"\nRolled: {listed(rolled)}." if rolled else "")
        board_w, size = self.size(w - 24, 680), self.size(15, 26)
        said = paragraph(words, x, y - self.size(h * 0.26, 0), board_w - 24, size, italic=True, key="stakes")
        board_h = size * (2.4 + 1.18 * said.text.count("\n"))
        things: list[Drawn] = [
            box(x, said.y, board_w, board_h, 9, fill=f"{BLACK}d9", stroke="#b88a2c", weight=2, key="board"),
            said,
        ]
        if self.tall:
            step = min(w / self.players, 88)
            for seat in range(self.players):
                at = x + step * abreast(seat, self.players)
                things.append(Group(self.tankard(seat, step), at, y + h * 0.22, key=f"tankard {seat}"))
        return things

    def tankard(self, seat: int, size: float) -> list[Drawn]:
        """It lies on its side once its owner is out."""
        out = seat in self.party.out
        mug = Sprite("tavern-tankard", 0, 0, size, size, LIVERIES[seat])
        parts: list[Drawn] = [replace(mug, y=size * 0.1, angle=84, opacity=0.55) if out else mug]
        if drinks := self.party.drinks[seat]:
            r = max(9, size * 0.16)
            parts += [
                box(size * 0.3, size * 0.32, 2.7 * r, 2 * r, r, fill=BLACK, stroke=GOLD),
                Label(f"×{drinks}", size * 0.3, size * 0.32, r * 1.3, CREAM, bold=True),
            ]
        return parts

    def standing(self, seat: int) -> str:
        out = self.party.out
        return f"d{self.party.ceilings[seat]}" if seat not in out else "loser" if seat == out[0] else "out"

    def drinker(self, seat: int) -> Group:
        """A seat's plate. Its measure runs down with its ceiling, by the logarithm, as the rolls left do."""
        party, ceiling = self.party, self.party.ceilings[seat]
        drinks = counted(party.drinks[seat], "drink")
        rolling = self.charade.stage == "drink" and [it.seat for it in party.rolls[-1:]] == [seat]
        lit = (rolling or seat in self.view.to_act) and not self.view.outcome
        full, out = log(ceiling) / log(self.game.options.ceiling), seat in party.out
        plate = self.plate(seat, self.row()[seat], self.standing(seat), lit=lit, out=out, full=full)
        if not self.tall:
            plate.parts = [*plate.parts, Group(self.tankard(seat, 92), 4, -self.plate_h / 2 - 44)]
        plate.name = f"{who(seat)}: {self.standing(seat)}, {drinks}"
        if seat not in party.out:
            plate.about = f"{drinks} so far. The next has 1 chance in {ceiling} of being the last."
        return plate

    def sheets(self) -> list[Sheet]:
        rows = [(who(seat), str(count)) for seat, count in enumerate(self.party.solves) if count]
        return [Sheet("Sharp eyes", ("Player", "Mimes guessed"), rows)] if rows else []
