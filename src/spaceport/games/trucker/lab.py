"""Galaxy Trucker in the lab: its rows, its part of a report, and its observations."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from statistics import fmean
from typing import Any, Final

from spaceport import registry
from spaceport.core.features import Features, Index
from spaceport.core.game import Game
from spaceport.core.options import BOX, Options
from spaceport.games.trucker.components.boards.classes import MISSION_BOARDS
from spaceport.games.trucker.components.kinds import ALIENS
from spaceport.games.trucker.components.tiles import COLOURS
from spaceport.games.trucker.components.titles import TITLES
from spaceport.games.trucker.rules.modules.missions import cargo
from spaceport.games.trucker.rules.modules.missions.choice import RANDOM
from spaceport.games.trucker.state import State
from spaceport.games.trucker.view_types.components import BoardView
from spaceport.games.trucker.views.observation import Encoder, Extent
from spaceport.lab import charts
from spaceport.lab.adapter import LabAdapter, Row
from spaceport.lab.charts import Section
from spaceport.lab.estimates import Sample, per_game

NAME: Final = "trucker"
Json = Mapping[str, Any]

DECISIONS: Final = """mend piece aliens insure pause abandon power cell defend land reward load
    lose-crew lose-goods ready trade jump steer intruder diplomat wake furnace"""
VERBS: Final = """draw take place return aside fetch read close finish end turn remove keep done
    insure fly on give up abandon power none boost cell brace shield shoot with and land pass accept
    load best stow unload dismiss drop ready trade stay jump hold course thrust zap let negotiate
    submit wake burn"""
ROAD_DECISIONS: Final = "vote shed fire dues"
ROAD_VERBS: Final = "vote shed fire pay front right rear left"
AREAS: Final = "ABCD"


def columns(game: Game) -> list[Row]:
    view = game.view(None)
    destroyed: defaultdict[tuple[int, int], list[str]] = defaultdict(list)
    flight, checking, mistakes = 0, False, [0] * game.seats
    for event in game.events():
        if event.kind() == "BuildingBegan":
            flight, checking = event.data()["round"], True
        elif event.kind() == "Launched":
            checking = False
        elif event.kind() == "PartsLost" and checking:
            mistakes[event.seat] += len(event.data()["parts"])
        elif event.kind() == "PartsLost" and (lost := event.data())["cause"] == "destroyed":
            destroyed[flight, event.seat] += [part["square"] for part in lost["parts"]]
    rows: list[Row] = [
        {
            "finished": fmean(results[seat]["place"] is not None for results in view["results"]),
            "lost_to_mistakes": mistakes[seat],
            "premiums": sum(results[seat]["premium"] for results in view["results"]),
            "unpaid_losses": sum(results[seat]["waived"] for results in view["results"]),
        }
        for seat in range(game.seats)
    ]
    for flight, results in enumerate(view["results"]):
        for seat, result in enumerate(results):
            figures = {
                "class": view["flights"][flight],
                "tiles": result["tiles"],
                "finished": int(result["place"] is not None),
                "credits": result["net"],
                "lost": result["lost"],
                "premium": result["premium"],
                "unpaid": result["waived"],
                "destroyed": destroyed[flight, seat],
            }
            rows[seat] |= {f"flight{flight + 1}_{name}": each for name, each in figures.items()}
    return rows


def sections(rows: Iterable[Row], options: Options) -> Iterator[Section]:
    def flights(row: Json, figure: str) -> Iterator[tuple[str, Any]]:
        for number, name in enumerate(options["flights"], 1):
            yield f"Class {name}", row[f"flight{number}_{figure}"]

    def by_class(figure: str) -> dict[str, Sample]:
        return per_game(rows, lambda row: flights(row, figure))

    finishing = by_class("finished")
    yield Section("Finishing rate", "Ships that finished their flight.", charts.rates(finishing))
    for title, note, figure in (
        ("Credits", "Mean gain from a flight, after losses and insurance.", "credits"),
        ("Losses", "Mean components lost on a flight, however they went.", "lost"),
    ):
        yield Section(title, note, charts.means(by_class(figure)))
    flown: Counter[str] = Counter()
    hits: Counter[tuple[str, str]] = Counter()
    for name, lost in (each for row in rows for each in flights(row, "destroyed")):
        flown[name] += 1
        hits.update((name, square) for square in lost)
    for name, board in _boards(options).items():
        label = f"Class {name}"
        squares = [*_outline(board), *(square for each, square in hits if each == label)]
        rates = {square: 100 * hits[label, square] / flown[label] for square in squares}
        yield Section(
            f"Where {label} is hit",
            "Tiles destroyed per 100 flights, without those that then fell off. The front is up.",
            charts.heat_map(board["columns"], board["rows"], rates),
        )


def words(game: Game) -> list[str]:
    known, boards = (
        game.spec.catalogue_for(game.origin.options),
        _boards(game.origin.options).values(),
    )
    for board in boards:
        if len(board["areas"]) > len(AREAS):
            cause = f"class {board['name']} has {len(board['areas'])}"
            raise ValueError(f"An environment takes up to {len(AREAS)} ships a board, and {cause}.")
    numbers = map(str, range(len(_tiles(game))))
    lines = (line for board in boards for line in (*board["columns"], *board["rows"]))
    ships = ("".join(each) for size in range(4) for each in combinations(AREAS, size + 1))
    named = (*COLOURS, *ALIENS, *known["trades"])
    squares = (square for board in boards for square in _squares(board))
    titles = ("title", *TITLES) if _has_titles(game) else ()
    roads = ROAD_VERBS.split() if _has_rough_roads(game) else []
    return [*VERBS.split(), *named, *ships, *numbers, *lines, *squares, *titles, *roads]


def _has_rough_roads(game: Game) -> bool:
    options = game.origin.options
    return bool({*options["rough-roads"], *options["rough-roads-by-seat"]} - {"0", "same"})


def encoder(game: Game) -> Callable[[State, int, Features], None]:
    return Encoder(game.seats, extent(game)).write


def extent(game: Game) -> Extent:
    options = game.origin.options
    known, boards = game.spec.catalogue_for(options), _boards(options)
    missions, rough, laden = bool(options["missions"]), _has_rough_roads(game), _has_cargo(game)
    decisions = [
        *DECISIONS.split(),
        *["title"] * _has_titles(game),
        *ROAD_DECISIONS.split() * rough,
    ]
    return Extent(
        tiles=Index(range(len(_tiles(game)))),
        kinds=Index(name for name, kind in known["kinds"].items() if laden or "cargo" not in kind),
        cards=Index(at for at, card in enumerate(known["cards"]) if missions or "hard" not in card),
        classes=Index([*boards, *(MISSION_BOARDS if missions else ())]),
        squares=Index(square for board in boards.values() for square in _squares(board)),
        decisions=Index(decisions),
        missions=Index(known["missions"] if missions else ()),
        rough=rough,
        laden=laden,
    )


def _has_cargo(game: Game) -> bool:
    """By its options alone, so that every seed of an environment has the same sizes."""
    laden = {RANDOM, *(mission.id for mission in cargo.MISSIONS)}
    return not laden.isdisjoint(game.origin.options["missions"])


def _tiles(game: Game) -> list[Json]:
    """Special cargo, which is numbered last, is left out of a game that cannot have any."""
    known = game.spec.catalogue_for(game.origin.options)
    tiles = list(known["tiles"])
    while not _has_cargo(game) and "cargo" in known["kinds"][tiles[-1]["kind"]]:
        tiles.pop()
    return tiles


def _has_titles(game: Game) -> bool:
    return game.origin.options.get("titles") == "on"


def _boards(options: Options) -> dict[str, BoardView]:
    """The board of each class flown. One that a board file adds is in no catalogue."""
    printed: dict[str, BoardView] = registry.spec(NAME).catalogue_for(options)["boards"]
    if not options.get("boards"):
        return {name: printed[name] for name in options["flights"]}
    files = {"boards": options["boards"], BOX: options.get(BOX, "")}
    alone = {name: {"flights": [name], **files} for name in options["flights"]}
    return {
        name: registry.new_game(NAME, 2, 0, own).view(0)["board"] for name, own in alone.items()
    }


def _squares(board: BoardView) -> list[str]:
    return [f"{column},{row}" for row in board["rows"] for column in board["columns"]]


def _outline(board: BoardView) -> list[str]:
    marks = zip(_squares(board), "".join(board["grid"]), strict=True)
    return [square for square, mark in marks if mark not in ".o"]


ADAPTER: Final = LabAdapter(
    columns,
    sections,
    words,
    encoder,
    untimed={"building": "turns"},
    timed_verbs=("flip", "lift", "roll"),
)
