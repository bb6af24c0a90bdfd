"""The table: the map with the card at hand in its middle, and the viewer's oaths and items beside it."""

from typing import cast

from fabletop.core import Move, View, counted, who
from fabletop.games.knights_oaths import baggage, board, ceremony, panels, story
from fabletop.games.knights_oaths.board import SIZE, WIDE
from fabletop.games.knights_oaths.cards import Cards
from fabletop.games.knights_oaths.facts import Quest
from fabletop.games.knights_oaths.honour import deeds_of, stakes
from fabletop.games.knights_oaths.panels import FADED, INK, MIDDLE, SIDE, VELLUM
from fabletop.games.knights_oaths.pictures import TONES, crest
from fabletop.games.knights_oaths.rules import KnightsOaths
from fabletop.kit.dice import die
from fabletop.kit.words import signed
from fabletop.scene import (
    Badge,
    Button,
    Desk,
    Drawn,
    Group,
    Label,
    Scene,
    Sheet,
    Spot,
    Sprite,
    box,
    paragraph,
)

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
        scene = ceremony.draw(game, quest, tall)
    else:
        own, height = ([], SIZE) if view.seat is None else baggage.draw(game, view, view.seat, tall)
        width = SIZE if tall or view.seat is None else WIDE
        scene = Scene(width, height, [*board.draw(game.cards, view), *_middle(game, view), *own])
    scene.prompt = _prompt(game, view) if view.moves else ""
    scene.buttons = _buttons(game.cards, view, desk)
    scene.previews = True
    scene.private = view.seat is not None and bool(quest.knights[view.seat].hand)
    scene.badges = [_badge(quest, seat) for seat in range(game.players)]
    scene.sheets = [_oath_sheet(game.cards, quest, seat) for seat, it in enumerate(quest.knights) if it.oaths]
    return scene


def _middle(game: KnightsOaths, view: View[Quest]) -> list[Drawn]:
    quest, cards = view.sight, game.cards
    if view.outcome:
        return _tally(cards, quest, view.outcome.winners)
    if quest.encounter:
        return panels.encounter_panel(cards, quest, quest.encounter)
    if quest.threat:
        return panels.threat_panel(cards, quest, quest.threat)
    final = f"Within: {cards.challenges[quest.final].name}" if quest.final else "The Final Challenge"
    prize = game.options.prize
    about = f"After a full lap you may enter. Overcome its challenge for {prize} honour, and the game ends."
    things: list[Drawn] = [
        Label(f"Round {quest.round} of {game.options.rounds}", MIDDLE, 112, 22, "#2c3a55", italic=True),
        Sprite("scroll-banner", MIDDLE, 566, 470, 62),
        Label(final, MIDDLE, 562, 25, INK, 380, bold=True),
        Spot(MIDDLE, 290, 300, 270, name=final, about=about, choice="enter", mark="glow"),
    ]
    if quest.stage == "halt":
        thrown = die(quest.die, 6, MIDDLE, 470, 96, effect="tumble", key=f"die {quest.round} {quest.seat}")
        thrown.about = "Ride this many squares, or stop early at a challenge."
        things.append(thrown)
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
            *[Sprite("laurel", 55 - side / 2, 12, 92, 92)] * (seat in winners),
            Sprite(crest(seat), 56 - side / 2, 0, 80, 80, TONES[seat]),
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
    states = [counted(n, noun) for n, noun in ((len(knight.hand), "item"), (knight.marks, "mark")) if n]
    states += ["lap done"] * knight.lapped + ["asleep"] * knight.asleep
    states += [f"{signed(knight.omen)} dice"] * bool(knight.omen)
    return Badge(str(knight.honour), ", ".join(states), crest(seat), TONES[seat])


def _oath_sheet(cards: Cards, quest: Quest, seat: int) -> Sheet:
    knight = quest.knights[seat]
    sworn = zip(map(cards.oaths.__getitem__, knight.oaths), knight.kept, strict=True)
    return Sheet(f"{who(seat)}'s oaths", (), [(f"{it.name}: {it.rule}", signed(kept)) for it, kept in sworn])
