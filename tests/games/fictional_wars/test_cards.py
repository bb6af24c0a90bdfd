"""Every card does what it prints. Its sentences are read here, apart from the data that makes them."""

import re
from collections import Counter

import pytest

from fabletop.core import State, Turn
from fabletop.games.fictional_wars.cards import TRIGGERS
from fabletop.games.fictional_wars.facts import bonus, helpless, lack, strength
from fabletop.games.fictional_wars.turns import Turns
from fabletop.games.fictional_wars.vocabulary import GENRES, LEXICON
from fabletop.kit.effects import printed
from tests.games.fictional_wars.setups import CARDS, cast, lives, play, side, table

PLENTY = "pickwick-papers le-morte-darthur strand-magazine extraordinary-voyages pride-and-prejudice " * 3
# Metroid does nothing when it falls, and every effect that chooses takes the first on offer.
RIVAL = side("flatland extraordinary-voyages metroid metroid metroid", "puck puck puck puck")

# A printed sentence, and what it changes: `n` is its number, and `s` the statistic.
CASES = {
    r"Attack": lambda n, s: {"their cast": -1, "their discards": 1},
    r"Wound": lambda n, s: {"their life": -s},
    r"Mend": lambda n, s: {"life": s},
    r"Escape": lambda n, s: {"cast": -1, "hand": 1},
    r"It is destroyed": lambda n, s: {"cast": -1, "discards": 1},
    r"Its statistics rise by 1": lambda n, s: {"grown": 1},
    r"Draw (\d) cards?": lambda n, s: {"hand": n, "characters": -n},
    r"Draw (\d) Sources?": lambda n, s: {"hand": n, "sources": -n},
    r"Discard (\d) cards?": lambda n, s: {"hand": -n, "discards": n},
    r"Take (\d) damage": lambda n, s: {"life": -n},
    r"Recover (\d) life": lambda n, s: {"life": n},
    r"The enemy takes (\d) damage": lambda n, s: {"their life": -n},
    r"The enemy draws (\d) cards?": lambda n, s: {"their hand": n, "their characters": -n},
    r"The enemy discards (\d) cards?": lambda n, s: {"their hand": -n, "their discards": n},
    r"The enemy draws nothing through their next turn": lambda n, s: {"their silenced": 1},
    r"The defender goes back to its owner's hand": lambda n, s: {"their cast": -1, "their hand": 1},
    r"Take back a card from your discard pile": lambda n, s: {"hand": 1, "discards": -1},
    r"Discard a Source from your hand": lambda n, s: {"hand": -1, "discards": 1},
    r"Skip your discard at the end of this turn": lambda n, s: {"hoarding": 1},
    r"You may fight another bout": lambda n, s: {"allowed bouts": 1},
    r"You may play another Character": lambda n, s: {"allowed characters": 1},
    r"You may play another Source": lambda n, s: {"allowed sources": 1},
    r"Return a rival Source to its owner's hand": lambda n, s: {"their shelf": -1, "their hand": 1},
    r"Destroy a rival Source.*": lambda n, s: {"their shelf": -1, "their discards": 1},
    r"Destroy a rival Character.*": lambda n, s: {"their cast": -1, "their discards": 1},
    r"Take control of a rival Character.*": lambda n, s: {"their cast": -1, "cast": 1},
    r"Put to sleep a rival Character.*": lambda n, s: {"their asleep": 1},
    r"Deal 1 damage for each Character of yours, up to (\d)": lambda n, s: {"their life": -min(n, 4)},
    r"Deal 1 damage for each card in the enemy's hand, up to (\d)": lambda n, s: {"their life": -min(n, 4)},
    r"Deal 1 damage for each Character in your discard pile, up to (\d)": lambda n, s: {
        "their life": -min(n, 5)
    },
    r"Deal 1 damage for each Source of yours, up to (\d)": lambda n, s: {"their life": -n},
}


def promised(rule, statistic=0):
    changes = Counter()
    for sentence in filter(None, re.split(r"\. ?", rule)):
        ((found, case),) = [
            (it, case) for words, case in CASES.items() if (it := re.fullmatch(words, sentence))
        ]
        changes.update(case(int(found[1]) if found.groups() else 0, statistic))
    return changes


def measured(war):
    counts = Counter(
        {f"allowed {kind}": n for kind, n in war.allowed._asdict().items()}, hoarding=war.hoarding
    )
    for whose, it in zip(("", "their "), war.sides, strict=True):
        for pile in ("hand", "discards", "cast", "shelf", "characters", "sources"):
            counts[whose + pile] = len(getattr(it, pile))
        counts[whose + "life"], counts[whose + "silenced"] = it.life, it.silenced
        counts[whose + "grown"] = sum(figure.grown for figure in it.cast)
        counts[whose + "asleep"] = sum(figure.sleep > 0 for figure in it.cast)
    return counts


def own(id, held=False):
    return side(
        f"{'' if held else id} {PLENTY} metroid metroid metroid", f"sonnets puck {id * held}", "puck " * 5
    )


