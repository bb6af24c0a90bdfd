from pathlib import Path

import pytest

from fabletop import registry

TOYS = ("tests.toys.quickdraw", "tests.toys.riddle")

for toy in TOYS:
    registry.register(toy)


@pytest.fixture(scope="session")
def reference():
    """The folder of outside answers, which a plain clone does not have."""
    folder = Path(__file__).parents[2] / "shared" / "reference"
    if not folder.is_dir():
        pytest.skip("../shared/reference is not beside this checkout")
    return folder
