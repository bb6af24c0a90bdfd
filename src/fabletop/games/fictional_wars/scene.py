"""The table: a band for each player, the viewer's hand, and whatever is held up over them."""

from collections import Counter
from dataclasses import replace
from typing import cast

from fabletop.core import Outcome, View, counted, listed, who
from fabletop.games.fictional_wars import arena, builder, faces
from fabletop.games.fictional_wars.bands import LOOK, Band, ties, values
from fabletop.games.fictional_wars.cards import Cards
from fabletop.games.fictional_wars.cloth import backdrop, veil
from fabletop.games.fictional_wars.faces import ALARM, GOLD
from fabletop.games.fictional_wars.facts import War, deed_of, defenders, idle, lack
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.games.fictional_wars.vocabulary import LEXICON
from fabletop.kit.card_table import CardTable, card, fan, shade, slip
from fabletop.kit.layout import in_rows
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Pose,
    Scene,
    Sheet,
    Sprite,
    Zone,
    box,
    open_choices,
    paragraph,
)

CONFIRMATIONS = {
    "play": "Play it",
    "defend": "Defend",
    "choose": "Choose it",
    "lose": "Give it up",
    "discard": "Discard it",
}


def draw(view: View[War], desk: Desk) -> Scene:
    game, war, table = cast(FictionalWars, view.game), view.sight, CardTable(view, desk)
    cards = game.cards
    if war.stage == "decks":
        return (
            builder.draw(cards, table, desk.draft) if view.moves else builder.ready_decks(cards, table, None)
        )
    elements: list[Element] = [*backdrop(table), *_bands(cards, war, table)]
    if view.outcome:
        elements.append(_last_page(view.outcome, table))
    elif view.seat is not None:
        elements.append(_hand(cards, war, view.seat, table))
    offered = open_choices(view)
    elements = [_lit(it, offered) for it in elements]
    if war.bout and war.stage == "statistic":
        elements += arena.draw(game, war, war.bout, table)
    elements += _pile(cards, table, [it for it in offered if it.startswith("pile ")])
    prompt, buttons = _prompt(cards, view), [Button("End turn", "end")]
    held = desk.chosen[0] if desk.chosen else desk.draft.removeprefix(LOOK) * desk.draft.startswith(LOOK)
    if reading := _reading(cards, view, table, held, None if desk.chosen else ""):
        elements += reading
        confirm = (
            [_confirmation(cards, war, held, it) for it in open_choices(view, desk.chosen)]
            if desk.chosen
            else []
        )
        buttons = confirm or [Button("Put it down", draft="", primary=True)]
    badges = [
        Badge(str(it.life), f"{len(it.characters + it.sources)} to draw", "part-heart") for it in war.sides
    ]
    sheets = [_discards(cards, war, game.options.rounds)]
    return Scene(
        table.width,
        table.height,
        elements,
        prompt,
        buttons,
        None,
        sheets,
        badges,
        previews=True,
        private=True,
    )


def _bands(cards: Cards, war: War, table: CardTable) -> list[Element]:
    players = len(war.sides)
    room = table.height - table.size(112, 168) - 6
    own = room / players * (1 if players == 2 else 1.15)
    other = (room - own) / (players - 1)
    elements: list[Element] = []
    for row in range(players):
        near, seat = row == players - 1, (table.viewer + 1 + row) % players
        band = Band(cards, war, seat, table.width, 6 + row * other, own if near else other, near, table.tall)
        elements += band.elements()
    return elements


def _last_page(outcome: Outcome, table: CardTable) -> Group:
    """It lies where the hand was."""
    winners = listed(map(who, outcome.winners))
    parts: list[Drawn] = [
        Sprite("last-page", 0, 0, 340, 100),
        Label("The End", -78, -4, 30, faces.INK, italic=True),
        Label(winners or "Nobody", 78, -14, 19, faces.INK, w=130, bold=True),
        Label("had the last word", 78, 9, 14, "#6a5540", italic=True),
    ]
    y = table.height - table.size(58, 86)
    return Group(parts, table.x, y, scale=table.size(1.04, 1.55), key="the end", effect="pop")


def _hand(cards: Cards, war: War, seat: int, table: CardTable) -> Zone:
    side, width = war.sides[seat], table.size(70, 108)
    hand = sorted(side.hand, key=lambda id: id not in cards.sources)
    y = table.height - table.size(58, 86)
    things, copies = [], Counter[str]()
    for id, pose in zip(
        hand, fan(len(hand), table.x, y, table.width - width - 16, width * 1.06), strict=True
    ):
        copies[id] += 1
        shown, why = cards.all[id], idle(cards, war, seat, f"hand {id}")
        face = faces.small(shown, width) + [shade()] * bool(why)
        if id in cards.characters and (short := lack(cards, side, id)):
            face.append(slip(f"{short.need - short.have} short", -6, 12, table.size(16, 14), ALARM))
        about = f"{why or ''} {shown.text}".strip()
        touch = f"hand {id}"
        things.append(
            card(
                face,
                pose,
                width,
                name=shown.name,
                about=about,
                choice=touch,
                draft=LOOK + touch,
                mark="none",
                key=f"{touch} {copies[id]}",
                origin=(table.width, y),
            )
        )
    return Zone("Your hand", things)


