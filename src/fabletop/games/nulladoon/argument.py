"""The argument: five claims, each as strong as it is true, and each the answer to one other."""

from collections.abc import Callable
from typing import NamedTuple

from fabletop.games.nulladoon.box import Box
from fabletop.games.nulladoon.land import DISTANCE, HILL, SIDE
from fabletop.games.nulladoon.options import NulladoonOptions
from fabletop.games.nulladoon.table import Combat, Table

WHOLLY_TRUE = 3
NEAR = 2
PRIZE = 1
"""The points for winning an argument."""


class Claim(NamedTuple):
    title: str
    counts: str
    answers: str
    speech: str
    retort: str
    """What is said instead when it answers the other claim."""


CLAIMS = {
    "ground": Claim(
        "High ground", "units on elevation", "wounds",
        "We hold the heights, and see things more clearly.", "You would bleed less if you stood on a hill.",
    ),
    "numbers": Claim(
        "Numbers", f"units within {NEAR} steps of the defender", "ground",
        "Count us. Then count yourselves.", "A hill is only a place to be surrounded.",
    ),
    "fallen": Claim(
        "The fallen", "units destroyed", "numbers",
        "We fight for a comrade who cannot.", "We had numbers too. Ask our widows.",
    ),
    "daring": Claim(
        "Daring", "units in the enemy's half", "fallen",
        "We walked all this way. You merely live here.", "Mourning is for those who stay at home.",
    ),
    "wounds": Claim(
        "Wounds", "wounded units", "daring",
        "We have bled for this, and we are still standing.", "We were daring once. Look at us.",
    ),
}  # fmt: skip


def aggrieved(combat: Combat) -> int | None:
    """The side with cause to argue: an attacker who missed, or a defender about to be destroyed."""
    if combat.margin <= 0:
        return combat.attacker.seat
    return combat.defender.seat if combat.margin >= combat.defender.health else None


def truths(box: Box, options: NulladoonOptions, table: Table, seat: int) -> dict[str, int]:
    """What each claim is worth to a side: one a unit that bears it out, up to three, and its orator."""
    army, attacker, defender = table.army(seat), table.fight.attacker, table.fight.defender
    counts = {
        "ground": sum(table.land[it.square] == HILL for it in army),
        "numbers": sum(DISTANCE[it.square][defender.square] <= NEAR for it in army),
        "fallen": options.army - len(army),
        "daring": sum((it.square < SIDE**2 / 2) == bool(seat) for it in army),
        "wounds": sum(it.health < box.kinds[it.kind].health for it in army),
    }
    oratory = box.kinds[(attacker if attacker.seat == seat else defender).kind].knack("orate")
    return {claim: min(count, WHOLLY_TRUE) + oratory for claim, count in counts.items()}


def strength(box: Box, options: NulladoonOptions, table: Table, seat: int) -> Callable[[str, str], int]:
    """A side's strength, given its own claim and the other's."""
    truth = truths(box, options, table, seat)
    return lambda ours, theirs: truth[ours] + options.answer * (CLAIMS[ours].answers == theirs)


def victor(combat: Combat) -> int | None:
    """The side with the stronger claim. On a tie, or with no argument, nobody."""
    if len(set(combat.strengths)) < 2:
        return None
    return (combat.attacker if combat.strengths[0] > combat.strengths[1] else combat.defender).seat


def damage(combat: Combat, sway: int) -> int:
    """The margin of the dice. An attacker who wins the argument adds to it, and a defender undoes it."""
    winner, rolled = victor(combat), max(0, combat.margin)
    if winner is None:
        return rolled
    return rolled + sway if winner == combat.attacker.seat else 0
