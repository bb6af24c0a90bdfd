"""What the lab reports of The Knights Oaths, and two knights to measure the oath-keepers against."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import cast

from fabletop.core import Move, Record, Strategy, Thought, View
from fabletop.core.bot import USUAL_EFFORT
from fabletop.core.chance import make_stream
from fabletop.games.knights_oaths.facts import Quest
from fabletop.games.knights_oaths.honour import promised
from fabletop.games.knights_oaths.outlook import race, standing
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.games.knights_oaths.strategy import choose


def parts(record: Record) -> Iterator[tuple[int, str, str]]:
    """The oaths that a knight swore, and the items that they used."""
    cards = cast(KnightsOaths, record.game).cards
    for seat, move, *_ in record.steps:
        match move.split():
            case "swear", id:
                yield seat, f"{cards.oaths[id].slot} oath", cards.oaths[id].name
            case "use", id, *_:
                yield seat, "item", cards.items[id].name


def counts(record: Record) -> dict[str, float]:
    game, final = cast(KnightsOaths, record.game), record.final
    borne = {
        (quest.round, quest.seat, quest.stage, step.seat)
        for number, step in enumerate(record.steps)
        if bears_on(game, quest := record.at(number).facts, step.seat)
    }
    first_won = final.outcome is not None and final.facts.first in final.outcome.winners
    return {
        "choices that an oath bears on, per knight": len(borne) / game.players,
        "rounds": final.facts.round,
        "wins in 100 for the first to ride": 100 * first_won,
    }


def limited(record: Record) -> bool:
    """The season ended with the Final Challenge unresolved."""
    quest: Quest = record.final.facts
    return quest.stage == "over" and quest.encounter is None


def bears_on(game: KnightsOaths, quest: Quest, seat: int) -> bool:
    """Whether the knight's own oaths promise more for one of their moves than for another."""
    return len({round(promised(game.cards, quest, seat, it), 6) for it in game.legal(quest, seat)}) > 1


def heedless(view: View[Quest], thought: Thought) -> Move:
    """It plays to win, and knows its honour so far, but acts as if it had sworn nothing."""
    quest = view.sight
    if quest.stage != "draft" and view.seat is not None:
        quest = quest.changed(view.seat, oaths=(), kept=(), renown=quest.knights[view.seat].honour)
    return choose(replace(view, sight=quest), thought)


def rusher(view: View[Quest], thought: Thought) -> Move:
    """It plays to resolve the Final Challenge, and minds its oaths where that costs next to no time."""
    return choose(
        view, thought, lambda game, end, seat: race(game, end)[seat] + standing(game, end, seat) / 10
    )


class Styled:
    """A knight of one style, who drafts as well and thinks as long as `medium`."""

    def __init__(self, style: Strategy, seed: int | None = None, effort: int = USUAL_EFFORT) -> None:
        self._style, self._thought = style, Thought("medium", make_stream(seed), effort=effort)

    def choose(self, view: View[Quest]) -> Move:
        return self._style(view, self._thought)


BOTS = {"heedless": partial(Styled, heedless), "rusher": partial(Styled, rusher)}
