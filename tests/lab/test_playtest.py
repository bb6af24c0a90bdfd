import json
from collections import Counter
from types import SimpleNamespace

import pytest

import fabletop
from fabletop.bots.entrants import entrant
from fabletop.lab import playtest
from fabletop.lab.plan import Plan, arms_of
from tests.lab import house

pytestmark = pytest.mark.usefixtures("here")
HOUSE = house.__name__


def plan(name, *bots, games, **options):
    game = fabletop.load(name, **options)
    return Plan(arms_of(game, {}, {}), tuple(entrant(it, game.entry) for it in bots), games, skill=False)


def test_the_json_adds_up(figures):
    found = figures("lafsk --games 60")
    assert (found["games"], found["draw_rate"], sum(found["endings"].values())) == (60, 0, 60)
    pulls = sum(int(reason.split()[-1]) * count for reason, count in found["endings"].items())
    assert found["mean_moves"] == pytest.approx(pulls / 60)
    assert sum(seat["win_rate"] for seat in found["seats"]) == pytest.approx(2, abs=1e-5)
    assert all(it["interval"][0] < it["win_rate"] < it["interval"][1] for it in found["seats"])
    assert [(bot["name"], bot["score"]) for bot in found["bots"]] == [("medium", 0.666667)]
    assert found == playtest(fabletop.load("lafsk"), games=60) != figures("lafsk --games 60 --seed 1")


def test_no_game_is_thought_to_last_less_than_no_moves(figures):
    assert figures("lafsk --games 2")["moves_interval"][0] == 0


def test_a_part_is_set_beside_its_like(figures, monkeypatch):
    def parts(record):
        won = record.final.outcome.winners
        return [(seat, "cup", "Gold" if seat in won else "Tin") for seat in range(3)]

    monkeypatch.setattr("fabletop.lab.trial._hooks", lambda entry: SimpleNamespace(parts=parts))
    found = figures("lafsk --games 30")
    assert [(it["name"], it["uses"], it["score"]) for it in found["parts"]] == [
        ("Gold", 60, 1),
        ("Tin", 30, 0),
    ]
    assert found["findings"][-1].endswith("Tin (0% against 67%).")


def test_bots_rotate_through_the_seats_on_one_seed():
    made = plan("pairs", "easy", "random", games=6, players=3)
    assert [made.seating(it) for it in made.trials()] == [(0, 1, 1), (1, 0, 1), (1, 1, 0)] * 2
    assert list(Counter(map(made.seed_of, made.trials())).values()) == [3, 3]


def test_partners_are_the_same_bot():
    made = plan("corners", "easy", "random", games=2)
    assert [made.seating(it) for it in made.trials()] == [(0, 1, 0, 1), (1, 0, 1, 0)]


def test_more_bots_than_sides_all_meet():
    made = plan("pairs", "medium", "easy", "random", games=6, players=2)
    assert {made.seating(it) for it in made.trials()} == {
        (a, b) for a in range(3) for b in range(3) if a != b
    }


def test_the_better_bot_is_found(figures):
    found = figures("pairs -o players=2 --bots medium,random --games 60")
    assert found["bots"][0]["interval"][0] > 0.5 > found["bots"][1]["interval"][1]
    assert any(it.startswith("Skill matters") for it in found["findings"])


def test_one_bot_is_tried_against_the_level_below(figures):
    found = figures("pairs -o players=2 --games 8")
    assert [(it["name"], it["games"]) for it in found["skill"]] == [("medium", 2), ("easy", 2)]
    assert found["findings"] == ["8 games cannot support any conclusion yet."]


def test_a_sweep_gives_each_difference(figures):
    found = figures("kenemarv -o spills=1 --vs step=4,7 --games 80")
    same, harder = (it["difference"]["seats"][0] for it in found["variants"])
    assert [it["label"] for it in found["variants"]] == ["step=4", "step=7"]
    assert (same["value"], same["clear"], harder["clear"]) == (0, False, True)
    assert harder["interval"][0] < harder["value"] < harder["interval"][1] < -0.4
    assert "No change is clear yet" in found["findings"][-2]


