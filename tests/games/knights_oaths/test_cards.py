"""Every card, played in a set scene. cases.txt says what must come of it."""

from pathlib import Path

import pytest

import fabletop
from fabletop.games.knights_oaths.cards import OURS
from fabletop.games.knights_oaths.facts import CENTRE, Feat
from fabletop.games.knights_oaths.honour import pool, stakes
from fabletop.games.knights_oaths.journey import Journey
from fabletop.games.knights_oaths.vocabulary import DEEDS, WAYS
from tests.games.knights_oaths.setups import CARDS, Loaded, knight, meeting, play, quest

CASES = dict(line.split(" = ") for line in Path(__file__).with_name("cases.txt").read_text().splitlines())
DECKS = {"honour": 20, "complex": 20, "item": 50, "trap": 30, "challenge": 20, "final": 15}
TRAITS = ("beast", "knave", "noble", "peasant", "sorcery", "cleric")
FIELDS = ("square", "marks", "hand", "room", "asleep", "omen", "honour")
# From square 9, a roll of 5 passes no challenge but these, which are gone.
CLEARED = (11, 13)
# Each has a mark to heal and an item to lose. Square 14 is a trap.
ME, THEM = (
    knight(square=11, marks=1, hand=("moth-in-a-box",)),
    knight(square=20, marks=1, hand=("barn-door",)),
)


def changes(before, after):
    found = []
    for name, was, now in zip(("my", "their"), before.knights, after.knights, strict=True):
        for field in FIELDS:
            old, new = (len(it.hand) if field == "hand" else getattr(it, field) for it in (was, now))
            found += [f"{name} {field} {new - old:+}"] * (old != new)
    missed = ["their asleep +1"] * (after.seat == 0 and after.round > before.round)
    return ", ".join(found + missed) or "nothing"


def high_and_low(outcome):
    high, low = outcome(6), outcome(1)
    return high if high == low else f"on a 6 {high} / on a 1 {low}"


def oath_case(oath):
    """Of every deed against every foe in every plight, those that it scores."""
    plights = {
        "": knight(oath.id, hand=("barn-door",)),
        " wounded": knight(oath.id, hand=("barn-door",), marks=1),
        " empty-handed": knight(oath.id),
        " leading": knight(oath.id, hand=("barn-door",), renown=5),
        " trailing": knight(oath.id, hand=("barn-door",), renown=-5),
    }
    scored = {
        (deed, trait, plight, points)
        for deed in DEEDS
        for trait in TRAITS
        for plight, me in plights.items()
        for _, points in stakes(CARDS, quest(me), 0, [Feat(deed, (trait,))])
    }
    (deed,), traits, when, (points,) = map(set, zip(*scored, strict=True))
    foe = f" {traits.pop()}" if len(traits) == 1 else ""
    return f"{points:+} {deed}{foe}{when.pop() if len(when) == 1 else ''}"


def trap_case(trap):
    start, landed = (
        quest(ME._replace(square=9), THEM, vanished=CLEARED),
        quest(ME._replace(square=9 + 5), THEM),
    )

    def outcome(*answer):
        return high_and_low(
            lambda face: changes(landed, play(start, "ride", *answer, dice=(5, face), card=trap.id))
        )

    return "; ".join(f"{it.manner}: {outcome(f'answer {it.manner}')}" for it in trap.answers) or outcome()


def item_case(item):
    """Used by me under each of its tags, not counting the item itself."""
    me, use = (
        ME._replace(hand=(item.id, "ten-foot-pole" if item.id == "moth-in-a-box" else "moth-in-a-box")),
        f"use {item.id}",
    )

    def outcome(tag, face):
        if tag == "offence":
            return changes(quest(ME, THEM), play(quest(me, THEM), f"{use} 2", dice=(face,)))
        if tag in ("trap", "defence"):
            # I spring a pit, or watch them do so, or have a rake laid for me.
            mine, theirs = (9, 20) if tag == "trap" and not item.onlooker else (11, 9)
            them = THEM._replace(square=theirs, hand=("barn-door", "mislaid-rake"))
            start = quest(me._replace(square=mine), them)._replace(seat=int(mine == 11), vanished=CLEARED)
            first = "use mislaid-rake 1" if tag == "defence" else "ride"
            unused, used = (play(start, first, (0, it), dice=(5, face), card="a-pit") for it in ("pass", use))
            return changes(unused.changed(0, hand=ME.hand), used._replace(round=0))
        seat, found = int(tag == "supplement"), []
        for foe in (
            "a-rabbit-of-ill-repute",
            "the-bishops-mother",
            "a-witch-self-employed",
            "the-tax-collector",
        ):
            start = meeting(foe, me, THEM)._replace(seat=seat, stage="aid" if seat else "approach")
            after = Journey(CARDS, Loaded([face]), 40, 3, 50).use(start, 0, item.id)
            extra = after.encounter.extra
            found.append("/".join(f"{it:+}" for it in extra) if any(extra) else "0")
        dice = " ".join(found) if len(set(found)) > 1 else found[0]
        parts = (
            [f"dice {dice}"] * (dice != "0")
            + [*after.encounter.knacks]
            + ["exchanged"] * (after.encounter.card != foe)
        )
        return ", ".join(it for it in (*parts, changes(quest(ME, THEM), after)) if it != "nothing")

    return "; ".join(f"{tag}: {high_and_low(lambda face, tag=tag: outcome(tag, face))}" for tag in item.tags)


