"""Snakes and Foxes: out to the rim of the web and home again, untouched."""

from collections.abc import Callable, Sequence
from functools import cached_property

from fabletop.core import Move, OpenGame, Outcome, Turn, counted, listed, quoted, who
from fabletop.games.snakes_and_foxes import position
from fabletop.games.snakes_and_foxes.chase import (
    CHEATS,
    HONEST,
    WORDS,
    Chase,
    is_home,
    paces,
    pursuit,
    runs,
    stride,
)
from fabletop.games.snakes_and_foxes.odds import odds_of
from fabletop.games.snakes_and_foxes.table import FACES, RHYME, Disc, Hunter, Table, WebOptions
from fabletop.games.snakes_and_foxes.web import KINDS, Trail, Web, web_of
from fabletop.kit.tuples import replaced

STEP_SECONDS = 0.3
"""How long a piece is shown taking over one step."""
TOO_LONG = "too long in the web"
_CHEATED = {
    "courage": "courage, and the disc's pips counted double",
    "fire": "fire, and the hunters were blinded",
    "music": "music, and the dazzled hunters slowed to half their pace",
    "iron-fox": "iron, and the fox was bound",
    "iron-snake": "iron, and the snake was bound",
}
_FIRST = {
    "sign": "First trace the sign in the air: play 'sign'.",
    "rhyme": "The rhyme must be said before anything moves: play 'rhyme'.",
    "roll": "Nothing moves until the dice are thrown: play 'roll'.",
}


def parsed(move: Move) -> tuple[str, str]:
    """A run's cheat, if any, and the name of the point where it ends."""
    cheat, _, end = move.rpartition(" ")
    return cheat, end


