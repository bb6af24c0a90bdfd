import re
from pathlib import Path

import pytest

from fabletop.registry import read_upload

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", (ROOT / page).read_text(), re.M | re.S)


@pytest.mark.parametrize(
    "code",
    blocks("README.md", "python") + blocks("docs/python.md", "python"),
    ids=lambda code: code.split("\n")[2][:30],
)
def test_the_examples_run(code, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    exec(code, {})
    assert capsys.readouterr().out or list(tmp_path.iterdir())


def test_the_example_record_reads():
    (record,) = read_upload(blocks("docs/records.md", "json")[0].encode())
    assert record.final.outcome.winners == (0,)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^):#]+)[)#]", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []
