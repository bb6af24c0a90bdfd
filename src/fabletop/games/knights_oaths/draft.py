"""Phase 1: the open draft of oaths."""

from collections import Counter

from fabletop.games.knights_oaths.cards import Cards, Slot
from fabletop.games.knights_oaths.facts import Quest

# What each pick may be, by the number of oaths: one Core, and Complex ones by the designer's table.
PICKS: dict[int, tuple[tuple[Slot, ...], ...]] = {
    1: (("core",),),
    2: (("core",), ("honour",)),
    3: (("core",), ("honour",), ("complex",)),
    4: (("core",), ("honour",), ("complex",), ("complex",)),
    5: (("core",), ("honour",), ("complex",), ("complex",), ("honour", "complex")),
}


def picker(quest: Quest) -> int:
    """The draft runs round the table and back again, ending with the first to ride if it can."""
    players = len(quest.knights)
    lap, place = divmod(sum(len(knight.oaths) for knight in quest.knights), players)
    return (quest.first + (place if lap % 2 else players - 1 - place)) % players


def on_offer(cards: Cards, quest: Quest, oaths: int) -> list[str]:
    """The untaken oaths of the kind that is being picked."""
    slots = PICKS[oaths][len(quest.knight.oaths)]
    taken = {id for knight in quest.knights for id in knight.oaths}
    return [id for id, oath in cards.oaths.items() if oath.slot in slots and id not in taken]


def clash(cards: Cards, sworn: tuple[str, ...], id: str) -> str | None:
    """The sworn oath that shares this one's Dichotomy."""
    dichotomy = cards.oaths[id].dichotomy
    return next((own for own in sworn if dichotomy and cards.oaths[own].dichotomy == dichotomy), None)


def shortage(cards: Cards, players: int, oaths: int) -> str | None:
    """Why these cards might leave a knight with nothing to pick, at the very worst."""
    stock = Counter(oath.slot for oath in cards.oaths.values())
    sizes = Counter(oath.dichotomy for oath in cards.oaths.values() if oath.dichotomy)
    for sworn, slots in enumerate(PICKS[oaths]):
        picks = sum(bool(set(earlier) & set(slots)) for earlier in PICKS[oaths][: sworn + 1])
        needed = players * picks + sworn * (max(sizes.values(), default=1) - 1)
        if sum(stock[slot] for slot in slots) < needed:
            return f"{players} knights with {oaths} oaths each need {needed} {' or '.join(slots)} oaths"
    return None
