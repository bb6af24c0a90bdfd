import subprocess
import sys

import pytest

import fabletop
from fabletop import registry
from fabletop.core import FileText, Options
from tests.toys.riddle.rules import Riddle


def python(code):
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done


def test_the_catalogue_imports_no_rules_and_no_numba():
    heavy = "[name for name in sys.modules if name.startswith(('numba', 'numpy', 'fabletop.games.'))]"
    assert python(f"import sys, fabletop; fabletop.catalogue(); print({heavy})").stdout == "[]\n"


def test_a_name_is_found_in_any_case_and_a_near_one_is_offered():
    assert fabletop.load(" Quick-Draw ").name == "quickdraw"
    with pytest.raises(fabletop.UnknownGame, match="Did you mean 'cyvasse'"):
        fabletop.load("cyvase")


def test_only_load_opens_a_file_that_an_option_names(tmp_path, monkeypatch):
    class WithWords(Options):
        words: FileText = None

    monkeypatch.setattr(Riddle, "options_type", WithWords)
    file = tmp_path / "words.txt"
    file.write_text("épée\r\nmace\r\n", encoding="utf-16", newline="")
    for given in (file, str(file), "épée\nmace\n"):
        assert fabletop.load("riddle", words=given).options.words == "épée\nmace\n"
    assert registry.build(registry.find("riddle"), {"words": str(file)}).options.words == str(file)
    with pytest.raises(fabletop.BadOption, match=r"option words: absent\.txt: The file cannot be opened"):
        fabletop.load("riddle", words="absent.txt")
