"""An installed Fabletop has all of its files, and serves and plays from outside the checkout."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import httpx
import pytest

ROOT = Path(__file__).parents[1]
UV = os.environ.get("UV") or shutil.which("uv") or shutil.which("uv", path=ROOT / ".tools/bin")


def run(*command, **settings):
    done = subprocess.run([str(word) for word in command], capture_output=True, text=True, **settings)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    run(UV, "build", "--quiet", "--wheel", "--out-dir", folder, ROOT)
    return next(folder.glob("*.whl"))


def git_url(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.skipif(UV is None, reason="uv is not installed")
@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_installed_copy_serves_the_client_and_plays(source, tmp_path):
    site = tmp_path / "site"
    run(
        UV,
        "pip",
        "install",
        "--quiet",
        "--python",
        sys.executable,
        "--no-deps",
        "--target",
        site,
        source(tmp_path),
    )
    # With -S no .pth file is read, so the dependencies are found and the checkout is not.
    python = [sys.executable, "-S"]
    outside = {
        "cwd": tmp_path,
        "env": os.environ | {"PYTHONPATH": f"{site}{os.pathsep}{sysconfig.get_path('purelib')}"},
    }
    assert run(*python, "-c", "import fabletop; print(fabletop.__file__)", **outside).startswith(str(site))
    assert "[book]" in run(*python, "-m", "fabletop", "rules", "pairs", **outside)

    serve = [*python, "-m", "fabletop", "serve", "--no-browser", "--port", "0", "--database", "games.db"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **outside) as server:
        try:
            url = re.search(r"http://\S+:\d+", server.stdout.readline())[0]
            with httpx.Client(base_url=url, timeout=60, trust_env=False) as client:
                for path in (
                    "/",
                    "/static/js/main.js",
                    "/api/v1/games/tak/cover.svg",
                    "/api/v1/games/tak/art.svg",
                ):
                    assert len(client.get(path).raise_for_status().text) > 200
                plan = {"game": "pairs", "seats": [{"kind": "me"}] * 2}
                table = f"/api/v1/tables/{client.post('/api/v1/tables', json=plan).json()['id']}"
                ((seat, token),) = client.get(table).json()["board"]["tokens"].items()
                move = {"type": "move", "id": "1", "seat": int(seat), "token": token, "move": "fold"}
                client.post(f"{table}/commands", json=move).raise_for_status()
                assert client.get(table).json()["board"]["revision"] == 1
        finally:
            server.kill()
