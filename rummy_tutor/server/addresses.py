"""The addresses at which other devices can reach a server on this computer."""

import ipaddress
import re
import socket
from urllib.parse import urlsplit

import psutil

from rummy_tutor.engine.errors import RummyError
from rummy_tutor.server.plan import LOOPBACK

EVERY_NETWORK = "0.0.0.0"
# Adapters of containers, virtual machines and VPNs, which a classroom's phones cannot reach.
_VIRTUAL = re.compile(r"(?i)docker|br-|bridge|veth|vir|vm|vbox|u?tun|tap|wg|tailscale")


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")


def reachable_urls(host: str, port: int) -> list[str]:
    """The likeliest first. With no network at all, the one that this computer can use."""
    hosts = (own_addresses() or [LOOPBACK]) if host in (EVERY_NETWORK, "::", "") else [host]
    return [f"http://{f'[{name}]' if ':' in name else name}:{port}/" for name in hosts]


def own_addresses() -> list[str]:
    running = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (bool(_VIRTUAL.match(adapter)), not address.is_private, str(address))
        for adapter, entries in psutil.net_if_addrs().items()
        for entry in entries
        if adapter in running and entry.family == socket.AF_INET
        if not (address := ipaddress.ip_address(entry.address)).is_loopback
        if not address.is_link_local
    ]
    return [address for *_, address in sorted(found)]


def public_url(typed: str) -> str:
    """A proxy's address, checked and with its closing slash."""
    try:
        parts = urlsplit(typed.strip())
    except ValueError:
        parts = urlsplit("")
    if parts.scheme not in ("http", "https") or not parts.hostname or parts.path.strip("/"):
        raise RummyError(
            f"“{typed}” will not do for --url. Give a whole address with no path after the "
            "name, such as https://rummy.school.example"
        )
    return f"{parts.scheme}://{parts.netloc}/"
