"""Stakes, tiles, armies, positions, and a designer's own file."""

import re
from importlib.resources import files

import pytest

import fabletop
from fabletop.checker import random_game
from fabletop.core import BadOption, BadPosition, IllegalMove
from fabletop.games.nulladoon.box import opened
from fabletop.games.nulladoon.land import is_connected
from fabletop.scene import draw, to_svg
from tests.games.nulladoon.fields import BLUE, RED, after, field, rolled

RULES = (files("fabletop.games.nulladoon") / "rules.md").read_text(encoding="utf-8")
PIKE_GNOMES = re.search(r"```toml\n(.*?)```", RULES, re.S)[1]
MAP = "......../" * 7 + ".^......"
POSITION = f"{MAP}; archers b1 2; drake c8 6, gnomes a8 3; axes 1; herbs 4; b 7 -2 5 1 3"


def start(**options):
    return fabletop.load("nulladoon", **{"nulla": False} | options).start(1)


def test_each_may_stake_a_named_nulla_and_the_loser_owes_theirs():
    state = after(start(nulla=True), "Stake a <b>Wedding</b> song", "stake nothing")
    assert state.facts.table.nulla == ("a <b>Wedding</b> song", "")
    lost = rolled(field("G1 m", table={"nulla": state.facts.table.nulla}), "a1xb1", 1, 6)
    assert str(lost.events()[-1]) == "Red owes Blue a <b>Wedding</b> song."
    assert "&lt;b&gt;Wedding" in to_svg(draw(lost.view(RED)), lost.game)


@pytest.mark.parametrize("nulla", ["x" * 41, "a\ufdd0b", "a\x00b"])
def test_a_nulla_is_short_ordinary_text(nulla):
    with pytest.raises(IllegalMove, match="at most 40 ordinary letters"):
        start(nulla=True).play(f"stake {nulla}")


@pytest.mark.parametrize("name", ["fords", "mere", "ridge", "fens"])
def test_a_classical_map_has_the_same_tiles_as_a_laid_one_and_favours_neither_side(name):
    land = start(map=name).facts.table.land
    assert (land.count("~"), land.count("^"), land[::-1]) == (8, 6, land)


def test_any_map_is_one_of_the_four_by_chance():
    game = fabletop.load("nulladoon")
    assert len({game.start(seed).facts.table.land for seed in range(30)}) == 4


def test_tiles_are_laid_in_turn_and_the_land_stays_connected():
    states = random_game(fabletop.load("nulladoon", map="laid", nulla=False, rounds=1), 1)
    assert [state.to_act[0] for state in states[:14]] == [RED, BLUE] * 7
    table = states[14].facts.table
    assert (table.stage, table.land.count("~"), table.land.count("^")) == ("muster", 8, 6)
    assert is_connected(table.land)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("lay water h4", "cut off some of the land"),
        ("lay water a4", "laid there already"),
        ("lay water c1", "home ranks stay grassland"),
        ("lay elevation h4", "No elevation is left"),
        ("buy drake a1", "still being laid"),
    ],
)
def test_a_bad_tile_is_refused(move, why):
    state = after(start(map="laid", elevation=0), *(f"lay water {file}4" for file in "abcdefg"))
    with pytest.raises(IllegalMove, match=why):
        state.play(move)


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("buy drake d1", "only 2 of Drake"),
        ("buy scouts d1", "cannot afford Scouts at 3: you have 6 left for this and 2 more units"),
        ("buy gnomes a1", "free square on your home rank"),
        ("buy gnomes d2", "free square on your home rank"),
        ("buy gnome d1", "no unit 'gnome'.*gnomes"),
    ],
)
def test_a_bad_purchase_is_refused(move, why):
    buys = "drake a1", "gnomes a8", "drake b1", "gnomes b8", "Ice Drake c1", "scouts c8"
    with pytest.raises(IllegalMove, match=why):
        after(start(), *(f"buy {it}" for it in buys)).play(move)


def test_each_buys_six_within_the_budget_before_the_first_trick():
    for seed in range(10):
        state = random_game(fabletop.load("nulladoon", nulla=False, rounds=1), seed)[12]
        table, kinds = state.facts.table, state.game.box.kinds
        assert (table.stage, table.seat, len(table.army(RED)), len(table.army(BLUE))) == ("trick", RED, 6, 6)
        assert all(sum(kinds[it.kind].cost for it in table.army(seat)) <= 24 for seat in (RED, BLUE))


