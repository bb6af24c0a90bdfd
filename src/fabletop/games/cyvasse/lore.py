"""What the table says of each piece and tile."""

from fabletop.core import counted, listed
from fabletop.games.cyvasse.board import (
    DRAGON,
    KIND_NAMES,
    KINDS,
    KING,
    RANGED,
    SPEARMAN,
    TREBUCHET,
    may_take,
)
from fabletop.games.cyvasse.options import CyvasseOptions

TILE_LORE = (
    "Grass is open ground.",
    "A forest costs a step to enter, and hides its piece from the Dragon.",
    "Water ends a move and costs that piece its next turn. Nothing shoots from it.",
    "A mountain blocks shots, and all but the Dragon.",
    "A fortress saves its piece from one attack, and is then a ruin.",
    "A ruin protects no one.",
)


def motto(kind: int, options: CyvasseOptions) -> str:
    """A few words on what sets the piece apart."""
    reach = options.reach(kind)
    if kind in RANGED:
        return f"shoots {reach}, {'straight ahead' if kind == TREBUCHET else 'all round'}"
    return {
        SPEARMAN: "safe from horses",
        DRAGON: "flies any distance",
        KING: "lose him, lose all",
    }.get(kind, f"moves {counted(reach, 'square')}")


def piece_lore(kind: int, options: CyvasseOptions) -> str:
    return f"{KIND_NAMES[kind]}, rank {kind}. {_gait(kind, options)} Takes {_prey(kind, options)}."


def _gait(kind: int, options: CyvasseOptions) -> str:
    reach = counted(options.reach(kind), "square")
    if kind == DRAGON:
        return "Flies in a straight line over all but the other Dragon, and cannot attack into a forest."
    if kind in RANGED:
        way = "the way it last moved" if kind == TREBUCHET else "all round"
        return f"Moves 1 square, or shoots up to {reach} {way}."
    return f"Moves {reach}{', and no horse can take it' if kind == SPEARMAN else ''}."


def _prey(kind: int, options: CyvasseOptions) -> str:
    prey = [KIND_NAMES[it] for it in KINDS if may_take(kind, it, options.ranks_above)]
    safe = [name for name in KIND_NAMES[1:] if name not in prey]
    if not safe:
        return "any piece"
    return f"all but the {listed(safe)}" if len(safe) < len(prey) else f"the {listed(prey)}"
