"""The Knights Oaths on paper."""

from collections.abc import Iterable, Sequence

from fabletop.core import counted
from fabletop.games.knights_oaths.board import SIZE, STEP, place
from fabletop.games.knights_oaths.cards import Card, Challenge, Item, Oath, Trap
from fabletop.games.knights_oaths.facts import CHALLENGE, ITEM, LOOP, PLAIN, TRAP
from fabletop.games.knights_oaths.pictures import TONES, crest, portrait, seal
from fabletop.games.knights_oaths.rules import KNIGHTS, KnightsOaths
from fabletop.games.knights_oaths.vocabulary import WAYS
from fabletop.kit.printables import (
    POKER_CARD,
    SMALL_CARD,
    Chart,
    Counters,
    Deck,
    Figures,
    Kit,
    Mat,
    Picture,
    Piece,
    Prose,
    Words,
)
from fabletop.kit.stationery import FAINT, card, figure, frame, token
from fabletop.scene import Drawn, Group, Label, Shape, Sprite, box, disc

OAK = "#4a2e16"
INKS = {
    "Oath": "#1f6a34",
    "Item": "#33476b",
    "Trap": "#4a4a55",
    "Challenge": "#8a2a22",
    "Final Challenge": "#5a2d7a",
}
SQUARES = {
    PLAIN: ("#fbf4e0", "hoofprints"),
    ITEM: ("#fbe7ab", "chest"),
    TRAP: ("#d9d8de", "trap"),
    CHALLENGE: ("#f0bdb5", "swords"),
}
TINTS = {"face": "#e6edf6", "flee": "#ebf2dd", "fell": "#f8e5dc"}
SET_MARKERS = 5
WIDTH = 245


def kit(game: KnightsOaths) -> Kit:
    cards, options = game.cards, game.options
    knights = [
        Piece(name, figure([Sprite(crest(seat), 0, 0, 100, 100, TONES[seat])], name, TONES[seat].body))
        for seat, name in enumerate(KNIGHTS)
    ]
    markers = [
        Piece("mark", token("wound", size=80), (options.marks - 1) * len(KNIGHTS)),
        Piece("resolved", token("laurel"), LOOP.count(CHALLENGE)),
        Piece("lap", token("pavilion"), len(KNIGHTS)),
        *(Piece("set", _numbered(it + 1), 2) for it in range(SET_MARKERS)),
    ]
    key = "Marks, laurels for resolved squares, tents for a full lap, and numbers for set challenges."
    return Kit(
        [
            _realm(),
            _deck("Oath", "helm", map(_oath, cards.oaths.values()), SMALL_CARD),
            _deck("Item", "chest", map(_item, cards.item), SMALL_CARD),
            _deck("Trap", "trap", map(_trap, cards.trap), SMALL_CARD),
            _deck("Challenge", "swords", (_challenge(it, "Challenge") for it in cards.challenge)),
            _deck("Final Challenge", "laurel", (_challenge(it, "Final Challenge") for it in cards.final)),
            Figures("The knights", knights, 19),
            Counters("Markers", markers, 18, key),
            Chart(
                "The chronicle",
                ("Turn", *KNIGHTS),
                [(str(it + 1), "", "", "", "") for it in range(22)],
                "Write down each deed and its honour: the Final Challenge scores back over them.",
                9.5,
            ),
        ],
        needs=["Six six-sided dice", "A pencil"],
        notes=[
            "Lay the oaths face up for the draft. Shuffle the other decks apart.",
            "When a challenge is set, put one number of a pair on its square, and the other on its card.",
        ],
    )


