"""How other devices find this server."""

import ipaddress
import re
from contextlib import suppress
from typing import Final

import ifaddr
import segno

from spaceport.core.errors import quoted
from spaceport.server.messages import Address, QrCode
from spaceport.server.refusals import Refused

QUIET_ZONE: Final = 4
# Linux and macOS give an interface's name, and Windows its maker's description.
_VIRTUAL: Final = re.compile(
    r"^(br-|bridge|cni|docker|feth|flannel|ham|ipsec|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr"
    r"|vme?net|vnic|wg|zt)"
    r"|bluetooth|hamachi|hyper-v|loopback|parallels|tailscale|tunnel|virtual|vmware|vpn|wintun"
    r"|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_WIRELESS: Final = re.compile(r"^wl|wi-?fi|wireless|802\.11", re.IGNORECASE)
_NAME: Final = re.compile(r"[a-z][a-z0-9-]*(\.[a-z0-9-]+)*", re.IGNORECASE)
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


def read_invite_address(text: str) -> str:
    """An IP address or a machine's name, which other devices could reach."""
    with suppress(ValueError):
        address = ipaddress.ip_address(text)
        if not (address.is_loopback or address.is_unspecified):
            return str(address)
    if not _NAME.fullmatch(text) or text.lower() == "localhost":
        raise ValueError(
            f"--invite-address cannot be {quoted(text)}. Give this machine's address or name "
            "on your network, with no port, such as 192.168.1.7."
        )
    return text.lower()


def http_url(address: str, port: int) -> str:
    return f"http://[{address}]:{port}" if ":" in address else f"http://{address}:{port}"


def lan_addresses(version: int, port: int) -> list[Address]:
    """This machine's addresses, beginning with the likeliest to be on the players' network."""
    ranks: dict[tuple[str, str], tuple[bool, ...]] = {}
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            address = ipaddress.ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
            if address.version == version and not (address.is_loopback or address.is_link_local):
                names = (adapter.nice_name, each.nice_name)
                ranks[http_url(str(address), port), each.nice_name] = (
                    any(map(_VIRTUAL.search, names)),
                    # A machine is the first address only on a network that it made itself.
                    address.packed[-1] == 1,
                    not any(map(_WIRELESS.search, names)),
                    not str(address).startswith("192.168."),
                    not address.is_private,
                )
    return [Address(*found) for found in sorted(ranks, key=ranks.__getitem__)]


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
