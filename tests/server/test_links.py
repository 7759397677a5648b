import re
from types import SimpleNamespace

import ifaddr
import pytest
import segno

from spaceport.server.api import links


def test_a_server_on_loopback_has_no_address_to_share_and_no_metrics(toy_server):
    assert toy_server.http.get("/api/server").json() == {"url": None}
    assert toy_server.http.get("/metrics").status_code == 404


def test_the_flags_give_a_public_url_with_its_qr_code_metrics_and_compression(start_server):
    flags = ["--public-url", "https://Games.example:443/", "--metrics", "--compress"]
    server = start_server("support.with_toy", flags=flags)
    table = server.create("toy", ["human"])

    with table.socket(0, origin="https://games.example") as socket:
        socket.ask("move", seat=0, move="add")
        shown = server.http.get("/metrics").text.splitlines()
        assert socket.connection.protocol.extensions

    assert server.http.get("/api/server").json() == {"url": "https://games.example"}
    assert "https://games.example/" in server.process.stdout.readline()
    assert "█" in server.process.stdout.readline()
    counts = {"spaceport_sockets 1.0", "spaceport_tables 1.0", "spaceport_move_seconds_count 1.0"}
    assert counts <= set(shown)


@pytest.mark.parametrize(
    "url", ["", "games.example", "ftp://a.example", "https://a.example/play", "http://a:99999"]
)
def test_a_public_url_is_a_scheme_and_a_host(url):
    with pytest.raises(ValueError, match="with no path"):
        links.read_public_url(url)


def test_the_lan_address_is_a_real_interfaces(monkeypatch):
    addresses = {"lo": "127.0.0.1", "docker0": "192.168.0.1", "usb": "169.254.0.9"}

    def adapters():
        return [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in addresses.items()
        ]

    monkeypatch.setattr(ifaddr, "get_adapters", adapters)
    addresses["eth0"] = "10.1.1.5"
    assert links.lan_address() == "10.1.1.5"
    addresses["wlan0"] = "192.168.1.7"
    assert links.lan_address() == "192.168.1.7"
    assert links.lan_address(6) is None


def test_a_qr_codes_path_covers_its_dark_modules_inside_a_quiet_zone(toy_server):
    link = "http://192.168.1.7:8000/table/0123456789abcdef#invite=" + "a" * 32
    code = toy_server.http.post("/api/qr", json={"text": link}).json()

    runs = [map(int, run) for run in re.findall(r"M(\d+) (\d+)h(\d+)v1h-\3z", code["path"])]
    drawn = {(x + step, y) for x, y, length in runs for step in range(length)}
    rows = list(segno.make_qr(link).matrix_iter(border=4))
    assert code["size"] == len(rows)
    assert drawn == {(x, y) for y, row in enumerate(rows) for x, dark in enumerate(row) if dark}
