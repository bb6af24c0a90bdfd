from typing import Annotated

import pytest
from pydantic import Field

from fabletop import BadOption
from fabletop.kit.datafile import Data, parse
from fabletop.kit.dice import die
from fabletop.kit.effects import Draw, Harm, Lexicon, printed


class Card(Data):
    name: str
    cost: int = Field(ge=0)
    effects: tuple[Annotated[Draw | Harm, Field(discriminator="do")], ...] = ()


class Cards(Data):
    card: tuple[Card, ...]


FILE = """
[[card]]
name = "Ahab"
cost = 2
effects = [{ do = "draw" }, { do = "harm", count = 2, whom = "foe" }]
"""


def test_a_cards_rule_is_printed_from_its_data():
    (card,) = parse(Cards, FILE).card
    assert printed(card.effects, Lexicon(wound=("mark", "marks"))) == "Draw 1 card. The enemy takes 2 marks."


def test_a_file_from_a_word_processor_reads_like_a_clean_one():
    saved = "\ufeff" + FILE.replace('"', "”").replace("cost", "Cost").replace("\n", "\r\n")
    assert parse(Cards, saved) == parse(Cards, FILE)


def test_one_line_from_a_word_processor_spoils_no_speech():
    speeches = FILE.replace("Ahab", "“Call me,” he said") + FILE.replace('"Ahab"', "“Queequeg’s “No”, twice”")
    assert [card.name for card in parse(Cards, speeches).card] == [
        "“Call me,” he said",
        "Queequeg's “No”, twice",
    ]


def test_the_vocabulary_is_read_in_any_case_and_a_name_keeps_its_own():
    (card,) = parse(Cards, FILE.replace("Ahab", "Draw").replace("draw", "Draw").replace("foe", "FOE")).card
    assert (card.name, card.effects[0].do, card.effects[1].whom) == ("Draw", "draw", "foe")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FILE.replace("= 2\n", "= -1\n"), "Card 'Ahab', field cost: it should be greater"),
        (
            FILE.replace("cost", "cots"),
            "Card 'Ahab', field cots: there is no such field. Did you mean 'cost'",
        ),
        (FILE.replace("count = 2", "count = 0"), "Card 'Ahab', field effects.2.harm.count"),
        (FILE.replace('name = "Ahab"', ""), "Card number 1, field name: it is missing"),
        (FILE.replace("= 2\n", "=\n"), "not valid TOML.*line 4"),
        (FILE * 2, "named 'ahab'"),
        ("a = " + "[" * 5000, "nested too deeply"),
    ],
    ids=lambda value: value[:20],
)
def test_a_mistake_is_reported_by_card_and_field(text, message):
    with pytest.raises(BadOption, match=message):
        parse(Cards, text)


@pytest.mark.parametrize("face", range(1, 7))
def test_a_die_shows_as_many_pips_as_its_face(face):
    _, *pips = die(face, 6, 0, 0, 40).parts
    assert len({(pip.x, pip.y) for pip in pips}) == face
