"""What an actor or a guesser picks from: the clues on their scrolls, the drawers of pictures, the book."""

from collections.abc import Sequence

from fabletop.games.drazaniy.palette import SHELVES
from fabletop.games.drazaniy.rules import PAGE
from fabletop.games.drazaniy.stage import INK, Stage, picture, vellum
from fabletop.scene import Drawn, Group, Label, Sprite, box, line, open_choices, paragraph

Cell = tuple[float, float, float, float]


class Props(Stage):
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

    def offer(self) -> list[Drawn]:
        things: list[Drawn] = []
        cells = self.cells(1, 3, most=86) if self.tall else self.cells(3, 1, 24, 160)
        for index, (clue, cell) in enumerate(zip(self.charade.offer, cells, strict=False)):
            slip = self.scroll(self.game.deck[clue].text, self.game.deck[clue].kind, *cell)
            slip.key, slip.choice, slip.mark = f"clue {self.party.round} {index}", f"clue {index + 1}", "lift"
            slip.origin, slip.delay = (self.stage_x, self.stage_y), 0.15 * index
            things.append(slip)
        return things

    def scroll(self, text: str, kind: str, x: float, y: float, w: float, h: float) -> Group:
        """A clue on a scroll."""
        size = self.size(20, 30) * (1 if len(text) < 26 else 0.7)
        roller, seal = self.size(16, 24), self.size(34, 48)
        parts: list[Drawn] = [
            box(3, 5, w - roller, 0.8 * h, 4, fill="#00000059"),
            box(0, 0, w - roller, 0.78 * h, fill="url(#dz-vellum)", stroke="#8a6620"),
            *(Sprite("dz-roller", side * (w / 2 - roller), 0, roller, h) for side in (-1, 1)),
            Sprite("dz-seal", w / 2 - 2 * roller - seal / 3, 0.3 * h, seal, seal),
            paragraph(text, 0, -h * 0.1 if kind else 0, w - 4 * roller, size, fill=INK, bold=True),
            Label(kind, 0, h * 0.21, self.size(13, 19), "#6b450c", w - 4 * roller - 2 * seal, italic=True),
        ]
        about = "Only you can see this clue. Choose it, and get it across without a word."
        return Group(parts, x, y, w, h, name=text, about=about)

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
