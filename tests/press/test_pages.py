"""The PDFs themselves."""

import re
from pathlib import Path

import numpy as np
import pytest

import fabletop
from fabletop import press
from fabletop.cli import main
from fabletop.press.booklet import booklet
from fabletop.press.paper import UNPRINTABLE
from fabletop.registry import rulebook
from fabletop.registry.shelf import is_ours
from fabletop.scene.art import definitions
from tests.press.pages import Pages

OURS = [entry for entry in fabletop.catalogue() if is_ours(entry)]
A4, LETTER = press.PAPERS.values()
HOSTILE = ('#panic("x")', "<b>&amp;</b>", "*a* _b_ $c$ @d", "]) \\ `e` // f")


def letters(text):
    return re.sub(r"[\W_]", "", text).casefold()


@pytest.mark.parametrize("entry", OURS, ids=lambda entry: entry.name)
def test_every_game_prints(entry, monkeypatch):
    made = []
    monkeypatch.setattr("fabletop.press.booklet.booklet", lambda *it: made.append(booklet(*it)) or made[0])
    paper = (LETTER, A4)[OURS.index(entry) % 2]
    pages = Pages(press.pdf(fabletop.load(entry.name), paper))
    (data,) = made
    assert pages.sizes == {(paper.width, paper.height)}
    first = [entry.title, entry.credit, *dict(entry.primer or {}).values(), *data["needs"], *data["notes"]]
    first += [part["title"] for part in data["parts"]]
    assert [it for it in first if letters(it) not in letters(pages.texts[0])] == []
    assert pages.texts[1].startswith("The rules")
    headings = re.findall(r"^## (.*)", rulebook.markdown(entry), re.M)
    assert [it for it in headings if letters(it) not in letters(pages.text)] == []
    assert min(pages.margin(0), pages.margin(len(pages.texts) - 1)) >= UNPRINTABLE
    # A symbol that has been renamed would leave a blank piece, and no error.
    used = {
        name
        for it in data["pictures"]
        for name in re.findall(r'(?:href="|url\()#([\w-]+?)(?:--\d+)?[")]', it["svg"])
    }
    known = set(re.findall(r' id="([\w-]+)"', "".join(definitions(entry).values())))
    assert data["parts"]
    assert used - known == set()


@pytest.mark.parametrize(("name", "paper"), [("corners", A4), ("corners", LETTER), ("haeseni-chess", LETTER)])
def test_no_ink_lies_where_a_printer_cannot_reach(name, paper):
    pages = Pages(press.pdf(fabletop.load(name), paper))
    assert min(map(pages.margin, range(2, len(pages.texts)))) >= UNPRINTABLE


def test_a_score_sheet_longer_than_a_page_goes_on_to_the_next():
    pages = Pages(press.pdf(fabletop.load("werheg", rounds=24), LETTER))
    assert "22 23 24" in pages.texts[-1]
    assert min(pages.margin(len(pages.texts) - back) for back in (1, 2)) >= UNPRINTABLE


def test_cards_are_of_the_usual_size_and_in_their_own_colours():
    pages = Pages(press.pdf(fabletop.load("corners"), A4))
    sheet = next(at for at, text in enumerate(pages.texts) if "sheet 3 of 3" in text)
    pixels = pages.pixels(sheet, 4).astype(int)
    marks = np.flatnonzero(pixels[round(4 * (A4.height / 2 + 132 + 1.5))].max(axis=1) < 200) / 4
    assert np.diff(marks)[np.diff(marks) > 1] == pytest.approx([63] * 3, abs=0.6)
    red, green, blue = np.moveaxis(pixels, 2, 0)
    assert ((red > 160) & (green < 60) & (blue < 70)).mean() > 0.02


def test_a_players_own_words_stay_words():
    clues = "Clue\n" + "\n".join(
        f'"{it.replace(chr(34), chr(34) * 2)}"' for it in (f"my {it}" for it in HOSTILE)
    )
    pages = Pages(press.pdf(fabletop.load("drazaniy", clues=clues, offered=1), A4))
    assert [it for it in HOSTILE if it.replace(" ", "") not in pages.text.replace(" ", "")] == []
    assert "your own clues" in pages.texts[0]


def test_a_game_with_no_parts_prints_its_rules():
    entry = fabletop.registry.find("riddle")
    pages = Pages(press.pdf(fabletop.load(entry.name), A4))
    assert len(pages.texts) == 2
    assert entry.title in pages.texts[0]
    assert "To make it" not in pages.text


@pytest.fixture
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
    return tmp_path


def test_the_command_follows_options_and_finds_a_free_name(desk, capsys):
    Path("kenemarv.pdf").write_text("mine")
    assert main(["print", "kenemarv", "-o", "step=3"]) == 0
    assert "kenemarv-2.pdf" in capsys.readouterr().out
    pages = Pages(Path("kenemarv-2.pdf").read_bytes())
    assert pages.sizes == {(215.9, 279.4)}
    assert "step=3" in pages.texts[0]
    assert "3 6 9 12 15 18 21 24 27 30" in pages.texts[-1]
    assert Path("kenemarv.pdf").read_text() == "mine"


def test_the_command_replaces_its_own_file(desk):
    for paper in ("letter", "A4"):
        assert main(["print", "lafsk", "--paper", paper, "--output", "out.pdf"]) == 0
    assert [it.name for it in desk.iterdir()] == ["out.pdf"]
    assert Path("out.pdf").read_bytes() == press.pdf(fabletop.load("lafsk"), A4)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["lafsq"], "Did you mean 'lafsk'"),
        (["lafsk", "--paper", "a3"], "The paper is a4 or letter, not 'a3'"),
        (["lafsk", "-o", "die=1"], "option die"),
        (["lafsk", "--output", "thesis.pdf"], "thesis.pdf exists, and Fabletop did not print it"),
        (["lafsk", "--output", "."], "is a folder"),
        (["lafsk", "--output", "no/such.pdf"], "there is no folder no"),
        (["lafsk", "--output", "x" * 300], "cannot be written"),
    ],
)
def test_a_mistake_gets_one_line_and_changes_nothing(arguments, words, desk, capsys):
    Path("thesis.pdf").write_text("%PDF-1.7 years of work")
    assert main(["print", *arguments]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert words in line
    assert {it.name: it.read_text() for it in desk.iterdir()} == {"thesis.pdf": "%PDF-1.7 years of work"}