def test_a_budget_that_buys_no_army_is_refused():
    with pytest.raises(BadOption, match="cheapest army of 6 units costs 14, but the budget is 13"):
        start(budget=13)


def test_position_text_reads_back():
    state = fabletop.load("nulladoon").start(position=POSITION)
    assert (state.position, state.to_act, state.moves()) == (POSITION, (BLUE,), ("play herbs 4",))


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("; axes 1", "", "six parts"),
        (".^", "~^", "no water may lie there"),
        ("b1 2", "b1 9", "from 1 to 3, not 9"),
        ("archers", "elves", "'elves b1 2' should be a unit"),
        ("a8", "c8", "Two units stand on c8"),
        ("axes 1", "herbs 4", "only one 'herbs 4'"),
        ("axes 1", "axes 1, axes 2", "of one size"),
        ("b 7", "b 31", "no round 31"),
    ],
)
def test_an_impossible_position_is_refused(old, new, why):
    with pytest.raises(BadPosition, match=why):
        fabletop.load("nulladoon").start(position=POSITION.replace(old, new))


def test_the_rules_page_prints_every_unit_as_its_data_has_it():
    for it in opened(None).kinds.values():
        figures = f"{it.attack} / {it.defence} / {it.health} | {it.move} / {it.range}"
        assert f"| {it.name} | {it.cost} | {figures} | {it.rule} |" in RULES


def test_a_designers_file_is_played_and_kept_in_the_record(tmp_path):
    (file := tmp_path / "mine.toml").write_text(PIKE_GNOMES.replace("\n", "\r\n"), encoding="utf-16")
    game = fabletop.load("nulladoon", box=file, copies=6, rounds=5)
    rule = "Slips through enemies. +2 attack after moving 2 or more squares away."
    assert {word: kind.rule for word, kind in game.box.kinds.items()} == {"pike gnomes": rule}
    final = random_game(game, 1)[-1]
    final.record().save(tmp_path / "game.json")
    file.unlink()
    assert fabletop.read(tmp_path / "game.json")[0].final.facts == final.facts


def test_names_are_read_however_their_accents_and_spaces_were_typed():
    typed = PIKE_GNOMES.replace("Pike Gnomes", "Pike\u00a0Gno\u0302mes").replace('"gnomes"', '"Bear Cavalry"')
    assert [(word, it.figure) for word, it in opened(typed).kinds.items()] == [
        ("pike gnômes", "bear-cavalry")
    ]


def own_map(*rows):
    return f'[[map]]\nname = "Bog"\nrows = {[*rows, *["........"] * (8 - len(rows))]}'


def test_a_designers_map_replaces_the_classical_ones():
    assert start(box=own_map("^^......", "~......*")).facts.table.land[48:] == "~......*^^......"


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PIKE_GNOMES.replace("cost = 4", "cost = 0"), "Unit 'Pike Gnomes', field cost: it should be greater"),
        (PIKE_GNOMES.replace("health", "helth"), "Unit 'Pike Gnomes', field helth: there is no such field"),
        (PIKE_GNOMES.replace('"slip"', '"swim"'), "Unit 'Pike Gnomes', field abilities.1: .*'swim'"),
        (PIKE_GNOMES.replace('"attack"', '"defence"'), "field abilities.2.*only an attack can be charging"),
        (
            PIKE_GNOMES.replace('when = "charging"', 'against = ["Elves"]'),
            "field against: there is no 'Elves'",
        ),
        (PIKE_GNOMES.replace("Pike Gnomes", "Gnomes; c4"), "field name: a name is words of letters"),
        (PIKE_GNOMES, "6 units cannot be made from 1 kind with copies=2"),
        (own_map("........", "......."), "Map 'Bog', field rows: row 2 should be 8"),
        (own_map("........", "~~~~~~~~"), "Map 'Bog', field rows: water cuts off"),
        ('[[card]]\nname = "Cup"\nsuit = "Cups"\nrank = 1', "Card 'Cup', field suit: there is no 'Cups'"),
        ('[[card]]\nname = "Axe"\nsuit = "Axes"\nrank = 1', "two hands of 5 cannot be dealt from 1 card"),
        ("# Only\n# comments\n", "holds no"),
    ],
)
def test_a_mistake_in_a_file_is_reported_by_name_and_field(text, why):
    with pytest.raises(BadOption, match=why):
        start(box=text)
