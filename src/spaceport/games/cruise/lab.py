"""Galactic Cruise in the lab: its rows, its part of a report, and its observations."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Final, get_args

from spaceport.core.game import Game
from spaceport.core.options import Options
from spaceport.games.cruise import view_types as types
from spaceport.games.cruise.components.basics import NEUTRAL, NPC
from spaceport.games.cruise.game import SPEC
from spaceport.games.cruise.rules.moves import AMOUNT_UNITS, VERBS
from spaceport.games.cruise.rules.names import FIELDS
from spaceport.games.cruise.views.catalogue import catalogue
from spaceport.lab import charts
from spaceport.lab.adapter import LabAdapter, Row
from spaceport.lab.charts import Section
from spaceport.lab.estimates import samples
from spaceport.lab.features import Features, Index, from_seat, padded
from spaceport.registry import new_game

LARGEST_AMOUNT: Final = 99
ORDINALS: Final = ("First", "Second", "Third", "Fourth")
GOODS: Final = tuple(types.GoodsView.__annotations__)
GUESTS: Final = Index(get_args(types.GuestType))
PHASES: Final = Index(get_args(types.Phase))
PROMPTS: Final = Index(get_args(types.PromptKind))
TOKEN_STATES: Final = Index(("ready", "flipped"))
SHIPS: Final = Index(FIELDS["ship"].ids.values())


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
        }
        for seat, player in enumerate(view["players"])
    ]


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
    points = ((line["label"], row[f"vp_{line['id']}"]) for row in seats() for line in sheet)
    yield Section(
        "Where points come from",
        "Mean VP of a player, by line of the score sheet.",
        charts.means(samples(points)),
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


def words(game: Game) -> list[str]:
    named = (word for field in FIELDS.values() for word in field.ids.values())
    return [*VERBS, *named, *AMOUNT_UNITS, "nothing", *map(str, range(LARGEST_AMOUNT + 1))]


class Observer:
    def __init__(self, game: Game) -> None:
        known: Mapping[str, Any] = catalogue()
        self.ids = {name: Index(part) for name, part in known.items() if isinstance(part, dict)}
        self.solo_cards = Index(range(1, len(known["solo_cards"]) + 1))

    def __call__(self, view: types.CruiseView, out: Features) -> None:
        seats = from_seat(view["seat"] or 0, len(view["players"]))
        owners = Index([*seats, NEUTRAL, NPC])
        self._moment(view, owners, out)
        self._network(view, owners, out)
        self._markets(view, owners, out)
        out.counts(self.ids["cards"], view["hand"])
        for seat in seats:
            self._player(view["players"][seat], out)
            out.numbers(*(goal["amounts"][seat] for goal in view["goals"]))
        if rachel := view["rachel"]:
            out.one_of(self.solo_cards, rachel["card"])
            out.numbers(rachel["support"], rachel["cards_left"])

    def _moment(self, view: types.CruiseView, owners: Index, out: Features) -> None:
        turn = view["turn"]
        prompt: Mapping[str, Any] = view["prompt"] or {}
        out.one_of(PHASES, view["phase"])
        out.one_of(PROMPTS, prompt.get("kind"))
        out.one_of(SHIPS, prompt.get("ship"))
        for seat in (view["first"], turn["seat"], prompt.get("seat")):
            out.one_of(owners, seat)
        out.numbers(view["year"], view["round"], prompt.get("left"), prompt.get("countdown"))
        out.numbers(*map(prompt.get("due", {}).get, GOODS))
        out.numbers(turn["meeting"], turn["actions_done"], turn["actions_left"], turn["cashed_in"])
        out.one_of(self.ids["locations"], turn["location"])
        out.one_of(self.ids["actions"], turn["action"])
        out.counts(self.ids["cards"], turn["played"])
        for year in view["progress"]:
            out.numbers(year["size"], year["scored"])
            out.counts(owners, year["cubes"])
        for goal in view["goals"]:
            out.one_of(self.ids["goals"], goal["id"])
            out.numbers(goal["level"])
            out.counts(owners, goal["claimed"])

    def _network(self, view: types.CruiseView, owners: Index, out: Features) -> None:
        for location in view["locations"]:
            worker: Mapping[str, Any] = location["worker"] or {}
            out.counts(self.ids["actions"], location["actions"])
            out.one_of(owners, worker.get("owner"))
            out.numbers(worker.get("expert"))
        for area in (*view["links"], *view["technologies"]):
            out.counts(owners, area["owners"])
            out.numbers(area["fee"])
        for area in view["technologies"]:
            out.one_of(self.ids["technologies"], area["technology"])
        out.one_of(self.ids["expert_tiles"], view["expert_tile"])

    def _markets(self, view: types.CruiseView, owners: Index, out: Features) -> None:
        for blueprint in view["offer"]:
            out.one_of(self.ids["blueprints"], blueprint)
        for bay in view["ship_display"]:
            out.one_of(self.ids["cockpits"], bay["cockpit"])
            out.one_of(self.ids["engines"], bay["engine"])
        for cards in (view["agendas"], view["discards"], view["discards"][-1:], view["aside"]):
            out.counts(self.ids["cards"], cards)
        out.numbers(view["deck_size"], *view["silo"].values(), *view["guest_supply"].values())
        for slot in view["cruises"]:
            out.one_of(self.ids["cruises"], slot["cruise"])
            out.one_of(owners, slot["consultant"])
            out.counts(GUESTS, slot["tickets"])
        for section in view["queue"]:
            out.counts(GUESTS, section)
        for bonus in view["guest_bonuses"].values():
            amounts: Mapping[str, Any] = bonus
            out.numbers(*map(amounts.get, GOODS))

    def _player(self, me: types.PlayerView, out: Features) -> None:
        out.numbers(me["vp"], me["money"], me["ads"], me["reputation"], me["wings"])
        out.numbers(me["idle_workers"], me["idle_experts"], me["ship_limit"], me["hand_size"])
        out.numbers(*me["destination_vp"].values(), *(each["hired"] for each in me["experts"]))
        for row in me["storage"]:
            out.numbers(row["amount"], row["limit"], row["built"])
        for token in me["tower"]:
            out.one_of(TOKEN_STATES, token["state"])
        out.counts(self.ids["upgrades"], me["upgrades"])
        out.counts(self.ids["blueprints"], me["blueprints"])
        for ship in padded(me["ships"], len(SHIPS)):
            self._ship(ship or {}, out)

    def _ship(self, ship: Mapping[str, Any], out: Features) -> None:
        flight = ship.get("flight") or {}
        out.one_of(self.ids["cockpits"], ship.get("cockpit"))
        out.counts(self.ids["blueprints"], ship.get("segments", ()))
        out.numbers(*map(ship.get, ("cockpit_vp", "limit", "cabins", "launches")))
        out.one_of(self.ids["cruises"], flight.get("cruise"))
        out.one_of(self.ids["tokens"], flight.get("token"))
        out.counts(GUESTS, flight.get("guests", ()))
        out.numbers(flight.get("stop"), flight.get("expert"))


ADAPTER: Final = LabAdapter(columns, sections, words, Observer)
