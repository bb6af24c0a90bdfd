"""The tavern: the stage at the back, the drinkers at the front, and between them what the viewer may use."""

from dataclasses import replace
from math import log

from fabletop.core import View, counted, listed, who
from fabletop.games.drazaniy.party import Party
from fabletop.games.drazaniy.props import Props
from fabletop.games.drazaniy.stage import INK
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
    paragraph,
)


def draw(view: View[Party], desk: Desk) -> Scene:
    return Taproom(view, desk).scene()


class Taproom(Props):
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
