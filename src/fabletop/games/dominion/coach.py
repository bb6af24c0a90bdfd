"""Why a touch makes no move, and what is good about one that does."""

from collections.abc import Iterator
from typing import cast

from fabletop.core import Move, View, counted, listed
from fabletop.games.dominion.field import NAMES, TIER_NAMES, TITLES, Field, side_of, turned
from fabletop.games.dominion.kernels import AREA, CAPTURE, CENTRE, EXTRA, GRID, PLAIN, TIERS
from fabletop.games.dominion.notation import read_move
from fabletop.games.dominion.rules import SPEND, Dominion, Table
from fabletop.kit.advice import NOT_YOURS, refused, sentence
from fabletop.kit.compiled import Engine, Position
from fabletop.kit.rays import EMPTY, parts_of
from fabletop.kit.tactics import tactics
from fabletop.scene import open_choices


def why_not(view: View[Table], choices: tuple[str, ...]) -> str | None:
    """An extra move is announced before the piece is touched."""
    spending, (*before, last) = choices[0] == SPEND, choices
    if last not in NAMES or last in before:
        return None
    if source := before[spending:]:
        if last in open_choices(view):
            return None
        move = f"{source[0]}-{last}"
        return refused(view, f"{move}+" if spending else move)
    field = _field(view)
    piece = field.cells[NAMES.index(last)]
    if piece == EMPTY:
        return None
    if side_of(piece) != view.seat:
        return NOT_YOURS
    if view.sight.battle and field.in_truce(cast(Dominion, view.game).options):
        return f"That {TITLES[piece]} is hemmed in, and in the truce it may neither capture nor turn."
    if spending and last in open_choices(view):
        return f"That {TITLES[piece]} can only capture or turn, and such a move ends your turn."
    return f"That {TITLES[piece]} is hemmed in{'' if view.sight.battle else ' within your own three ranks'}."


def reason(view: View[Table], move: Move) -> str | None:
    game, battle, before = cast(Dominion, view.game), view.sight.battle, _field(view)
    if battle:
        return sentence(_deeds(game, battle, game.engine.play(battle, game.engine.code(battle, move))))
    word, _, whole = move.partition(" ")
    if whole:
        after = Field().marched(map(read_move, whole.split()))
        held = sum(after.held(before.mover, tier) for tier in range(TIERS))
        return f"It sets {counted(held, 'piece')} on the centre squares." if held else None
    code = read_move(word)
    return sentence(_ground(game, before, before.marched([code]), code))


def _field(view: View[Table]) -> Field:
    seat, (plans, _, battle) = view.seat or 0, view.sight
    return Field.of(battle) if battle else Field(mover=seat).marched(plans[seat] or ())


def _deeds(game: Dominion, before: Position, after: Position) -> Iterator[str]:
    field, (source, target, kind) = Field.of(before), parts_of(after.last)

    def called(square: int) -> str:
        return f"{TITLES[field.cells[square]]} on {NAMES[square]}"

    if kind == CAPTURE:
        yield f"captures the {called(target)}"
    if turncoats := turned(after):
        yield f"turns {listed(f'the {called(it)}' for it in turncoats)}"
    ground = list(_ground(game, field, Field.of(after), after.last))
    threats = tactics(
        game.engine,
        before,
        after,
        (source, target),
        lambda it: _prey(game.engine, it),
        called,
        field.cells.__getitem__,
    )
    first, second = (ground, threats) if target % AREA in CENTRE else (threats, ground)
    yield from first
    yield from second
    if kind == EXTRA:
        yield "keeps the turn"


def _ground(game: Dominion, before: Field, after: Field, code: int) -> Iterator[str]:
    """What a move does in the fight for the centres."""
    (source, target, _), side, needed = parts_of(code), before.mover, game.options.centre_squares
    for tier, name in enumerate(TIER_NAMES):
        if before.held(1 - side, tier) >= needed > after.held(1 - side, tier):
            yield f"breaks the enemy's hold on the {name} tier"
        if (held := after.held(side, tier)) > before.held(side, tier):
            yield (
                f"holds the {name} tier"
                if held >= needed
                else f"gives you {held} of the {needed} centre squares that hold the {name} tier"
            )
    if 0 < _from_the_centre(target) < _from_the_centre(source):
        yield f"brings your {TITLES[before.cells[source]]} nearer to the centre"


def _from_the_centre(square: int) -> int:
    file, rank = GRID.place(square % AREA)
    return min(abs(file - across) + abs(rank - up) for across, up in map(GRID.place, CENTRE))


def _prey(engine: Engine, position: Position) -> set[int]:
    """What a move captures or turns depends only on where it ends."""
    moves = ((parts_of(code), code) for code in engine.codes(position))
    landings = {(target, kind): code for (_, target, kind), code in moves if kind in (PLAIN, CAPTURE)}
    turnable = {square for code in landings.values() for square in turned(engine.play(position, code))}
    return turnable | {target for target, kind in landings if kind == CAPTURE}
