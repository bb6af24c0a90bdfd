import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import DESKTOP, INSECURE_HOST, PHONE, launch, new_page
from tests.servers import Server

expect.set_options(timeout=90_000)

# Without a graphics card, drawing the art is much of a test's work, and no test looks at it. What catches a
# touch is still laid out and hit.
UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`.stage > svg, img { opacity: 0 } .stage use { display: none }
    body { background-image: none }`);
  document.adoptedStyleSheets = [sheet];
}"""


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
    """One that a test may kill, or open to the network."""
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
        pages[-1].add_init_script(UNPAINTED)
        return pages[-1]

    yield device
    for page in pages:
        page.context.close()


@pytest.fixture(scope="module")
def _kept(browser):
    errors = []
    pages = [new_page(browser, size, errors) for size in (DESKTOP, PHONE)]
    for page in pages:
        page.add_init_script(UNPAINTED)
    yield pages, errors
    for page in pages:
        page.context.close()


@pytest.fixture
def regulars(_kept):
    """A desk and a phone that last a whole module, for tests that need no fresh ones: they start sooner."""
    pages, errors = _kept
    errors.clear()
    yield pages
    assert errors == []
