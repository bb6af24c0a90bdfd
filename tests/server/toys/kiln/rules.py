import os
import time
from pathlib import Path

from tests.server.toys.tally.rules import Tally


class Kiln(Tally):
    def prepare(self, progress):
        fired = Path(os.environ["KILN"])
        with fired.with_suffix(".pids").open("a") as pids:
            print(os.getpid(), file=pids)
        progress(0.5)
        while not fired.exists():
            time.sleep(0.02)
