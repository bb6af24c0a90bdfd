"""Deck lists, and the builder."""

import re

import pytest

import fabletop
from fabletop import BadOption, IllegalMove
from fabletop.games.fictional_wars import decks
from fabletop.scene import Desk, draw
from tests.games.fictional_wars.setups import CARDS

MYSTERY = CARDS.ready["mystery"]
LIST = decks.write(CARDS, MYSTERY)
START = fabletop.load("fictional-wars").start(1)


@pytest.mark.parametrize(
    "text",
    [
        "3 The Raven\n1 Arsène Lupin\n2 Marley's Ghost",
        "\ufeffMy deck\r\n\r\nCharacters (30):\r\n3x raven\r\nARSENE LUPIN\r\n2 × Marley’s Ghost  # boo\r\n",
        "- The Raven x3\n- Arsene Lupin (1)\n* Marleys Ghost: 2",
        'Count,Name\n3,"The Raven"\n1,Arsène Lupin,\n2.0,Marley\'s Ghost\n,,',
        "Name\tCopies\nRaven\t3\nArse\u0300ne\xa0Lupin\t1\nMarley's Ghost\t2\nPuck\t0",
        "2 raven, 1 arsene-lupin; 2 marleys-ghost\nraven",
        "Raven, Raven, Raven\nArsène Lupin; 2 Marley's Ghost",
    ],
)
def test_a_list_is_read_however_it_is_typed(text):
    assert decks.read(CARDS, text) == {"raven": 3, "arsene-lupin": 1, "marleys-ghost": 2}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("3 Puck\n\n2 Hamlett", r"Line 3: no card is called 'Hamlett'. Did you mean Hamlet\?$"),
        ("2 Holmes", "Line 1: .* Did you mean Sherlock Holmes"),
        ("2 Puck\n2 Puck", "Line 2: that makes 4 of Puck"),
        ("Gandalf x3\n3 Puck", "Line 1: no card is called 'Gandalf'"),
        ("Puck 3 copies", "Line 1: no card is called 'Puck 3 copies'"),
        ("# nothing", "names no card"),
        (LIST + "\nPuck", "take out 1 Character"),
    ],
)
def test_a_mistake_in_a_list_is_named(text, message):
    with pytest.raises(BadOption, match=f"list2: .*{message}"):
        fabletop.load("fictional-wars", list2=text + "\n\n")


@pytest.mark.parametrize("genre", CARDS.ready)
def test_a_list_is_a_move_with_its_lines_or_without(genre):
    deck = CARDS.ready[genre]
    assert not decks.stranded(CARDS, deck)
    for move in (decks.as_move(deck), f"deck {decks.write(CARDS, deck)}"):
        state = START.play(move, 0)
        assert state.step.move == decks.as_move(deck)
        assert state.facts == START.play(f"deck {genre}", 0).facts


def test_an_ampersand_is_and():
    assert decks.read(CARDS, "2 Pride & Prejudice") == {"pride-and-prejudice": 2}


def test_half_a_deck_cannot_be_played():
    with pytest.raises(IllegalMove, match="add 27 Characters and add 12 Sources"):
        START.play("deck 3 puck", 0)


def test_options_fix_a_seats_deck(tmp_path):
    (file := tmp_path / "deck.txt").write_text(LIST, encoding="cp1252")
    state = fabletop.load("fictional-wars", players=3, deck1="Mystery", list3=file).start(1)
    assert state.to_act == (1,)
    assert state.facts.sides[0] == state.facts.sides[2]


def builder(*touches, draft=""):
    scene = draw(START.view(0), Desk("tall", draft=draft))
    for touch in touches:
        drafts = {it.label: it.draft for it in scene.buttons} | {it.name: it.draft for it in scene.things()}
        assert len(drafts[touch]) < 120
        scene = draw(START.view(0), Desk("tall", draft=drafts[touch]))
    return scene


def test_the_builder_checks_a_deck_as_it_is_built():
    touches = ["Build your own", "Start from Comedy", "Puck, 3 in the deck", "Two"]
    assert builder(*touches).prompt.endswith("add 1 Character.")
    assert not any(it.move for it in builder(*touches).buttons)
    scene = builder(*touches, "Science", "HAL, 0 in the deck", "One")
    assert scene.prompt == "The deck is legal. Its Sources could never sustain HAL."
    assert "hal" in START.play(scene.buttons[0].move, 0).facts.sides[0].characters


def test_a_pasted_mistake_loses_neither_the_text_nor_the_deck():
    ask = builder("Build your own", "Start from Comedy", "List").ask
    assert decks.read(CARDS, ask.text) == CARDS.ready["comedy"]
    wrong = ask.prefix + "3 Puck\n2 Hamlett"
    scene = builder(draft=wrong)
    assert re.match("Line 2", scene.prompt)
    assert scene.ask.text == "3 Puck\n2 Hamlett"
    assert builder("Back to the cards", draft=wrong).prompt == "The deck is ready to play."
