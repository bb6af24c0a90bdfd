"""The disk cache, tried from fresh processes as a user's would be."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from fabletop.kit.bits import bit
from fabletop.kit.kernels import kernel
from tests.toys import heaps

FILES = {
    "figures.py": "BONUS = 1\nTABLE = __import__('numpy').array([10, 20])\n",
    "small.py": """
from fabletop.kit.kernels import helper

@helper
def doubled(number):
    return 2 * number
""",
    "big.py": """
import figures
from figures import BONUS
from small import doubled
from fabletop.kit.kernels import kernel

@kernel
def answer(number):
    return doubled(number) + BONUS + figures.TABLE[1]
""",
}
ASK = "from big import answer; print([answer(100), sum(answer.stats.cache_hits.values())])"
SEARCH = """
import random
from fabletop.bots.alphabeta import Search
from tests.toys import heaps
engine, start = heaps.start(10)
search = Search(heaps, heaps)
code = search.think(engine, start, random.Random(0)).code
print([code, engine.perft(start, 3), sum(search._tree.advance.stats.cache_misses.values())])
"""


@pytest.fixture
def project(tmp_path):
    folder = tmp_path / "project"
    folder.mkdir()
    for name, text in FILES.items():
        (folder / name).write_text(text)
    return folder


def launch(folder, cache, code=ASK):
    env = {**os.environ, "FABLETOP_CACHE": str(cache), "PYTHONDONTWRITEBYTECODE": "1"}
    return subprocess.Popen([sys.executable, "-c", code], cwd=folder, env=env, stdout=subprocess.PIPE)


def heard(process):
    printed = process.communicate()[0]
    assert process.returncode == 0
    return json.loads(printed)


def test_processes_that_compile_at_once_leave_a_sound_cache_and_nothing_beside_the_source(project, tmp_path):
    racers = [launch(project, tmp_path) for _ in range(3)]
    assert [heard(racer)[0] for racer in racers] == [221] * 3
    assert heard(launch(project, tmp_path)) == [221, 1]
    assert sorted(file.name for file in project.iterdir()) == sorted(FILES)
    assert [file.suffix for file in (tmp_path / "kernels").iterdir()] == [".bin"] * 2


def test_editing_any_module_that_a_kernel_uses_compiles_it_again(project, tmp_path):
    assert heard(launch(project, tmp_path)) == [221, 0]
    edits = [
        ("small.py", "2 *", "3 *", 321),
        ("figures.py", "= 1", "= 5", 325),
        ("figures.py", "20", "40", 345),
    ]
    for name, old, new, answer in edits:
        (project / name).write_text((project / name).read_text().replace(old, new))
        assert heard(launch(project, tmp_path)) == [answer, 0]


def test_a_damaged_cache_or_one_that_cannot_be_written_only_costs_a_compile(project, tmp_path):
    heard(launch(project, tmp_path))
    for file in (tmp_path / "kernels").iterdir():
        file.write_bytes(file.read_bytes()[:-100])
    assert heard(launch(project, tmp_path)) == [221, 0]
    assert heard(launch(project, project / "big.py" / "under a file")) == [221, 0]


def test_search_and_perft_run_in_a_second_process_on_the_warm_cache(tmp_path):
    root = Path(__file__).parents[2]
    assert heard(launch(root, tmp_path, SEARCH)) == [2, 27, 1]
    assert heard(launch(root, tmp_path, SEARCH)) == [2, 27, 0]


def test_the_catalogue_imports_no_numba_and_loading_a_game_compiles_nothing(tmp_path):
    code = """
import sys, fabletop
compiled = [entry for entry in fabletop.catalogue() if entry.compiled]
early = "numba" in sys.modules
print([int(early), len([fabletop.load(entry.name).strategy for entry in compiled])])
"""
    early, games = heard(launch(tmp_path, tmp_path, code))
    assert not early and games
    assert not (tmp_path / "kernels").exists()


def test_an_overrun_is_an_error():
    _, start = heaps.start(10)
    with pytest.raises(IndexError):
        heaps.legal(start.board, np.empty(2, np.int32))


def test_a_helper_called_from_python_says_what_to_do():
    with pytest.raises(TypeError, match="make it a kernel"):
        bit(3)


@kernel
def mover(board):
    return board.mover


def test_a_kernel_may_share_its_name_with_a_field():
    assert mover(np.zeros(1, heaps.BOARD)[0]) == 0
