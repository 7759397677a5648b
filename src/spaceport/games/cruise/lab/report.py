"""Cruise's columns in a simulation's results, and its part of the report."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final

from spaceport.core.game import Game
from spaceport.core.options import Options
from spaceport.games.cruise.components.modules import modules_in
from spaceport.games.cruise.game import SPEC
from spaceport.games.cruise.rules.names import STARTING_UPGRADE
from spaceport.games.cruise.views.catalogue import catalogue
from spaceport.lab import charts
from spaceport.lab.adapter import Row
from spaceport.lab.charts import Section
from spaceport.lab.estimates import per_game, samples
from spaceport.registry import new_game

ORDINALS: Final = ("First", "Second", "Third", "Fourth")


def columns(game: Game) -> list[Row]:
    view, figures = game.view(None), game.statistics()
    played = [event for event in game.events() if event.kind() == "CardPlayed"]
    return [
        {
            "turn_order": (seat - view["first"]) % len(view["players"]) + 1,
            "rounds": view["round"],
            **{name: values[seat] for name, values in figures.items() if seat < game.seats},
            **{f"vp_{line['id']}": line["points"][seat] for line in view["score_sheet"]},
            "cockpits": [ship["cockpit"] for ship in player["ships"]],
            "technologies": [
                area["technology"] for area in view["technologies"] if seat in area["owners"]
            ],
            "cards": [event.data()["card"] for event in played if event.seat == seat],
            **(_module_columns(game, player, seat) if "modules" in view else {}),
        }
        for seat, player in enumerate(view["players"])
    ]


def _module_columns(game: Game, player: Mapping[str, Any], seat: int) -> Row:
    own = [event for event in game.events() if event.seat == seat]

    def told(kind: str, key: str) -> list[str]:
        return [event.data()[key] for event in own if event.kind() == kind]

    return {
        "segments": [segment for ship in player["ships"] for segment in ship["segments"]],
        "tokens": told("TokenFlipped", "token"),
        "starting_upgrades": told("StartingUpgradeChosen", "starting_upgrade"),
    }


def seats_differ(options: Options) -> bool:
    return options["first"] != "random"


def sections(rows: Iterable[Row], options: Options) -> Iterator[Section]:
    def seats() -> Iterator[Row]:
        return (row for row in rows if "turns" in row)  # Rachel plays by other rules.

    par = samples(("all", row["win"]) for row in seats())["all"].mean

    def with_winning(column: str, names: Mapping[str, str]) -> str:
        held = ((key, row["win"]) for row in seats() for key in sorted(set(row[column])))
        ranked = sorted(samples(held).items(), key=lambda pair: -pair[1].mean)
        return charts.rates({names[key]: sample for key, sample in ranked}, par)

    order = samples((row["turn_order"], row["win"]) for row in seats())
    yield Section(
        "Turn order",
        "Win rate by place in the turn order, whichever seat started.",
        charts.rates({ORDINALS[place - 1]: order[place] for place in sorted(order)}, par),
    )
    yield Section(
        "Rounds",
        "How many rounds a game took.",
        charts.histogram((("Games", row["rounds"]) for row in rows if not row["seat"]), "rounds"),
    )
    sheet = new_game(SPEC.name).view(None)["score_sheet"]
    points = per_game(seats(), lambda row: [(x["label"], row[f"vp_{x['id']}"]) for x in sheet])
    yield Section(
        "Where points come from",
        "Mean VP of a player, by line of the score sheet.",
        charts.means(points),
    )
    known = catalogue()
    cockpits = {
        key: f"{each['vp']} VP per {each['per']} (no. {key.removeprefix('cockpit-')})"
        for key, each in known["cockpits"].items()
    }
    yield Section(
        "Cockpits",
        "Win rate of the players who owned each. Going with winning is not causing it.",
        with_winning("cockpits", cockpits),
    )
    yield Section(
        "Technologies",
        "Win rate of the players who built a development on each.",
        with_winning("technologies", {k: v["name"] for k, v in known["technologies"].items()}),
    )
    yield Section(
        "Agenda cards",
        "Win rate of the players who played each for its ability.",
        with_winning("cards", {key: card["name"] for key, card in known["cards"].items()}),
        wide=True,
    )
    modules = modules_in(options.get("modules", ()))
    if not modules:
        return
    yield Section(
        "Segments",
        "Win rate of the players who had each in a ship at the end.",
        with_winning("segments", {key: each["name"] for key, each in known["blueprints"].items()}),
        wide=True,
    )
    yield Section(
        "Tower tokens",
        "Win rate of the players who gained the bonus of each.",
        with_winning("tokens", {key: each["name"] for key, each in known["tokens"].items()}),
    )
    if any(row["starting_upgrades"] for row in seats()):
        names = {STARTING_UPGRADE.ids[n]: name for n, name in STARTING_UPGRADE.names.items()}
        yield Section(
            "Starting upgrades",
            "Win rate of the players who began with each.",
            with_winning("starting_upgrades", names),
            wide=True,
        )
