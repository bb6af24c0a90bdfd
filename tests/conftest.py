import gc
from pathlib import Path

import pytest

from fabletop import registry
from fabletop.lab import worker

TOYS = ("tests.toys.quickdraw", "tests.toys.riddle")

for toy in TOYS:
    registry.register(toy)

# Collecting at the usual rate walks SciPy's and Numba's many objects again and again, and finds little.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture(scope="session")
def reference():
    """The folder of outside answers, which a plain clone does not have."""
    folder = Path(__file__).parents[2] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("../shared/reference is not beside this checkout")
    return folder


class Here:
    """A crew of this process alone, which saves starting one for every test."""

    size = 1

    def submit(self, packed, trials):
        return worker.play_batch(packed, trials)

    def wait(self, future, seconds):
        return future

    def close(self):
        pass


@pytest.fixture
def here(monkeypatch):
    for module in ("fabletop.lab.crews", "fabletop.cli.playtest_run"):
        monkeypatch.setattr(f"{module}.hire", lambda workers, cluster: Here())