def test_an_unfair_subclass_is_called_unfair(figures):
    found = figures(f"lafsk --vs rules={HOUSE}:FirstAlwaysPulls --games 40")
    assert [seat["win_rate"] for seat in found["variants"][0]["seats"]] == [0, 1, 1]
    assert "No seat is clearly favoured" in found["findings"][0]
    assert f"is against {found['seats'][0]['name']}" in found["findings"][-1]


def test_a_bot_that_does_not_know_a_rule_still_obeys_it():
    found = playtest(fabletop.load("pairs", target=10), vs={"rules": house.NoFolding}, games=6, effort=2)
    (variant,) = found["variants"]
    assert found["crashed"] == 0
    assert "fold" in json.dumps([it["record"] for it in found["samples"]])
    assert "fold" not in json.dumps([it["record"] for it in variant["samples"]])


def test_a_crash_is_reported_with_its_seed_and_record(command):
    status, out, err = command(f"lafsk -o rules={HOUSE}:BreaksAtTheEighthPull --games 20 --json")
    found = json.loads(out)
    crash = found["crashes"][0]
    assert (status, found["games"] + found["crashed"]) == (3, 20)
    assert "Move 8" in crash["error"] and "no eighth block (house.py" in crash["error"]
    assert f"seed {crash['seed']}" in found["findings"][0]
    (record,) = fabletop.read(err.splitlines()[0].split()[-1])
    state = fabletop.load("lafsk").start(crash["seed"])
    for move in record.moves:
        state = state.play(move)
    assert (len(record.moves), state.view(0)) == (7, record.final.view(0))


def test_a_bots_printing_stays_out_of_the_json(figures):
    assert figures(f"pairs --bots {HOUSE}:Chatty,easy --games 4")["bots"][0]["name"] == f"{HOUSE}:Chatty"


def test_an_illegal_move_is_a_crash_and_a_forfeit_is_a_loss():
    game = fabletop.load("pairs", players=2)
    assert "Cheat in seat 0 playing 'peek'" in str(playtest(game, bots=[house.Cheat, "easy"], games=2))
    found = playtest(game, bots=[house.Quitter, "easy"], games=4)
    assert found["endings"]["forfeit: it lost heart"] >= 3


@pytest.mark.parametrize("entry", fabletop.catalogue(), ids=lambda entry: entry.name)
def test_every_game_can_be_playtested(entry):
    found = playtest(fabletop.load(entry.name), bots=["random"], games=1)
    assert (found["games"], found["crashes"]) == (1, [])


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("lafks", "lafsk"),
        ("lafsk -o dice=6", "die"),
        ("lafsk --vs die=6,1", "die"),
        ("lafsk --vs die", "KEY=VALUE"),
        ("lafsk --vs die=2,3,4,5,6 --vs players=2,3,4,5,6", "25 variants"),
        ("lafsk --vs rules=nowhere:Rules", "nowhere cannot be imported"),
        (f"lafsk --vs rules={HOUSE}:NoFolding", "not a subclass"),
        ("pairs --bots strog", "strong"),
        (f"pairs --bots {HOUSE}:Chaty", "Chatty"),
        (f"pairs --bots {HOUSE}:NoFolding", "no method choose"),
        ("pairs --effort 5 --seconds 1", "not both"),
        ("pairs --games 0", "--games"),
        ("pairs --report nowhere/page.html", "no folder"),
        ("pairs --report same --csv same", "a file of their own"),
    ],
)
def test_a_mistake_is_refused_before_any_game(command, monkeypatch, line, words):
    monkeypatch.delattr("fabletop.lab.worker.play")
    status, out, err = command(line)
    assert (status in (1, 2), out, len(err.splitlines())) == (True, "", 1)
    assert words in err
