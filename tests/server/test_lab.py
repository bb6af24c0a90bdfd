import asyncio
import json
import shlex
import subprocess
import sys
from contextlib import ExitStack

import httpx
import psutil
import pytest

import fabletop
from fabletop import registry
from fabletop.hall import limits
from fabletop.lab import playtest
from fabletop.server import playtests
from fabletop.server.bench import Bench
from fabletop.server.experiments import Wish, experiment
from tests.server.clients import BOT, ME, eventually
from tests.server.lab_workers import workers

ENDLESS = {"game": "corners", "games": 2000, "bots": ["strong"], "effort": 100}


class Watch:
    """A playtest whose reports are read one by one."""

    def __init__(self, stack, client, **wish):
        self._open = stack.enter_context(ExitStack())
        http = self._open.enter_context(httpx.Client(timeout=300, trust_env=False, verify=False))
        url = f"{client.server.url}/api/v1/playtests"
        self.response = self._open.enter_context(http.stream("POST", url, json=wish, headers=client.headers))
        self.reports = (json.loads(it.removeprefix("data: ")) for it in self.response.iter_lines() if it)

    def until(self, type):
        return next(report for report in self.reports if report["type"] == type)

    def leave(self):
        self._open.close()


def planned(game, **wish):
    return experiment(registry.find(game), Wish(game=game, **wish))


def test_the_results_are_those_of_python_and_of_the_command_given(ann, stack):
    terms = {"vs": {"burn": [0, 3], "continuous": True}, "games": 12, "effort": 2, "seed": 5, "opening": 1}
    begun, *_, ended = Watch(stack, ann, game="pairs", options={"players": 3}, **terms).reports
    assert (begun["type"], ended["type"], ended["done"]) == ("begun", "ended", begun["total"])
    assert ended["results"] == playtest(fabletop.load("pairs", players=3), workers=1, **terms)
    command = [sys.executable, "-m", *shlex.split(begun["command"]), "--json", "--workers", "1"]
    assert json.loads(subprocess.check_output(command)) == ended["results"]


def test_a_crash_is_reported_and_its_record_opens(ann, stack):
    results = Watch(stack, ann, game="chipped", games=20, bots=["random"]).until("ended")["results"]
    assert results["crashed"] == len(results["crashes"]) == 20 - results["games"] > 0
    assert ann.post("records", **results["crashes"][0]["record"])["tables"][0]["moves"] == 3


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"games": 2001}, "'games' is wrong: input should be less than or equal to 2000"),
        ({"games": 0}, "at least 1 game"),
        ({"games": True}, "'games' is wrong"),
        ({"effort": 101}, "less than or equal to 100"),
        ({"effort": 0}, "effort"),
        ({"effort": None}, "'effort' is wrong"),
        ({"opening": 21}, "less than or equal to 20"),
        ({"seed": -1}, "'seed' is wrong"),
        ({"bots": []}, "needs a bot"),
        ({"bots": ["easy"] * 5}, "at most 4"),
        ({"bots": ["fabletop.bots.levels:LevelBot"]}, "'random', 'easy', 'medium' or 'strong'"),
        ({"options": {"burn": -1}}, "burn cannot be -1"),
        ({"options": {"rules": "fabletop.games.pairs.rules:Pairs"}}, "no option 'rules'"),
        ({"vs": {"rules": "fabletop.games.pairs.rules:Pairs"}}, "no option 'rules'"),
        ({"vs": {"burn": [1, "many"]}}, "burn cannot be 'many'"),
        ({"vs": {"burn": [[1]]}}, "burn cannot be"),
        ({"vs": {"burn": []}}, "'burn' needs a value"),
        ({"vs": {"target": None}}, "'target' needs a value"),
        ({"vs": {"burn": "5"}}, "changes nothing: the rules already have burn=5"),
        ({"vs": {"burn": [0, 1, 2], "players": [2, 3]}}, "6 variants; the Lab compares up to 4"),
        ({"vs": {"model_config": 1}}, "no option 'model_config'"),
    ],
)
def test_a_wish_past_the_bounds_is_refused_with_its_cause(ann, wish, words):
    response = ann.request("POST", "playtests", json={"game": "pairs", **wish})
    assert (response.status_code, response.json()["code"]) == (400, "invalid")
    assert words in response.json()["error"]


def test_it_has_the_guards_of_every_route(ann):
    def code(wish, **headers):
        return ann.request("POST", "playtests", headers, json={"game": "pairs", **wish}).json()["code"]

    assert code({}, Origin="http://elsewhere.test") == code({}, Host="elsewhere.test") == "forbidden"
    assert code({"game": "ludo-on-ice"}) == "missing"
    assert code({"game": "drazaniy", "vs": {"clues": "clue\n" * 50_000}}) == "too_large"


