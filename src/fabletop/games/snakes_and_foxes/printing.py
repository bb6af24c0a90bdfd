"""Snakes and Foxes on paper."""

from fabletop.games.snakes_and_foxes.cloth import SIDE, cloth, place
from fabletop.games.snakes_and_foxes.rules import SnakesAndFoxes
from fabletop.games.snakes_and_foxes.table import FACES, RHYME
from fabletop.games.snakes_and_foxes.web import KINDS, STACK
from fabletop.kit.printables import Counters, Kit, Mat, Part, Picture, Piece, Prose, Words
from fabletop.kit.stationery import frame, token
from fabletop.scene import Drawn, Group, Sprite, box

RED = "#8c2018"
WIDTH = 240
DISCS = ("disc-star", "disc-moon")
POWERS = {
    "courage": "The disc's pips count double.",
    "fire": "The hunters do not move.",
    "music": "The hunters go half as far.",
    "iron": "The fox or the snake does not move.",
}


def kit(game: SnakesAndFoxes) -> Kit:
    options, web = game.options, game.web
    strands = [it for it in cloth(web) if not (isinstance(it, Sprite) and it.art == "cloth")]
    lairs = [
        Sprite(kind, *place(web, lair), 56, 56, opacity=0.4) for kind in KINDS for lair in web.lairs[kind]
    ]
    things: list[Drawn] = [
        box(0, 0, SIDE - 3, SIDE - 3, fill="#fbe6df"),
        *frame(SIDE, SIDE, SIDE / WIDTH, RED),
        Group([*strands, *lairs], -SIDE / 2, -SIDE / 2),
    ]
    pieces = [Piece("disc", token(art, size=98)) for art in DISCS[: options.discs]]
    pieces += [Piece(kind, token(kind, size=98), STACK * len(web.lairs[kind])) for kind in KINDS]
    marks = [Piece("mark", token(art, size=98), len(KINDS)) for art in DISCS[: options.discs]]
    faces = [Piece(face, token(f"face-{face}"), options.dice * 6 // len(FACES)) for face in FACES]
    parts: list[Part] = [
        Mat("The web", Picture(things, SIDE, SIDE), WIDTH, joins=[-54]),
        Counters("Discs, foxes and snakes", pieces, 17),
        Counters(
            "Hunters' marks", marks, 10, "Lay a disc's mark on the fox and the snake that are out after it."
        ),
        Counters("Faces for the dice", faces, 13, "Stick two of each kind on every die."),
    ]
    if options.cheats:
        parts.append(
            Counters("The four words", list(map(_word, RHYME)), 45, "Turn one over when it is spoken.")
        )
    return Kit(
        parts,
        needs=[f"{options.dice} six-sided dice"],
        notes=["On plain dice, read 1 and 2 as a pip, 3 and 4 as a triangle, and 5 and 6 as a wave."],
    )


def _word(word: str) -> Piece:
    words = [Words(f"{word.title()} {RHYME[word]}", 9, RED, bold=True), Words(POWERS[word], 8)]
    things: list[Drawn] = [box(0, -24, 60, 60, 30, fill=RED), Sprite(f"word-{word}", 0, -24, 46, 46)]
    return Piece(word, Picture(things, 100, 124, [Prose(words, 0, 34, 88, 44)]))
