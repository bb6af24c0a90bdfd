"""Position text, such as `e5*,se5,ne4/hub,-,- 1 2,3,1 fire 6`. rules.md describes it."""

import re

from fabletop.core import BadPosition, counted, listed, quoted
from fabletop.games.snakes_and_foxes.chase import WORDS
from fabletop.games.snakes_and_foxes.table import FACES, Disc, Face, Hunter, Stage, Table, WebOptions
from fabletop.games.snakes_and_foxes.web import KINDS, Web, web_of

_STAGES: tuple[Stage, ...] = ("sign", "rhyme", "roll")


def write(table: Table, web: Web) -> str:
    discs = "/".join(_written(disc, web) for disc in table.discs)
    stage = ",".join(map(str, table.roll)) if table.stage == "run" else table.stage
    return f"{discs} {table.mover + 1} {stage} {','.join(table.spoken) or '-'} {table.turns}"


def _written(disc: Disc, web: Web) -> str:
    if disc.touched:
        return "x"
    hunters = ("-" if point is None else web.names[point] for point in (disc.chase.fox, disc.chase.snake))
    return ",".join((web.names[disc.at] + "*" * disc.homeward, *hunters))


def read(text: str, options: WebOptions) -> Table:
    fields = text.lower().split()
    if len(fields) != 5:
        raise BadPosition(
            "A position has five fields: the discs, the disc to move, the dice, the words spoken and the "
            "turns played, such as 'hub,-,-/hub,-,- 1 roll - 0'."
        )
    discs = tuple(_disc(part, web_of(options.rings)) for part in fields[0].split("/"))
    if len(discs) != options.discs:
        raise BadPosition(f"The position has {counted(len(discs), 'disc')}, but discs is {options.discs}.")
    if fields[1] not in ("1", "2")[: len(discs)]:
        raise BadPosition(f"There is no disc {quoted(fields[1])} to move.")
    if not re.fullmatch(r"[0-9]{1,3}", fields[4]):
        raise BadPosition(f"The turns played are a whole number below 1000, not {quoted(fields[4])}.")
    stage, faces = _dice(fields[2], options.dice)
    table = Table(discs, stage, int(fields[1]) - 1, faces, _words(fields[3], options.cheats), int(fields[4]))
    _check_possible(table)
    return table


def _disc(text: str, web: Web) -> Disc:
    if text == "x":
        return Disc(touched=True)
    place, *chasers = text.split(",")
    if len(chasers) != len(KINDS):
        raise BadPosition(
            f"A disc is its point, its fox and its snake, such as 'n2,nw4,-', not {quoted(text)}."
        )
    at, hunters = _point(place.removesuffix("*"), web), []
    if web.is_rim(at) and not place.endswith("*"):
        raise BadPosition(f"A disc on {place} has reached the rim: write it {place}*.")
    for kind, name in zip(KINDS, chasers, strict=True):
        if name != "-":
            point = _point(name, web)
            _, lair = min((web.distance(lair, point), lair) for lair in web.lairs[kind])
            hunters.append(Hunter(kind, lair, (point,)))
    return Disc((at,), place.endswith("*"), tuple(hunters))


def _point(name: str, web: Web) -> int:
    if name not in web.names:
        raise BadPosition(
            f"The web has no point {quoted(name)}: they run from hub and n1 to {web.names[-1]}."
        )
    return web.names.index(name)


def _dice(text: str, dice: int) -> tuple[Stage, tuple[Face, ...]]:
    for stage in _STAGES:
        if text == stage:
            return stage, ()
    if not re.fullmatch(r"[0-9],[0-9],[0-9]", text):
        raise BadPosition(f"The dice are sign, rhyme, roll, or a throw such as 2,3,1, not {quoted(text)}.")
    faces = tuple(face for face, count in zip(FACES, text.split(","), strict=True) for _ in range(int(count)))
    if len(faces) != dice:
        raise BadPosition(f"The throw {text} is of {counted(len(faces), 'die', 'dice')}, not {dice}.")
    return "run", faces


def _words(text: str, allowed: bool) -> tuple[str, ...]:
    words = () if text == "-" else tuple(text.split(","))
    if not set(words) <= set(WORDS) or len(set(words)) < len(words):
        raise BadPosition(f"The words spoken are {listed(WORDS)}, once each, not {quoted(text)}.")
    if words and not allowed:
        raise BadPosition("Words have been spoken, but the option cheats is off.")
    return words


def _check_possible(table: Table) -> None:
    free = [disc for disc in table.discs if not disc.touched]
    if free and table.discs[table.mover].touched:
        raise BadPosition("The disc to move has been touched, and is out of the game.")
    if {disc.at for disc in free} & {hunter.trail[-1] for hunter in table.hunters}:
        raise BadPosition("A hunter stands on a disc, so that disc has been touched: write it x.")
    if table.stage in ("sign", "rhyme") and table != Table((Disc(),) * len(table.discs), table.stage):
        raise BadPosition("Nothing moves before the sign and the rhyme.")
