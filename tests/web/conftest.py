import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import DESKTOP, INSECURE_HOST, launch, new_page
from tests.servers import Server

expect.set_options(timeout=90_000)


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("web") / "games.db", "--allow-host", INSECURE_HOST) as running:
        yield running


@pytest.fixture
def own_server(tmp_path):
    """One that a test may kill, or must find empty."""
    with Server(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
def errors():
    """Every console error of the test's devices. A test that causes one on purpose takes it out."""
    found = []
    yield found
    assert found == []


@pytest.fixture
def device(browser, errors):
    pages = []

    def device(size=DESKTOP, **settings):
        pages.append(new_page(browser, size, errors, **settings))
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()