def set_off(id, when):
    """The table before and after, and what the occasion itself changes."""
    state, row = table(own(id, when == "arrives"), RIVAL), "cast" if id in CARDS.characters else "shelf"
    before, tag = state.facts, next((it for it in cast(state, 0) if it == id), id)
    if when == "arrives":
        return before, play(state, f"play {id}"), {"hand": -1, row: 1}
    if when in ("dawn", "foils"):
        state = State.imagined(state.game, before._replace(seat=1, chooser=1), bytes(32))
        if when == "dawn":
            return before, play(state, "end"), {"hand": 2, "characters": -1, "sources": -1}
        return before, play(state, f"bout {cast(state, 1)[0]} 1", f"defend {tag}", "mental", dice=(1, 6)), {}
    if when == "falls":
        turns = Turns(CARDS, state.game.options, before, Turn(bytes(32)))
        turns.destroy(tag)
        return before, State.imagined(state.game, turns.settle(), bytes(32)), {row: -1, "discards": 1}
    state = play(state, f"bout {tag} 2")
    return before, play(state, *state.moves()[:1] * (state.facts.stage == "defend"), when), {}


@pytest.mark.parametrize(
    ("id", "when"), [(it.id, when) for it in CARDS.all.values() for when in it.abilities]
)
def test_an_ability_does_what_it_prints(id, when):
    card = CARDS.all[id]
    before, state, occasion = set_off(id, when)
    while state.facts.stage == "choose":
        state = play(state, state.moves()[0])
    rule = printed(card.abilities[when], LEXICON)
    assert rule in card.text
    statistic = 0 if when in TRIGGERS else card.scores[when].value
    expected = promised(rule, statistic)
    if (
        "Attack" in rule
        and re.search(r"of cost \d or \w+ cannot defend", card.rule)
        and card.elusive in (None, 1)
    ):
        expected.update({"their cast": 1, "their discards": -1, "their life": -statistic})
    if "It is destroyed" in rule:
        expected.update(promised(printed(card.falls, LEXICON)))
    if "gain as much life" in card.rule:
        expected["life"] -= expected["their life"]
    expected.update(occasion)
    changes = measured(state.facts)
    changes.subtract(measured(before))
    assert {k: n for k, n in changes.items() if n} == {k: n for k, n in expected.items() if n}


@pytest.mark.parametrize("id", CARDS.characters)
def test_a_character_has_the_traits_that_it_prints(id):
    card = CARDS.characters[id]

    def number(pattern, otherwise=0):
        return int(found[1]) if (found := re.search(pattern, card.rule)) else otherwise

    ours, theirs = table(
        side(id), side("metroid sancho-panza sinbad beowulf king-arthur jabberwock")
    ).facts.sides
    (figure,) = ours.cast
    assert bonus(CARDS, ours, figure, True, None) == number(r"([+-]\d) to its die in attack")
    assert bonus(CARDS, ours, figure, False, None) == number(r"([+-]\d) to its die in defence")
    able = [cost for cost, it in enumerate(theirs.cast, 1) if not helpless(CARDS, figure, it)]
    assert able == [
        *range(number(r"(\d) or less cannot defend") + 1, number(r"(\d) or more cannot defend", 7))
    ]
    assert bool(helpless(CARDS, theirs.cast[0], figure)) == ("It cannot defend" in card.rule)
    if card.beloved:
        pair = table(side(f"{id} {card.beloved}"), side()).facts.sides[0]
        assert strength(CARDS, pair, figure, "social") == card.social.value + number(
            r"(\d) to its statistics"
        )
        assert bonus(CARDS, pair, figure, True, None) == card.edge + number(r"(\d) to its die and")


@pytest.mark.parametrize("id", CARDS.sources)
def test_a_source_sustains_and_boosts_what_it_prints(id):
    rule = CARDS.sources[id].rule
    points, genres = re.match(r"Sustains (\d) points? of ([\w ]+)\.", rule).groups()
    giants = ["queen-of-hearts", "king-arthur", "professor-moriarty", "martian-tripod", "edmond-dantes"]
    for genre, giant in zip(GENRES, giants, strict=True):
        ours = table(side(f"{id} {giant} {giant}"), side()).facts.sides[0]
        assert lack(CARDS, ours).have == int(points) * (genre.title() in genres)
    for name, score in CARDS.characters[giant].scores.items():
        assert strength(CARDS, ours, ours.cast[0], name) == score.value + (f"+1 {name.title()}" in rule)


def test_dracula_gains_the_damage_that_he_deals():
    assert lives(play(table(own("count-dracula"), side()), "bout count-dracula 2", "social")) == [25, 15]


def test_a_limit_on_cost_narrows_the_choice():
    rival = side("odyssey odyssey puss-in-boots aladdin sinbad")
    state = play(table(own("tom-sawyer"), rival), "bout tom-sawyer 2", "defend sinbad", "social")
    assert state.moves() == ("choose puss-in-boots", "choose aladdin")


def test_there_are_cards_enough_and_no_two_do_the_same():
    assert (len(CARDS.character), len(CARDS.source), list(CARDS.ready)) == (65, 25, list(GENRES))
    assert len({re.sub(r"\d", "", it.text) for it in CARDS.character}) == 65
    assert len({it.text for it in CARDS.source}) == 25
