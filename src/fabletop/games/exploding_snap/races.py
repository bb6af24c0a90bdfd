"""Classical and Bavarian. Each card is one sealed decision for everyone: a tap with its time, or nothing."""

import re

from fabletop.core import Move, Turn, counted, listed, who
from fabletop.games.exploding_snap.table import PICTURES, Card, Result, SnapOptions, Table, Tap, draw_picture
from fabletop.kit.tuples import replaced

LETTERS = "abcdefghij"
QUICKEST_MS = 150
"""Nobody tells two pictures apart sooner: such a tap was on its way before the card was."""
RESULT_SECONDS = 1.0
TAP = re.compile(r"tap(?: ([a-z]))?(?: ([0-9]{1,9}))?")


def gap(table: Table, options: SnapOptions) -> float:
    """It shrinks evenly from the first card to the last."""
    if options.variant == "classical":
        done, cards = table.turned, options.pictures * options.copies
    else:
        done, cards = (table.round - 1) * options.ring + table.turned, options.rounds * options.ring
    return options.first_gap + (options.last_gap - options.first_gap) * (done - 1) / (cards - 1)


def time_allowed(table: Table, options: SnapOptions) -> float:
    seconds = gap(table, options)
    if options.variant == "bavarian":
        return options.paced(seconds + options.fuse)
    return options.paced(max(seconds, options.fuse) if twins(table) else seconds)


def twins(table: Table) -> tuple[Card, ...]:
    """The cards that ought to be tapped: two alike on the piles, or the centre's twin in the ring."""
    lying = [Card(place, picture) for place, picture in enumerate(table.cards) if picture is not None]
    return tuple(it for it in lying if it.picture == table.centre or table.cards.count(it.picture) > 1)


def next_card(table: Table, options: SnapOptions, turn: Turn) -> Table:
    table = table._replace(result=None, centre=None)
    if options.variant == "bavarian" and not table.deck:
        return _deal_ring(table, options, turn)
    place = table.turned % len(table.cards)
    table, picture = draw_picture(table, turn)
    turn.tell(f"The {PICTURES[picture]} was turned.")
    if options.variant == "bavarian":
        return table._replace(stage="race", centre=picture)
    return table._replace(stage="race", cards=replaced(table.cards, place, picture))


def _deal_ring(table: Table, options: SnapOptions, turn: Turn) -> Table:
    ring = turn.shuffle(range(len(PICTURES)))[: options.ring]
    table = table._replace(
        stage="pause", cards=ring, deck=tuple(sorted(ring)), round=table.round + 1, turned=0
    )
    turn.tell(f"Ring {table.round} was dealt.", show=table, hold=RESULT_SECONDS)
    return table


def settle_race(table: Table, options: SnapOptions, turn: Turn) -> Table:
    """The quickest good tap takes the pair; a false one costs; a pair that nobody takes explodes."""
    pair, taps = twins(table), judged_taps(table, options)
    if not pair and not taps:
        return next_card(table, options, turn) if table.deck else table._replace(stage="over")
    winners = tuple(tap.seat for tap in taps if tap.verdict == "quickest")
    wrong = [tap.seat for tap in taps if tap.verdict == "false"]
    scores = (
        score + (seat in winners) - options.penalty * (seat in wrong)
        for seat, score in enumerate(table.scores)
    )
    table = table._replace(scores=tuple(scores), exploded=table.exploded + bool(pair and not winners))
    table = _cleared(table, options, Result(pair, winners, taps))
    finished = not table.deck and (options.variant == "classical" or table.round == options.rounds)
    table = table._replace(stage="over" if finished else "pause")
    turn.tell(_news(table, options), reveals=True, show=table, hold=RESULT_SECONDS)
    return table


def judged_taps(table: Table, options: SnapOptions) -> tuple[Tap, ...]:
    """By the times that the players' own devices measured, never by the order of arrival."""
    places, limit = {card.place for card in twins(table)}, round(1000 * time_allowed(table, options))
    taps = []
    for seat, answer in enumerate(table.answers):
        if found := TAP.fullmatch(answer or ""):
            place = LETTERS.index(found[1]) if found[1] else None
            ms = int(found[2] or limit)
            good = bool(places) and place in (None, *places) and ms >= QUICKEST_MS
            taps.append(Tap(seat, ms, "slower" if good else "false", place))
    best = min((tap.ms for tap in taps if tap.verdict != "false" and tap.ms <= limit), default=None)
    return tuple(
        tap._replace(verdict="quickest") if (tap.ms, tap.verdict) == (best, "slower") else tap for tap in taps
    )


def _cleared(table: Table, options: SnapOptions, result: Result) -> Table:
    if options.variant == "classical":
        gone = {card.place for card in result.cards}
        cards = tuple(None if place in gone else picture for place, picture in enumerate(table.cards))
        return table._replace(cards=cards, result=result)
    if result.winners:
        return table._replace(result=result)
    ring = tuple(Card(place, picture) for place, picture in enumerate(table.cards) if picture is not None)
    lost = table.exploded + len(table.deck)
    return table._replace(
        cards=(None,) * len(ring), deck=(), exploded=lost, result=result._replace(cards=ring)
    )


def _news(table: Table, options: SnapOptions) -> str:
    assert table.result
    cards, winners, taps = table.result
    said = []
    if winners:
        ms = next(tap.ms for tap in taps if tap.verdict == "quickest")
        said.append(f"{listed(map(who, winners))} snapped the {PICTURES[cards[0].picture]}s in {ms} ms.")
    elif cards:
        lost = "whole ring" if options.variant == "bavarian" else f"{PICTURES[cards[0].picture]}s"
        said.append(f"Bang! The {lost} exploded.")
    if wrong := [who(tap.seat) for tap in taps if tap.verdict == "false"]:
        cost = f", and lost {counted(options.penalty, 'point')}" if options.penalty else ""
        said.append(f"{listed(wrong)} tapped falsely{cost}.")
    return " ".join(said)


def untimed_taps(options: SnapOptions) -> tuple[Move, ...]:
    """They count as made at the last moment."""
    return (
        ("tap",) if options.variant == "classical" else tuple(f"tap {it}" for it in LETTERS[: options.ring])
    )
