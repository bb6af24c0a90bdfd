"""What the lab reports of a game: decks, cards and the lot, each against winning."""

from collections import Counter
from collections.abc import Iterator
from typing import cast

from fabletop.core import Record
from fabletop.games.fictional_wars.facts import War
from fabletop.games.fictional_wars.rules import FictionalWars


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """A deck that meets only itself is left out, since its even score would hide how it does elsewhere."""
    cards = cast(FictionalWars, record.game).cards
    dealt: War = record.at(sum(move.startswith("deck ") for move in record.moves)).facts
    if dealt.stage == "decks":
        return
    decks = [Counter(side.characters + side.sources + side.hand) for side in dealt.sides]
    for seat, deck in enumerate(decks):
        yield seat, "lot", "Starts" if seat == dealt.first else "Follows"
        if any(other != deck for other in decks):
            ready = (genre.title() for genre, listed in cards.ready.items() if listed == deck)
            yield seat, "deck", next(ready, f"List {seat + 1}")
    for step in record.steps:
        verb, _, id = step.move.partition(" ")
        if verb == "play":
            yield step.seat, "Source" if id in cards.sources else "Character", cards.all[id].name


def counts(record: Record) -> dict[str, float]:
    bouts = sum(move.startswith("bout ") for move in record.moves)
    return {"Rounds": record.final.facts.round, "Bouts": bouts}


def limited(record: Record) -> bool:
    war: War = record.final.facts
    return war.stage == "over" and len(war.living) > 1
