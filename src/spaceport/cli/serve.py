"""spaceport serve, and spaceport backup"""

import logging
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="A file, sqlite:///FILE or postgresql://...",
        show_default="data folder",
    ),
]


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: Database = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel.")
    ] = None,
    max_tables: Annotated[
        int | None, typer.Option(min=1, help="The most tables to store.", show_default="100,000")
    ] = None,
    compress: Annotated[
        bool, typer.Option(help="Send less to each player, at a cost in CPU time and memory.")
    ] = True,
    metrics: Annotated[bool, typer.Option("--metrics", help="Serve Prometheus /metrics.")] = False,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no page.")] = False,
) -> None:
    """Host tables and open the page."""
    from spaceport.server.api.links import print_qr_code
    from spaceport.server.host import Host

    server = Host(host, port, database, public_url, metrics, max_tables)
    own_link = f"{server.url}#host={server.key}"
    print(f"Spaceport is at {server.url}")
    print(f"Your own link, which also finds your saved games: {own_link}")
    if server.shared_url:
        print(f"Friends can open {server.shared_url}/ or scan this:")
        print_qr_code(f"{server.shared_url}/")
    print(f"Games are saved in {server.database}. Ctrl-C stops the server.", flush=True)
    logging.basicConfig(format="%(asctime)s %(message)s")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run(compress)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")],
    database: Database = None,
) -> None:
    """Copy the saved games, even while a server is running."""
    from spaceport.server.storage.database import back_up

    back_up(database, file)
    print(f"Copied to {file}. To play on from it: spaceport serve --database {file}")