class SnakesAndFoxes(OpenGame[WebOptions, Table]):
    options_type = WebOptions

    @cached_property
    def web(self) -> Web:
        return web_of(self.options.rings)

    @property
    def seat_names(self) -> tuple[str, ...]:
        return ("Olver", "Mat")[: self.players]

    @property
    def teams(self) -> tuple[tuple[int, ...], ...]:
        return (tuple(range(self.players)),)

    def setup(self, turn: Turn) -> Table:
        return Table((Disc(),) * self.options.discs)

    def acting(self, facts: Table) -> tuple[int, ...]:
        return (facts.mover % self.players,)

    def legal(self, sight: Table, seat: int) -> Sequence[Move]:
        if sight.stage != "run":
            return [sight.stage]
        names, cheats = self.web.names, self.cheats(sight)
        return [f"{cheat} {names[end]}".lstrip() for cheat in cheats for end in self.ways(sight, cheat)]

    def unspent(self, table: Table) -> frozenset[str]:
        """Each word works once, whichever disc it is spoken for. A disc left alone loses its courage."""
        lost = {"courage" for disc in table.discs if disc.touched}
        return frozenset(WORDS if self.options.cheats else ()) - set(table.spoken) - lost

    def cheats(self, table: Table) -> list[str]:
        return [HONEST, *(cheat for cheat, word in CHEATS.items() if word in self.unspent(table))]

    def ways(self, table: Table, cheat: str) -> dict[int, Trail]:
        """Any hunter bars the way, whichever disc it is after."""
        hunters = [hunter.trail[-1] for hunter in table.hunters]
        return runs(self.web, table.discs[table.mover].chase, stride(table.roll, cheat), hunters)

    def apply(self, facts: Table, seat: int, move: Move, turn: Turn) -> Table:
        if move == "sign":
            turn.tell(f"{who(seat)} traced a triangle in the air, and a wavy line through it.")
            return facts._replace(stage="rhyme")
        if move == "rhyme":
            rhyme = ", ".join(f"{word} {deed}" for word, deed in RHYME.items()).capitalize()
            turn.tell(f"{who(seat)} said the rhyme: “{rhyme}.”")
            return facts._replace(stage="roll")
        if move == "roll":
            return self._throw(facts, seat, turn)
        cheat, end = parsed(move)
        table = self._run(facts, seat, cheat, self.web.names.index(end), turn)
        return self._next_disc(self._hunt(table, cheat, turn))

    def judge(self, facts: Table) -> Outcome | None:
        free = [disc for disc in facts.discs if not disc.touched]
        if any(is_home(disc.chase) for disc in free):
            reason = "home, by cheating" if facts.spoken else "home, honestly"
            return Outcome.won(range(self.players), self.players, reason)
        if not free:
            return Outcome.won((), self.players, "touched by the snakes and foxes")
        if facts.turns >= self.options.turns:
            return Outcome.won((), self.players, TOO_LONG)
        return None

    def _throw(self, table: Table, seat: int, turn: Turn) -> Table:
        """The hunters of a touched disc go back to their stacks, and the dice are thrown."""
        discs = tuple(Disc(touched=True) if disc.touched else disc for disc in table.discs)
        faces = tuple(turn.pick(FACES) for _ in range(self.options.dice))
        turn.tell(f"{who(seat)} threw {listed(counted(faces.count(face), face) for face in FACES)}.")
        return table._replace(discs=discs, stage="run", faces=faces, ran=None, cheat=HONEST)

    def _run(self, table: Table, seat: int, cheat: str, end: int, turn: Turn) -> Table:
        disc, trail = table.discs[table.mover], self.ways(table, cheat)[end]
        if cheat:
            turn.tell(f"{who(seat)} cheated with {_CHEATED[cheat]}.")
            table = table._replace(spoken=(*table.spoken, CHEATS[cheat]), cheat=cheat)
        discs = replaced(table.discs, table.mover, disc._replace(trail=trail))
        table = table._replace(discs=discs, ran=table.mover, roused=disc.homeward)
        deed = "stayed on" if end == disc.at else "ran to"
        name = self.disc_name(table.mover).capitalize()
        hold = STEP_SECONDS * len(trail)
        turn.tell(f"{name} {deed} {self.point_name(end)}.", show=table, hold=hold)
        return table

    def _hunt(self, table: Table, cheat: str, turn: Turn) -> Table:
        """A disc's own fox hunts it, and then its own snake. They heed no other disc."""
        quarry = table.discs[table.mover]
        places = quarry.chase.fox, quarry.chase.snake
        for kind, place, pace in zip(KINDS, places, paces(table.roll, quarry.homeward, cheat), strict=True):
            trail = pursuit(self.web, kind, place, quarry.at, pace)
            if trail and not table.discs[table.mover].touched:
                table = self._close_in(table, Hunter(kind, trail[0], trail), turn)
        disc = table.discs[table.mover]
        if self.web.is_rim(disc.at) and not (disc.homeward or disc.touched):
            turn.tell(
                f"{self.disc_name(table.mover).capitalize()} held the rim: now pips move its hunters too."
            )
            return table._replace(discs=replaced(table.discs, table.mover, disc._replace(homeward=True)))
        return table

    def _close_in(self, table: Table, hunter: Hunter, turn: Turn) -> Table:
        disc, kind = table.discs[table.mover], hunter.kind
        others = tuple(it for it in disc.hunters if it.kind != kind)
        known = next((it for it in disc.hunters if it.kind == kind), None)
        if known and known.trail[-1] == hunter.trail[0]:
            hunter = hunter._replace(lair=known.lair)
        elif known:
            shown = table._replace(discs=replaced(table.discs, table.mover, disc._replace(hunters=others)))
            turn.tell(f"A nearer {kind} took up the hunt, and the other slunk home.", show=shown, hold=0.5)
        discs = replaced(table.discs, table.mover, disc._replace(hunters=(*others, hunter)))
        table = table._replace(discs=discs)
        steps = len(hunter.trail) - 1
        deed = f"{'ran' if kind == 'fox' else 'slid'} {counted(steps, 'step')}"
        where = self.point_name(hunter.trail[-1])
        turn.tell(f"A {kind} {deed} to {where}.", show=table, hold=STEP_SECONDS * (steps + 1))
        return self._touch(table, hunter, turn)

    def _touch(self, table: Table, hunter: Hunter, turn: Turn) -> Table:
        """A disc is touched by any hunter that steps on its point, even in passing."""
        for index, disc in enumerate(table.discs):
            if disc.at in hunter.trail[1:] and not disc.touched:
                table = table._replace(discs=replaced(table.discs, index, disc._replace(touched=True)))
                turn.tell(f"The {hunter.kind} touched {self.disc_name(index)}.", show=table, hold=0.8)
        return table

    def _next_disc(self, table: Table) -> Table:
        other = (table.mover + 1) % len(table.discs)
        mover = table.mover if table.discs[other].touched else other
        return table._replace(stage="roll", mover=mover, turns=table.turns + 1)

    def disc_name(self, index: int) -> str:
        return "the disc" if self.options.discs == 1 else ("the star disc", "the moon disc")[index]

    def point_name(self, point: int) -> str:
        return self.web.names[point] if point else "the hub"

    def path(self, sight: Table, seat: int, move: Move) -> tuple[str, ...]:
        cheat, end = parsed(move)
        return (*dict.fromkeys((CHEATS[cheat], cheat)), end) if cheat else (end,)

    def respell(self, text: str) -> Move:
        return text.lower().replace("iron ", "iron-")

    def refusal(self, sight: Table, seat: int, move: Move) -> str:
        if sight.stage != "run":
            return _FIRST[sight.stage]
        cheat, name = parsed(move)
        if name not in self.web.names or cheat not in (HONEST, *CHEATS):
            return (
                f"{quoted(move)} is not a run. Name a point, such as 'hub' or 'ne2', and before it at most "
                f"one cheat: {listed(CHEATS, 'or')}."
            )
        silent = cheat and self.why_silent(sight, CHEATS[cheat])
        return silent or self._why_not_there(sight, self.web.names.index(name), stride(sight.roll, cheat))

    def why_silent(self, table: Table, word: str) -> str | None:
        """Why a word of the rhyme cannot be spoken, if it cannot."""
        if not self.options.cheats:
            return "This game is being played honestly: the rhyme is only a rhyme."
        if word in table.spoken:
            return f"{word.capitalize()} has been spoken already, and each word works only once."
        return None if word in self.unspent(table) else "Courage was lost with the disc that was touched."

    def _why_not_there(self, table: Table, end: int, steps: int) -> str:
        disc, name = table.discs[table.mover], self.point_name(end)
        needed = self.web.distance(disc.at, end)
        if needed > steps:
            return (
                f"Following the arrows it is {counted(needed, 'step')} to {name}, and the disc has {steps}."
            )
        if end in self.web.trails(disc.at, steps, past_rim=disc.homeward):
            return f"A hunter bars the way to {name}."
        return "A disc stops as soon as it first reaches the rim."

    def read_position(self, text: str) -> Table:
        return position.read(text, self.options)

    def write_position(self, facts: Table) -> str:
        return position.write(facts, self.web)

    def prepare(self, progress: Callable[[float], None]) -> None:
        odds_of(self.web, self.options.dice).hope(Chase(), self.unspent(Table(())))
        progress(1.0)
