"""Choosing a deck, and building one. The deck in the making lives in the desk's draft."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from fabletop.core import listed
from fabletop.games.fictional_wars import decks, faces
from fabletop.games.fictional_wars.cards import Card, Cards, Ready
from fabletop.games.fictional_wars.cloth import backdrop, veil
from fabletop.games.fictional_wars.faces import ALARM, GENRE_COLOURS, GOLD, PAPER, tone
from fabletop.games.fictional_wars.vocabulary import GENRES
from fabletop.kit.card_table import CardTable, card, halo, slip
from fabletop.kit.layout import abreast
from fabletop.scene import Ask, Button, Drawn, Group, Label, Pose, Scene, Sheet, box, paragraph

PASTED = "paste "
A_PAGE = 20
_DRAFT = re.compile(r"build ([0-4]) (\d{1,2}) (\d{1,3}|-|list|shut) ([0-3]*)")


@dataclass(frozen=True)
class Draft:
    deck: decks.Deck
    tab: int = 0
    page: int = 0
    open: str = "-"
    """The number of the card being read, or "list", or "shut" while the ready decks are shown."""

    def text(self, cards: Cards) -> str:
        """A digit a card, since everything that can be touched carries one of these."""
        counts = "".join(str(self.deck[id]) for id in cards.all).rstrip("0")
        return f"build {self.tab} {self.page} {self.open} {counts}"


def draw(cards: Cards, table: CardTable, text: str) -> Scene:
    if text.startswith(PASTED):
        return _pasted(cards, table, text.removeprefix(PASTED))
    if not (found := _DRAFT.fullmatch(text)):
        return ready_decks(cards, table, Draft(Counter()))
    deck = +Counter(dict(zip(cards.all, map(int, found[4]), strict=False)))
    draft = Draft(deck, int(found[1]), int(found[2]), found[3])
    return ready_decks(cards, table, draft) if draft.open == "shut" else _workbench(cards, table, draft)


def _pasted(cards: Cards, table: CardTable, text: str) -> Scene:
    """A list with a mistake stays in its box, to be mended. The deck that it would replace comes first."""
    kept, _, words = text.partition(" ")
    try:
        return _workbench(cards, table, Draft(decks.read(cards, words)))
    except decks.BadList as error:
        deck = +Counter({id: int(it) for id, it in zip(cards.all, kept, strict=False) if it in "123"})
        scene = _workbench(cards, table, Draft(deck, open="list"))
        return replace(scene, prompt=str(error), ask=scene.ask and replace(scene.ask, text=words))


def ready_decks(cards: Cards, table: CardTable, draft: Draft | None) -> Scene:
    """Without a draft, for one who only waits."""
    things = backdrop(table)
    for at, ready in enumerate(cards.deck):
        step = abreast(at, len(cards.deck))
        x, y = (table.x, table.y + 109 * step) if table.tall else (table.x + 212 * step, table.y)
        things.append(_deck_box(cards, ready, x, y, table.tall))
    if draft is None:
        return Scene(table.width, table.height, things)
    build = Button("Build your own", draft=replace(draft, open="-").text(cards))
    paste = Button("Paste a list", draft=replace(draft, open="list").text(cards))
    prompt = "Touch a ready deck to play it, or build your own."
    return Scene(table.width, table.height, things, prompt, [build, paste], private=True)


def _deck_box(cards: Cards, ready: Ready, x: float, y: float, tall: bool) -> Group:
    cast = (it for it in cards.character if it.id in cards.ready[ready.genre])
    stars = sorted(cast, key=lambda it: it.cost)[-3:]
    w, h = (374, 102) if tall else (202, 640)
    parts: list[Drawn] = [
        box(0, 0, w, h, 12, fill=tone(tone(GENRE_COLOURS[ready.genre]).edge).edge, stroke=GOLD)
    ]
    if tall:
        parts += [faces.picture(it, -142 + 38 * at, 0, 78) for at, it in enumerate(stars)]
        parts += [
            Label(ready.genre.title(), 80, -37, 13, GOLD),
            Label(ready.name, 80, -17, 19, "#fff", w=200, bold=True),
            paragraph(ready.plan, 80, 21, 196, 13, fill=PAPER),
        ]
    else:
        parts += [faces.picture(it, 0, 154 * at - 234, 146) for at, it in enumerate(reversed(stars))]
        parts += [
            Label(ready.genre.title(), 0, 172, 18, GOLD),
            Label(ready.name, 0, 202, 22, "#fff", w=188, bold=True),
            paragraph(ready.plan, 0, 264, 184, 17, fill=PAPER),
        ]
    name = f"{ready.name}, the {ready.genre.title()} deck"
    return Group(parts, x, y, w, h, name=name, about=ready.plan, choice=f"deck {ready.genre}", mark="lift")


def _workbench(cards: Cards, table: CardTable, draft: Draft) -> Scene:
    deck, genre = draft.deck, GENRES[draft.tab]
    fault = decks.fault(cards, deck)
    lost = decks.stranded(cards, deck)
    names = listed(cards.all[id].name for id in lost[:2])
    warning = f"Its Sources could never sustain {names}{', among others' * (len(lost) > 2)}."
    prompt = fault or (f"The deck is legal. {warning}" if lost else "The deck is ready to play.")
    rows = [[cards.all[id].name, str(deck[id])] for id in cards.all if deck[id]]
    scene = Scene(
        table.width,
        table.height,
        [],
        prompt,
        private=True,
        sheets=[Sheet("Your deck", ("Card", "Copies"), rows)],
    )

    def to(**changes: object) -> str:
        return replace(replace(draft, open="-"), **changes).text(cards)  # type: ignore[arg-type]

    play = [] if fault else [Button("Play this deck", move=decks.as_move(deck), primary=True)]
    if draft.open == "list":
        prefix = f"{PASTED}{to().rpartition(' ')[2]} "
        text = decks.write(cards, deck) if deck else ""
        return replace(
            scene,
            height=110,
            elements=[*backdrop(table, 110), *_gauges(cards, table, deck, 55)],
            prompt="Copy your list from the box, or paste one in: a card a line, such as “3 Puck”.",
            buttons=[*play, Button("Back to the cards", draft=to())],
            ask=Ask("Deck list", prefix, "Read the list", drafts=True, lines=12, text=text),
        )
    pool = [it for it in cards.all.values() if genre in it.genres]
    pool.sort(key=lambda it: (it.genres[0] != genre, it.id in cards.sources))
    pages = max(1, -(-len(pool) // A_PAGE))
    page, numbers = draft.page % pages, {id: at for at, id in enumerate(cards.all)}
    things = [*backdrop(table), *_gauges(cards, table, deck, table.height - table.size(22, 32))]
    for at, name in enumerate(GENRES):
        w, h = table.size(74, 200), table.size(38, 44)
        fill = GENRE_COLOURS[name] if name == genre else "#00000066"
        face: list[Drawn] = [
            box(0, 0, w, h, 8, fill=fill, stroke=GENRE_COLOURS[name]),
            Label(name.title(), 0, 0, h * 0.4, "#fff", bold=True),
        ]
        things.append(
            Group(
                face,
                table.x + (w + 2) * (at - 2),
                h / 2 + 8,
                w,
                h,
                name=name.title(),
                draft=to(tab=at, page=0),
                mark="none",
            )
        )
    for at, it in enumerate(pool[page * A_PAGE :][:A_PAGE]):
        things.append(_choice(table, it, at, deck[it.id], it.id in lost, to(open=str(numbers[it.id]))))
    buttons = [*play, Button("List", draft=to(open="list")), Button("Ready decks", draft=to(open="shut"))]
    if pages > 1:
        buttons.append(Button(f"Page {page + 1} of {pages}", draft=to(page=(page + 1) % pages)))
    if deck:
        buttons.append(Button("Clear", draft=to(deck=Counter())))
    elif genre in cards.ready:
        buttons.append(Button(f"Start from {genre.title()}", draft=to(deck=cards.ready[genre])))
    if draft.open.isdigit() and int(draft.open) < len(cards.all):
        read = list(cards.all.values())[int(draft.open)]
        things = [replace(it, name=None, draft=None) for it in things]
        things.append(veil(table, "Put the card down", to()))
        things.append(replace(faces.reading(read, table.x, table.y, table.size(1.1, 1.4)), draft=to()))
        scene.prompt = f"How many copies of {read.name}?"
        buttons = [
            Button(label, draft=to(deck=Counter({**deck, read.id: count})), pressed=count == deck[read.id])
            for count, label in enumerate(("None", "One", "Two", "Three"))
        ]
    return replace(scene, elements=things, buttons=buttons)


def _choice(table: CardTable, shown: Card, at: int, copies: int, stranded: bool, draft: str) -> Group:
    across, width = (5, 72) if table.tall else (7, 134)
    x = table.x + (width + table.size(3, 16)) * abreast(at % across, across)
    y = table.size(108, 166) + table.size(116, 212) * (at // across)
    face = faces.small(shown, width)
    if copies:
        colour = ALARM if stranded else GOLD
        face += [halo(colour), slip(f"×{copies}", 26, -55, 19, colour)]
    name = f"{shown.name}, {copies} in the deck"
    return card(face, Pose(x, y), width, name=name, about=shown.text, draft=draft, mark="none")


def _gauges(cards: Cards, table: CardTable, deck: decks.Deck, y: float) -> list[Drawn]:
    things: list[Drawn] = []
    w, h = table.size(180, 400), table.size(26, 34)
    counts = zip(
        ("Characters", "Sources"), decks.sizes(cards, deck), (decks.CHARACTERS, decks.SOURCES), strict=True
    )
    for side, (kind, has, needs) in enumerate(counts):
        x, full = table.x + (w + 8) * (side - 0.5), w * min(1, has / needs)
        colour = "#3f8a4c" if has == needs else "#a83232" if has > needs else "#6b5a86"
        words = f"{has} of {needs} {kind}"
        things += [
            box(x, y, w, h, 4, fill="#00000088", stroke="#8a6a3a", name=words),
            box(x - (w - full) / 2, y, full, h, fill=colour),
            Label(words, x, y, h * 0.56, "#fff", bold=True),
        ]
    return things
