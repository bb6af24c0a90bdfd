from itertools import combinations

import pytest

from fabletop.core import BadOption
from fabletop.kit.printables import SMALL_CARD, Counters, Deck, Figures, Mat, Picture, Piece
from fabletop.press import PAPERS, layout, local_paper
from fabletop.press.tones import plain

BLANK, OTHER = Picture([]), Picture([], 100, 100.001)
papers = pytest.mark.parametrize("paper", PAPERS.values(), ids=PAPERS)


@papers
@pytest.mark.parametrize(("w", "h"), [(100, 200), (189, 189), (246, 150), (240, 240), (346, 346), (433, 433)])
def test_a_boards_sheets_make_up_the_whole_of_it(paper, w, h):
    mat = Mat("Board", Picture([], w, h), w, joins=[22 * it + 11 for it in range(-10, 10)])
    sheets = [it.drawing for it in layout.mat(mat, paper).pages]
    assert all(it.w <= paper.room[0] and it.h <= paper.room[1] for it in sheets)
    assert sum(it.w * it.h for it in sheets) == pytest.approx(w * h)
    windows = [(-it.pictures[0].x, -it.pictures[0].y, it.w, it.h) for it in sheets]
    for (x, y, across, down), (left, top, wide, high) in combinations(windows, 2):
        shared = min(x + across, left + wide) - max(x, left), min(y + down, top + high) - max(y, top)
        assert min(shared) < 1e-6


def test_sheets_meet_between_squares():
    mat = Mat("Board", Picture([], 240, 240), 240, joins=[-30, -10, 15])
    assert [it.drawing.w for it in layout.mat(mat, PAPERS["a4"]).pages] == [110, 130]


@pytest.mark.parametrize(
    ("paper", "size", "full"), [("a4", (63, 88), 9), ("letter", (63, 88), 8), ("a4", SMALL_CARD, 16)]
)
def test_backs_lie_behind_the_faces_when_the_sheet_is_turned_over(paper, size, full):
    *sheets, backs = layout.deck(
        Deck("Deck", [Piece("card", BLANK, full + 1)], OTHER, size), PAPERS[paper]
    ).pages
    assert [len(it.drawing.pictures) for it in sheets] == [full, 1]
    for sheet in sheets:
        assert sheet.drawing[:2] == backs.drawing[:2]
        mirrored = {(sheet.drawing.w - it.x, it.y, -it.angle) for it in sheet.drawing.pictures}
        assert mirrored <= {(it.x, it.y, it.angle) for it in backs.drawing.pictures}


@papers
def test_rows_of_pieces_lose_none_and_stay_on_the_page(paper):
    pieces = [Piece("plain", BLANK, 7), Piece("turning", BLANK, 6, OTHER)]
    flat = layout.counters(Counters("Flat", pieces, 27), paper).rows
    standing = layout.figures(Figures("Standing", pieces, 27), paper).rows
    for rows, faces in ((flat, 13), (standing, 20)):
        placed = [it.picture for row in rows for it in row.pictures]
        assert (placed.count(BLANK), placed.count(OTHER)) == (faces, 6)
        assert max(row.w for row in rows) <= paper.room[0]


@pytest.mark.parametrize("lay", [layout.counters, layout.figures])
def test_a_piece_larger_than_the_page_is_refused(lay):
    with pytest.raises(BadOption, match="Giants: one of these is larger than a page of A4"):
        lay(Counters("Giants", [Piece("giant", BLANK)], 200), PAPERS["a4"])


def test_each_use_of_a_symbol_gets_its_own_tone_however_deep():
    svg = plain(
        '<svg xmlns="http://www.w3.org/2000/svg"><defs>'
        '<path id="dot" fill="var(--body)" stroke="var(--edge, gold)"/>'
        '<symbol id="pair"><use href="#dot"/></symbol></defs>'
        '<use href="#pair" style="--body:red"/>'
        '<g style="--body:blue;--edge:navy"><use href="#pair"/></g></svg>'
    )
    assert 'fill="red" stroke="gold"' in svg
    assert 'fill="blue" stroke="navy"' in svg
    assert "var(" not in svg


@pytest.mark.parametrize(
    ("settings", "paper"),
    [
        ({"LANG": "en_US.UTF-8"}, "letter"),
        ({"LANG": "fr_CA"}, "letter"),
        ({"LANG": "en_GB.UTF-8"}, "a4"),
        ({"LANG": "en_US.UTF-8", "LC_PAPER": "de_DE.UTF-8"}, "a4"),
        ({"LANG": "C.UTF-8"}, "a4"),
    ],
)
def test_the_usual_paper_is_the_countrys(settings, paper, monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.setenv(name, settings.get(name, ""))
    assert local_paper().name == paper
