"""The tower on a tavern table, with the die and what it must beat."""

from random import Random
from typing import cast

from fabletop.core import View, counted, who
from fabletop.games.lafsk import blocks
from fabletop.games.lafsk.blocks import Slot
from fabletop.games.lafsk.rules import Lafsk, Tower, has_fallen
from fabletop.kit.dice import BONE, die
from fabletop.kit.tavern import EMBER, LIVERIES, Tavern, badge, halo
from fabletop.scene import Button, Desk, Drawn, Group, Motion, Pose, Scene, Sheet, Spot, Sprite, Tone, oval

WOODS = [Tone(body, "#4a2a10", "#8a5a26") for body in ("#e9c283", "#dcae6b", "#f0d09a", "#cf9c58", "#e3b877")]
DRAWN_OUT = 2.7
"""In block widths."""


def draw(view: View[Tower], desk: Desk) -> Scene:
    return Corner(view, desk).scene()


class Corner(Tavern):
    def __init__(self, view: View[Tower], desk: Desk) -> None:
        super().__init__(view, desk)
        self.game = cast(Lafsk, view.game)
        self.rolls, self.pulling = view.sight
        self.pull = len(self.rolls)
        self.fallen = has_fallen(view.sight) and not self.pulling
        self.safe = self.pull - (self.pulling or self.fallen)
        self.foot = self.row_top - self.size(42, 62)
        rows = max(20, blocks.top_slot(self.safe).row + 1)
        self.zoom = (self.foot - 12) / (rows * blocks.HIGH + 55)

    def scene(self) -> Scene:
        things = [
            *self.room(self.row_top - self.size(140, 235)),
            oval(self.x + 14, self.foot, 330 * self.zoom, 120 * self.zoom, fill="url(#soft-shadow)"),
            self.ruin() if self.fallen else self.tower(),
            self.grip(),
            self.odds(),
            *self.die(),
            *(self.seat(seat) for seat in range(self.players)),
        ]
        if self.fallen:
            x, y = self.x, self.size(160, 250)
            late = Motion((Pose(x, y, 0, 0.3, 0), Pose(x, y, 0, 1.15), Pose(x, y)), 0.35, 1.1)
            words = f"Lafsk! {who(self.game.puller(self.pull))} toppled it"
            things.append(self.cry(words, x, y, EMBER, key="cry", effect=None, motion=late))
        prompt = f"Your turn: roll more than {self.pull + 1} to pull a block." if self.view.moves else ""
        scene = Scene(self.width, self.height, things, prompt, [Button("Pull a block", "roll", primary=True)])
        scene.badges = [badge(seat, note=self.note(seat)) for seat in range(self.players)]
        rows = [(str(n), who(self.game.puller(n)), str(roll)) for n, roll in enumerate(self.rolls, 1)]
        scene.sheets = [Sheet("Pulls", ("Pull", "Player", "Rolled"), rows)] if rows else []
        return scene

    def tower(self) -> Group:
        tower, lean = blocks.stacked(self.rolls[: self.safe]), blocks.lean(self.safe)
        parts = {slot: block(it, slot, blocks.standing(slot, self.safe)) for slot, it in tower.items()}
        if self.pulling:
            slot = blocks.loosest(tower, self.rolls)
            tugs = tuple(
                blocks.standing(slot, self.safe, DRAWN_OUT * it) for it in (0, 0.1, 0.15, 0.5, 0.55, 1)
            )
            parts[slot] = block(tower[slot], slot, tugs[-1], Motion(tugs, 1.1))
        elif self.safe:
            slot, top = blocks.loosest(blocks.stacked(self.rolls[:-1]), self.rolls), max(tower)
            start, end = blocks.standing(slot, self.safe, DRAWN_OUT), blocks.standing(top, self.safe)
            parts[top] = block(tower[top], top, end, blocks.lifted(start, end))
        whole = self.whole([parts[slot] for slot in sorted(parts)], lean)
        whole.effect = "sway" if self.safe >= 3 else None
        if self.pull:
            swings = (
                (0, 0.2, -0.2, 0.3, -0.3, 0.3, -0.2, 0.2, 0) if self.pulling else (0, 1, -0.8, 0.5, -0.2, 0)
            )
            poses = tuple(Pose(self.x, self.foot, lean + it * (1 + lean / 2), self.zoom) for it in swings)
            whole.motion = Motion(poses, 1.2 if self.pulling else 1.7)
        return whole

    def ruin(self) -> Group:
        tower, rng = blocks.stacked(self.rolls[:-1]), Random(str(self.rolls))
        pulled, reach = blocks.loosest(tower, self.rolls), self.size(170, 290) / self.zoom - 60
        parts = []
        for slot, it in sorted(tower.items()):
            start = blocks.standing(slot, self.safe, DRAWN_OUT * (slot == pulled))
            if slot.row < min(blocks.STUMP, pulled.row):
                parts.append(block(it, slot, start))
            else:
                fall = blocks.falling(start, slot, blocks.lean(self.safe), reach, rng)
                parts.append(block(it, slot, fall.poses[-1], fall))
        whole = self.whole(parts, 0)
        whole.key = "ruin"
        # A motion that goes nowhere, so that it takes the tower's place at once and does not fade in.
        whole.motion = Motion((Pose(self.x, self.foot, 0, self.zoom),) * 2, 0.1)
        return whole

    def whole(self, parts: list[Sprite], lean: float) -> Group:
        return Group(parts, self.x, self.foot, 210, 100, angle=lean, scale=self.zoom, key="tower")

    def grip(self) -> Spot:
        """The tower is drawn about its foot, so this takes the touches for its whole height."""
        h = self.size(90, 130) if self.fallen else self.foot - 40
        spot = Spot(self.x, self.foot + 20 - h / 2, 220 * self.zoom, h, choice="roll", mark="none")
        spot.name = "The tower, " + (
            "fallen" if self.fallen else f"standing after {counted(self.safe, 'pull')}"
        )
        spot.about = "Each turn pulls one block. Whoever brings the tower down loses."
        return spot

    def odds(self) -> Group:
        pull, sides = self.safe + 1, self.game.sides
        x, w = self.size(54, 160), self.size(94, 230)
        y = self.row_top - self.size(92, 150)
        about = (
            f"Pull {pull} must roll more than {pull}, so {pull} of the die's {sides} faces topple the tower."
        )
        odds = f"{pull / sides:.0%} to fall"
        return self.plaque(f"Pull {pull} needs", f"over {pull}", odds, x, y, w, about=about)

    def die(self) -> list[Drawn]:
        face, tone = (self.rolls[-1], LIVERIES[self.game.puller(self.pull)]) if self.pull else (None, BONE)
        x, y, sides = self.size(338, 960), self.row_top - self.size(98, 150), self.game.sides
        thing = die(face or sides, sides, x, y, self.size(78, 140), tone, key=f"die {self.pull}")
        thing.effect, thing.choice, thing.mark = "tumble" if face else None, "roll", "none"
        thing.name = thing.name if face else f"A d{sides}"
        thing.about = "Roll it to pull a block. It must beat the number of the pull."
        return [*[halo(x, y, self.size(116, 220))] * bool(self.view.moves), thing]

    def seat(self, seat: int) -> Group:
        lit = seat == self.game.puller(self.pull) if self.pulling else None
        return self.plate(seat, self.row()[seat], self.note(seat), lit=lit)

    def note(self, seat: int) -> str:
        if self.fallen and seat == self.game.puller(self.pull):
            return "toppled it"
        own = self.rolls[seat :: self.players]
        return f"rolled {own[-1]}" if own else ""


def block(number: int, slot: Slot, pose: Pose, motion: Motion | None = None) -> Sprite:
    art, wood = "block-left" if slot.row % 2 else "block-right", WOODS[number * number % 7 % len(WOODS)]
    return Sprite(art, pose.x, pose.y, 144, 80, wood, angle=pose.angle, motion=motion)
