"""The `spaceport` command. A ValueError or OSError from a command is the user's to mend."""

import os
import re
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import Annotated, Final

import typer

from spaceport import registry
from spaceport.bots.loading import BotError
from spaceport.cli.compare import compare
from spaceport.cli.join import join
from spaceport.cli.printing import set_encodings
from spaceport.cli.puzzles import puzzles
from spaceport.cli.replay import replay
from spaceport.cli.review import review
from spaceport.cli.serve import backup, serve
from spaceport.cli.simulate import simulate

BAD_INPUT: Final = 2
OWN_FLAGS: Final = ("--help", "-h", "--version")
_PASSWORDS: Final = (r"(password *= *)\S+", r"(\w\w:/+[^:/\s]*:)[^@]*(?:@\S*)?(?=@)")


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"spaceport {version('spaceport-games')} ({registry.build()})")
        raise typer.Exit


def _spaceport(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Play and study board games. Without a command, it serves."""


def make_app() -> typer.Typer:
    app = typer.Typer(
        add_completion=False,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"]},
        callback=_spaceport,
    )
    for hosting in (serve, backup):
        app.command(context_settings={"auto_envvar_prefix": "SPACEPORT"})(hosting)
    for command in (join, simulate, compare, replay, review, puzzles):
        app.command()(command)
    for commands in registry.parts("commands"):
        app.add_typer(commands)
    return app


def main(arguments: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in OWN_FLAGS):
        words.insert(0, "serve")
    set_encodings()
    try:
        status = make_app()(words, prog_name="spaceport", standalone_mode=False) or 0
        sys.stdout.flush()
    except BrokenPipeError:  # As into `head`. Python would complain as it flushed again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (typer.TyperException, ValueError, OSError) as error:
        if isinstance(error, BotError):
            print(error.trace, end="", file=sys.stderr)
        print("spaceport:", *_without_passwords(_cause(error)).split(), file=sys.stderr)
        return BAD_INPUT
    return status


def _without_passwords(text: str) -> str:
    """A database's URL that was typed in the wrong place is quoted back."""
    for pattern in _PASSWORDS:
        text = re.sub(pattern, r"\1***", text)
    return text


def _cause(error: Exception) -> str:
    if isinstance(error, typer.TyperException):
        return error.format_message()
    if isinstance(error, OSError) and error.filename:
        return f"Cannot use {error.filename}: {error.strerror}."
    return str(error)
