"""spaceport serve, and spaceport backup"""

import logging
import sys
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from spaceport.bots.loading import ExternalBot, is_external, load_bot
from spaceport.cli.files import INCOMPLETE, read_file
from spaceport.core.errors import quoted

if TYPE_CHECKING:
    from spaceport.server.host import Host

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
    share: Annotated[
        bool, typer.Option("--share", help="Get an HTTPS address from a tunnel, for members only.")
    ] = False,
    tunnel: Annotated[
        str | None,
        typer.Option(
            metavar="PROGRAM",
            help="For --share: tailscale or cloudflared.",
            show_default="the first installed",
        ),
    ] = None,
    public_url: Annotated[
        str | None, typer.Option(metavar="URL", help="The address of your proxy or tunnel.")
    ] = None,
    invite_address: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="This machine's address in invitations.",
            show_default="the likeliest",
        ),
    ] = None,
    mail: Annotated[
        str | None, typer.Option(metavar="URL", help="The mail server for alerts, as mailtos://...")
    ] = None,
    chat: Annotated[
        str | None, typer.Option(metavar="URL", help="The chat channel for alerts: a webhook.")
    ] = None,
    push_service: Annotated[
        str | None, typer.Option(metavar="URL", help="A push service beside the browsers' own.")
    ] = None,
    members_only: Annotated[
        bool, typer.Option("--members-only", help="Let a newcomer in only by invitation.")
    ] = False,
    backups: Annotated[
        int, typer.Option(min=0, help="How many daily copies of a SQLite file to keep.")
    ] = 7,
    box: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A box file, for tables that name none.")
    ] = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(metavar="MODULE:CLASS", help="Offer a bot of your own. It may be repeated."),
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
    from spaceport.server.club.alerts.delivery import read_services
    from spaceport.server.host import Flags, Host
    from spaceport.server.storage.files import AlreadyServed
    from spaceport.server.tunnel import find_program

    if tunnel and not share:
        raise ValueError("--tunnel goes with --share.")
    flags = Flags(
        host,
        port,
        database,
        public_url,
        invite_address,
        find_program(tunnel) if share else None,
        members_only,
        read_services(mail, chat, push_service),
        backups,
        max_tables,
        metrics,
        read_file(box, _boxes) if box else None,
        _own_bots(bot or []),
    )
    try:
        server = Host(flags)
    except AlreadyServed as served:
        if no_browser or share or not served.url:
            raise
        print(f"Spaceport is already running at {served.url}, so its page is opening.")
        print("To change its flags, stop it first. A second server needs its own --database.")
        webbrowser.open(served.url)
        return
    own_link = f"{server.url}#host={server.key}"
    _greet(server, own_link)
    logging.basicConfig(format="%(asctime)s %(message)s")
    if not no_browser:
        threading.Thread(target=webbrowser.open, args=[own_link], daemon=True).start()
    with suppress(KeyboardInterrupt):
        server.run(compress)


def _boxes(text: str) -> dict[str, str]:
    """By game."""
    from spaceport import registry
    from spaceport.server.tables.boxes import takes_box, tidied

    return {game: tidied(game, text) for game in registry.names() if takes_box(game)}


def _own_bots(names: list[str]) -> dict[str, list[str]]:
    """By game. Each is made once now, so that a mistake shows before anyone sits down."""
    from spaceport import registry

    found: dict[str, list[str]] = {game: [] for game in registry.names()}
    for name in dict.fromkeys(names):
        if not is_external(name):
            raise ValueError(f"--bot takes a module and a class, as mine:Bot, not {quoted(name)}.")
        plays = getattr(type(cast(ExternalBot, load_bot("", name)).bot), "plays", "")
        for game in [registry.spec(plays).name] if plays else found:
            found[game].append(name)
    return found


def _greet(server: "Host", own_link: str) -> None:
    from spaceport.server.api.links import print_qr_code

    print(f"Spaceport is at {server.url}")
    print(f"Your own link, which also finds your saved games: {own_link}")
    if server.public_url:
        print(f"Your own link on another device: {server.public_url}/#host={server.key}")
    if server.shared_url and server.members_only:
        print(f"Members play at {server.shared_url}/. Invite them from the host's page.")
    elif server.shared_url:
        print(f"Friends can open {server.shared_url}/ or scan this:")
        print_qr_code(f"{server.shared_url}/")
    if server.tunnel and not server.tunnel.lasting:
        print("That address changes at each start. For a lasting one, use Tailscale.")
    if others := [f"{each.url}/ ({each.interface})" for each in server.addresses[1:]]:
        print(f"If they cannot, try {' or '.join(others)}, and choose it with --invite-address.")
    print(f"Games are saved in {server.database}. Ctrl-C stops the server.", flush=True)


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make.")],
    database: Database = None,
) -> None:
    """Copy the saved games, even while a server is running."""
    from spaceport.server.storage.backups import back_up

    losses = back_up(database, file)
    print(f"Copied to {file}. To play on from it: spaceport serve --database {file}")
    if losses:
        print("spaceport:", *losses, file=sys.stderr)
        raise typer.Exit(INCOMPLETE)