def _realm() -> Mat:
    things: list[Drawn] = [
        *frame(SIZE + 30, SIZE + 30, SIZE / WIDTH, OAK),
        Sprite("castle", 0, -20, 340, 306),
        Label("The Final Challenge", 0, 168, 30, OAK, italic=True),
        Label("Ride a full lap, and the centre is open.", 0, 200, 15, FAINT),
        *(Sprite("tree", x, y, 86, 86) for x in (-205, 205) for y in (-200, 90)),
    ]
    for square, kind in enumerate(LOOP):
        fill, art = SQUARES[kind] if square else ("#cfe3f2", "pavilion")
        x, y = (it - SIZE / 2 for it in place(square))
        things += [box(x, y, STEP - 4, STEP - 4, 9, fill=fill, stroke=OAK, weight=1.6)]
        things += [Sprite(art, x, y, 54, 54, angle=90 * (square // 8) * (kind == PLAIN))]
    x, y = (it - SIZE / 2 for it in place(0))
    things.append(Shape("M0 0v-70m-9 12 9-12 9 12", x + 56, y - 50, stroke=OAK, weight=3))
    return Mat("The realm", Picture(things, SIZE + 30, SIZE + 30), WIDTH, joins=[-2.5 * STEP])


def _deck(kind: str, art: str, pieces: Iterable[Piece], size: tuple[float, float] = POKER_CARD) -> Deck:
    ink = INKS[kind]
    back: list[Drawn] = [
        box(0, 0, 86, 126, 5, fill=f"{ink}14", stroke=ink, weight=1.4),
        disc(0, -10, 31, fill=ink),
        Sprite(art, 0, -10, 46, 46, TONES[0]),
        Label(kind, 0, 40, 12, ink, w=76, bold=True),
    ]
    return Deck(f"{kind}s", list(pieces), card(back), size)


def _heading(card: Card, ink: str, kind: str, size: float) -> list[Words]:
    return [
        Words(card.name[0].upper() + card.name[1:], size, ink, bold=True),
        Words(kind, 0.64 * size, FAINT),
    ]


def _small(card: Card, ink: str, emblem: Sequence[Drawn], kind: str, rules: Sequence[Words]) -> Piece:
    """An emblem 30 wide beside the name, and the rules beneath."""
    things: list[Drawn] = [
        box(0, 0, 93, 133, 5, stroke=ink, weight=1.2),
        Group(emblem, -28, -48),
        box(0, -29, 84, 0.5, fill=ink),
    ]
    prose = [
        Prose(_heading(card, ink, kind, 8.8), 16, -48, 54, 31, "left"),
        Prose([*rules, Words(card.flavour, 5.8, FAINT, italic=True)], 0, 18, 83, 86),
    ]
    return Piece(card.name, Picture(things, 100, 140, prose))


def _roundel(art: str, ink: str) -> list[Drawn]:
    return [disc(0, 0, 14.5, fill=f"{ink}33", stroke=ink, weight=0.8), Sprite(art, 0, 0, 23, 23)]


def _oath(oath: Oath) -> Piece:
    kind = " · ".join(filter(None, (f"{oath.slot.title()} oath", oath.dichotomy)))
    ink = {"core": "#8a6410", "honour": INKS["Oath"], "complex": "#a3231c"}[oath.slot]
    return _small(oath, ink, seal(oath, 0, 1, 32), kind, [Words(oath.rule, 8.5)])


def _item(item: Item) -> Piece:
    kind, ink = f"{', '.join(item.tags).title()} · worth {item.value}", INKS["Item"]
    return _small(item, ink, _roundel(item.picture, ink), kind, [Words(item.rule, 8)])


def _trap(trap: Trap) -> Piece:
    answers = [
        Words(it.rule or "Nothing happens.", 7, lead=f"{it.says} ({it.manner}):") for it in trap.answers
    ]
    kind, ink = "Trap · choose one" if answers else "Trap", INKS["Trap"]
    return _small(trap, ink, _roundel("trap", ink), kind, answers or [Words(trap.rule, 8)])


def _challenge(challenge: Challenge, kind: str) -> Piece:
    ink = INKS[kind]
    things: list[Drawn] = [
        box(0, 0, 93, 133, 5, stroke=ink, weight=1.2),
        box(-22, -42, 42, 42, 4, fill=f"{ink}33", stroke=ink, weight=0.6),
        Sprite(portrait(challenge), -22, -42, 40, 40),
    ]
    prose = [
        Prose(
            _heading(challenge, ink, f"{kind} · {', '.join(challenge.traits)}", 7.2), 23, -42, 41, 40, "left"
        ),
        Prose([Words(challenge.flavour, 4.8, FAINT, italic=True)], 0, -12, 85, 14),
    ]
    for row, way in enumerate(WAYS):
        odds, y = challenge.odds(way), 8.5 + 22 * row
        roll = Words(f"{counted(odds.dice, 'die', 'dice')}, need {odds.need}", 5.6, lead=f"{way.title()}:")
        things += [box(0, y, 86, 21, 2.5, fill=TINTS[way]), Sprite(f"way-{way}", -34.5, y, 14, 14)]
        prose.append(Prose([roll, Words(challenge.reward(way), 4.8)], 8, y, 67, 18, "left"))
    return Piece(challenge.name, Picture(things, 100, 140, prose))


def _numbered(number: int) -> Picture:
    return Picture(
        [disc(0, 0, 42, fill=INKS["Challenge"]), Label(str(number), 0, 0, 54, "#ffffff", bold=True)]
    )
