"""Real servers and databases for tests. They listen on loopback, or on a socket in a private folder."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import uuid
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
TOYS = ("tests.toys.quickdraw", "tests.toys.riddle")
_SERVE = "import typer; from fabletop.cli.serve import serve; typer.run(serve)"


class Server:
    """`fabletop serve` in a process of its own. It keeps its port and its database through a restart.

    with Server(tmp_path / "games.db", "--allow-host", "inn.test") as server:
        ...server.url...
        server.restart()
    """

    def __init__(self, database, *arguments, port=0, pace=0, toys=TOYS, env=None):
        self.database, self.arguments, self.port = str(database), arguments, port
        self.process = None
        self._folder = Path(tempfile.mkdtemp(prefix="fabletop-server-"))
        self.env = {
            **os.environ,
            "FABLETOP_PACE": str(pace),
            "FABLETOP_LAN_ADDRESS": "127.0.0.2",
            "PYTHONPATH": os.pathsep.join([str(plug_in(self._folder, toys)), str(ROOT)]),
            **(env or {}),
        }

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def log(self):
        return (self._folder / "log").read_text()

    def start(self):
        where = ["--port", str(self.port), "--database", self.database, "--no-browser"]
        with (self._folder / "log").open("a") as log:
            command = [sys.executable, "-c", _SERVE, *where, *self.arguments]
            self.process = subprocess.Popen(
                command, env=self.env, stdout=subprocess.PIPE, stderr=log, text=True
            )
        announced = re.search(r"http://\S+:(\d+)", self.process.stdout.readline())
        assert announced, f"The server did not start:\n{self.log}"
        self.port = int(announced[1])
        return self

    def kill(self):
        """SIGKILL: no chance to tidy up."""
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()

    def stop(self):
        """As by Ctrl-C. Gives the exit status."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()
        sys.stderr.write(self.log)
        self.discard()

    def discard(self):
        shutil.rmtree(self._folder)

    def files(self):
        """The SQLite database, with its write-ahead log."""
        return Path(self.database).parent.glob(f"{Path(self.database).name}*")


def plug_in(folder, packages):
    """Make the folder, once on the path, offer these packages as games by entry point."""
    info = folder / "toys-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: toys\nVersion: 0\n")
    lines = [f"{package.rpartition('.')[2]} = {package}" for package in packages]
    (info / "entry_points.txt").write_text("\n".join(["[fabletop.games]", *lines, ""]))
    return folder


class Cluster:
    """A throw-away PostgreSQL with no TCP port."""

    def __init__(self, binaries):
        self._binaries = binaries
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self.folder = Path(tempfile.mkdtemp(prefix="fabletop-pg-"))
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run(
            "initdb", "-D", "data", "-U", "fabletop", "-A", "trust", "-E", "UTF8", "--no-sync", "--no-locale"
        )

    def start(self):
        options = f"-k {self.folder} -c listen_addresses='' -c shared_buffers=16MB"
        self._run("pg_ctl", "start", "-w", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-D", "data", "-m", "immediate")

    def new_database(self):
        name = f"games_{uuid.uuid4().hex}"
        self._run("createdb", "-h", str(self.folder), "-U", "fabletop", name)
        return f"postgresql://fabletop@/{name}?host={self.folder}"

    def _run(self, program, *arguments):
        command = [self._binaries / program, *arguments]
        done = subprocess.run(command, cwd=self.folder, user=self._user, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr


@pytest.fixture(scope="session")
def cluster():
    found = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("PostgreSQL is not in /usr/lib/postgresql")
    cluster = Cluster(found[-1].parent)
    cluster.start()
    yield cluster
    cluster.stop()
    shutil.rmtree(cluster.folder)


@pytest.fixture
def postgres(cluster):
    """The URL of an empty database."""
    return cluster.new_database()


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, tmp_path):
    """An empty database of each kind."""
    return request.getfixturevalue("postgres") if request.param == "postgres" else str(tmp_path / "games.db")