@pytest.mark.parametrize("where", ["options", "vs"])
def test_a_path_is_never_opened(where, tmp_path):
    cards = (registry.find("knights-oaths").folder / "cards.toml").read_text(encoding="utf-8")
    (path := tmp_path / "cards.toml").write_text(cards, encoding="utf-8")
    assert fabletop.load("knights-oaths", cards=str(path)).options.cards == cards
    assert planned("knights-oaths", **{where: {"cards": cards}}).plan.arms[-1].game.options.cards == cards
    with pytest.raises(fabletop.BadOption, match="not valid TOML"):
        planned("knights-oaths", **{where: {"cards": str(path)}})


def test_files_that_begin_alike_are_told_apart():
    cards = (registry.find("knights-oaths").folder / "cards.toml").read_text(encoding="utf-8")
    plan, command = planned("knights-oaths", vs={"cards": [cards, f"{cards}\n# mine", cards]})
    assert [arm.label for arm in plan.arms] == ["cards=usual", "cards=FILE1", "cards=FILE2"]
    assert " --vs cards=FILE1 --vs cards=FILE2 --games " in command


def test_the_command_spells_out_the_browser_s_own_defaults():
    entry = registry.find("pairs").model_copy(update={"table_options": {"calamities": True}})
    assert " -o calamities=true " in experiment(entry, Wish(game="pairs")).command


def test_the_command_writes_numbers_as_the_labels_do():
    plan, command = planned("gobstones", vs={"wobble": [2, "0.25"]}, skill=False)
    assert [arm.label for arm in plan.arms] == ["wobble=1.5", "wobble=2", "wobble=0.25"]
    assert " --vs wobble=2 --vs wobble=0.25 " in command
    assert command.endswith(" --no-skill")


def test_runs_are_few_and_polite_leave_tables_moving_and_end_with_their_reader(launch, visit, stack):
    server = launch()
    pid = server.process.pid
    ann, bob, cat = (visit(server) for _ in range(3))
    assert not any("scipy" in it.path for it in psutil.Process(pid).memory_maps())
    replaced, second = Watch(stack, ann, **ENDLESS), Watch(stack, bob, **ENDLESS)
    replaced.until("progress")
    first = Watch(stack, ann, **ENDLESS)
    assert replaced.until("refused")["code"] == "conflict"
    refused = cat.request("POST", "playtests", json=ENDLESS)
    assert (refused.status_code, refused.json()["code"]) == (429, "too_many")
    assert "busy" in refused.json()["error"]
    eventually(lambda: [it.nice() for it in workers(pid)] == [19, 19])
    assert any("scipy" in it.path for it in psutil.Process(pid).memory_maps())

    table = cat.open("tally", ME, BOT)
    cat.move(table)
    eventually(lambda: cat.board(table)["revision"] == 2)

    assert {"options", "samples", "crashes"} <= set(first.until("progress")["results"])
    assert not {"options", "samples", "crashes"} & set(first.until("progress")["results"])
    first.leave()
    eventually(lambda: len(workers(pid)) == 1)
    assert Watch(stack, cat, **ENDLESS).until("progress")["done"] == 0
    assert second.until("progress")
    left = workers(pid)
    assert server.stop() == 0
    assert second.until("refused")["reason"] == "The server was stopped."
    assert '"error"' not in server.log
    eventually(lambda: not any(it.is_running() and it.status() != psutil.STATUS_ZOMBIE for it in left))


def test_an_address_cannot_ask_without_end(launch, visit):
    ann = visit(launch())
    answers = [ann.request("POST", "playtests", json={}).status_code for _ in range(100)]
    assert (answers[59], answers[-1]) == (400, 429)


def answer(send, wish=ENDLESS):
    """The route's answer, in this process, and then whether its place and its worker are free."""

    async def main():
        bench, it = Bench(), planned(**wish)
        await playtests._Reports(bench, "ann", it)({"type": "http"}, asyncio.Event().wait, send)
        async with bench.playtest("ann", it.plan):
            assert workers(None) == []

    asyncio.run(main())


def test_the_time_limit_ends_a_run_with_what_it_has(monkeypatch):
    async def send(message):
        heard.append(message.get("body", b""))

    heard = []
    monkeypatch.setattr(limits, "PLAYTEST_SECONDS", 0.3)
    answer(send)
    last = json.loads(b"".join(heard).split(b"data: ")[-1])
    assert (last["type"], last["results"]["complete"]) == ("ended", False)


def test_a_reader_who_stops_reading_loses_the_place(monkeypatch):
    async def send(message):
        if b'"results"' in message.get("body", b""):
            await asyncio.Event().wait()

    monkeypatch.setattr(limits, "PLAYTEST_SECONDS", 1.0)
    monkeypatch.setattr(playtests, "GRACE_SECONDS", 0.0)
    answer(send)
