"""What each game puts in its box, against its own data and its rules page."""

from collections import Counter

import pytest

import fabletop
from fabletop.kit.printables import Chart, Counters, Figures, Mat
from fabletop.kit.stationery import CELL
from fabletop.press.booklet import kit_of


def parts(name, **options):
    return {part.title: part for part in kit_of(fabletop.load(name, **options)).parts}


def count(part):
    return sum((Counter({piece.name: piece.count}) for piece in part.pieces), Counter())


@pytest.mark.parametrize(
    ("name", "options", "expected"),
    [
        ("bottezk-zvaerdz", {}, {"Markers": 8, "The tops": 8}),
        ("bottezk-zvaerdz", {"die": 100}, {"Markers": 8}),
        ("corners", {}, {"The deck": 24, "Trump markers": 4}),
        ("cyvasse", {}, {"Tiles": 64, "The armies": 20}),
        ("dominion", {}, {"The armies": 36, "Extra moves": 11}),
        ("drazaniy", {}, {"The clues": 56}),
        ("elements", {}, {"The universal deck": 54}),
        ("exploding-snap", {}, {"The deck": 40, "Fuses": 10}),
        ("exploding-snap", {"pictures": 8, "copies": 2, "tries": 3}, {"The deck": 16, "Fuses": 6}),
        ("farseer-stones", {}, {"Stones": 37, "The quarries": 2}),
        ("fictional-wars", {"deck1": "comedy"}, {"Characters": 30, "Sources": 12, "Life markers": 4}),
        ("fidchell", {}, {"Attackers and guards": 36, "The king": 1}),
        ("fidchell", {"size": 7}, {"Attackers and guards": 12, "The king": 1}),
        ("haeseni-chess", {}, {"The pieces": 16}),
        ("kenemarv", {"spills": 3}, {"Markers": 4}),
        ("lafsk", {}, {"The blocks": 54}),
        ("ludus", {}, {"The armies": 44, "Markers": 8}),
        ("pskany-skasyat", {"pieces": 2}, {"The pieces": 8}),
        ("sharah", {}, {"The armies": 66, "The Fisher": 1, "The claim": 1}),
        ("stones", {"size": 19}, {"Stones": 361}),
        ("tak", {"size": 4}, {"Stones": 30}),
        ("tak", {"size": 8}, {"Stones": 100, "Capstones": 4}),
        ("unity", {}, {"The universal deck": 54}),
        ("weo-ovare", {}, {"The galleries": 24, "The secret cards": 24}),
        ("werheg", {"herzenz": 28}, {"The Herzenz": 28}),
        ("wizard-chess", {}, {"The chessmen": 34}),
    ],
)
def test_the_box_holds_what_the_rules_say(name, options, expected):
    cut = {title: it for title, it in parts(name, **options).items() if not isinstance(it, Mat | Chart)}
    assert {title: count(it).total() for title, it in cut.items()} == expected


def test_pairs_has_as_many_of_a_rank_as_its_number():
    assert count(parts("pairs", deck="faen")["The Faen deck"]) == {str(rank): rank for rank in range(1, 11)}


def test_cyvasse_has_both_homes_tiles():
    tiles = parts("cyvasse", water=2)["Tiles"]
    assert count(tiles) == {"fortress": 2, "mountain": 12, "water": 4, "forest": 12, "grass": 34}
    assert [it.name for it in tiles.pieces if it.reverse] == ["fortress"]


def test_snakes_and_foxes_has_its_hunters_and_its_dice():
    box = parts("snakes-and-foxes", dice=4)
    assert count(box["Discs, foxes and snakes"]) == {"disc": 2, "fox": 10, "snake": 10}
    assert count(box["Faces for the dice"]) == {"pip": 8, "triangle": 8, "wave": 8}


def test_fictional_wars_has_every_ready_deck_and_every_card():
    cards, box = fabletop.load("fictional-wars").cards, parts("fictional-wars")
    printed = count(box["Characters"]) + count(box["Sources"])
    ready = sum(cards.ready.values(), Counter())
    assert printed == {card.name: ready[id] or 1 for id, card in cards.all.items()}


def test_the_knights_have_every_card_once():
    cards, box = fabletop.load("knights-oaths").cards, parts("knights-oaths")
    decks = {
        "Oaths": (*cards.honour, *cards.complex),
        "Items": cards.item,
        "Traps": cards.trap,
        "Challenges": cards.challenge,
        "Final Challenges": cards.final,
    }
    for title, deck in decks.items():
        assert count(box[title]) == {card.name: 1 for card in deck}


def test_nulladoon_can_lay_every_map_and_buy_any_army():
    contents, box = fabletop.load("nulladoon").box, parts("nulladoon", water=0, elevation=0)
    for name, sign in (("water", "~"), ("elevation", "^")):
        assert count(box["Tiles"])[name] == max("".join(it.rows).count(sign) for it in contents.maps)
    assert count(box["The units"]) == {
        f"{side} {it.name}": 2 for side in ("Red", "Blue") for it in contents.kinds.values()
    }
    assert count(box["The cards"]) == {it.name: 1 for it in contents.cards.values()}


@pytest.mark.parametrize("offered", [1, 2, 3])
def test_drazaniy_has_every_clue_once(offered):
    cards = parts("drazaniy", offered=offered)["The clues"].pieces
    clues = [clue for card in cards for clue in card.name.split(" / ")]
    assert sorted(clues) == sorted(it.text for it in fabletop.load("drazaniy").deck)


@pytest.mark.parametrize(
    "name",
    [
        "cyvasse",
        "dominion",
        "farseer-stones",
        "fidchell",
        "haeseni-chess",
        "ludus",
        "nulladoon",
        "stones",
        "tak",
        "wizard-chess",
    ],
)
def test_pieces_fit_their_squares_and_fingers_fit_the_pieces(name):
    box = list(parts(name).values())
    square = CELL * box[0].width / box[0].picture.w
    widths = [it.width for it in box if isinstance(it, Counters | Figures)]
    assert 17 <= max(widths) < square
