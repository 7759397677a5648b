"""spaceport join"""

from typing import Annotated

import typer


def join(
    invitation: Annotated[
        str, typer.Argument(metavar="INVITATION", help="The table's invitation link, in quotes.")
    ],
    bot: Annotated[str, typer.Option(metavar="MODULE:CLASS", help="Your bot, or a level.")],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="its class's")
    ] = None,
) -> None:
    """Seat a bot at a friend's table, and play the game to its end."""
    from spaceport.server.guest_bot import GuestBot

    guest = GuestBot(invitation, bot, lambda news: print(news, flush=True))
    guest.sit_down(name)
    guest.play()
