"""`python -m support.with_networks` is `spaceport` as on a laptop with several networks.

Whatever `--host` says, it listens on loopback only.
"""

import sys

import ifaddr


def adapters(**addresses):
    return [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
        for name, address in addresses.items()
    ]


if __name__ == "__main__":
    from spaceport.cli import main
    from spaceport.server import host

    listen, addresses = host._listen, host._addresses
    host._listen = lambda _, port: listen("127.0.0.1", port)
    host._addresses = lambda _, port: addresses("0.0.0.0", port)
    ifaddr.get_adapters = lambda: adapters(
        vboxnet0="192.168.56.1", eth0="192.168.1.7", wlan0="10.0.0.23"
    )
    sys.exit(main())
