import os
import re
import subprocess
import sys
from typing import get_args

from fabletop.hall.commands import AnyCommand
from fabletop.server.replies import STATUS
from tests.servers import ROOT

PROTOCOL = (ROOT / "docs" / "protocol.md").read_text(encoding="utf-8")


def test_the_script_plays_a_whole_game(server):
    script = re.search(r"```python\n(.*?)```", PROTOCOL, re.S)[1]
    command, env = [sys.executable, "-c", script, server.url], {**os.environ, "no_proxy": "*"}
    assert re.search(r" (won|lost): ", subprocess.check_output(command, env=env, text=True))


def test_every_command_and_refusal_is_described():
    commands = [get_args(it.model_fields["type"].annotation)[0] for it in get_args(AnyCommand)]
    assert [word for word in (*commands, *STATUS) if f"`{word}`" not in PROTOCOL] == []
