import re
from xml.etree import ElementTree

import pytest
from IPython.core.formatters import DisplayFormatter

import fabletop


def shown(thing):
    return DisplayFormatter().format(thing)[0]


def without_ids(picture):
    return re.sub(r"f[0-9a-f]{8}-", "", picture)


@pytest.mark.parametrize("entry", fabletop.catalogue(), ids=lambda entry: entry.name)
def test_a_state_is_shown_as_a_spectator_sees_it(entry):
    state = fabletop.load(entry.name).start(1)
    other = state.game.imagine(state.view(None), seed=2)
    one, two = shown(state), shown(other)
    assert one["text/plain"] == two["text/plain"] == str(state) == str(state.view(None))
    if "image/svg+xml" in one:
        assert without_ids(one["image/svg+xml"]) == without_ids(two["image/svg+xml"])
    assert ("image/svg+xml" in one) == entry.has("scene")


@pytest.mark.parametrize("name", ["corners", "wizard-chess", "drazaniy"])
def test_pictures_on_one_page_share_no_id_and_each_is_whole(name):
    view = fabletop.load(name).start(1).view(0)
    pictures = [shown(view)["image/svg+xml"] for _ in range(2)]
    first, second = ({it.get("id") for it in ElementTree.fromstring(svg).iter()} - {None} for svg in pictures)
    assert first and not first & second
    assert set(re.findall(r'(?:href="#|url\(#)([\w-]+)', pictures[0])) <= first


def test_a_view_shows_its_own_hand():
    state = fabletop.load("corners").start(1)
    assert "Your hand: " in shown(state.view(0))["text/plain"] == str(state.view(0))
    assert "Your hand" not in str(state)
    assert repr(state.view(0)) == "<View of corners, seat=0>"


def test_users_words_stay_words():
    bundle = shown(fabletop.load("pairs", players=2).start(1).end("\x1b[2J<b>url(#x)"))
    assert bundle["text/plain"].endswith("A draw: [2J<b>url(#x).")
    assert "[2J<b>url(#x)" in "".join(ElementTree.fromstring(bundle["image/svg+xml"]).itertext())
