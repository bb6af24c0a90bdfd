"""Somebody else's game, in plain Python."""

import shutil
import sys
from dataclasses import dataclass
from enum import Enum
from typing import Literal, NamedTuple

import pytest
from pettingzoo.test import api_test

import fabletop
from fabletop import registry
from fabletop.bridges.pettingzoo import env
from fabletop.core import OpenGame, View
from fabletop.kit.learning import BadEncoding, Bag, Cells, Index, OneOf, Packed, Row, Square, derived, pile

RIDDLE = """
from fabletop.kit.learning import OneOf, Row, derived

from .rules import MOST_GUESSES, WORDS


def encoding(game):
    fields = {"words": Row(game.players, OneOf(WORDS)), "guesses": Row(MOST_GUESSES, OneOf(WORDS))}
    return derived(game, [f"guess {word}" for word in WORDS], fields)
"""


def test_a_game_without_a_declaration_is_told_what_to_write():
    with pytest.raises(BadEncoding) as raised:
        env("riddle")
    for words in ("learning.py", "'guess anvil'", "sight.words (by Row or Bag)", "sight.guesses"):
        assert words in str(raised.value)
    assert "winner" not in str(raised.value)


def test_and_then_it_can_be_learnt(tmp_path, monkeypatch):
    entry = registry.find("riddle")
    folder = shutil.copytree(entry.folder, tmp_path / "learnt_riddle")
    (folder / "learning.py").write_text(RIDDLE)
    monkeypatch.syspath_prepend(tmp_path)
    entry = entry.model_copy(update={"package": "learnt_riddle", "folder": folder})
    table = env(registry.build(entry, {}))
    api_test(table)
    assert table.encoding.labels[-2:] == ("winner?", "winner")
    for name in [it for it in sys.modules if it.startswith("learnt_riddle")]:
        del sys.modules[name]


class Holding(OpenGame):
    """A game that only shows a sight."""

    def __init__(self, sight):
        super().__init__(registry.find("riddle"))
        self.held = sight

    def setup(self, turn):
        return self.held

    def acting(self, facts):
        return (0,)

    def legal(self, sight, seat):
        return ["go left", "go right"]

    def path(self, sight, seat, move):
        return tuple(move.split())

    def apply(self, facts, seat, move, turn):
        return facts

    def judge(self, facts):
        return None


def shown(sight, fields=None, **more):
    game = Holding(sight)
    encoding = derived(game, ["go left", "go right"], fields, **more)
    seen = zip(encoding.labels, encoding.observe(game.start().view(1)).tolist(), strict=True)
    return {label: value for label, value in list(seen)[4:] if value}


class Tide(Enum):
    HIGH, LOW = 1, 2


@dataclass(frozen=True)
class Boat:
    tide: Tide
    place: tuple[int, float]
    sail: Literal["up", "down"] | None
    crew: int | None
    afloat: bool


def test_types_that_say_enough_need_no_declaration():
    assert shown(Boat(Tide.LOW, (-3, 0.5), "down", 0, True)) == {
        "tide=Tide.LOW": 1, "place[0]": -3, "place[1]": 0.5, "sail=down": 1, "crew?": 1, "afloat": 1,
    }  # fmt: skip
    assert shown(Boat(Tide.HIGH, (0, 0), None, None, False)) == {"tide=Tide.HIGH": 1}
    assert shown(7) == {"sight": 7}


class Hand(NamedTuple):
    cards: tuple[str, ...]


@pytest.mark.parametrize(
    ("codec", "expected"),
    [
        (Bag("ab"), {"cards#a": 1, "cards#b": 2}),
        (Bag(["a", ...]), {"cards#a": 1, "cards#...": 2}),
        (Row(4, OneOf("ab")), {"cards.length": 3, "cards[0]=b": 1, "cards[1]=a": 1, "cards[2]=b": 1}),
        (Row(2, Index("ab"), latest=True), {"cards.length": 3, "cards[0]@": 1, "cards[1]@": 2}),
        (
            pile("ab", 3),
            {"cards#a": 1, "cards#b": 2, "cards.length": 3, "cards[0]@": 2, "cards[1]@": 1, "cards[2]@": 2},
        ),
    ],
)
def test_each_codec(codec, expected):
    assert shown(Hand(tuple("bab")), {"cards": codec}) == expected


def test_a_board_makes_planes():
    assert shown("x..o.x", {"sight": Cells(OneOf("xo."))}, board=(2, 3))["=x"] == [[1, 0, 0], [0, 0, 1]]
    assert shown("d", {"sight": Square("abcd")}, board=(2, 2)) == {"sight": [[0, 0], [0, 1]]}
    assert shown(5, board=(2, 2)) == {"sight": [[5, 5], [5, 5]]}
    packed = shown(Hand(tuple("bab")), {"cards": Packed(Bag("abc"))}, board=(2, 2))
    assert packed == {"cards: #a, #b, #c": [[1, 2], [0, 0]]}


@pytest.mark.parametrize(
    ("sight", "fields", "words"),
    [
        (Hand(()), {}, r"must declare sight.cards \(by Row or Bag\)"),
        (Hand(()), {"cards": Row(2)}, r"must declare sight.cards \(by OneOf\)"),
        (Hand(()), {"cards": Bag("a"), "crads": Bag("a")}, "declares 'crads', but no field"),
        (Hand(("z",)), {"cards": Bag("a")}, "sight.cards holds 'z', which is not among"),
        (Hand(("a", "a")), {"cards": Row(1, OneOf("a"))}, "holds 2 items, in a Row of 1"),
        (Hand(()), {"cards": Cells(OneOf("a"))}, "need board="),
        (Hand(()), {"cards": ["a", "b"]}, "sight.cards is declared as .* which is no codec"),
        (Hand(()), {"cards": Bag}, "which is no codec"),
        (2**40 + 1, {}, "which no observation holds exactly"),
    ],
)
def test_a_wrong_declaration_is_named(sight, fields, words):
    with pytest.raises(BadEncoding, match=words):
        shown(sight, fields)


def test_a_move_may_be_taken_by_its_path():
    game = Holding(0)
    view, encoding = game.start().view(0), derived(game, ["go", "left", "right"], steps=View.path, longest=2)
    assert encoding.choices(view) == {0: None}
    assert encoding.choices(view, [0]) == {1: "go left", 2: "go right"}
    assert encoding.observe(view, [0])[encoding.labels.index("chosen[0]=go")] == 1


@pytest.mark.parametrize(
    ("actions", "steps", "words"),
    [
        (["go left"], None, "actions lack 'go right'"),
        (["go"], lambda view, move: ("go",), "makes 'go right' and another move"),
        (["go", "left", "right"], View.path, "takes 2 actions, but longest is 1"),
    ],
)
def test_wrong_actions_are_named(actions, steps, words):
    game = Holding(0)
    with pytest.raises(fabletop.FabletopError, match=words):
        derived(game, actions, steps=steps).choices(game.start().view(0))
