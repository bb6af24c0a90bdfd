"""The table: the map with the card at hand in its middle, and the viewer's oaths and items beside it."""

from typing import cast

from fabletop.core import Move, View, counted, listed, who
from fabletop.games.knights_oaths import board, draft, panels, story
from fabletop.games.knights_oaths.board import SIZE, TONES, crest
from fabletop.games.knights_oaths.cards import Cards, signed
from fabletop.games.knights_oaths.facts import HIDDEN, Quest
from fabletop.games.knights_oaths.honour import deeds_of, stakes
from fabletop.games.knights_oaths.panels import FADED, INK, MIDDLE, SIDE, VELLUM
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.kit.dice import die
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Element,
    Group,
    Label,
    Scene,
    Sheet,
    Sprite,
    Zone,
    box,
    paragraph,
)

WIDE = 1130
_LABELS = {
    "ride": "Roll and ride",
    "enter": "Enter the centre",
    "pass": "Use no item",
    "bear": "Take a mark",
    "use": "Use it",
    "pay": "Give it up",
    "drop": "Drop it",
    "swear": "Swear it",
}


def draw(view: View[Quest], desk: Desk) -> Scene:
    game, quest = cast(KnightsOaths, view.game), view.sight
    tall = desk.shape == "tall"
    if quest.stage == "draft":
        scene = _draft(game, view, tall)
    else:
        own, height = _own(game.cards, view, tall)
        width = SIZE if tall or view.seat is None else WIDE
        scene = Scene(width, height, [*board.draw(game.cards, view), *_middle(game, view), *own])
    scene.prompt = _prompt(game, view) if view.moves else ""
    scene.buttons = _buttons(game.cards, view, desk)
    scene.previews = True
    scene.private = view.seat is not None and bool(quest.knights[view.seat].hand)
    scene.badges = [_badge(quest, seat) for seat in range(game.players)]
    scene.sheets = [_oath_sheet(game.cards, quest, seat) for seat, it in enumerate(quest.knights) if it.oaths]
    return scene