def challenge_case(card):
    start = meeting(card.id, ME, THEM)
    assert all(play(start, way, dice=(3,)).stage == "forfeit" for way in WAYS)
    return "; ".join(
        f"{way} {pool(CARDS, start.encounter, way).chance:.0%} {changes(start, play(start, way, dice=(4,)))}"
        for way in WAYS
    )


def final_case(card):
    """What it pays a rival who once did each deed, against each foe."""

    def bonus(way):
        paid = {}
        for deed in DEEDS:
            for trait in TRAITS:
                start = quest(knight(lapped=True), knight(feats=(Feat(deed, (trait,)),)))
                if glory := play(start, "enter", way, card=card.id).knights[1].glory:
                    paid[trait] = f"{glory:+} {deed}"
        return " ".join([*set(paid.values()), *(paid if len(paid) == 1 else ())])

    met = play(quest(knight(lapped=True)), "enter", card=card.id).encounter
    assert met.square == CENTRE
    odds = "/".join(f"{pool(CARDS, met, way).chance:.0%}" for way in WAYS)
    return f"{odds}; faced {bonus('face')}; felled {bonus('fell')}"


CASE_OF = dict(
    zip(DECKS, (oath_case, oath_case, item_case, trap_case, challenge_case, final_case), strict=True)
)


@pytest.mark.parametrize("deck", DECKS)
def test_each_card_does_what_its_case_says_and_no_two_are_alike(deck):
    cards = getattr(CARDS, deck)
    assert len(cards) == DECKS[deck]
    assert {card.id: CASE_OF[deck](card) for card in cards} == {card.id: CASES[card.id] for card in cards}
    assert len(
        {card.model_dump_json(exclude={"name", "flavour", "value", "picture"}) for card in cards}
    ) == len(cards)


def test_a_cards_rule_is_printed_from_its_data():
    assert CARDS.items["boar-spear"].rule == "+3 dice to Fell a beast. +1 die to Fell."
    assert CARDS.items["amended-map"].rule == "Your rival goes back 4 squares."
    assert CARDS.traps["a-low-branch"].rule == "Roll a die: on 1 to 3, take 1 mark and go back 1 square."
    assert CARDS.oaths["harm-no-creature"].rule == "−10 when you try to Fell a beast."


def test_every_card_turns_up_in_bot_play():
    unseen = set(CASES)
    for seed in range(400):
        state = fabletop.load("knights-oaths", players=4, oaths=5).start(seed)
        beginner, player = (fabletop.bot(level, seed, effort=1) for level in ("easy", "medium"))
        while state.to_act:
            chooser = beginner if state.facts.stage == "draft" or seed % 8 else player
            state = state.play(chooser.choose(state.view(state.to_act[0])), state.to_act[0])
            met, (verb, *words) = state.facts.encounter, state.step.move.split()
            unseen -= {met and met.card, *(words if verb in ("use", "swear") else ())}
        unseen -= set(CARDS.traps) & set(state.facts.spent)
        if not unseen:
            break
    assert unseen == set()


def test_a_designers_cards_are_played_and_kept_in_the_record(tmp_path):
    (tmp_path / "mine.toml").write_text(OURS.replace("Words Before Swords", "Tea First"), encoding="utf-16")
    state = fabletop.load("knights-oaths", cards=tmp_path / "mine.toml").start(1).play("swear tea-first")
    state.record().save(tmp_path / "game.json")
    (tmp_path / "mine.toml").unlink()
    assert fabletop.read(tmp_path / "game.json")[0].final.view(0) == state.view(0)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('when = "faced"', 'when = "danced"', "Honour 'Words Before Swords', field when"),
        ("dice = 4, need = 2", "dice = 9, need = 2", "Challenge 'a Dragon With a Cold', field face.dice"),
        ('name = "Rust"', 'name = "Boar-Spear"', "'boar-spear' in moves"),
        ("core = true\n", "", "2 knights with 3 oaths each need 2 core oaths"),
    ],
)
def test_a_mistake_in_them_is_reported(old, new, message):
    with pytest.raises(fabletop.BadOption, match=message):
        fabletop.load("knights-oaths", cards=OURS.replace(old, new))
