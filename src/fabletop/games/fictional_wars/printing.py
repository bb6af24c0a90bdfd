"""Fictional Wars on paper: the decks that the options fix, or else every ready deck."""

from collections import Counter

from fabletop.games.fictional_wars.cards import Card, Character, Source
from fabletop.games.fictional_wars.faces import hue, picture, seal, tone
from fabletop.games.fictional_wars.rules import FictionalWars
from fabletop.games.fictional_wars.vocabulary import KEYWORDS
from fabletop.kit.printables import Chart, Counters, Deck, Kit, Picture, Piece, Prose, Words
from fabletop.kit.stationery import FAINT, track
from fabletop.scene import Drawn, Label, Sprite, box, disc

W, H = 315, 440
WINE, TEAL = "#6b2434", "#1f5560"
SEATS = ("#c5353b", "#36589f", "#e9bd4f", "#47995c")


def kit(game: FictionalWars) -> Kit:
    decks = _decks(game)
    pieces: dict[type[Card], list[Piece]] = {Character: [], Source: []}
    for name, deck in decks.items():
        for id, count in deck.items():
            card = game.cards.all[id]
            pieces[type(card)].append(Piece(card.name, _face(card, name), count))
    life = [Piece("life", Picture([disc(0, 0, 40, fill=it)])) for it in SEATS[: max(game.entry.players)]]
    note = "The foot of each card names its deck."
    return Kit(
        [
            Deck("Characters", pieces[Character], _back("Character", "part-quill", WINE), note=note),
            Deck("Sources", pieces[Source], _back("Source", "book", TEAL), note=note),
            track("Life", range(1, 2 * game.options.life + 1), 10, WINE, "#f6e6e8"),
            Counters("Life markers", life, 14, f"Everyone starts at {game.options.life}."),
            Chart(
                "Keywords", ("Word", "What it does"), [(it.title(), words) for it, words in KEYWORDS.items()]
            ),
        ],
        needs=["A six-sided die each", "Coins, to mark a statistic that has grown"],
        notes=[
            "Turn a sleeping Character sideways.",
            "For one deck alone: fabletop print fictional-wars -o deck1=fantasy, or -o list1=FILE.",
        ],
    )


def _decks(game: FictionalWars) -> dict[str, Counter[str]]:
    """By name. With the ready decks comes one of each card that none of them holds."""
    fixed = {f"Deck {seat + 1}": deck for seat in range(game.players) if (deck := game.options.fixed(seat))}
    if fixed:
        return fixed
    ready = {f"{it.name} ({it.genre})": game.cards.ready[it.genre] for it in game.cards.deck}
    spare = Counter(id for id in game.cards.all if not any(id in deck for deck in ready.values()))
    return {**ready, "Spare": spare}


def _face(card: Card, deck: str) -> Picture:
    ink, top = tone(hue(card)).edge, -H / 2
    things: list[Drawn] = [box(0, 0, W - 18, H - 18, 12, stroke=ink, weight=3.5)]
    heading = [Words(card.name, 21, ink, bold=True), Words(card.kind, 12.5)]
    flavour = Words(card.flavour, 12, FAINT, italic=True)
    prose = [Prose([Words(deck, 10, FAINT)], 0, H / 2 - 20, W - 60, 12)]
    if isinstance(card, Character):
        things += [picture(card, -76, top + 82, 132), *seal(card, -128, top + 30, 16)]
        prose.append(Prose([*heading, flavour], 68, top + 82, 146, 128))
        row = 42 if card.rule else 60
        for at, (statistic, score) in enumerate(card.scores.items()):
            y = top + 156 + row * (at + 0.5)
            things += [
                box(0, y, W - 30, row, 5, fill="none" if at % 2 else f"{hue(card)}22"),
                Sprite(statistic, -122, y - 6, 21, 21),
                Label(str(score.value), -98, y - 6, 24, ink, bold=True),
                Label(statistic.title(), -111, y + 13, 11.5, FAINT),
            ]
            prose.append(Prose([Words(score.rule or "Nothing.", 14)], 30, y, 216, row - 7, "left"))
        prose.append(Prose([Words(card.rule, 14, bold=True)], 0, 147, W - 42, 80))
    else:
        things += [picture(card, 0, -42, 214), *seal(card, -124, top + 34, 17)]
        prose.append(Prose(heading, 12, top + 41, 226, 48))
        prose.append(Prose([Words(card.rule, 16), flavour], 0, 130, W - 46, 112))
    return Picture(things, W, H, prose)


def _back(word: str, art: str, ink: str) -> Picture:
    things: list[Drawn] = [
        box(0, 0, W - 36, H - 36, 12, fill=f"{ink}14", stroke=ink, weight=4),
        box(0, 0, W - 54, H - 54, 6, stroke=ink, weight=1.2),
        Label("Fictional Wars", 0, -128, 34, ink, italic=True),
        Sprite(art, 0, 0, 150, 150, tone(ink)),
        Label(word, 0, 128, 30, ink, bold=True),
    ]
    return Picture(things, W, H)
