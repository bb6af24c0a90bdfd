from xml.etree import ElementTree

import pytest

import fabletop
from fabletop.core import Outcome, named, who
from fabletop.scene import (
    Board,
    Desk,
    Group,
    Label,
    Scene,
    Sheet,
    Spot,
    Sprite,
    Zone,
    draw,
    present,
    to_svg,
    to_text,
    verdict,
    wire,
)

GAME = fabletop.load("riddle")


def test_text_draws_boards_zones_and_sheets():
    board = Board(
        [[Spot(0, 0, 1, 1, "X"), Spot(0, 0, 1, 1)], [Spot(0, 0, 1, 1, "OO"), Spot(0, 0, 1, 1)]], "21", "ab"
    )
    hand = Zone("Hand", [Sprite("a", 0, 0, 1, 1, name="ace"), Sprite("k", 0, 0, 1, 1, name="king")])
    scene = Scene(1, 1, [board, hand], "Go on.", sheets=[Sheet("Score", ["Who", "Points"], [[who(1), "3"]])])
    assert to_text(scene, GAME, ["Ada", "Bo"]).splitlines() == [
        "Score",
        "Who  Points",
        "Bo   3",
        "",
        "2  X   .",
        "1  OO  .",
        "   a   b",
        "",
        "Hand: ace, king",
        "Go on.",
    ]


def test_a_name_stays_text_in_svg():
    picture = ElementTree.fromstring(to_svg(Scene(9, 9, [Label(who(0), 1, 1, 1)]), GAME, ["<script>&", ""]))
    assert "".join(picture.itertext()) == "<script>&"


def test_the_client_gets_each_move_with_its_path_and_a_waiting_seat_gets_none():
    state = GAME.start(1)
    assert present(state.view(0))["paths"][0] == ("guess anvil", "guess anvil")
    waiting = present(state.view(1), names=["Ada", "Bo"])
    assert (waiting["paths"], waiting["prompt"]) == ([], "Waiting for Ada.")


def test_choices_that_lead_nowhere_are_forgotten():
    view = GAME.start(1).view(0)
    assert draw(view, Desk(chosen=("nonsense",))) == draw(view)


@pytest.mark.parametrize(
    ("outcome", "sentence"),
    [
        (Outcome.won([1], 2, "road"), "B won: road."),
        (Outcome.won([0, 2], 4, "ten points"), "A and C won: ten points."),
        (Outcome.won([0, 2], 3, "toppled"), "B lost: toppled."),
        (Outcome.won([], 2, "spilled"), "The game is lost: spilled."),
        (Outcome.drawn(2, "repetition"), "A draw: repetition."),
    ],
)
def test_the_verdict_fits_the_kind_of_outcome(outcome, sentence):
    assert named(verdict(outcome), "ABCD") == sentence


def test_a_thing_that_two_tables_share_carries_each_tables_own_names(monkeypatch):
    shared = Scene(9, 9, [Group([Label(who(0), 0, 0, 1)], 0, 0), Label(who(1), 0, 0, 1)])
    monkeypatch.setattr(wire, "draw", lambda view, desk: shared)
    for names in (["Ada", "Bo"], ["Cy", "Di"], ["Ada", "Bo"]):
        group, label = present(GAME.start().view(0), names=names)["things"]
        assert [group["parts"][0]["text"], label["text"]] == names


def text_of(*elements):
    return to_text(Scene(1, 1, elements), GAME, ["Ada", "Bo"]).strip("\n").splitlines()


def named_things(*names, **look):
    return [Sprite("a", 0, 0, 1, 1, name=name, **look) for name in names]


def test_a_board_has_a_key_and_notes_for_what_its_signs_leave_out():
    squares = {
        "*": "a1, forest",
        "*K": "b1, forest, white king, health 3",
        ".": "c1, grass",
        ".r": "d1, grass, black rook",
    }
    row = [Spot(0, 0, 1, 1, glyph, name=name) for glyph, name in squares.items()]
    assert text_of(Board([row], "1", "abcd")) == [
        "1  *   *K  .   .r    K white king   * forest",
        "   a   b   c   d     r black rook",
        "white king, health 3: b1",
    ]


def test_things_that_are_alike_share_a_line():
    track = named_things("Square 1. A trap.", "Square 2. An inn.", "Square 3. A trap.")
    pieces = Zone("Pieces", named_things("A pawn, out", "A pawn, on 9", "A pawn, out"))
    assert text_of(*track, pieces) == [
        "Square 1, 3. A trap.",
        "Square 2. An inn.",
        "Pieces:",
        "  A pawn: out ×2, on 9",
    ]


def test_what_only_a_portrait_shows_is_spelled_out():
    court = Zone("Court", named_things("Tibor", about="Tibor: beard, furs. He wrote the laws."))
    assert text_of(court) == ["Court:", "  Tibor: beard, furs"]
