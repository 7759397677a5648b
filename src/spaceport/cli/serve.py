"""spaceport serve"""

import logging
import threading
import webbrowser
from contextlib import suppress
from typing import Annotated

import typer


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; 0.0.0.0 lets your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    database: Annotated[
        str | None,
        typer.Option(metavar="URL", help="A file or sqlite:///FILE.", show_default="data folder"),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no page.")] = False,
) -> None:
    """Host tables and open the page."""
    from spaceport.server.hosting import Host

    server = Host(host, port, database)
    own_link = f"{server.url}#host={server.key}"
    print(f"Spaceport is at {server.url}")
    print(f"Your own link, which also finds your saved games: {own_link}")
    print(f"Games are saved in {server.database}. Ctrl-C stops the server.", flush=True)
    logging.basicConfig(format="%(asctime)s %(message)s")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run()
