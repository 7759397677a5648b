"""What the page may know of a game before one is played."""

from collections.abc import Mapping
from importlib import resources
from typing import Any

from spaceport import bots, registry
from spaceport.core.game import GameSpec
from spaceport.core.options import Option, Options
from spaceport.server.messages import CharacterInfo, ChoiceInfo, GameInfo, OptionInfo, ReferencePage
from spaceport.server.refusals import refusing
from spaceport.server.tables.opponents import Opponents


def find_spec(name: str) -> GameSpec:
    with refusing(404):
        return registry.spec(name)


def read_options(spec: GameSpec, given: Mapping[str, Any]) -> Options:
    with refusing():
        return spec.read_options(given)


def option_info(option: Option) -> OptionInfo:
    return OptionInfo(
        option.name,
        option.label,
        [ChoiceInfo(choice.value, choice.label, choice.note) for choice in option.choices],
        option.default if isinstance(option.default, str) else list(option.default),
    )


def describe(spec: GameSpec, opponents: Opponents) -> GameInfo:
    options = [option_info(option) for option in spec.options]
    everyone = bots.characters(spec.name).items()
    characters = [CharacterInfo(each, who.name, who.description) for each, who in everyone]
    offered = opponents.listed(spec.name)
    return GameInfo(spec.name, spec.title, list(spec.seats), options, offered, characters)


def reference(spec: GameSpec) -> list[ReferencePage]:
    """The game's Markdown pages, the rules first."""
    package = registry.part(spec.name, "reference")
    pages = []
    for file in resources.files(package).iterdir() if package else ():
        if file.name.endswith(".md"):
            name, text = file.name.removesuffix(".md"), file.read_text(encoding="utf-8")
            title = next((line[2:] for line in text.splitlines() if line.startswith("# ")), name)
            pages.append(ReferencePage(name, title, text))
    return sorted(pages, key=lambda page: (page.name != "rules", page.name))