def _lit(element: Element, offered: list[str]) -> Element:
    """Any card can be touched, to be read, so those that begin a move are ringed."""
    if not isinstance(element, Zone):
        return element
    return Zone(
        element.name,
        [
            replace(it, parts=[*it.parts, box(0, 0, it.w + 3, it.h + 3, 7, stroke="#ffe27a", weight=4)])
            if isinstance(it, Group) and it.choice in offered
            else it
            for it in element.things
        ],
    )


def _reading(cards: Cards, view: View[War], table: CardTable, held: str, draft: str | None) -> list[Drawn]:
    war, (zone, _, id) = view.sight, held.partition(" ")
    found = war.find(id) if zone == "table" else None
    shown = cards.all.get(found[1].card if found else id)
    if not shown:
        return []
    standing = values(cards, war.sides[found[0]], found[1]) if found else None
    why, scale = idle(cards, war, view.seat, held), table.size(1.04, 1.35)
    note = why or (found and ties(cards, war.sides[found[0]], found[1]))
    large = faces.reading(shown, table.x, table.y - 28 * bool(note), scale, standing)
    things = [veil(table, "Put the card down", draft), replace(large, draft=draft)]
    if note:
        y, w = table.height - table.size(31, 44), table.size(376, 760)
        things += [
            box(
                table.x,
                y,
                w,
                54,
                10,
                fill="#3a1216" if why else "#1d1422",
                stroke=ALARM if why else GOLD,
                name=note,
            ),
            paragraph(note, table.x, y, w - 16, table.size(14, 18), fill=faces.PAPER),
        ]
    return things


def _confirmation(cards: Cards, war: War, held: str, choice: str) -> Button:
    verb, _, number = choice.partition(" ")
    if verb != "bout":
        return Button(CONFIRMATIONS[verb], choice, primary=True)
    foe = int(number) - 1
    unopposed = not defenders(cards, war.figure(held.split()[1]), war.sides[foe])
    return Button(f"Challenge {who(foe)}{', unopposed' * unopposed}", choice, primary=True)


def _pile(cards: Cards, table: CardTable, choices: list[str]) -> list[Drawn]:
    """The discards, spread out for one to be taken back."""
    if not choices:
        return []
    across = 5 if len(choices) <= 20 else 8
    rows = -(-len(choices) // across)
    width = min(table.size(72, 130), (table.width - 20) / across - 2, (table.height - 20) / rows / 1.5)
    things = [veil(table, "Your discard pile")]
    for choice, (right, down) in zip(choices, in_rows(len(choices), across), strict=True):
        shown = cards.all[choice.split()[1]]
        pose = Pose(table.x + width * 1.04 * right, table.y + width * 1.5 * down)
        things.append(
            card(
                faces.small(shown, width),
                pose,
                width,
                name=shown.name,
                about=shown.text,
                choice=choice,
                mark="glow",
            )
        )
    return things


def _prompt(cards: Cards, view: View[War]) -> str:
    war = view.sight
    if not view.moves:
        return ""
    match war.stage:
        case "defend" if war.bout:
            return f"{cards.all[war.figure(war.bout.attacker).card].name} challenges you: touch a defender."
        case "statistic":
            return "Your bout: pick the statistic to fight on."
        case "choose":
            cue = war.cues[0]
            return (
                f"Touch a card for {cards.all[cue.figure.card].name}: {deed_of(cards, cue).words(LEXICON)}."
            )
        case "starve":
            return "Your Sources fall short: touch a Character to give up."
        case "discard":
            over = len(war.sides[war.seat].hand) - cast(FictionalWars, view.game).options.hand
            return f"Your hand is too full: touch {counted(over, 'card')} to discard."
    kinds = {
        "Source" if move[5:] in cards.sources else "Character"
        for move in view.moves
        if move.startswith("play ")
    }
    things = [f"play a {kind}" for kind in sorted(kinds, reverse=True)]
    things += ["touch a Character to fight"] * any(move.startswith("bout ") for move in view.moves)
    return f"Your turn: {listed(things, 'or')}." if things else "Nothing more can be played: end your turn."


def _discards(cards: Cards, war: War, rounds: int) -> Sheet:
    rows = [
        [
            who(seat),
            ", ".join(cards.all[id].name + f" ×{n}" * (n > 1) for id, n in Counter(side.discards).items())
            or "none",
        ]
        for seat, side in enumerate(war.sides)
    ]
    return Sheet(f"Round {war.round} of {rounds}", ("Player", "Discards"), rows)
