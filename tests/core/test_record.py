import json

import pytest

import fabletop
from fabletop import BadOption, BadRecord
from fabletop.checker import random_game
from fabletop.registry import read_data


@pytest.fixture(scope="module")
def states():
    return random_game(fabletop.load("pairs", players=3), seed=5)


def hits(state, count=12):
    for _ in range(count):
        state = state.play(state.moves()[0]) if state.to_act else state
    return state.view(None)


def test_a_saved_game_goes_on_as_the_original_would(states, tmp_path):
    states[9].record().save(tmp_path / "game.json")
    (record,) = fabletop.read(tmp_path / "game.json")
    assert len(record.moves) == 9
    assert hits(record.final) == hits(states[9])
    assert hits(record.at(4)) == hits(states[4])


def test_without_its_key_a_record_replays_and_betrays_nothing_to_come(states):
    data = states[9].record().to_data(key=False)
    assert "key" not in data
    finals = [read_data(data).final for _ in range(3)]
    assert all(final.view(None) == states[9].view(None) for final in finals)
    assert len({hits(final) for final in finals}) > 1


def test_the_recorded_outcomes_rule_whatever_the_generator_would_give(states):
    data = {**states[-1].record().to_data(), "key": "0" * 64}
    assert read_data(data).final.view(None) == states[-1].view(None)


def test_a_reseeded_game_keeps_its_past(states):
    fresh = states[9].reseeded(1)
    assert fresh.record().to_data(key=False) == states[9].record().to_data(key=False)
    assert hits(fresh) != hits(states[9])


def test_every_option_is_spelled_out(states):
    assert set(states[0].record().to_data()["options"]) == set(type(states[0].game.options).model_fields)


def test_an_ending_is_kept_but_is_no_move(states):
    record = read_data(states[3].end("resigned", losers=[2]).record().to_data())
    assert (record.final.outcome.winners, len(record.moves)) == ((0, 1), 3)
    assert record.at(3).outcome is None
    with pytest.raises(BadOption, match="no move 4"):
        record.at(4)


def test_a_declared_result_is_left_behind_by_playing_on_and_tags_are_not(states):
    record = read_data(states[3].record().noted({"Event": "Yule"}, "1-0").to_data())
    assert (record.result, record.final.outcome, record.final.record().result) == ("1-0", None, "1-0")
    for other in (record.at(2), record.final.play(record.final.moves()[0])):
        assert (other.record().result, other.record().tags) == (None, {"Event": "Yule"})


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda data: {"version": 99}, "format version 99, from a newer Fabletop"),
        (lambda data: {"rules_version": 99}, "rules version 99, from a newer Fabletop"),
        (lambda data: {"game": "paris"}, "Did you mean 'pairs'"),
        (lambda data: {"options": {"players": 40}}, "not 40"),
        (lambda data: {"moves": [*data["moves"][:2], "dance", *data["moves"][3:]]}, r"Move 3 \('dance'\)"),
        (lambda data: {"moves": [*data["moves"], "hit"]}, "The game is over"),
        (lambda data: {"moves": data["moves"][:-3]}, "moves are missing"),
        (lambda data: {"chance": data["chance"][:-3]}, "chance outcomes run out"),
        (lambda data: {"moves": "hit"}, "'moves' is wrong"),
        (lambda data: {"format": "other"}, "not a Fabletop record"),
    ],
)
def test_a_broken_record_is_refused_with_the_cause(states, tmp_path, change, message):
    data = states[-1].record().to_data()
    (tmp_path / "game.json").write_text(json.dumps(data | change(data)))
    with pytest.raises(BadRecord, match=message):
        fabletop.read(tmp_path / "game.json")


def test_a_save_that_fails_says_why_and_leaves_nothing(states, tmp_path):
    (tmp_path / "folder").mkdir()
    for target in ("missing/game.json", "folder"):
        with pytest.raises(BadRecord, match="cannot be written"):
            states[0].record().save(tmp_path / target)
    assert [path.name for path in tmp_path.iterdir()] == ["folder"]
