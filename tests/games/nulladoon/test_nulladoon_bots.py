import pytest

import fabletop
from fabletop.games.nulladoon.argument import CLAIMS
from fabletop.games.nulladoon.table import Boons
from fabletop.scene import Desk, Group, Label, draw
from tests.games.nulladoon.fields import RED, field, rolled


@pytest.fixture(scope="module")
def states():
    found = []
    for seed in range(12):
        state = fabletop.load("nulladoon", map="any" if seed else "laid").start(seed)
        player = fabletop.bot("medium", seed, effort=1)
        found.append(state)
        while state.to_act:
            found.append(state := state.play(player.choose(state.view(state.to_act[0])), state.to_act[0]))
    return found


def test_every_unit_attacks_and_every_card_and_claim_is_played_by_bots(states):
    box, moves = states[0].game.box, {state.step.move for state in states if state.step}
    assert {it.facts.table.combat.attacker.kind for it in states if it.facts.table.combat} == set(box.kinds)
    assert moves >= {*(f"play {card}" for card in box.cards), *(f"claim {claim}" for claim in CLAIMS)}


def sizes(things, scale=1):
    for thing in things:
        if isinstance(thing, Label):
            yield thing.size * thing.scale * scale
        elif isinstance(thing, Group):
            yield from sizes(thing.parts, scale * thing.scale)


def test_at_every_stage_a_phone_shows_text_of_11_pixels_and_targets_of_40(states):
    examples = {state.facts.table.stage: state for state in states if RED in state.to_act}
    assert len(examples) == 8
    for state in examples.values():
        view = state.view(RED)
        scene = draw(view, Desk("tall", view.path(view.moves[0])[:-1]))
        assert scene.width == 390
        assert min(sizes(scene.things())) >= 11
        assert all(min(it.w, it.h) * it.scale >= 40 for it in scene.things() if it.choice)


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_takes_a_sure_kill(level):
    state = field("l1 . . . . . . p / . / . / B", table={"boons": (Boons(attack=1), Boons())})
    assert fabletop.bot(level, 1, effort=50).choose(state.view(RED)).endswith("xa4")


@pytest.mark.parametrize("level", ["medium", "strong"])
def test_a_bot_ducks_a_trick_that_costs_too_much(level):
    hands, table = ("tracks 2, tracks 6", "tracks 5, axes 2"), {"stage": "trick", "seat": 1}
    state = field("n / . / . / . / . / . / . / N", hands=hands, table=table).play("play tracks 5")
    assert fabletop.bot(level, 1, effort=50).choose(state.view(RED)) == "play tracks 2"


def test_a_bot_argues_for_a_dear_unit_and_strong_mixes_its_claims():
    state = rolled(field("S d1 / G g", arguments=(3, 3)), "a2xb2", 6, 1)
    assert fabletop.bot("strong", 1, effort=1).choose(state.view(1)) == "argue"
    view = state.play("argue").view(1)
    assert len({fabletop.bot("strong", seed, effort=1).choose(view) for seed in range(30)}) > 1
