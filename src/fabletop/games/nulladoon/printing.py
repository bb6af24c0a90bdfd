"""Nulladoon on paper."""

from fabletop.games.nulladoon.argument import CLAIMS, WHOLLY_TRUE, Claim
from fabletop.games.nulladoon.box import Box, Kind, Map
from fabletop.games.nulladoon.land import GRID, HILL, HOMES, ICE, TILES, WATER, from_rows
from fabletop.games.nulladoon.pictures import BANDS, TONES
from fabletop.games.nulladoon.rules import Nulladoon
from fabletop.games.nulladoon.vocabulary import LEXICON
from fabletop.kit.board_table import Squares
from fabletop.kit.effects import printed
from fabletop.kit.printables import (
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
from fabletop.kit.stationery import CELL, FAINT, PAGE_WIDTH, board, card, score_sheet, token
from fabletop.scene import Drawn, Label, Sprite, box, disc

MOSS, PLUM = "#35502a", "#5a3d78"
MAP_TINTS = {WATER: "#7db8e0", HILL: "#b89462", ICE: "#dff1f8"}
SQUARE = 28


def kit(game: Nulladoon) -> Kit:
    options, contents, squares = game.options, game.box, Squares(GRID, 0, 0, CELL)
    homes = [squares.patch(home, f"{tone.body}22") for home, tone in zip(HOMES, TONES, strict=True)]
    maps = list(contents.maps)
    laid = {WATER: options.water, HILL: options.elevation}
    most = {sign: max(count, *("".join(it.rows).count(sign) for it in maps)) for sign, count in laid.items()}
    tiles = [
        Piece(TILES[WATER], token(TILES[WATER], size=100), most[WATER], token(TILES[ICE], size=100)),
        Piece(TILES[HILL], token(TILES[HILL], size=100), most[HILL]),
    ]
    units = [
        Piece(f"{side} {kind.name}", _unit(kind, seat), min(options.copies, options.army))
        for seat, side in enumerate(game.seat_names)
        for kind in contents.kinds.values()
    ]
    cards = [Piece(it.name, _trick_card(contents, word)) for word, it in contents.cards.items()]
    claims = [Piece(it.title, _claim(it, options.answer), game.players) for it in CLAIMS.values()]
    voices = Piece("argument", _emblem("speech", PLUM), game.players * (options.arguments + 1))
    muster: list[tuple[str | Picture, ...]] = [
        (
            _bare(it),
            it.name,
            *map(str, (it.cost, it.attack, it.defence, it.health, it.move, it.range)),
            it.rule,
        )
        for it in contents.kinds.values()
    ]
    return Kit(
        [
            board(
                "The field",
                squares,
                SQUARE,
                [squares.chequer("#e9f1da"), *homes],
                MOSS,
                "A bare square is grassland.",
            ),
            Deck("The cards", cards, _back("drake", MOSS, 50), SMALL_CARD),
            Deck(
                "The claims", claims, _back("speech", PLUM, 36), SMALL_CARD, "Each player takes one of each."
            ),
            Counters("Tiles", tiles, SQUARE - 1, "Water has ice on its back."),
            Counters("Arguments", [voices], 15, f"Each player starts with {options.arguments}."),
            Figures("The units", units, 21, "Beneath each: attack, defence and health."),
            *(_atlas(maps[at : at + 4]) for at in range(0, len(maps), 4)),
            Chart(
                "The muster", ("", "Unit", "Cost", "Att.", "Def.", "Health", "Move", "Range", "Rule"), muster
            ),
            score_sheet(
                "Unit",
                range(1, options.army + 1),
                [it for side in game.seat_names for it in (f"{side} unit", "Wounds")] + ["Points"],
            ),
        ],
        needs=["Two six-sided dice", "A pencil"],
    )


def _bare(kind: Kind, seat: int = 0) -> Picture:
    return token(kind.figure, TONES[seat], 100)


def _unit(kind: Kind, seat: int) -> Picture:
    tone = TONES[seat]
    things: list[Drawn] = [
        Sprite(kind.figure, 0, -19, 84, 84, tone),
        box(0, 44, 100, 36, fill=tone.body),
        Label(f"{kind.attack} / {kind.defence} / {kind.health}", 0, 52, 15, "#ffffff", bold=True),
    ]
    return Picture(things, 100, 124, [Prose([Words(kind.name, 14, "#ffffff", bold=True)], 0, 35, 94, 15)])


def _paper(ink: str, emblem: str, index: str) -> list[Drawn]:
    return [
        box(0, 0, 93, 133, 5, stroke=ink, weight=1.2),
        box(0, -52, 93, 29, 5, fill=ink),
        Label(index, -34, -52, 21, "#ffffff", w=20, bold=True),
        Sprite(emblem, 32, -52, 21, 21),
    ]


def _trick_card(contents: Box, word: str) -> Picture:
    data, suit = contents.cards[word], contents.suit_of(word)
    ink = BANDS[suit.emblem]
    words = [
        Words(data.name, 9.5, ink, bold=True),
        Words(suit.boon.words(LEXICON), 7, lead="If led:"),
        Words(printed(data.taken, LEXICON), 7, lead="The taker:" if data.taken else ""),
        Words(data.quip, 6, FAINT, italic=True),
    ]
    prose = [
        Prose([Words(suit.name, 11, "#ffffff", bold=True)], -1, -52, 42, 22),
        Prose(words, 0, 14, 83, 94),
    ]
    return Picture(_paper(ink, suit.emblem, str(data.rank)), 100, 140, prose)


def _claim(claim: Claim, answer: int) -> Picture:
    words = [
        Words(f"1 for each of your {claim.counts}, up to {WHOLLY_TRUE}.", 8),
        Words(f"+{answer} against {CLAIMS[claim.answers].title}.", 8, PLUM, bold=True),
        Words(f"“{claim.speech}”", 6.4, FAINT, italic=True),
    ]
    prose = [
        Prose([Words(claim.title, 11, "#ffffff", bold=True)], -11, -52, 62, 22),
        Prose(words, 0, 14, 83, 94),
    ]
    return Picture(_paper(PLUM, "speech", ""), 100, 140, prose)


def _emblem(art: str, ink: str) -> Picture:
    return Picture([disc(0, 0, 44, fill=ink), Sprite(art, 0, 0, 58, 58)])


def _back(art: str, ink: str, size: float) -> Picture:
    border = box(0, 0, 86, 126, 5, fill=f"{ink}14", stroke=ink, weight=1.4)
    name = Label("Nulladoon", 0, 38, 13, ink, italic=True)
    return card([border, disc(0, -10, 27, fill=ink), Sprite(art, 0, -10, size, size, TONES[0]), name])


def _atlas(maps: list[Map]) -> Mat:
    """Up to four, side by side, with Red's home at the foot."""
    things: list[Drawn] = []
    prose = []
    for at, it in enumerate(maps):
        squares = Squares(GRID, 100 * at - 150, -8, 11)
        signs = from_rows(it.rows)
        things += [squares.patch(GRID, "#e9f1da")]
        things += [
            squares.patch((n for n in GRID if signs[n] == sign), tint) for sign, tint in MAP_TINTS.items()
        ]
        things += [squares.lattice(MOSS, weight=0.3)]
        prose.append(Prose([Words(it.name, 9, MOSS, bold=True)], squares.x, 46, 88, 12))
    note = "Blue is water, and brown is elevation. Red's home is at the foot."
    return Mat("Classical maps", Picture(things, 400, 108, prose), PAGE_WIDTH, note)