def _draft(game: KnightsOaths, view: View[Quest], tall: bool) -> Scene:
    cards, quest = game.cards, view.sight
    offered = draft.on_offer(cards, quest, game.options.oaths)
    columns = (1 if len(offered) < 9 else 2) if tall else (2 if len(offered) < 13 else 3)
    rows, width = -(-len(offered) // columns), SIZE if tall else WIDE
    size = (23 if columns == 1 else 20) if tall else (23 if columns == 2 else 19)
    w, h = width / columns, size * 4.3
    height = max(1000 if tall else 760, 130 + rows * h)
    top = min(330, height - rows * h - 4)
    slots = listed(draft.PICKS[game.options.oaths][len(quest.knight.oaths)], "or")
    heading = f"{who(quest.seat)} swears {'an' if slots[0] == 'h' else 'a'} {slots} oath"
    things = _chapel(quest.seat, heading, width, top - 6)
    for index, id in enumerate(offered):
        (row, column), oath = divmod(index, columns), cards.oaths[id]
        barred = 0.35 if draft.clash(cards, quest.knight.oaths, id) else 1
        x, y = w * (column + 0.5), top + h * (row + 0.5)
        note = oath.dichotomy or ""
        things.append(
            panels.oath_strip(oath, x, y, w - 8, h - 6, size, note, key=id, choice=id, opacity=barred)
        )
    return Scene(width, top + rows * h + 4, things)


def _chapel(seat: int, heading: str, w: float, h: float) -> list[Drawn]:
    """The knight who is swearing, before the castle."""
    side = 0.86 * h
    return [
        box(w / 2, h / 2, w - 8, h, 12, fill="url(#dawn)", stroke="#c9a04e", weight=3),
        box(w / 2, 0.86 * h, w - 12, 0.27 * h, 10, fill="#79ab55"),
        *(Sprite("tree", w * at, 0.62 * h, side / 2, side / 2) for at in (0.07, 0.93)),
        Sprite("castle", 0.68 * w, 0.45 * h, side * 1.1, side),
        Sprite(crest(seat), 0.28 * w, 0.46 * h, side, side, TONES[seat], effect="pop"),
        Sprite("scroll-banner", w / 2, h - 30, 470, 62),
        Label(heading, w / 2, h - 35, 26, INK, 380, bold=True),
    ]


def _middle(game: KnightsOaths, view: View[Quest]) -> list[Drawn]:
    quest, cards = view.sight, game.cards
    if view.outcome:
        return _tally(cards, quest, view.outcome.winners)
    if quest.encounter:
        return panels.encounter_panel(cards, quest, quest.encounter)
    if quest.threat:
        return panels.threat_panel(cards, quest, quest.threat)
    final = (
        f"{panels.titled(cards.challenges[quest.final])} waits within"
        if quest.final
        else "The Final Challenge"
    )
    things: list[Drawn] = [
        Label(f"Round {quest.round} of {game.options.rounds}", MIDDLE, 112, 22, "#2c3a55", italic=True),
        Sprite("scroll-banner", MIDDLE, 566, 470, 62),
        Label(final, MIDDLE, 562, 25, INK, 380, bold=True, name=final),
    ]
    if quest.stage == "halt":
        things.append(
            die(quest.die, 6, MIDDLE, 470, 96, effect="tumble", key=f"die {quest.round} {quest.seat}")
        )
    return things


def _tally(cards: Cards, quest: Quest, winners: tuple[int, ...]) -> list[Drawn]:
    """It covers the loop too, where four stories need the room."""
    side = SIDE if len(quest.knights) == 2 else SIZE - 20
    h, left = (side - 16) / len(quest.knights), 104 - side / 2
    things: list[Drawn] = [box(MIDDLE, MIDDLE, side, side, 14, fill=VELLUM, stroke="#b08a3c", weight=5)]
    for row, (seat, knight) in enumerate(sorted(enumerate(quest.knights), key=lambda it: -it[1].honour)):
        told = story.story(cards, knight)
        parts: list[Drawn] = [
            box(0, 0, side - 16, h - 6, 10, fill="#f3d98a" if seat in winners else "#00000010"),
            Sprite(crest(seat), 56 - side / 2, 0, 92, 92, TONES[seat]),
            Label(
                f"{who(seat)}: {knight.honour} honour",
                left,
                24 - h / 2,
                26,
                INK,
                side - 124,
                align="start",
                bold=True,
            ),
            Label(story.tally(knight), left, 50 - h / 2, 20, FADED, side - 124, align="start"),
            paragraph(told, left, 29, side - 124, 20, fill=INK, align="start", italic=True),
        ]
        y = MIDDLE - side / 2 + 8 + h * (row + 0.5)
        things.append(Group(parts, MIDDLE, y, side, h, name=f"{who(seat)}: {told}", delay=0.4 * row))
    return things


def _own(cards: Cards, view: View[Quest], tall: bool) -> tuple[list[Element], float]:
    """The viewer's items, and their oaths where there is room; and how high the scene must be for them."""
    if view.seat is None:
        return [], SIZE
    knight = view.sight.knights[view.seat]
    x, w, size = (MIDDLE, SIZE - 8, 20.0) if tall else ((SIZE + WIDE + 10) / 2, WIDE - SIZE - 18, 16.0)
    sworn = list(zip(knight.oaths, knight.kept, strict=True))
    if tall:
        sworn = sworn[: max(0, 3 - len(knight.hand))]
    step, first = (98, SIZE + 4 + 98 * len(knight.hand)) if tall else (70, 0)
    oaths = [
        panels.oath_strip(
            cards.oaths[id],
            x,
            first + step * (row + 0.5),
            w,
            step - 6,
            size * (1.2 if tall else 1),
            signed(kept),
        )
        for row, (id, kept) in enumerate(sworn)
    ]
    top, h = (SIZE + 4, 98) if tall else (step * len(sworn) + 14, 94)
    firsts = {view.path(move)[0] for move in view.moves}
    hand = [
        panels.item_strip(
            cards.items[id], x, top + h * (row + 0.5), w, h - 6, size, mark="glow" if id in firsts else "none"
        )
        for row, id in enumerate(knight.hand)
        if id != HIDDEN
    ]
    return [Zone("Your oaths", oaths), Zone("Your items", hand)], max(
        top + h * max(len(hand), 3 * tall), SIZE
    )


def _buttons(cards: Cards, view: View[Quest], desk: Desk) -> list[Button]:
    """A button for the last choice of each move that is no card's row, with what the oaths make of it."""
    buttons: list[Button] = []
    for move in view.moves:
        *chosen, last = view.path(move)
        if tuple(chosen) == desk.chosen and (label := _label(view.sight, last)):
            buttons.append(Button(label + _price(cards, view, move), last, primary=not buttons))
    return buttons


def _label(quest: Quest, choice: str) -> str | None:
    match choice.split():
        case "go", squares:
            return f"{'Ride on' if int(squares) == quest.die else 'Stop after'} {squares}"
        case "use", rival:
            return f"Use it on {who(int(rival) - 1)}"
    return _LABELS.get(choice)


def _price(cards: Cards, view: View[Quest], move: Move) -> str:
    assert view.seat is not None
    sworn = stakes(cards, view.sight, view.seat, deeds_of(cards, view.sight, view.seat, move))
    return f" ({signed(sum(points for _, points in sworn))})" if sworn else ""


def _prompt(game: KnightsOaths, view: View[Quest]) -> str:
    quest, items = view.sight, any(move.startswith("use") for move in view.moves)
    if game.laden(quest):
        return "You hold one item too many: touch the one to drop."
    if quest.stage in ("ward", "aid"):
        moment = "Before it strikes" if quest.stage == "ward" else f"Before {who(quest.seat)} rolls"
        return f"{moment}: {'touch an item to use, or use none' if items else 'none of your items fits'}."
    first = ", or first use an item" * items
    return {
        "draft": "Your pick: touch an oath, then swear it.",
        "ride": f"Your turn: {'enter the centre or ' * quest.knight.lapped}ride{first}.",
        "halt": f"You rolled {quest.die}: ride on, or stop early at a challenge.",
        "answer": "Choose your answer to the trap.",
        "approach": f"Face it, Flee or Fell it{first}.",
        "forfeit": "You were defeated: take a mark, or touch an item to give up.",
    }[quest.stage]


def _badge(quest: Quest, seat: int) -> Badge:
    knight = quest.knights[seat]
    states = [counted(len(knight.hand), "item"), counted(knight.marks, "mark")]
    states += ["lap done"] * knight.lapped + ["asleep"] * knight.asleep
    states += [f"{signed(knight.omen)} dice"] * bool(knight.omen)
    return Badge(str(knight.honour), ", ".join(states), crest(seat), TONES[seat])


def _oath_sheet(cards: Cards, quest: Quest, seat: int) -> Sheet:
    knight = quest.knights[seat]
    sworn = zip(map(cards.oaths.__getitem__, knight.oaths), knight.kept, strict=True)
    return Sheet(f"{who(seat)}'s oaths", (), [(f"{it.name}: {it.rule}", signed(kept)) for it, kept in sworn])
