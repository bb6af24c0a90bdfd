"""The final tally, told as each knight's story."""

from fabletop.core import counted, listed
from fabletop.games.knights_oaths.cards import Cards
from fabletop.games.knights_oaths.facts import Knight
from fabletop.kit.words import capital, signed

_TOLD = {"faced": "talked round", "felled": "felled", "fled": "outran", "defeated": "was trounced by"}
MOST_NAMED = 2


def story(cards: Cards, knight: Knight) -> str:
    """What they met and how it went, and the oath that mattered most."""
    clauses = []
    for deed, verb in _TOLD.items():
        names = list(dict.fromkeys(cards.challenges[it.card].name for it in knight.feats if it.deed == deed))
        more = [counted(len(names) - MOST_NAMED, "other")] if len(names) > MOST_NAMED else []
        clauses += [f"{verb} {listed([*names[-MOST_NAMED:], *more])}"] if names else []
    sentence = "; ".join(clauses) or "had a pleasant ride, and met nobody"
    points, oath = max(
        zip(knight.kept, knight.oaths, strict=True), key=lambda it: abs(it[0]), default=(0, "")
    )
    moral = (
        f" {'Lived by' if points > 0 else 'Shamefully broke'} “{cards.oaths[oath].name}”." if points else ""
    )
    return f"{capital(sentence)}.{moral}"


def tally(knight: Knight) -> str:
    parts = {"Oaths": sum(knight.kept), "the road": knight.renown, "the finale": knight.glory}
    return " · ".join(f"{name} {signed(points)}" for name, points in parts.items())
