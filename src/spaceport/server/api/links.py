"""How other devices find this server."""

import ipaddress
import re
from typing import Final

import ifaddr
import segno

from spaceport.core.errors import quoted
from spaceport.server.messages import QrCode
from spaceport.server.refusals import Refused

QUIET_ZONE: Final = 4
_VIRTUAL: Final = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tap", "wg")
_ORIGIN: Final = re.compile(r"(https?)://([a-z0-9._-]+|\[[0-9a-f:.]+\])(?::([0-9]{1,5}))?/?")


def read_public_url(text: str) -> str:
    """The URL as a browser writes it in its Origin header."""
    found = _ORIGIN.fullmatch(text.strip().lower())
    if not found or int(found[3] or 0) > 65535:
        raise ValueError(
            f"--public-url cannot be {quoted(text)}. "
            "Give a scheme and a host, with no path, such as https://games.example.org."
        )
    scheme, host, port = found.groups()
    usual = port is None or int(port) == {"http": 80, "https": 443}[scheme]
    return f"{scheme}://{host}" if usual else f"{scheme}://{host}:{int(port)}"


def lan_address(version: int = 4) -> str | None:
    """This machine's likeliest address on a home network, from its list of interfaces."""
    found = []
    for adapter in ifaddr.get_adapters():
        virtual = adapter.nice_name.lower().startswith(_VIRTUAL)
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                at_home = str(address).startswith("192.168.")
                found.append((virtual, not at_home, not address.is_private, str(address)))
    return min(found)[-1] if found else None


def qr_code(text: str) -> QrCode:
    try:
        code = segno.make_qr(text)
    except ValueError:
        raise Refused(400, "This text does not fit a QR code.") from None
    rows = [bytes(row) for row in code.matrix]
    path = "".join(
        f"M{run.start() + QUIET_ZONE} {y + QUIET_ZONE}h{len(run[0])}v1h-{len(run[0])}z"
        for y, row in enumerate(rows)
        for run in re.finditer(b"\x01+", row)
    )
    return QrCode(len(rows) + 2 * QUIET_ZONE, path)


def print_qr_code(text: str) -> None:
    segno.make_qr(text).terminal(compact=True, border=2)
