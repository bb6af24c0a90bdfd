"""Starting the server, and opening it to others. The "local network" here is 127.0.0.2."""

import json
import socket
import subprocess
import sys

import httpx
import psutil
import pytest

from fabletop import FabletopError
from fabletop.cli.serve import serve
from fabletop.server.addresses import likeliest
from tests.server.clients import ME, OPEN


def listening(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return sorted(it.laddr.ip for it in connections if it.status == psutil.CONN_LISTEN)


def test_the_host_opens_the_local_network_once_and_for_later_starts(launch, visit):
    server = launch()
    host, guest = visit(server, "localhost"), visit(server)
    private, table = host.open("tally"), host.open("tally", ME, OPEN)
    line = host.socket(table)
    assert (host.get("network"), listening(server)) == ({"open": False, "can_open": True}, ["127.0.0.1"])
    assert guest.post("network") == {"open": True, "can_open": False}
    assert listening(server) == ["127.0.0.1"]

    assert host.post("network")["open"]
    outside = f"http://127.0.0.2:{server.port}"
    line.until("room", lambda room: room["link"] == f"{outside}/t/{table}")
    server.restart()
    with httpx.Client(base_url=f"{outside}/api/v1", trust_env=False, timeout=120) as phone:
        assert phone.get(f"tables/{table}").json()["room"]["host"] is False
        assert phone.get(f"tables/{private}").status_code == 404
        assert phone.get("tables").json()["tables"] == []
        assert phone.delete("network").status_code == 403

    assert host.request("DELETE", "network").json()["open"] is False
    assert listening(server) == ["127.0.0.1"]
    assert listening(server.restart()) == ["127.0.0.1"]


def test_behind_a_proxy_nobody_is_the_owner(launch, visit, tmp_path):
    server = launch(tmp_path / "games.db", "--public-url", "https://Games.test/")
    one, other = visit(server, "localhost"), visit(server, "localhost")
    table = one.open("tally")
    assert one.room(table)["link"] == f"https://games.test/t/{table}"
    assert other.request("GET", f"tables/{table}").status_code == 404
    assert other.get("network") == {"open": True, "can_open": False}
    proxied = {"Host": "games.test", "Origin": "https://games.test"}
    assert httpx.get(server.url, headers=proxied, trust_env=False).headers["set-cookie"].endswith("; Secure")
    assert server.stop() == 0
    assert [json.loads(line)["event"] for line in server.log.splitlines()] == ["started", "table_opened"]


def test_the_shelf_needs_no_rules(launch, visit):
    server = launch()
    client = visit(server)
    for game in client.get("games"):
        assert client.request("GET", f"games/{game['name']}/cover.svg").status_code == 200
    assert not [it for it in psutil.Process(server.process.pid).memory_maps() if "llvmlite" in it.path]


def test_a_port_in_use_stops_serve_with_one_line_but_not_fabletop(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port, database = taken.getsockname()[1], str(tmp_path / "games.db")
        with pytest.raises(FabletopError, match=f"Port {port} is in use"):
            serve(port=port, database=database)
        script = f"from fabletop.cli.serve import serve_here; serve_here({port}, {database!r}, True)"
        with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE, text=True) as process:
            try:
                url = process.stdout.readline().split()[-1]
                assert not url.endswith(f":{port}")
                assert httpx.get(f"{url}/healthz", trust_env=False, timeout=120).json()["ok"]
            finally:
                process.kill()


@pytest.mark.parametrize(
    ("interfaces", "routed", "best"),
    [
        ([("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "10.0.0.5")], set(), "10.0.0.5"),
        ([("tun0", "10.8.0.2"), ("en0", "192.168.1.7")], {"tun0"}, "192.168.1.7"),
        ([("eth0", "10.0.0.5"), ("eth1", "192.168.9.1")], {"eth0"}, "10.0.0.5"),
        ([("vEthernet (WSL)", "192.168.80.1"), ("Wi-Fi", "172.20.10.2")], set(), "172.20.10.2"),
        ([("lo", "127.0.0.1"), ("eth0", "169.254.3.3")], set(), None),
    ],
)
def test_the_address_for_phones_is_the_real_networks(interfaces, routed, best):
    assert likeliest(interfaces, routed) == best
