"""This computer's address on the local network, found without sending anything."""

import os
import re
import socket
from ipaddress import ip_address
from pathlib import Path

_VIRTUAL = re.compile(r"docker|br-|bridge|veth|virbr|vmnet|vbox|virtualbox|u?tun|tap|wg|tailscale|zt", re.I)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host == "localhost"


def is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def origin(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def local_address() -> str | None:
    if chosen := os.environ.get("FABLETOP_LAN_ADDRESS"):
        return chosen
    import psutil

    up = {name for name, status in psutil.net_if_stats().items() if status.isup}
    interfaces = [
        (name, it.address)
        for name, addresses in psutil.net_if_addrs().items()
        for it in addresses
        if name in up and it.family == socket.AF_INET
    ]
    return likeliest(interfaces, _default_routes())


def likeliest(interfaces: list[tuple[str, str]], routed: set[str]) -> str | None:
    """The one that phones in the same house can reach. A public address is never chosen unasked."""
    ranked = [
        (not _VIRTUAL.match(name), name in routed, address.startswith("192.168."), address)
        for name, address in interfaces
        if not (ip_address(address).is_global or ip_address(address).is_link_local or is_loopback(address))
    ]
    return max(ranked)[-1] if ranked else None


def _default_routes() -> set[str]:
    try:
        rows = [line.split() for line in Path("/proc/net/route").read_text().splitlines()[1:]]
    except OSError:
        return set()
    return {row[0] for row in rows if row[1:2] == ["00000000"]}
