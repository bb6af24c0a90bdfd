"""A designer's own file."""

from pathlib import Path
from typing import get_args

import pytest

import fabletop
from fabletop import BadOption
from fabletop.games.fictional_wars import decks, vocabulary
from fabletop.games.fictional_wars.cards import OURS, read_cards
from tests.games.fictional_wars.setups import CARDS, play, side, table


@pytest.mark.parametrize(
    ("ours", "theirs", "message"),
    [
        ("cost = 1", "cost = 0", "Character 'Puck', field cost"),
        ('"2 lull 3"', '"2 lul 3"', "'Puck', field mental.effects: no effect is called 'lul'. .*'lull'"),
        ('"2 lull 3"', '"2 draw harm foe"', "'Puck', field mental.effects: put a comma .* before 'harm'"),
        ('"2 lull 3"', '"2 attack 3"', "'Puck', field mental.effects: attack takes no number"),
        ('"2 lull 3"', '"2 draw, draw, draw, draw"', "'Puck', field mental.effects: it has 4 effects"),
        ('"2 lull 3"', '"lull"', "'Puck', field mental: it should begin with a whole number"),
        ('"2 lull 3"', '"12.5 lull"', "'Puck', field mental: it should begin with a whole number"),
        ('"Puck"', '"Puck, Jr"', "'Puck, Jr', field name: .* no comma"),
        ('"Puck"', '"Raven"', "'Raven', field name: a deck list could not tell it from 'The Raven'"),
        ('arrives = "invite"', 'arrives = "attack"', "'Puck', field arrives: attack belongs to a statistic"),
        ("horns:tan", "antlers:tan", "Character 'Puck', field look: no part is called 'antlers'"),
        ('loves = "Juliet"', 'loves = "Rosaline"', "Character 'Romeo', field loves"),
        ("3 Puck", "2 Puck", "Deck 'The Full Company', field cards: .* add 1 Character"),
    ],
)
def test_a_designers_mistake_is_named_by_card_and_field(ours, theirs, message):
    with pytest.raises(BadOption, match=message):
        fabletop.load("fictional-wars", cards=OURS.replace(ours, theirs, 1))


def test_a_record_keeps_the_cards_that_it_was_played_with(tmp_path):
    file = tmp_path / "cards.toml"
    file.write_text(OURS.replace("Puck", "Robin Goodfellow"), encoding="utf-16")
    fabletop.load("fictional-wars", cards=file).start(1).play("deck comedy", 0).record().save(
        tmp_path / "game.json"
    )
    file.unlink()
    (record,) = fabletop.read(tmp_path / "game.json")
    assert "robin-goodfellow" in record.final.facts.sides[0].characters


@pytest.mark.parametrize(
    ("ours", "theirs"),
    [
        ('["comedy"]', '"Comedy"'),
        ('["comedy"]', '["Comedy", "comedy"]'),
        ('["comedy", "fantasy"]', '"Comedy/Fantasy"'),
        ('"2 bounce, escape"', '"2 - Bounce. Escape."'),
        ('"research, publish"', '["research", "publish"]'),
        ('physical = "1"', "physical = 1"),
    ],
)
def test_a_field_is_read_however_it_is_typed(ours, theirs):
    assert ours in OURS
    assert read_cards(OURS.replace(ours, theirs)).model_dump() == CARDS.model_dump()


@pytest.mark.parametrize("name", ["Онегин", "孫悟空", "Catch 22", "3 Musketeers"])
def test_a_card_of_any_name_can_be_listed_and_played(name):
    game = fabletop.load("fictional-wars", cards=OURS.replace("Puck", name), deck2="comedy")
    deck = game.cards.ready["comedy"]
    assert deck[decks.slug(name)] == 3
    assert decks.read(game.cards, decks.write(game.cards, deck)) == deck
    states = (game.start(seed).play(decks.as_move(deck)) for seed in range(50))
    move = f"play {decks.slug(name)}"
    state = next(it for first in states if move in (it := first.play(first.moves()[0])).moves())
    assert name in state.play(move).events(0)[0].text


def test_one_silenced_in_their_own_turn_draws_nothing_in_the_next():
    cards = OURS.replace('foils = "grow"', 'foils = "silence"')
    state = table(side("odyssey sinbad"), side("odyssey tin-woodman"), cards=cards)
    state = play(state, "bout sinbad 2", "physical", "end", "end", dice=(1, 6))
    assert state.facts.sides[0].hand == ()
    assert len(play(state, "end", "end").facts.sides[0].hand) == 2


def test_the_rules_page_lists_every_word_that_a_file_may_use():
    page = Path(vocabulary.__file__).with_name("rules.md").read_text(encoding="utf-8")
    looks = get_args(vocabulary.Feature) + get_args(vocabulary.Prop) + get_args(vocabulary.Colour)
    assert [it for it in vocabulary.KINDS if f"`{it}" not in page] == []
    assert [it for it in looks if f" {it}," not in page and f" {it} |" not in page] == []
